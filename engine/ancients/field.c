#include "engine/ancients/field.h"

#include <string.h>

#include "base/numbers.h"
#include "engine/ancients/versions.h"

Battlefield ancients_field_of(const Scenario *scenario, State *state)
{
    return (Battlefield){
        scenario, &scenario->setting.table, state, {state->units, scenario->unit_count}};
}

static const Scenario *scenario_of(const Game *game)
{
    return ((const Config *)game->config)->scenario;
}

Battlefield ancients_field(const Game *game)
{
    return ancients_field_of(scenario_of(game), game->state);
}

void ancients_deploy(const Scenario *scenario, int version, State *state)
{
    *state = (State){0};
    memcpy(state->units, scenario->units, sizeof state->units);
    for (Unit *unit = state->units; unit < state->units + scenario->unit_count; unit++) {
        unit->is_shock_chariots = version >= ANCIENTS_HEAVY_CHARIOTS_AS_CAVALRY &&
                                  unit->kind == KIND_CHARIOTS && unit->weight == WEIGHT_HEAVY;
        unit->pierces_testudo =
            version < ANCIENTS_TESTUDO_PROOF_AGAINST_ENGINES && ancients_is_engine(unit);
    }
    for (int wing = 0; wing < scenario->wing_count; wing++)
        state->passes[wing] = scenario->wings[wing].passes;
}

static void unit_codec(Codec *codec, void *item)
{
    Unit *unit = item;
    int unit_letter = 0;
    codec_name(codec, "unit", &unit_letter, (const char *const[]){unit->letter}, 1);
    codec_optional(codec, ancients_is_fighting(unit));
    CODEC_ENUM(codec, "fate", &unit->fate, ancients_fates);
    table_point_codec(codec, &scenario_of(codec_context(codec))->setting.table, &unit->at);
    CODEC_ENUM(codec, "facing", &unit->facing, facing_letters);
    CODEC_ENUM(codec, "formation", &unit->formation, ancients_formations);
    codec_int(codec, "stands", &unit->stands, 0, unit->full_stands);
    codec_unless_zero(codec, "hits", &unit->hits, 0,
                      ancients_takes_hits(unit) ? HITS_TO_KILL - 1 : 0);
    codec_unless_zero(codec, "markers", &unit->markers, 0, MOST_MARKERS);
    codec_unless_false(codec, "pila_thrown", &unit->pila_thrown);
    codec_unless_false(codec, "beaten", &unit->beaten);
    codec_unless_false(codec, "victorious", &unit->victorious);
    codec_unless_false(codec, "evaded", &unit->evaded);
    codec_require(codec, ancients_may_form(unit, unit->formation),
                  "the formation must be one that the unit can take");
    codec_require(codec, (unit->stands == 0) == (unit->fate == FATE_DESTROYED),
                  "a unit is destroyed if, and only if, it has no stands");
}

void ancients_state_codec(Codec *codec, void *item)
{
    State *state = item;
    const Game *game = codec_context(codec);
    const Scenario *scenario = scenario_of(game);
    if (codec_loading(codec))
        ancients_deploy(scenario, game->version, state);
    int units = scenario->unit_count;
    int wings = scenario->wing_count;
    codec_list(codec, "units", unit_codec, state->units, sizeof(Unit), &units, units, units);
    codec_ints(codec, "passes", state->passes, &wings, wings, wings, 0, MOST_PASSES);
    for (int wing = 0; wing < wings; wing++)
        codec_require(codec, state->passes[wing] <= scenario->wings[wing].passes,
                      "no leader has more passes than he began with");
    outcome_codec(codec, &state->outcome);
}

Unit *ancients_nearest_enemy(const Battlefield *field, const Unit *unit)
{
    Unit *nearest = NULL;
    int least = 0;
    EACH (Unit, other, field->units) {
        if (!ancients_is_enemy(unit, other))
            continue;
        int distance = point_distance(unit->at, other->at);
        if (!nearest || distance < least) {
            nearest = other;
            least = distance;
        }
    }
    return nearest;
}

Strength ancients_strength(const Battlefield *field, int side)
{
    Strength strength = {0};
    EACH (Unit, unit, field->units) {
        if (unit->side != side)
            continue;
        strength.full += unit->full_stands;
        strength.lost += unit->full_stands - (ancients_is_fighting(unit) ? unit->stands : 0);
    }
    strength.breaks_at = divide_up(strength.full * field->scenario->aim.breaks_at, 100);
    return strength;
}

bool ancients_is_broken(const Battlefield *field, int side)
{
    Strength strength = ancients_strength(field, side);
    return strength.lost >= strength.breaks_at;
}

int ancients_holder(const Battlefield *field, const Objective *objective)
{
    bool near[SIDES] = {false, false};
    EACH (Unit, unit, field->units) {
        if (ancients_is_fighting(unit) &&
            point_distance(unit->at, objective->at) <= OBJECTIVE_REACH)
            near[unit->side] = true;
    }
    return outcome_winner(outcome_of_defeats(!near[0], !near[1]));
}

int ancients_points(const Battlefield *field, int side)
{
    const Aim *aim = &field->scenario->aim;
    Strength enemy = ancients_strength(field, other_side(side));
    int points = 100 * enemy.lost / greater(enemy.full, 1);
    for (int i = 0; i < aim->objective_count; i++)
        if (ancients_holder(field, &aim->objectives[i]) == side)
            points += aim->objectives[i].worth;
    return points;
}

Outcome ancients_outcome_on_points(const Battlefield *field)
{
    return outcome_of_scores(ancients_points(field, 0), ancients_points(field, 1),
                             field->scenario->aim.margin);
}
