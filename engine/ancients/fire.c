#include "engine/ancients/fire.h"

#include <stdlib.h>

#include "base/numbers.h"

enum { STANDS_A_DIE = 6, RANKS_FIRING = 2 };

bool ancients_is_proof(const Unit *target, const Unit *firer)
{
    return target->formation == FORMATION_TESTUDO && !firer->pierces_testudo;
}

/* Whether `other` stands between the two, within an inch of the line. */
static bool is_in_the_way(const Unit *other, Point from, Point to)
{
    Point line = {to.x - from.x, to.y - from.y};
    Point offset = {other->at.x - from.x, other->at.y - from.y};
    int along = offset.x * line.x + offset.y * line.y;
    int aside = abs(offset.x * line.y - offset.y * line.x);
    return along > 0 && along < line.x * line.x + line.y * line.y &&
           aside <= point_distance(from, to);
}

bool ancients_has_shot(const Battlefield *field, const Unit *unit, const Unit *target)
{
    Missile missile = ancients_missile(unit);
    int distance = point_distance(unit->at, target->at);
    if (missile.longest == 0 || distance < missile.shortest || distance > missile.longest ||
        ancients_is_proof(target, unit) || !table_sees(field->table, unit->at, target->at))
        return false;
    EACH (Unit, other, field->units) {
        if (!missile.overhead && other->index != unit->index && ancients_is_fighting(other) &&
            is_in_the_way(other, unit->at, target->at))
            return false;
    }
    return true;
}

const Unit *ancients_nearest_mark(const Battlefield *field, const Unit *unit)
{
    const Unit *nearest = NULL;
    EACH (Unit, enemy, field->units) {
        if (ancients_is_enemy(unit, enemy) && !ancients_is_proof(enemy, unit) &&
            (!nearest ||
             point_distance(unit->at, enemy->at) < point_distance(unit->at, nearest->at)))
            nearest = enemy;
    }
    return nearest;
}

static bool has_shot_from(const Battlefield *field, const Unit *unit, Point at, const Unit *target)
{
    Unit moved = *unit;
    moved.at = at;
    return table_passable(field->table, at) && ancients_has_shot(field, &moved, target);
}

Point ancients_firing_point(const Battlefield *field, const Unit *unit, const Unit *target)
{
    int longest = ancients_missile(unit).longest;
    Facing bearing = facing_towards(target->at, unit->at, facing_turned(unit->facing, 4));
    for (int range = longest; range > CONTACT; range--) {
        Point on_line = table_clamp(field->table, point_along(target->at, unit->at, range));
        if (has_shot_from(field, unit, on_line, target))
            return on_line;
    }
    static const int sidesteps[] = {0, -1, 1, -2, 2};
    for (int i = 0; i < COUNT_OF(sidesteps); i++) {
        for (int range = longest; range > CONTACT; range--) {
            Point aside = point_ahead(target->at, facing_turned(bearing, sidesteps[i]), range);
            if (has_shot_from(field, unit, aside, target))
                return aside;
        }
    }
    return table_clamp(field->table, point_along(target->at, unit->at, longest));
}

/* Low rolls hit, so a plus helps the target. */
static Sum modifiers(const Battlefield *field, const Unit *unit, const Unit *target)
{
    bool nimble =
        target->kind == KIND_CHARIOTS ||
        (!ancients_takes_hits(target) && ancients_fighting_weight(target) == WEIGHT_LIGHT);
    bool flanked = ancients_is_flanked(target, unit->at);
    Sum sum = {0};
    ancients_add(&sum, table_covers(field->table, unit->at, target->at), "cover", 2);
    ancients_add(&sum, flanked, "flank", -1);
    ancients_add(&sum, !flanked && target->formation == FORMATION_COLUMN, "column", -1);
    ancients_add(&sum, nimble && ancients_is_engine(unit) && unit->weight == WEIGHT_LIGHT,
                 "nimble target", 1);
    return sum;
}

/* An elephant or an engine rolls as one full group. */
static int stands_firing(const Unit *unit)
{
    if (ancients_takes_hits(unit))
        return STANDS_A_DIE;
    return unit->formation == FORMATION_COLUMN ? lesser(unit->stands, RANKS_FIRING) : unit->stands;
}

typedef struct {
    const Unit *active;
    const char *purpose;
    const char *event;
    Missile missile;
} Shooting;

static void loose(Battle *battle, const Unit *unit, Unit *target, Shooting volley)
{
    int kills = 0;
    int markers = 0;
    int stands = stands_firing(unit);
    Json *dice = battle->turn && battle->turn->events ? json_array(battle->turn->arena) : NULL;
    for (int group = 1; stands > 0; group++, stands -= STANDS_A_DIE) {
        Sum sum = modifiers(&battle->field, unit, target);
        ancients_add(&sum, stands < STANDS_A_DIE, "part group", STANDS_A_DIE - stands);
        int roll = ancients_roll(battle, 10, volley.active, volley.purpose, group);
        int score = roll + sum.total;
        bool kill = score <= volley.missile.kill;
        bool marker = !kill && score <= volley.missile.marker;
        kills += kill;
        markers += marker;
        Json *die = json_put_object(dice, NULL);
        json_put_int(die, "roll", roll);
        json_put_bool(die, "later", group > 1);
        ancients_put_sum(die, "terms", &sum);
        const char *note = ancients_sum_note(battle, &sum);
        if (note)
            dice_note(battle->dice, "%s at %s: reads %d%s = %d (kill to %d, marker to %d): %s",
                      unit->name, target->name, roll, note, score, volley.missile.kill,
                      volley.missile.marker,
                      kill     ? "a kill"
                      : marker ? "a marker"
                               : "no effect");
    }
    kills = ancients_hurt(target, kills);
    ancients_mark(target, markers);
    battle->volleys++;
    ancients_tally(battle, "fire", volley.event);

    Json *event = ancients_event(battle, volley.event, unit);
    ancients_put_unit(event, "target", target);
    json_put(event, "dice", dice);
    json_put_int(event, ancients_takes_hits(target) ? "hits" : "stands", kills);
    json_put_int(event, "markers", markers);
    json_put_bool(event, "harmless", kills + markers == 0);
    json_put_bool(event, "both", kills > 0 && markers > 0);
    ancients_remove_if_destroyed(battle, target);
}

static Unit *choose_target(const Battle *battle, const Unit *unit)
{
    const UnitPlan *plan = &battle->plans[unit->index];
    const Unit *named = plan->fire_at ? plan->fire_at : plan->target;
    Unit *nearest = NULL;
    EACH (Unit, enemy, battle->field.units) {
        if (!ancients_is_enemy(unit, enemy) || ancients_is_flanked(unit, enemy->at) ||
            !ancients_has_shot(&battle->field, unit, enemy))
            continue;
        if (enemy == named)
            return enemy;
        if (!nearest || point_distance(unit->at, enemy->at) < point_distance(unit->at, nearest->at))
            nearest = enemy;
    }
    return nearest;
}

void ancients_fire(Battle *battle, Unit *unit)
{
    Missile missile = ancients_missile(unit);
    if (missile.longest == 0 || battle->plans[unit->index].holds_fire)
        return;
    Unit *target = choose_target(battle, unit);
    if (target)
        loose(battle, unit, target, (Shooting){unit, "fire", "volley", missile});
}

void ancients_hurl_pila(Battle *battle, Unit *unit, Unit *target, const Unit *active)
{
    if (unit->weapon != WEAPON_PILA || unit->pila_thrown || !ancients_is_fighting(unit) ||
        ancients_is_proof(target, unit) || ancients_is_flanked(unit, target->at))
        return;
    unit->pila_thrown = true;
    const char *purpose = unit == active ? "pila/attacker" : "pila/defender";
    loose(battle, unit, target, (Shooting){active, purpose, "pila", ancients_pilum});
}
