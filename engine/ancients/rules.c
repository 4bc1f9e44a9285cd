/* Ancients as the host sees it: two armies, until one breaks or the turns run out. */
#include "engine/ancients/rules.h"

#include "engine/ancients/deck.h"
#include "engine/ancients/odds.h"
#include "engine/ancients/orders.h"
#include "engine/ancients/picture.h"
#include "engine/ancients/sayings.h"
#include "engine/ancients/tactics.h"
#include "engine/ancients/view.h"

static const char *const scenarios[] = {"gauls", "successors", NULL};

static const Option options[] = {
    SCENARIO_OPTION("gauls", scenarios),
    {.name = "passes",
     .help = "passes through the deck in each turn",
     .kind = OPTION_NUMBER,
     .usual = "1",
     .lowest = 1,
     .highest = 4},
};

static const Bot bots[] = {
    {.name = "random", .play = ancients_play_randomly},
    {.name = "sensible", .play = ancients_play_sensibly},
};

static const void *configure(Arena *arena, const Game *game, Error *error)
{
    Config *config = NEW(arena, Config);
    config->scenario = ancients_scenario(arena, game, error);
    config->passes_a_turn = json_get_int(game->options, "passes", 1);
    return config->scenario ? config : NULL;
}

static void begin(Game *game)
{
    ancients_deploy(ancients_field(game).scenario, game->version, game->state);
}

/* Fills the event that opened the turn, now that its losses are known. */
static void tell_toll(Json *event, const Battlefield *field, const int lost_before[SIDES])
{
    for (int side = 0; event && side < SIDES; side++) {
        int lost = ancients_strength(field, side).lost - lost_before[side];
        Json *army = json_put_object(event, side == 0 ? "first" : "second");
        json_put_string(army, "army", field->scenario->armies[side]);
        json_put_int(army, "lost", lost);
        if (lost > 0)
            json_put_bool(event, "bloody", true);
    }
}

/* Fills the event that tells a player, before the cards, how things went for the whole army. */
static void tell_bearing(Json *event, const Battlefield *field, const State *before, int side)
{
    int units = 0;
    int moved = 0;
    const Unit *foremost = NULL;
    int gap = 0;
    EACH (Unit, unit, field->units) {
        const Unit *was = &before->units[unit->index];
        if (unit->side != side || !ancients_is_fighting(was))
            continue;
        units++;
        moved += !point_equal(was->at, unit->at);
        const Unit *enemy = ancients_is_fighting(unit) ? ancients_nearest_enemy(field, unit) : NULL;
        if (enemy && (!foremost || point_distance(unit->at, enemy->at) < gap)) {
            foremost = unit;
            gap = point_distance(unit->at, enemy->at);
        }
    }
    json_put_string(event, "army", field->scenario->armies[side]);
    json_put_int(event, "units", units);
    json_put_int(event, "moved", moved);
    if (!foremost || field->state->outcome != OUTCOME_OPEN)
        return;
    Json *nearest = json_put_object(event, "nearest");
    json_put_string(nearest, "own", foremost->name);
    json_put_string(nearest, "enemy", ancients_nearest_enemy(field, foremost)->name);
    json_put_int(nearest, "inches", gap);
}

static void tell_end(Turn *turn, const Battlefield *field, const char *type)
{
    Json *event = turn_event(turn, type, TOLD_TO_ALL, NO_SEAT);
    if (!event)
        return;
    int winner = outcome_winner(field->state->outcome);
    int first = winner == NO_SEAT ? 0 : winner;
    json_put_bool(event, "drawn", winner == NO_SEAT);
    json_put_string(event, "winners", field->scenario->armies[first]);
    json_put_string(event, "losers", field->scenario->armies[other_side(first)]);
    json_put_int(event, "winners_points", ancients_points(field, first));
    json_put_int(event, "losers_points", ancients_points(field, other_side(first)));
}

static void resolve(Turn *turn)
{
    const Game *game = turn->game;
    const Config *config = game->config;
    Battle battle = {.field = ancients_field(game), .dice = &turn->dice, .label = "", .turn = turn};
    State *state = battle.field.state;
    int lost_before[SIDES];
    for (int side = 0; side < SIDES; side++) {
        ancients_plan(&battle.field, &turn->sheets[side], battle.plans);
        lost_before[side] = ancients_strength(&battle.field, side).lost;
    }
    Json *toll = turn_event(turn, "toll", TOLD_TO_ALL, NO_SEAT);
    Json *bearings[SIDES];
    for (int side = 0; side < SIDES; side++) {
        bearings[side] = turn_event(turn, "bearing", TOLD_TO_SEATS, side);
        json_put_bool(bearings[side], "unordered", turn->sheets[side].count == 0);
    }
    const State before = *state;
    while (battle.pass < config->passes_a_turn && state->outcome == OUTCOME_OPEN)
        ancients_play_pass(&battle);
    tell_toll(toll, &battle.field, lost_before);
    for (int side = 0; side < SIDES && turn->events; side++)
        tell_bearing(bearings[side], &battle.field, &before, side);

    bool broken = state->outcome != OUTCOME_OPEN;
    if (!broken && game->turn < game->turns)
        return;
    if (!broken)
        state->outcome = ancients_outcome_on_points(&battle.field);
    tell_end(turn, &battle.field, broken ? "army_broke" : "nightfall");
    ancients_tally(&battle, "end", broken ? "broken" : "nightfall");
    outcome_declare(turn, state->outcome);
}

static void standings(const Game *game, Standing *ranked)
{
    Battlefield field = ancients_field(game);
    int points[SIDES] = {ancients_points(&field, 0), ancients_points(&field, 1)};
    outcome_standings(field.state->outcome, points, ranked);
}

const Rules ancients_rules = {
    .name = "ancients",
    .title = "Ancients",
    .summary = "legions, Gauls, pikes and elephants: a battle for two",
    .credit =
        "From the ancients variant of Paul Koch's On To Richmond, in The Courier VIII/1 (1987)",
    .version = 2,
    .first_turn = 1,
    .usual_turns = 12,
    .fewest_seats = SIDES,
    .most_seats = SIDES,
    .bots_fill_seats = true,
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = ancients_verbs,
    .verb_count = ANCIENTS_VERB_COUNT,
    .sayings = ancients_sayings,
    .bots = bots,
    .bot_count = COUNT_OF(bots),
    .configure = configure,
    .state_size = sizeof(State),
    .begin = begin,
    .codec = ancients_state_codec,
    .review = ancients_review,
    .resolve = resolve,
    .standings = standings,
    .view = ancients_view,
    .odds = ancients_odds,
    .draw = ancients_draw,
};
