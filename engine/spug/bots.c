/* `random` tries everything, and `sensible` goes to the objective from cover to cover. */
#include "engine/spug/bots.h"

#include <limits.h>

#include "base/numbers.h"
#include "engine/spug/orders.h"

enum {
    CHARGING_REP = 4,   /* below this, most of a group would hang back */
    CHARGING_RANGE = 8, /* inches */
    WORTH_CALLING = 5,  /* Spugs: with fewer, the hive is as often lost as found */
    BOUND = 14,         /* inches from one post to the next */
    NEAR_ENOUGH = SPUG_OBJECTIVE_RADIUS - 1,
    FOR_COVER = 8,
    FOR_A_VIEW = 4, /* from cover; in the open it is for being hidden */
};

static const char *any_enemy(const Desk *desk, Whim *whim)
{
    SpugBand enemies = spug_side(desk->game, other_side(desk->seat), SPUG_DOWN);
    int choice = whim_below(whim, enemies.count + 1);
    return choice == enemies.count ? "ANY"
                                   : spug_group_name(desk->game, enemies.figures[choice]->group);
}

static void order_at_random(Desk *desk, Whim *whim, const char *name)
{
    const Table *table = spug_table(desk->game);
    const char *pace = whim_below(whim, 3) == 0 ? " FAST" : "";
    Point to = {.x = whim_below(whim, table->width + 1)};
    to.y = whim_below(whim, table->depth + 1);
    int choice = whim_below(whim, 6);
    if (choice < 3 && table_passable(table, to))
        orders_give(desk, "MOVE %s %d,%d%s", name, to.x, to.y, pace);
    else if (choice < 5)
        orders_give(desk, "CHARGE %s %s%s", name, any_enemy(desk, whim), pace);
    else
        orders_give(desk, "HOLD %s", name);
    orders_give(desk, "FIRE %s %s", name, whim_below(whim, 8) ? any_enemy(desk, whim) : "NONE");
}

static void play_random(Desk *desk, Whim *whim)
{
    for (int i = 0; i < SPUG_SIDE_GROUPS; i++) {
        int group = desk->seat * SPUG_SIDE_GROUPS + i;
        if (spug_group(desk->game, group, SPUG_DOWN).count > 0)
            order_at_random(desk, whim, spug_group_name(desk->game, group));
    }
    if (spug_has_comms(desk->game, desk->seat))
        orders_give(desk, "HIVE %s", whim_below(whim, 2) ? "ON" : "OFF");
}

/* What a group weighs when it chooses where to stand. */
typedef struct {
    const Table *table;
    Point goal;
    Point threat;
    int urgency; /* what each inch from the goal counts against a post */
} BotErrand;

static int post_merit(const BotErrand *errand, Point post)
{
    int short_of_goal = greater(point_distance(post, errand->goal) - NEAR_ENOUGH, 0);
    bool covered = table_covers(errand->table, errand->threat, post);
    bool sees = table_sees(errand->table, post, errand->threat);
    return FOR_COVER * covered + FOR_A_VIEW * (covered == sees) - errand->urgency * short_of_goal;
}

/* The best post within `inches` of the leader, the nearest on a tie. */
static Point choose_post(const BotErrand *errand, const SpugFigure *leader, int inches)
{
    int span = 2 * inches + 1;
    int way = leader->side == 0 ? 1 : -1;
    Point best = leader->at;
    int most = INT_MIN;
    for (int i = 0; i < span * span; i++) {
        Point post = {leader->at.x + way * (i % span - inches),
                      leader->at.y + way * (i / span - inches)};
        int distance = point_distance(leader->at, post);
        if (distance > inches || !table_passable(errand->table, post))
            continue;
        int merit = post_merit(errand, post) * span - distance;
        if (merit > most) {
            best = post;
            most = merit;
        }
    }
    return best;
}

static bool should_charge(const Game *game, const SpugBand *band, const SpugFigure *leader,
                          const SpugFigure *enemy)
{
    int rep = spug_rep(game, band->figures[band->count - 1]);
    return point_distance(leader->at, enemy->at) <= CHARGING_RANGE && rep >= CHARGING_REP &&
           spug_impact(spug_melee_weapon(leader), enemy->kind) > 1 &&
           enemy->condition != SPUG_READY;
}

static void order_sensibly(Desk *desk, const SpugBand *band)
{
    const Game *game = desk->game;
    const SpugObjective *objective = &spug_scenario(game)->objective;
    const SpugFigure *leader = spug_leader(game, band);
    const SpugFigure *enemy = spug_nearest_enemy(game, leader);
    const char *name = spug_group_name(game, leader->group);
    if (!enemy)
        return;
    if (should_charge(game, band, leader, enemy)) {
        orders_give(desk, "CHARGE %s %s", name, spug_group_name(game, enemy->group));
        return;
    }
    BotErrand errand = {
        .table = spug_table(game),
        .goal = objective->points > 0 ? objective->at : enemy->at,
        .threat = enemy->at,
        .urgency = 2 * game->turn > game->turns ? FOR_COVER + FOR_A_VIEW + 1 : 1,
    };
    Point post = choose_post(&errand, leader, BOUND);
    bool hurries = point_distance(leader->at, post) > spug_normal_move(leader->kind) &&
                   spug_sees(game, enemy, leader);
    orders_give(desk, "MOVE %s %d,%d%s", name, post.x, post.y, hurries ? " FAST" : "");
}

static void play_sensible(Desk *desk, Whim *whim)
{
    (void)whim;
    for (int i = 0; i < SPUG_SIDE_GROUPS; i++) {
        SpugBand band = spug_group(desk->game, desk->seat * SPUG_SIDE_GROUPS + i, SPUG_DOWN);
        if (band.count > 0)
            order_sensibly(desk, &band);
    }

    /* Even a full hive is worth calling, since it may lose a Spug before it next acts. */
    if (spug_has_comms(desk->game, desk->seat))
        orders_give(desk, "HIVE %s",
                    spug_head_count(desk->game, desk->seat) >= WORTH_CALLING ? "ON" : "OFF");
}

const Bot spug_bots[SPUG_BOT_COUNT] = {
    {.name = "random", .play = play_random},
    {.name = "sensible", .play = play_sensible},
};
