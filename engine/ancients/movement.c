#include "engine/ancients/movement.h"

#include "engine/table/path.h"

static bool in_contact(Point point, const Unit *unit)
{
    return line_steps(point, unit->at) <= CONTACT && point_distance(point, unit->at) <= CONTACT;
}

/* The enemy that the step would press into contact with, or further into; `first` if it is one. */
static Unit *enemy_barring(const Battlefield *field, const Unit *unit, Point from, Point to,
                           const Unit *first)
{
    Unit *found = NULL;
    EACH (Unit, enemy, field->units) {
        if (ancients_is_enemy(unit, enemy) && (!found || enemy == first) && in_contact(to, enemy) &&
            point_distance(to, enemy->at) < point_distance(from, enemy->at))
            found = enemy;
    }
    return found;
}

static bool is_crowded(const Battlefield *field, const Unit *unit, Point point)
{
    EACH (Unit, other, field->units) {
        if (other->side == unit->side && other->index != unit->index &&
            ancients_is_fighting(other) && in_contact(point, other) &&
            point_distance(point, other->at) < CONTACT)
            return true;
    }
    return false;
}

/* As much of the path as the other units allow. Only with a `target` does it make contact. */
static March route_along(const Battlefield *field, const Unit *unit, const Path *path,
                         const Unit *target)
{
    int step = 0;
    Unit *met = NULL;
    while (!met && step < path->steps) {
        met = enemy_barring(field, unit, path->points[step], path->points[step + 1], target);
        if (!met || (target && !in_contact(path->points[step], met)))
            step++;
    }
    while (step > 0 && is_crowded(field, unit, path->points[step]))
        step--;
    Point end = path->points[step];
    return (March){end, path->spent[step], target && met && in_contact(end, met) ? met : NULL};
}

/* A unit that others hold up tries 45 degrees to either side, lest it wait behind them for ever. */
static March route_or_veer(const Battlefield *field, const Unit *unit, const Path *path, Point to,
                           int inches)
{
    March best = route_along(field, unit, path, NULL);
    if (point_equal(best.end, path_end(path)))
        return best;
    Facing way = facing_towards(unit->at, path_end(path), unit->facing);
    for (int turn = -1; turn <= 1; turn += 2) {
        Point aside = point_ahead(unit->at, facing_turned(way, turn), inches);
        Path veering = path_straight(field->table, unit->at, aside, inches);
        March route = route_along(field, unit, &veering, NULL);
        if (point_distance(route.end, to) < point_distance(best.end, to))
            best = route;
    }
    return best;
}

March ancients_march_route(const Battlefield *field, const Unit *unit, Point to, int inches)
{
    Path path = path_round(field->table, unit->at, to, inches);
    return route_or_veer(field, unit, &path, to, inches);
}

int ancients_charge_inches(const Battlefield *field, const Unit *unit, const Unit *target,
                           Moves moves)
{
    return table_sees(field->table, unit->at, target->at) ? moves.special : moves.normal;
}

March ancients_charge_route(const Battlefield *field, const Unit *unit, const Unit *target,
                            int inches)
{
    if (in_contact(unit->at, target) && table_way_clear(field->table, unit->at, target->at))
        return (March){unit->at, 0, &field->units.items[target->index]};
    Path path = path_round(field->table, unit->at, target->at, inches);
    March route = route_along(field, unit, &path, target);
    if (route.met && !table_way_clear(field->table, route.end, route.met->at))
        route.met = NULL;
    return route;
}

March ancients_retreat_route(const Battlefield *field, const Unit *unit, const Unit *threat,
                             int inches)
{
    Point to = point_away(unit->at, threat->at, facing_turned(unit->facing, 4), inches);
    Path path = path_straight(field->table, unit->at, to, inches);
    return route_or_veer(field, unit, &path, to, inches);
}

void ancients_place(Unit *unit, Point at, Json *event)
{
    point_put(json_put_object(event, "from"), unit->at);
    unit->at = at;
    ancients_put_unit(event, "unit", unit);
}

void ancients_follow(Battle *battle, Unit *unit, March route, const char *type)
{
    if (!point_equal(unit->at, route.end))
        ancients_place(unit, route.end, ancients_event(battle, type, unit));
}

void ancients_face(Unit *unit, Point towards)
{
    unit->facing = facing_towards(unit->at, towards, unit->facing);
}
