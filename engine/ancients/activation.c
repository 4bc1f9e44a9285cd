#include "engine/ancients/activation.h"

#include "engine/ancients/fire.h"
#include "engine/ancients/melee.h"
#include "engine/ancients/morale.h"
#include "engine/ancients/movement.h"

enum { REVENGE_INCHES = 9 };

typedef struct {
    Battle *battle;
    Unit *unit;
    const UnitPlan *plan;
    const Unit *enemy; /* the plan's target while it is on the table, or else the nearest */
    Moves moves;       /* what it has left */
} Act;

static void form(const Act *act, Formation formation)
{
    if (act->unit->formation == formation)
        return;
    act->unit->formation = formation;
    json_put_string(ancients_event(act->battle, "formed", act->unit), "formation",
                    ancients_formations[formation]);
}

/* Returns whether the unit has kept enough of its move to shoot. */
static bool march(const Act *act, Point to, int inches, const char *type)
{
    March route = ancients_march_route(&act->battle->field, act->unit, to, inches);
    if (point_equal(route.end, act->unit->at) && !point_equal(to, act->unit->at))
        ancients_event(act->battle, "held_up", act->unit);
    ancients_face(act->unit, route.end);
    ancients_follow(act->battle, act->unit, route, type);
    return route.inches <= act->moves.and_fire;
}

static void hold(const Act *act)
{
    const Unit *marked = act->plan->fire_at;
    bool aims = marked && ancients_is_fighting(marked) &&
                ancients_has_shot(&act->battle->field, act->unit, marked);
    if (act->plan->faces)
        act->unit->facing = act->plan->facing;
    else
        ancients_face(act->unit, aims ? marked->at : act->enemy->at);
    ancients_fire(act->battle, act->unit);
}

static void move(const Act *act)
{
    Point from = act->unit->at;
    bool may_fire = march(act, act->plan->to, act->moves.normal, "moved");
    if (point_equal(from, act->unit->at)) {
        hold(act);
        return;
    }
    if (act->plan->faces)
        act->unit->facing = act->plan->facing;
    if (may_fire)
        ancients_fire(act->battle, act->unit);
}

/* Charges if that makes contact, and otherwise closes at its normal pace. */
static void attack(const Act *act, const Unit *enemy)
{
    int reach = ancients_charge_inches(&act->battle->field, act->unit, enemy, act->moves);
    if (!ancients_is_engine(act->unit) && ancients_charge(act->battle, act->unit, enemy, reach))
        return;
    bool may_fire = march(act, enemy->at, act->moves.normal, "advanced");
    ancients_face(act->unit, enemy->at);
    if (may_fire)
        ancients_fire(act->battle, act->unit);
}

/* Foot keep to their longest range. The mounted ride in for half a move, shoot, and ride out. */
static void skirmish(const Act *act)
{
    const Battlefield *field = &act->battle->field;
    Unit *unit = act->unit;
    bool mounted = ancients_is_cavalry(unit);
    bool placed =
        (mounted || ancients_is_engine(unit)) && ancients_has_shot(field, unit, act->enemy);
    Point to = placed ? unit->at : ancients_firing_point(field, unit, act->enemy);
    int half = act->moves.normal / 2;
    bool splits = mounted && point_equal(ancients_march_route(field, unit, to, half).end, to);

    bool may_fire = march(act, to, act->moves.normal, "moved");
    ancients_face(unit, act->enemy->at);
    if (may_fire)
        ancients_fire(act->battle, unit);
    if (splits)
        ancients_follow(act->battle, unit, ancients_retreat_route(field, unit, act->enemy, half),
                        "rode_off");
}

static void follow_plan(Act *act, bool half_speed)
{
    Unit *unit = act->unit;
    act->moves = ancients_planned_moves(unit, act->plan);
    if (half_speed)
        act->moves = ancients_halved(act->moves);
    form(act, ancients_as_formed(unit, act->plan).formation);
    if (unit->evaded)
        ancients_event(act->battle, "rested", unit);

    if (unit->evaded || act->plan->task == TASK_HOLD)
        hold(act);
    else if (act->plan->task == TASK_MOVE)
        move(act);
    else if (act->plan->task == TASK_CHARGE)
        attack(act, act->enemy);
    else
        skirmish(act);
}

static void withdraw(const Act *act, const Unit *threat, int moves)
{
    March route =
        ancients_retreat_route(&act->battle->field, act->unit, threat, moves * act->moves.normal);
    ancients_follow(act->battle, act->unit, route, "withdrew");
}

/* Out of hand, a unit that fails to make contact still runs as far as its fury takes it. */
static void rush(Act *act, const Unit *enemy, int inches)
{
    act->moves.normal = inches;
    act->moves.special = inches;
    attack(act, enemy);
}

static void stand(const Act *act, int wheel)
{
    act->unit->facing = facing_turned(act->unit->facing, wheel);
    ancients_fire(act->battle, act->unit);
}

/* Skirmishers who choose for themselves pass over a testudo while there is anyone else. */
static const Unit *chosen_enemy(const Battlefield *field, const Unit *unit, const UnitPlan *plan)
{
    if (plan->target && ancients_is_fighting(plan->target))
        return plan->target;
    const Unit *mark = plan->task == TASK_SKIRMISH ? ancients_nearest_mark(field, unit) : NULL;
    return mark ? mark : ancients_nearest_enemy(field, unit);
}

void ancients_activate(Battle *battle, Unit *unit)
{
    const Unit *nearest = ancients_nearest_enemy(&battle->field, unit);
    const UnitPlan *plan = &battle->plans[unit->index];
    Act act = {battle, unit, plan, chosen_enemy(&battle->field, unit, plan), ancients_moves(unit)};

    Morale morale = ancients_test_morale(battle, unit);
    switch (morale) {
    case MORALE_ROUT:
        unit->fate = FATE_ROUTED;
        break;
    case MORALE_WITHDRAW_TWO:
    case MORALE_WITHDRAW_ONE:
        withdraw(&act, nearest, morale == MORALE_WITHDRAW_TWO ? 2 : 1);
        break;
    case MORALE_DEPLOY:
        form(&act, FORMATION_LINE);
        stand(&act, 0);
        break;
    case MORALE_STAND:
        stand(&act, 0);
        break;
    case MORALE_WHEEL_RIGHT:
    case MORALE_WHEEL_LEFT:
        stand(&act, morale == MORALE_WHEEL_RIGHT ? 1 : -1);
        break;
    case MORALE_ADVANCE:
        rush(&act, nearest, act.moves.normal);
        break;
    case MORALE_REVENGE:
        rush(&act, nearest, act.moves.normal + (ancients_is_engine(unit) ? 0 : REVENGE_INCHES));
        break;
    default:
        follow_plan(&act, morale == MORALE_HALF_SPEED);
    }
    unit->evaded = false;
}
