#include "engine/ancients/morale.h"

static const char *const result_names[MORALE_COUNT] = {
    "rout",        "withdraw_two", "withdraw_one", "stand",   "deploy",  "half_speed",
    "wheel_right", "wheel_left",   "no_effect",    "advance", "revenge",
};

typedef struct {
    int up_to;
    Morale regulars;
    Morale barbarians;
} MoraleResult;

static const MoraleResult morale_table[] = {
    {4, MORALE_ROUT, MORALE_ROUT},
    {14, MORALE_WITHDRAW_TWO, MORALE_ROUT},
    {19, MORALE_WITHDRAW_ONE, MORALE_WITHDRAW_TWO},
    {24, MORALE_STAND, MORALE_WITHDRAW_TWO},
    {29, MORALE_DEPLOY, MORALE_WITHDRAW_ONE},
    {34, MORALE_HALF_SPEED, MORALE_DEPLOY},
    {39, MORALE_WHEEL_RIGHT, MORALE_STAND},
    {44, MORALE_WHEEL_LEFT, MORALE_WHEEL_RIGHT},
    {49, MORALE_NO_EFFECT, MORALE_WHEEL_RIGHT},
    {59, MORALE_NO_EFFECT, MORALE_WHEEL_LEFT},
    {79, MORALE_NO_EFFECT, MORALE_NO_EFFECT},
    {89, MORALE_NO_EFFECT, MORALE_ADVANCE},
    {94, MORALE_ADVANCE, MORALE_REVENGE},
    {99, MORALE_REVENGE, MORALE_REVENGE},
};

static bool tests_as_barbarian(const Unit *unit)
{
    return unit->people == PEOPLE_BARBARIAN && unit->kind != KIND_ELEPHANTS;
}

Sum ancients_morale_sum(const Unit *unit)
{
    bool troops = !ancients_takes_hits(unit);
    Weight weight = ancients_fighting_weight(unit);
    Sum sum = {0};
    ancients_add(&sum, troops && weight == WEIGHT_LIGHT, "light", -5);
    ancients_add(&sum, troops && weight == WEIGHT_HEAVY, "heavy", 5);
    ancients_add(&sum, tests_as_barbarian(unit) && unit->victorious, "victorious", 10);
    ancients_add(&sum, unit->markers > 1, "extra markers", -5 * (unit->markers - 1));
    ancients_add(&sum, true, "losses", -5 * (unit->full_stands - unit->stands + unit->hits));
    return sum;
}

Morale ancients_morale_result(const Unit *unit, int score)
{
    const MoraleResult *row = morale_table;
    while (score > row->up_to && row < morale_table + COUNT_OF(morale_table) - 1)
        row++;
    return tests_as_barbarian(unit) ? row->barbarians : row->regulars;
}

static Morale rally(Battle *battle, const Unit *unit)
{
    int left = --battle->field.state->passes[unit->wing];
    Json *event = ancients_event(battle, "rallied", unit);
    json_put_string(event, "leader", battle->field.scenario->wings[unit->wing].leader);
    json_put_int(event, "left", left);
    ancients_tally(battle, "morale", "rallied");
    return MORALE_NO_EFFECT;
}

static Morale roll_morale(Battle *battle, const Unit *unit)
{
    Sum sum = ancients_morale_sum(unit);
    int roll = ancients_roll(battle, 100, unit, "morale", 0);
    Morale result = ancients_morale_result(unit, roll + sum.total);
    const char *note = ancients_sum_note(battle, &sum);
    if (note)
        dice_note(battle->dice, "%s test morale: reads %d%s = %d for %s: %s", unit->name, roll,
                  note, roll + sum.total, tests_as_barbarian(unit) ? "barbarians" : "regulars",
                  result_names[result]);
    Json *event = ancients_event(battle, "morale", unit);
    json_put_int(event, "roll", roll);
    ancients_put_sum(event, "terms", &sum);
    json_put_int(event, "score", roll + sum.total);
    json_put_int(event, "stands", unit->stands);
    json_put_bool(event, result_names[result], true);
    ancients_tally(battle, "morale", result_names[result]);
    return result;
}

Morale ancients_test_morale(Battle *battle, Unit *unit)
{
    if (unit->markers == 0)
        return MORALE_NO_EFFECT;
    bool rallied =
        battle->field.state->passes[unit->wing] > 0 && !battle->plans[unit->index].forgoes_passes;
    Morale result = rallied ? rally(battle, unit) : roll_morale(battle, unit);
    unit->markers = 0;
    return result;
}
