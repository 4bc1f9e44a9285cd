/* Spug: skirmishes with the Spug army list from Crazy Bear and Ragged Staff, which was written for
 * Two Hour Wargames' reaction system. */
#include "engine/spug/activation.h"
#include "engine/spug/bots.h"
#include "engine/spug/formation.h"
#include "engine/spug/picture.h"
#include "engine/spug/sayings.h"
#include "engine/spug/score.h"
#include "engine/spug/versions.h"
#include "engine/spug/view.h"

static const char *const scenario_names[] = {"patrol", "hives", "spugnaught", NULL};

static const Option options[] = {
    SCENARIO_OPTION("patrol", scenario_names),
    {.name = "activations",
     .help = "how many activations each turn plays",
     .kind = OPTION_NUMBER,
     .usual = "1",
     .lowest = 1,
     .highest = 6},
    {.name = "always_act",
     .help = "a side's best groups act in every turn, whatever it rolls",
     .kind = OPTION_SWITCH,
     .usual = "yes",
     .since = SPUG_ALWAYS_ACT},
};

static const void *configure(Arena *arena, const Game *game, Error *error)
{
    SpugConfig *config = NEW(arena, SpugConfig);
    config->activations = json_get_int(game->options, "activations", 1);
    config->always_act = json_get_bool(game->options, "always_act");
    return scenario_load(arena, game, spug_scenario_codec, &config->scenario, error) ? config
                                                                                     : NULL;
}

const Rules spug_rules = {
    .name = "spug",
    .title = "Spug",
    .summary = "a skirmish of aliens who are brave only in numbers",
    .credit = "Crazy Bear and Ragged Staff",
    .version = 2,
    .first_turn = 1,
    .usual_turns = 10,
    .fewest_seats = SIDES,
    .most_seats = SIDES,
    .bots_fill_seats = true,
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = spug_verbs,
    .verb_count = SPUG_VERB_COUNT,
    .sayings = spug_sayings,
    .bots = spug_bots,
    .bot_count = SPUG_BOT_COUNT,
    .configure = configure,
    .state_size = sizeof(SpugState),
    .begin = spug_begin,
    .codec = spug_codec,
    .review = spug_review,
    .resolve = spug_resolve,
    .standings = spug_standings,
    .view = spug_view,
    .draw = spug_draw,
};
