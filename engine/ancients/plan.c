#include "engine/ancients/plan.h"

static const char *formations_open_to(const Unit *unit)
{
    if (unit->kind == KIND_INFANTRY)
        return "cannot form testudo, which only Romans know";
    if (unit->kind == KIND_CAVALRY)
        return "can form only line, column, wedge or pincer";
    return unit->kind == KIND_CHARIOTS ? "can form only line or column" : "have no formation";
}

const char *ancients_objection(const Battlefield *field, const Unit *unit,
                               const UnitCommand *command)
{
    const UnitPlan *plan = &command->plan;
    bool skirmishes = command->matter == MATTER_TASK && plan->task == TASK_SKIRMISH;
    if ((skirmishes || command->matter == MATTER_FIRE) && ancients_missile(unit).longest == 0)
        return unit->weapon == WEAPON_PILA ? "hurl their pila unbidden, just before contact"
                                           : "have nothing to shoot with";
    if (command->matter == MATTER_TASK && plan->task == TASK_CHARGE && ancients_is_engine(unit))
        return "are engines, which cannot charge";
    if (command->matter == MATTER_FORMATION && !ancients_may_form(unit, plan->formation))
        return formations_open_to(unit);
    if (command->matter == MATTER_EVASION && !ancients_is_missile_troops(unit))
        return "are not missile troops, so they never evade";
    if (command->matter == MATTER_RALLY && field->scenario->wings[unit->wing].passes == 0)
        return "have no leader";
    return NULL;
}

static bool is_named(const Unit *unit, const UnitCommand *command)
{
    return command->names[unit->index] && ancients_is_fighting(unit);
}

static bool obeys(const Battlefield *field, const Unit *unit, const UnitCommand *command)
{
    return is_named(unit, command) && !ancients_objection(field, unit, command);
}

/* Units that move together keep the places that they had at the start of the battle. */
static Point offset_in_group(const Battlefield *field, const Unit *unit, const UnitCommand *command)
{
    const Unit *deployed = field->scenario->units;
    Point own = deployed[unit->index].at;
    Point sum = own;
    int count = 1;
    for (int i = 0; i < field->scenario->unit_count; i++) {
        if (command->names[i] && i != unit->index) {
            sum = (Point){sum.x + deployed[i].at.x, sum.y + deployed[i].at.y};
            count++;
        }
    }
    return (Point){own.x - sum.x / count, own.y - sum.y / count};
}

/* A place in a building or in water gives way to the first dry one towards the group's point. */
static Point place_in_group(const Battlefield *field, const Unit *unit, const UnitCommand *command)
{
    Point to = command->plan.to;
    Point offset = offset_in_group(field, unit, command);
    Point place = table_clamp(field->table, (Point){to.x + offset.x, to.y + offset.y});
    for (int step = 0; step < line_steps(place, to); step++) {
        if (table_passable(field->table, line_point(place, to, step)))
            return line_point(place, to, step);
    }
    return to;
}

Point ancients_group_centre(const Battlefield *field, const UnitCommand *command)
{
    Point sum = {0, 0};
    int count = 0;
    EACH (Unit, unit, field->units) {
        if (!is_named(unit, command))
            continue;
        Point offset = offset_in_group(field, unit, command);
        sum = (Point){sum.x + unit->at.x - offset.x, sum.y + unit->at.y - offset.y};
        count++;
    }
    return count ? (Point){sum.x / count, sum.y / count} : sum;
}

Unit ancients_as_formed(const Unit *unit, const UnitPlan *plan)
{
    Unit formed = *unit;
    if (plan->forms && !unit->evaded)
        formed.formation = plan->formation;
    return formed;
}

Moves ancients_planned_moves(const Unit *unit, const UnitPlan *plan)
{
    if (unit->evaded)
        return (Moves){0};
    Unit formed = ancients_as_formed(unit, plan);
    Moves moves = ancients_moves(&formed);
    return formed.formation == unit->formation ? moves : ancients_halved(moves);
}

static void obey(const Battlefield *field, const Unit *unit, const UnitCommand *command,
                 UnitPlan *plan)
{
    const UnitPlan *told = &command->plan;
    const Unit *enemy = command->names_enemy ? &field->units.items[command->enemy] : NULL;
    if (command->matter == MATTER_TASK) {
        plan->task = told->task;
        plan->to = told->task == TASK_MOVE ? place_in_group(field, unit, command) : unit->at;
        plan->target = enemy;
        plan->faces = told->faces;
        plan->facing = told->facing;
    } else if (command->matter == MATTER_FORMATION) {
        plan->forms = true;
        plan->formation = told->formation;
    } else if (command->matter == MATTER_FIRE) {
        plan->fire_at = enemy;
        plan->holds_fire = told->holds_fire;
    } else if (command->matter == MATTER_EVASION) {
        plan->evasion = told->evasion;
    } else {
        plan->forgoes_passes = told->forgoes_passes;
    }
}

void ancients_plan(const Battlefield *field, const Sheet *sheet, UnitPlan *plans)
{
    EACH (const Order, order, *sheet) {
        EACH (Unit, unit, field->units) {
            if (obeys(field, unit, order->data))
                obey(field, unit, order->data, &plans[unit->index]);
        }
    }
}

static bool is_overruled(const Battlefield *field, const Sheet *sheet, const Order *order)
{
    const UnitCommand *command = order->data;
    EACH (Unit, unit, field->units) {
        bool heeded = obeys(field, unit, command);
        for (const Order *later = order + 1; heeded && later < sheet->items + sheet->count;
             later++) {
            const UnitCommand *other = later->data;
            heeded = other->matter != command->matter || !obeys(field, unit, other);
        }
        if (heeded)
            return false;
    }
    return true;
}

static const char *left_out(Arena *arena, const Battlefield *field, const UnitCommand *command)
{
    Strings names = {0};
    EACH (Unit, unit, field->units) {
        if (is_named(unit, command) && !obeys(field, unit, command))
            PUSH(arena, names, unit->name);
    }
    if (names.count == 0)
        return NULL;
    return string_format(arena, "it leaves out %s, who cannot obey it",
                         string_join(arena, names.items, names.count, ", ", " and "));
}

static const char *risk(const Battlefield *field, const UnitCommand *command, const UnitPlan *plans)
{
    EACH (Unit, unit, field->units) {
        const UnitPlan *plan = &plans[unit->index];
        if (!obeys(field, unit, command))
            continue;
        if ((command->matter == MATTER_TASK || command->matter == MATTER_FORMATION) &&
            plan->task == TASK_CHARGE &&
            (plan->forms ? plan->formation : unit->formation) == FORMATION_COLUMN)
            return "a unit that charges in column fights with a CV of 0";
        if (command->matter == MATTER_FIRE && plan->fire_at && !unit->pierces_testudo &&
            plan->fire_at->formation == FORMATION_TESTUDO)
            return "that fire cannot hurt a unit while it is in testudo";
    }
    return NULL;
}

void ancients_review(Desk *desk)
{
    Battlefield field = ancients_field(desk->game);
    UnitPlan plans[MOST_UNITS] = {0};
    ancients_plan(&field, &desk->sheet, plans);
    EACH (Order, order, desk->sheet) {
        const UnitCommand *command = order->data;
        if (is_overruled(&field, &desk->sheet, order))
            order->warning = "later orders overrule it";
        if (!order->warning)
            order->warning = risk(&field, command, plans);
        if (!order->warning &&
            (command->matter == MATTER_TASK || command->matter == MATTER_FORMATION))
            order->warning = left_out(desk->arena, &field, command);
    }
}
