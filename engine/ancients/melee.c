#include "engine/ancients/melee.h"

#include "engine/ancients/fire.h"
#include "engine/ancients/movement.h"

/* +1 for the first formation against the second. */
static const bool has_the_edge[FORMATION_COUNT][FORMATION_COUNT] = {
    [FORMATION_PHALANX] = {[FORMATION_LINE] = true},
    [FORMATION_WEDGE] = {[FORMATION_LINE] = true, [FORMATION_PHALANX] = true},
    [FORMATION_PINCER] = {[FORMATION_WEDGE] = true},
};

/* The loser also falls back half a move for each stand that its row takes. */
typedef struct {
    int least_margin;
    int loser;
    int winner;
} Losses;

static const Losses losses_table[] = {
    {.least_margin = 10, .loser = 3, .winner = 0},
    {.least_margin = 5, .loser = 2, .winner = 0},
    {.least_margin = 0, .loser = 1, .winner = 1},
};

Sum ancients_melee_sum(const Unit *unit, const Unit *enemy, bool charged)
{
    bool against_cavalry = ancients_is_cavalry(enemy);
    bool missile_troops = ancients_is_missile_troops(unit);
    Sum sum = {0};
    ancients_add(&sum, unit->formation != FORMATION_COLUMN, "CV", ancients_combat_value(unit));
    ancients_add(&sum, true, "stands", unit->stands);
    ancients_add(&sum,
                 !ancients_takes_hits(enemy) && has_the_edge[unit->formation][enemy->formation],
                 ancients_formations[unit->formation], 1);
    ancients_add(&sum, unit->formation == FORMATION_SCHILTRON && against_cavalry, "schiltron", 2);
    ancients_add(&sum, unit->weapon == WEAPON_PIKES, "pikes", 1);
    ancients_add(&sum, charged && ancients_is_gaulish(unit) && !unit->beaten, "Gaulish charge", 2);
    ancients_add(&sum, missile_troops && enemy->kind == KIND_INFANTRY, "missile troops", -1);
    ancients_add(&sum, missile_troops && against_cavalry, "missile troops", -2);
    ancients_add(&sum, unit->kind == KIND_ELEPHANTS && against_cavalry, "against cavalry", 1);
    ancients_add(&sum, charged && ancients_is_flanked(enemy, unit->at), "flank", 2);
    return sum;
}

typedef struct {
    Unit *unit;
    Sum sum;
    int roll;
    bool doubled;
    int total;
    int lost;
} Fighter;

static Fighter roll_for(Battle *battle, Unit *unit, const Unit *enemy, bool charged, bool doubled)
{
    Fighter fighter = {.unit = unit, .doubled = doubled};
    fighter.sum = ancients_melee_sum(unit, enemy, charged);
    fighter.roll = ancients_roll(battle, 10, charged ? unit : enemy,
                                 charged ? "melee/attacker" : "melee/defender", 0);
    fighter.total = (fighter.roll + fighter.sum.total) * (doubled ? 2 : 1);
    const char *note = ancients_sum_note(battle, &fighter.sum);
    if (note)
        dice_note(battle->dice, "%s against %s: reads %d%s%s = %d", unit->name, enemy->name,
                  fighter.roll, note, doubled ? ", doubled" : "", fighter.total);
    return fighter;
}

static void put_fighter(Json *event, const char *key, const Fighter *fighter)
{
    Json *json = ancients_put_unit(event, key, fighter->unit);
    json_put_int(json, "roll", fighter->roll);
    ancients_put_sum(json, "terms", &fighter->sum);
    json_put_bool(json, "doubled", fighter->doubled);
    json_put_int(json, "total", fighter->total);
    json_put_int(json, "lost", fighter->lost);
    json_put_bool(json, "in_hits", ancients_takes_hits(fighter->unit));
}

static void fall_back(Battle *battle, Unit *loser, const Unit *winner, int half_moves)
{
    int inches = half_moves * ancients_moves(loser).normal / 2;
    ancients_follow(battle, loser, ancients_retreat_route(&battle->field, loser, winner, inches),
                    "fell_back");
}

static void fight(Battle *battle, Unit *attacker, Unit *defender, bool caught)
{
    Fighter first = roll_for(battle, attacker, defender, true, caught);
    Fighter second = roll_for(battle, defender, attacker, false, false);
    Fighter *winner = first.total >= second.total ? &first : &second;
    Fighter *loser = winner == &first ? &second : &first;
    int margin = winner->total - loser->total;
    const Losses *row = losses_table;
    while (margin < row->least_margin)
        row++;

    winner->lost = ancients_hurt(winner->unit, row->winner);
    loser->lost = ancients_hurt(loser->unit, row->loser);
    winner->unit->victorious = margin > 0;
    loser->unit->victorious = false;
    ancients_face(defender, attacker->at);
    battle->melees++;
    ancients_tally(battle, "melee",
                   margin == 0        ? "tie"
                   : winner == &first ? "attacker"
                                      : "defender");

    Json *event = ancients_event(battle, margin > 0 ? "melee" : "melee_tied", winner->unit);
    put_fighter(event, "winner", winner);
    put_fighter(event, "loser", loser);
    json_put_bool(event, "crushing", row == losses_table);
    ancients_remove_if_destroyed(battle, loser->unit);
    ancients_remove_if_destroyed(battle, winner->unit);
    if (margin > 0 && ancients_is_fighting(loser->unit)) {
        loser->unit->beaten = true;
        ancients_mark(loser->unit, 1);
        fall_back(battle, loser->unit, winner->unit, row->loser);
    }
}

static March evasion_route(const Battlefield *field, const Unit *unit, const Unit *charger)
{
    return ancients_retreat_route(field, unit, charger, ancients_moves(unit).normal);
}

/* Whether the unit would try to get away from a charge of that many inches. */
static bool would_evade(const Battlefield *field, const Unit *unit, Evasion evasion,
                        const Unit *charger, int inches)
{
    if (!ancients_is_missile_troops(unit) || unit->evaded || evasion == EVADE_OFF)
        return false;
    Point refuge = evasion_route(field, unit, charger).end;
    if (point_equal(refuge, unit->at))
        return false;
    return evasion == EVADE_ON || point_distance(charger->at, refuge) > inches + CONTACT;
}

bool ancients_charge(Battle *battle, Unit *unit, const Unit *target, int inches)
{
    const Battlefield *field = &battle->field;
    March route = ancients_charge_route(field, unit, target, inches);
    if (!route.met)
        return false;

    ancients_face(unit, target->at);
    Json *event = ancients_event(battle, "charge", unit);
    ancients_put_unit(event, "target", route.met);
    json_put_bool(event, "flank", ancients_is_flanked(route.met, route.end));

    /* A screen that gets away leaves the charge to run on into whoever is behind it. */
    const Unit *first_met = route.met;
    bool ran[MOST_UNITS] = {false};
    while (route.met &&
           would_evade(field, route.met, battle->plans[route.met->index].evasion, unit, inches)) {
        route.met->evaded = true;
        ran[route.met->index] = true;
        ancients_follow(battle, route.met, evasion_route(field, route.met, unit), "evaded");
        route = ancients_charge_route(field, unit, target, inches);
    }
    Unit *enemy = route.met;
    ancients_place(unit, route.end, event);
    if (!enemy) {
        ancients_event(battle, "fell_short", unit);
        return true;
    }

    ancients_face(unit, enemy->at);
    if (ran[enemy->index] || enemy != first_met)
        ancients_put_unit(ancients_event(battle, ran[enemy->index] ? "caught" : "ran_on", unit),
                          "target", enemy);
    ancients_hurl_pila(battle, unit, enemy, unit);
    ancients_hurl_pila(battle, enemy, unit, unit);
    if (ancients_is_fighting(unit) && ancients_is_fighting(enemy))
        fight(battle, unit, enemy, ran[enemy->index]);
    return true;
}
