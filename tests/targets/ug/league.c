#include "tests/targets/ug/league.h"

#include "base/numbers.h"
#include "engine/ug/bots.h"
#include "engine/ug/bots/forecast.h"
#include "tests/targets/campaign.h"
#include "tests/targets/ug/team.h"

enum { LEADERS_TURN = 8 };

typedef struct {
    const Entrant *entrant;
    const Bot *bot;           /* the first seat's, or NULL */
    double leads[MOST_SEATS]; /* each seat's part of first place, after LEADERS_TURN */
    Shares sums;
} Season;

/* Each seat's part of first place. */
static void share_the_lead(const Game *game, double parts[MOST_SEATS])
{
    Standing standings[MOST_SEATS];
    game->rules->standings(game, standings);
    int first = 0;
    for (int seat = 0; seat < game->seats; seat++)
        first += standings[seat].rank == 1;
    for (int seat = 0; seat < game->seats; seat++)
        parts[seat] = standings[seat].rank == 1 ? 1.0 / first : 0;
}

static void count_result(Shares *sums, const Game *game, const double leads[MOST_SEATS])
{
    double wins[MOST_SEATS] = {0};
    share_the_lead(game, wins);
    int best = 0;
    int level = 0;
    bool collapsed = true;
    for (int seat = 0; seat < game->seats; seat++) {
        sums->wins[seat] += wins[seat];
        sums->leader_wins += leads[seat] * wins[seat];
        best = wins[seat] > 0 ? ug_score(game, seat) : best;
        collapsed = collapsed && ug_size(ug_tribe(game, seat)->band) == 1;
    }
    for (int seat = 0; seat < game->seats; seat++)
        level += ug_score(game, seat) == best;
    int best_rival = 0;
    for (int seat = 1; seat < game->seats; seat++)
        best_rival = greater(best_rival, ug_score(game, seat));
    sums->margin += ug_score(game, 0) - best_rival;
    sums->tie_breaks += level > 1;
    sums->collapses += collapsed;
    for (int venture = 0; venture < UG_VENTURE_COUNT; venture++)
        sums->ventures[venture] += (double)ug_fame(game, 0)->tried[venture] / game->turns;
}

static void give_orders(void *context, Desk *desks, Whim *whim)
{
    Season *season = context;
    const Entrant *entrant = season->entrant;
    const Game *game = desks->game;
    if (game->turn == LEADERS_TURN + 1)
        share_the_lead(game, season->leads);

    UgForecast forecast;
    ug_forecast(&forecast, game);
    for (int seat = 0; seat < game->seats; seat++) {
        if (seat == 0 && season->bot)
            season->bot->play(&desks[seat], whim);
        else
            ug_play_by_forecast(&desks[seat], whim, &forecast);
    }
    if (entrant->sheet.count > 0)
        orders_apply(&desks[0], entrant->sheet.items, entrant->sheet.count);
    if (entrant->skills && game->turn == 0)
        orders_give(&desks[0], "%s", entrant->skills);
    if (entrant->teamed && game->turn > 0)
        team_orders(desks, whim, &forecast);
}

static void scale(double *figures, int count, int games)
{
    for (int i = 0; i < count; i++)
        figures[i] *= 100.0 / games;
}

Shares league_play(League league, const Entrant *entrant)
{
    Arena *arena = arena_new();
    Arena *game_arena = arena_child(arena);
    Game blank = campaign_configured(arena, "ug", league.seats);
    Season season = {.entrant = entrant};
    Error error;
    if (entrant->bot)
        season.bot = game_bot(arena, &blank, entrant->bot, &error);

    for (int number = 1; number <= league.games; number++) {
        Game game = blank;
        arena_reset(game_arena);
        campaign_play(game_arena, &game, string_format(game_arena, "%s/%d", league.seed, number),
                      give_orders, &season);
        count_result(&season.sums, &game, season.leads);
    }
    Shares *sums = &season.sums;
    scale(sums->wins, MOST_SEATS, league.games);
    scale(&sums->margin, 1, league.games);
    scale(&sums->leader_wins, 1, league.games);
    scale(&sums->tie_breaks, 1, league.games);
    scale(&sums->collapses, 1, league.games);
    scale(sums->ventures, UG_VENTURE_COUNT, league.games);
    arena_free(arena);
    return *sums;
}
