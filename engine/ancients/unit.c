#include "engine/ancients/unit.h"

const char *const ancients_kinds[KIND_COUNT] = {
    "infantry", "cavalry", "chariots", "elephants", "stone throwers", "bolt throwers",
};
const char *const ancients_weights[WEIGHT_COUNT] = {"light", "medium", "heavy"};
const char *const ancients_grades[GRADE_COUNT] = {"green", "regular", "veteran", "elite"};
const char *const ancients_peoples[PEOPLE_COUNT] = {"regular", "roman", "barbarian"};
const char *const ancients_weapons[WEAPON_COUNT] = {
    "none", "pikes", "pila", "javelins", "slings", "bows",
};
const char *const ancients_formations[FORMATION_COUNT] = {
    "line", "column", "phalanx", "wedge", "pincer", "testudo", "schiltron",
};
const char *const ancients_fates[FATE_COUNT] = {"fighting", "destroyed", "routed"};

typedef struct {
    int normal;
    int special;
} Pace;

/* Cavalry may not use a formation that gives it no move. */
static const struct {
    Pace cavalry;
    Pace infantry;
} formation_moves[FORMATION_COUNT] = {
    [FORMATION_COLUMN] = {.cavalry = {20, 20}, .infantry = {12, 12}},
    [FORMATION_LINE] = {.cavalry = {12, 24}, .infantry = {6, 8}},
    [FORMATION_PHALANX] = {.infantry = {9, 9}},
    [FORMATION_WEDGE] = {.cavalry = {12, 18}, .infantry = {9, 9}},
    [FORMATION_PINCER] = {.cavalry = {12, 18}, .infantry = {9, 9}},
    [FORMATION_TESTUDO] = {.infantry = {6, 6}},
    [FORMATION_SCHILTRON] = {.infantry = {3, 3}},
};

static const struct {
    int cavalry;
    int infantry;
} weight_inches[WEIGHT_COUNT] = {
    [WEIGHT_LIGHT] = {.cavalry = 3, .infantry = 2},
    [WEIGHT_HEAVY] = {.cavalry = -3, .infantry = -2},
};

typedef struct {
    int combat_value;
    Moves moves;
    Missile missile;
} Model;

/* Each row has the combat value; the normal, special and firing moves; and the missile. */
static const Model models[KIND_COUNT][WEIGHT_COUNT] =
    {
        [KIND_ELEPHANTS] =
            {
                [WEIGHT_LIGHT] = {16, {12, 12, 12}, {.longest = 6, .kill = 0, .marker = 2}},
                [WEIGHT_HEAVY] = {20, {9, 9, 9}, {.longest = 6, .kill = 0, .marker = 2}},
            },
        [KIND_STONE_THROWERS] =
            {
                [WEIGHT_LIGHT] = {6, {6, 6, 3}, {9, 21, .kill = 1, .marker = 3, .overhead = true}},
                [WEIGHT_HEAVY] = {6, {3, 3, 0}, {9, 15, .kill = 2, .marker = 5, .overhead = true}},
            },
        [KIND_BOLT_THROWERS] =
            {
                [WEIGHT_LIGHT] = {6, {6, 6, 3}, {.longest = 15, .kill = 1, .marker = 3}},
                [WEIGHT_HEAVY] = {6, {3, 3, 0}, {.longest = 18, .kill = 2, .marker = 5}},
            },
};

static const Missile troop_missiles[WEAPON_COUNT] = {
    [WEAPON_JAVELINS] = {.longest = 6, .kill = 4, .marker = 7},
    [WEAPON_SLINGS] = {.longest = 12, .kill = 4, .marker = 7},
    [WEAPON_BOWS] = {.longest = 12, .kill = 4, .marker = 7},
};

const Missile ancients_pilum = {.longest = 3, .kill = 4, .marker = 7};

bool ancients_is_cavalry(const Unit *unit)
{
    return unit->kind == KIND_CAVALRY || unit->kind == KIND_CHARIOTS;
}

bool ancients_is_engine(const Unit *unit)
{
    return unit->kind == KIND_STONE_THROWERS || unit->kind == KIND_BOLT_THROWERS;
}

bool ancients_takes_hits(const Unit *unit)
{
    return unit->kind == KIND_ELEPHANTS || ancients_is_engine(unit);
}

bool ancients_carries_missiles(const Unit *unit)
{
    return troop_missiles[unit->weapon].longest > 0;
}

bool ancients_is_missile_troops(const Unit *unit)
{
    return ancients_carries_missiles(unit) && !unit->is_shock_chariots;
}

bool ancients_is_gaulish(const Unit *unit)
{
    return unit->people == PEOPLE_BARBARIAN && unit->weight == WEIGHT_MEDIUM;
}

Weight ancients_fighting_weight(const Unit *unit)
{
    if (ancients_is_gaulish(unit) && unit->beaten)
        return WEIGHT_LIGHT;
    if (unit->kind == KIND_CHARIOTS && unit->weight == WEIGHT_HEAVY)
        return WEIGHT_MEDIUM;
    return unit->weight;
}

int ancients_combat_value(const Unit *unit)
{
    if (ancients_takes_hits(unit))
        return models[unit->kind][unit->weight].combat_value;
    int green_light = ancients_is_cavalry(unit) ? 4 : 2;
    return green_light + (int)unit->grade + (int)ancients_fighting_weight(unit);
}

bool ancients_may_form(const Unit *unit, Formation formation)
{
    if (unit->kind == KIND_INFANTRY)
        return formation != FORMATION_TESTUDO || unit->people == PEOPLE_ROMAN;
    if (unit->kind == KIND_CAVALRY)
        return formation_moves[formation].cavalry.normal > 0;
    if (unit->kind == KIND_CHARIOTS)
        return formation == FORMATION_LINE || formation == FORMATION_COLUMN;
    return formation == FORMATION_LINE;
}

Moves ancients_moves(const Unit *unit)
{
    if (ancients_takes_hits(unit))
        return models[unit->kind][unit->weight].moves;
    Weight weight = ancients_is_gaulish(unit) ? WEIGHT_LIGHT : ancients_fighting_weight(unit);
    bool mounted = ancients_is_cavalry(unit);
    Pace pace = mounted ? formation_moves[unit->formation].cavalry
                        : formation_moves[unit->formation].infantry;
    int extra = mounted ? weight_inches[weight].cavalry : weight_inches[weight].infantry;
    return (Moves){pace.normal + extra, pace.special + extra, pace.normal + extra};
}

Moves ancients_halved(Moves moves)
{
    return (Moves){moves.normal / 2, moves.special / 2, moves.and_fire / 2};
}

Missile ancients_missile(const Unit *unit)
{
    if (ancients_takes_hits(unit))
        return models[unit->kind][unit->weight].missile;
    return troop_missiles[unit->weapon];
}

bool ancients_is_flanked(const Unit *unit, Point from)
{
    return unit->formation != FORMATION_SCHILTRON &&
           facing_arc(unit->at, unit->facing, from) != ARC_FRONT;
}
