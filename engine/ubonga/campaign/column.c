/* Judges and fits out a column. */
#include "engine/ubonga/campaign/column.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/land/trek.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"

enum {
    MEN_FOR_A_PORTER = 4,
    DAYS_OF_FOOD = 10,
    ROUNDS_A_MAN = 12,
    FEWEST_OF_USE = 5,
    KEPT_IN_THE_CRISIS = 4,
    MOST_ADVISED = 12
};

static int days_between(const Game *game, int seat, int neighbour)
{
    const Outpost *post = ubonga_post(game, seat);
    return trek_days(post, post->site, &ubonga_post(game, neighbour)->site, 1, false);
}

const char *column_fault(Arena *arena, const Game *game, int seat, int neighbour)
{
    const char *name = game->names[neighbour];
    int week = ubonga_post(game, neighbour)->affairs.siege_week;
    if (week == 0)
        return string_format(arena, "no assault on %s is expected", name);
    if (week != game->turn)
        return string_format(arena, "the assault on %s comes in week %d; send the order then", name,
                             week);
    int days = days_between(game, seat, neighbour);
    if (days >= ASSAULT_DAY)
        return string_format(arena, "%s is %d days' march away, and the assault is on day %d", name,
                             days, ASSAULT_DAY);
    return NULL;
}

/* "Column3" for the third post; or with the week, "Column3-9", while an earlier one is out. */
static const char *column_name(Arena *arena, const Game *game, const Outpost *post, int neighbour)
{
    const char *name = string_format(arena, "Column%d", neighbour + 1);
    return party_named(arena, post, name) ? string_format(arena, "%s-%d", name, game->turn) : name;
}

Directive column_directive(Arena *arena, const Game *game, int seat, int neighbour, int men)
{
    const Outpost *post = ubonga_post(game, seat);
    int porters = lesser(divide_up(men, MEN_FOR_A_PORTER), roster_count(post, AT_POST).fit_porters);
    int rounds = lesser(men * ROUNDS_A_MAN, post->stores.goods[GOOD_ROUNDS] / 2);
    int room = men * SOLDIER_LOAD + porters * PORTER_LOAD - divide_up(rounds, ROUNDS_IN_A_LOAD);
    int food =
        lesser(lesser((men + porters) * DAYS_OF_FOOD, room), post->stores.goods[GOOD_FOOD] / 2);
    return (Directive){
        .purpose = FOR_PARTY,
        .seat = neighbour,
        .party = column_name(arena, game, post, neighbour),
        .outfit = {.men = men,
                   .porters = porters,
                   .goods = {[GOOD_FOOD] = food, [GOOD_ROUNDS] = rounds},
                   .leader = RANK_PRIVATE},
        .route = {.waypoints = {ubonga_post(game, neighbour)->site}, .count = 1, .then = THEN_CAMP},
    };
}

int column_men_to_spare(const Game *game, const Outpost *post)
{
    /* In the last month no event can attack it. */
    int kept = arc_in_crisis(game, game->turn) ? KEPT_IN_THE_CRISIS : GARRISON_KEPT_BACK;
    int men = lesser(MOST_ADVISED, roster_hands(post) - kept);
    return men >= FEWEST_OF_USE && post->party_count < MOST_PARTIES ? men : 0;
}
