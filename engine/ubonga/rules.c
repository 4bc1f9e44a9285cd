/* Ubonga, by Chris Ferree: each player holds a river outpost for half a year, a week a turn. */
#include "engine/ubonga/begin.h"
#include "engine/ubonga/bots.h"
#include "engine/ubonga/campaign/briefing.h"
#include "engine/ubonga/campaign/players.h"
#include "engine/ubonga/campaign/preview.h"
#include "engine/ubonga/campaign/season.h"
#include "engine/ubonga/codec.h"
#include "engine/ubonga/diary.h"
#include "engine/ubonga/orders/review.h"
#include "engine/ubonga/orders/sayings.h"
#include "engine/ubonga/orders/verbs.h"
#include "engine/ubonga/score.h"
#include "engine/ubonga/view/picture.h"
#include "engine/ubonga/view/view.h"
#include "engine/ubonga/week.h"

static const Option options[] = {
    {
        .name = "events",
        .help = "an event comes each week on a D6 of this or less",
        .kind = OPTION_NUMBER,
        .usual = "2",
        .lowest = 0,
        .highest = 6,
    },
    {
        .name = "hazards",
        .help = "weather, sickness, theft, and encounters in the wild",
        .kind = OPTION_SWITCH,
        .usual = "yes",
        .since = UBONGA_HAZARDS,
    },
    {
        .name = "campaign",
        .help = "house rules: weekly dilemmas, a crisis, and one river for all",
        .kind = OPTION_SWITCH,
        .usual = "no",
        .since = UBONGA_CAMPAIGN,
    },
};

static void play_randomly(Desk *desk, Whim *whim)
{
    (ubonga_is_campaign(desk->game) ? players_randomly : ubonga_play_randomly)(desk, whim);
}

static void play_sensibly(Desk *desk, Whim *whim)
{
    (ubonga_is_campaign(desk->game) ? players_sensibly : ubonga_play_sensibly)(desk, whim);
}

static const Bot bots[] = {
    {.name = "random", .play = play_randomly},
    {.name = "sensible", .play = play_sensibly},
};

/* The options need no more checking, and are read where they are used. */
static const void *configure(Arena *arena, const Game *game, Error *error)
{
    (void)arena;
    (void)error;
    return game->options;
}

static void begin(Game *game)
{
    ubonga_begin(game);
    if (ubonga_is_campaign(game))
        season_begin(game);
}

static void review(Desk *desk)
{
    (ubonga_is_campaign(desk->game) ? preview_review : directive_review)(desk);
}

static void resolve(Turn *turn)
{
    (ubonga_is_campaign(turn->game) ? season_play_week : ubonga_resolve)(turn);
    diary_fold(turn);
}

static Json *view(const Desk *desk)
{
    Json *json = ubonga_view(desk);
    if (ubonga_is_campaign(desk->game))
        briefing_put(json, desk);
    return json;
}

const Rules ubonga_rules = {
    .name = "ubonga",
    .title = "Ubonga",
    .summary = "hold a river outpost for six months, a week at a time",
    .credit = "Chris Ferree",
    .version = 2,
    .first_turn = 1,
    .usual_turns = 24,
    .fewest_seats = 1,
    .most_seats = MOST_SEATS,
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = directive_verbs,
    .verb_count = DIRECTIVE_VERB_COUNT,
    .sayings = ubonga_sayings,
    .bots = bots,
    .bot_count = COUNT_OF(bots),
    .configure = configure,
    .state_size = sizeof(District),
    .begin = begin,
    .codec = ubonga_codec,
    .review = review,
    .resolve = resolve,
    .standings = ubonga_standings,
    .view = view,
    .draw = ubonga_draw,
};
