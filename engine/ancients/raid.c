#include "engine/ancients/raid.h"

#include <stdio.h>

#include "base/numbers.h"
#include "engine/ancients/deck.h"
#include "engine/ancients/tactics.h"

enum { RAIDER, DEFENDER };
enum { WIDTH = 60, DEPTH = 40, FRONTAGE = 5, MOST_RAID_PASSES = 12 };

/* The most stands that always make no more than ARMY_UNITS units, however the arms divide. */
enum { MOST_TRIBE_STANDS = (ARMY_UNITS - 1) * MOST_STANDS - 1 };

typedef struct {
    const char *name;
    Weight weight;
    Armament weapon;
    int from_edge; /* inches */
} Arm;

static const Arm warriors = {"Warriors", WEIGHT_MEDIUM, WEAPON_NONE, 6};
static const Arm slingers = {"Slingers", WEIGHT_LIGHT, WEAPON_SLINGS, 10};

/* The arm's stands make units as even as can be, each on its own card, in a centred row. */
static void draw_up(Scenario *scenario, int side, const Arm *arm, int stands, int martial)
{
    int units = divide_up(stands, MOST_STANDS);
    for (int i = 0; i < units; i++) {
        int across = (2 * i + 1 - units) * FRONTAGE / 2;
        Unit unit = {
            .people = PEOPLE_BARBARIAN,
            .kind = KIND_INFANTRY,
            .weight = arm->weight,
            .grade = (Grade)clamp(martial, GRADE_GREEN, GRADE_ELITE),
            .weapon = arm->weapon,
            .stands = (stands + i) / units,
            .at = side == RAIDER ? (Point){WIDTH / 2 + across, arm->from_edge}
                                 : (Point){WIDTH / 2 - across, DEPTH - arm->from_edge},
            .facing = side == RAIDER ? FACING_NORTH : FACING_SOUTH,
        };
        scenario->wings[scenario->wing_count++].side = side;
        ancients_enlist(scenario, unit);
        Unit *enlisted = &scenario->units[scenario->unit_count - 1];
        snprintf(enlisted->name, NAME_ROOM, "%s %c", arm->name, enlisted->letter[0]);
    }
}

/* Turns one arm's stands back into elements, in proportion and to the nearest. */
static int count_losses(const Battlefield *field, int side, const Arm *arm, int elements, int *fled)
{
    int64_t full = 0;
    int64_t lost = 0;
    int64_t routed = 0;
    EACH (Unit, unit, field->units) {
        if (unit->side != side || unit->weapon != arm->weapon)
            continue;
        full += unit->full_stands;
        lost += unit->full_stands - unit->stands;
        routed += unit->fate == FATE_ROUTED ? unit->stands : 0;
    }
    if (full == 0)
        return 0;
    int dead = (int)((lost * elements + full / 2) / full);
    *fled += (int)(((lost + routed) * elements + full / 2) / full) - dead;
    return dead;
}

static AncientsLosses losses_of(const Battlefield *field, int side, AncientsTribe tribe)
{
    AncientsLosses losses = {0};
    losses.melee = count_losses(field, side, &warriors, tribe.melee, &losses.fled);
    losses.missile = count_losses(field, side, &slingers, tribe.missile, &losses.fled);
    return losses;
}

static void fight(Battle *battle)
{
    const Battlefield *field = &battle->field;
    while (field->state->outcome == OUTCOME_OPEN && battle->pass < MOST_RAID_PASSES) {
        EACH (Unit, unit, field->units) {
            if (ancients_is_fighting(unit))
                battle->plans[unit->index] = ancients_sensible_plan(field, unit);
        }
        ancients_play_pass(battle);
    }
    if (field->state->outcome == OUTCOME_OPEN)
        field->state->outcome = ancients_outcome_on_points(field);
}

AncientsRaid ancients_raid(int version, Dice *dice, const char *label, AncientsTribe raider,
                           AncientsTribe defender)
{
    const AncientsTribe tribes[SIDES] = {raider, defender};
    int largest = greater(raider.melee + raider.missile, defender.melee + defender.missile);
    int scale = greater(divide_up(largest, MOST_TRIBE_STANDS), 1);
    Scenario scenario = {.setting.table = {.width = WIDTH, .depth = DEPTH},
                         .aim = {.breaks_at = 50, .margin = 1}};
    for (int side = 0; side < SIDES; side++) {
        const AncientsTribe *tribe = &tribes[side];
        draw_up(&scenario, side, &warriors, divide_up(tribe->melee, scale), tribe->martial);
        draw_up(&scenario, side, &slingers, divide_up(tribe->missile, scale), tribe->martial);
    }

    State state;
    char prefix[LABEL_ROOM];
    snprintf(prefix, sizeof prefix, "%s/", label);
    ancients_deploy(&scenario, version, &state);
    Battle battle = {.field = ancients_field_of(&scenario, &state), .dice = dice, .label = prefix};
    fight(&battle);

    int winner = outcome_winner(state.outcome);
    AncientsRaid raid = {.raider = losses_of(&battle.field, RAIDER, raider),
                         .defender = losses_of(&battle.field, DEFENDER, defender),
                         .passes = battle.pass,
                         .volleys = battle.volleys,
                         .melees = battle.melees,
                         .elements_per_stand = scale};
    if (winner != NO_SEAT)
        raid.winner = winner == RAIDER ? ANCIENTS_RAIDER_WINS : ANCIENTS_DEFENDER_WINS;
    raid.defenders_routed = winner == RAIDER && raid.defender.fled > 0;
    return raid;
}
