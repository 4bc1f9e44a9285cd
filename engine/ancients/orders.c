#include "engine/ancients/orders.h"

#include "engine/table/places.h"

static const char *const evasions[EVADE_COUNT] = {"on", "safely", "off"};

static const char *const task_verbs[TASK_COUNT] = {"HOLD", "MOVE", "CHARGE", "SKIRMISH"};
static const char *const matter_slots[MATTER_COUNT] = {"task", "form", "fire", "evade", "rally"};

/* What an order may name, in one list: the units, then the wings, then the whole army. */
enum { FIRST_WING = MOST_UNITS, WHOLE_ARMY = 2 * MOST_UNITS, NAME_COUNT };

static bool read_name(Reading *reading, const char *what, bool groups, int *choice)
{
    const Scenario *scenario = ancients_field(reading->game).scenario;
    const char *names[NAME_COUNT] = {[WHOLE_ARMY] = "ALL"};
    for (int i = 0; i < scenario->wing_count; i++)
        names[FIRST_WING + i] = scenario->wings[i].name[0] ? scenario->wings[i].name : NULL;
    for (*choice = 0; *choice < scenario->unit_count; ++*choice) {
        const Unit *unit = &scenario->units[*choice];
        names[*choice] = unit->name;
        if (string_equal_any_case(reading_peek(reading), unit->letter)) {
            reading->next++;
            return true;
        }
    }
    int count = groups ? NAME_COUNT : FIRST_WING;
    if (take_choice(reading, names, count, choice))
        return true;

    /* The refusal should offer only the names that would do. */
    int wanted = groups ? reading->seat : other_side(reading->seat);
    for (int i = 0; i < MOST_UNITS; i++) {
        if (scenario->units[i].side != wanted)
            names[i] = NULL;
        if (scenario->wings[i].side != wanted)
            names[FIRST_WING + i] = NULL;
    }
    return read_choice(reading, what, names, count, choice);
}

/* An order being read, with the standard spelling of whom it is for. */
typedef struct {
    Reading *reading;
    Battlefield field;
    UnitCommand *command;
    const char *who;
} OrderDraft;

static bool read_who(Reading *reading, PlanMatter matter, OrderDraft *draft)
{
    *draft = (OrderDraft){reading, ancients_field(reading->game), NEW(reading->arena, UnitCommand),
                          "ALL"};
    draft->command->matter = matter;
    int choice;
    if (!read_name(reading, "one of your units or wings", true, &choice))
        return false;
    if (choice >= FIRST_WING)
        take_exactly(reading, "wing");
    if (choice < FIRST_WING)
        draft->who = draft->field.scenario->units[choice].name;
    else if (choice < WHOLE_ARMY)
        draft->who = draft->field.scenario->wings[choice - FIRST_WING].name;

    bool any = false;
    EACH (Unit, unit, draft->field.units) {
        bool named = choice == WHOLE_ARMY
                         ? unit->side == reading->seat
                         : choice == unit->index || choice == FIRST_WING + unit->wing;
        if (named && unit->side != reading->seat)
            return REFUSE(reading, "%s is the enemy's; name one of your own first", draft->who);
        draft->command->names[unit->index] = named;
        any = any || (named && ancients_is_fighting(unit));
    }
    return any || REFUSE(reading, "nothing is left of %s on the table", draft->who);
}

/* Reads an enemy unit, if anything but ANY is next. */
static bool read_enemy(OrderDraft *draft)
{
    Reading *reading = draft->reading;
    UnitCommand *command = draft->command;
    take_keyword(reading, "at");
    if (reading_done(reading) || take_keyword(reading, "any"))
        return true;
    if (!read_name(reading, "an enemy unit", false, &command->enemy))
        return false;
    const Unit *enemy = &draft->field.units.items[command->enemy];
    if (enemy->side == reading->seat)
        return REFUSE(reading, "%s is your own unit, not the enemy's", enemy->name);
    command->names_enemy = true;
    return ancients_is_fighting(enemy) ||
           REFUSE(reading, "nothing is left of %s on the table", enemy->name);
}

static const char *enemy_name(const OrderDraft *draft)
{
    return draft->command->names_enemy ? draft->field.scenario->units[draft->command->enemy].name
                                       : NULL;
}

/* Fills the order, unless none of those named can obey it. `rest` follows their name. */
static bool finish(const OrderDraft *draft, const char *verb, const char *rest, Order *order)
{
    Arena *arena = draft->reading->arena;
    const char *objection = NULL;
    EACH (Unit, unit, draft->field.units) {
        if (!draft->command->names[unit->index] || !ancients_is_fighting(unit))
            continue;
        objection = ancients_objection(&draft->field, unit, draft->command);
        if (!objection)
            break;
    }
    if (objection)
        return REFUSE(draft->reading, "%s %s", draft->who, objection);
    order->slot = string_format(arena, "%s/%s", matter_slots[draft->command->matter], draft->who);
    order->text = string_format(arena, "%s %s%s", verb, draft->who, rest);
    order->data = draft->command;
    return true;
}

/* What follows the name in an order that sets a task. */
static const char *spell_task(Arena *arena, const UnitPlan *plan, const char *enemy)
{
    Text text = text_new(arena);
    if (plan->task == TASK_MOVE)
        text_addf(&text, " TO %d,%d", plan->to.x, plan->to.y);
    if (plan->faces)
        text_addf(&text, " FACING %s", facing_letters[plan->facing]);
    if (enemy)
        text_addf(&text, " AT %s", enemy);
    return text.data;
}

/* Whatever names the destination, the order's spelling has it as a point. */
static bool read_goal(const OrderDraft *draft, Point *to)
{
    const Scenario *scenario = draft->field.scenario;
    Bearings bearings = {.table = draft->field.table,
                         .from = ancients_group_centre(&draft->field, draft->command)};
    for (int i = 0; i < scenario->aim.objective_count; i++) {
        const Objective *objective = &scenario->aim.objectives[i];
        PUSH(draft->reading->arena, bearings.landmarks,
             ((Landmark){objective->name, objective->at}));
    }
    int movers = 0;
    EACH (const Unit, unit, draft->field.units) {
        if (!draft->command->names[unit->index] || !ancients_is_fighting(unit))
            continue;
        bearings.side_facing = scenario->units[unit->index].facing;
        bearings.facing =
            movers++ == 0 || unit->facing == bearings.facing ? unit->facing : bearings.side_facing;
    }
    take_keyword(draft->reading, "to");
    return read_destination(draft->reading, &bearings, to);
}

static bool read_task(Reading *reading, Task task, Order *order)
{
    OrderDraft draft;
    if (!read_who(reading, MATTER_TASK, &draft))
        return false;
    UnitPlan *plan = &draft.command->plan;
    plan->task = task;
    if (task == TASK_MOVE && !read_goal(&draft, &plan->to))
        return false;
    if (task == TASK_CHARGE || task == TASK_SKIRMISH) {
        if (!read_enemy(&draft))
            return false;
    } else if (take_keyword(reading, "facing") || take_keyword(reading, "face") ||
               !reading_done(reading)) {
        plan->faces = true;
        if (!read_facing(reading, &plan->facing))
            return false;
    }
    return finish(&draft, task_verbs[task], spell_task(reading->arena, plan, enemy_name(&draft)),
                  order);
}

static bool read_move(Reading *reading, Order *order)
{
    return read_task(reading, TASK_MOVE, order);
}

static bool read_charge(Reading *reading, Order *order)
{
    return read_task(reading, TASK_CHARGE, order);
}

static bool read_skirmish(Reading *reading, Order *order)
{
    return read_task(reading, TASK_SKIRMISH, order);
}

static bool read_hold(Reading *reading, Order *order)
{
    return read_task(reading, TASK_HOLD, order);
}

static bool read_form(Reading *reading, Order *order)
{
    OrderDraft draft;
    int choice;
    if (!read_who(reading, MATTER_FORMATION, &draft) ||
        !read_choice(reading, "a formation", ancients_formations, FORMATION_COUNT, &choice))
        return false;
    draft.command->plan.formation = (Formation)choice;
    return finish(&draft, "FORM", string_format(reading->arena, " %s", ancients_formations[choice]),
                  order);
}

static const char *spell_fire(Arena *arena, const UnitPlan *plan, const char *enemy)
{
    return string_format(arena, " AT %s", plan->holds_fire ? "NONE" : enemy ? enemy : "ANY");
}

static bool read_fire(Reading *reading, Order *order)
{
    OrderDraft draft;
    if (!read_who(reading, MATTER_FIRE, &draft))
        return false;
    UnitPlan *plan = &draft.command->plan;
    take_keyword(reading, "at");
    plan->holds_fire = take_exactly(reading, "none");
    if (!plan->holds_fire && !read_enemy(&draft))
        return false;
    return finish(&draft, "FIRE", spell_fire(reading->arena, plan, enemy_name(&draft)), order);
}

static bool read_evade(Reading *reading, Order *order)
{
    OrderDraft draft;
    int choice = EVADE_ON;
    if (!read_who(reading, MATTER_EVASION, &draft) ||
        !(reading_done(reading) ||
          read_choice(reading, "when to evade", evasions, EVADE_COUNT, &choice)))
        return false;
    draft.command->plan.evasion = (Evasion)choice;
    return finish(&draft, "EVADE", string_format(reading->arena, " %s", evasions[choice]), order);
}

static bool read_rally(Reading *reading, Order *order)
{
    static const char *const switches[] = {"on", "off"};
    OrderDraft draft;
    int off = 0;
    if (!read_who(reading, MATTER_RALLY, &draft) ||
        !(reading_done(reading) ||
          read_choice(reading, "whether to spend passes", switches, COUNT_OF(switches), &off)))
        return false;
    draft.command->plan.forgoes_passes = off;
    return finish(&draft, "RALLY", off ? " off" : " on", order);
}

const Verb ancients_verbs[ANCIENTS_VERB_COUNT] = {
    {.word = "MOVE",
     .usage = "MOVE <who> TO <x>,<y> [FACING <way>]",
     .standing = true,
     .read = read_move},
    {.word = "CHARGE",
     .usage = "CHARGE <who> [AT <enemy>]",
     .standing = true,
     .hostile = true,
     .read = read_charge},
    {.word = "SKIRMISH",
     .usage = "SKIRMISH <who> [AT <enemy>]",
     .standing = true,
     .hostile = true,
     .read = read_skirmish},
    {.word = "HOLD", .usage = "HOLD <who> [FACING <way>]", .standing = true, .read = read_hold},
    {.word = "FORM", .usage = "FORM <who> <formation>", .standing = true, .read = read_form},
    {.word = "FIRE",
     .usage = "FIRE <who> AT <enemy>/ANY/NONE",
     .standing = true,
     .hostile = true,
     .read = read_fire},
    {.word = "EVADE", .usage = "EVADE <who> on/safely/off", .standing = true, .read = read_evade},
    {.word = "RALLY", .usage = "RALLY <who> on/off", .standing = true, .read = read_rally},
};

static const char *name_of(const Unit *unit)
{
    return unit ? unit->name : NULL;
}

void ancients_give_orders(Desk *desk, const Unit *unit, const UnitPlan *current,
                          const UnitPlan *wanted)
{
    const char *task = spell_task(desk->arena, wanted, name_of(wanted->target));
    if (wanted->task != current->task ||
        !string_equal(task, spell_task(desk->arena, current, name_of(current->target))))
        orders_give(desk, "%s %s%s", task_verbs[wanted->task], unit->name, task);
    Formation formation = wanted->forms ? wanted->formation : unit->formation;
    if (formation != (current->forms ? current->formation : unit->formation))
        orders_give(desk, "FORM %s %s", unit->name, ancients_formations[formation]);
    if (wanted->fire_at != current->fire_at || wanted->holds_fire != current->holds_fire)
        orders_give(desk, "FIRE %s%s", unit->name,
                    spell_fire(desk->arena, wanted, name_of(wanted->fire_at)));
    if (wanted->evasion != current->evasion)
        orders_give(desk, "EVADE %s %s", unit->name, evasions[wanted->evasion]);
    if (wanted->forgoes_passes != current->forgoes_passes)
        orders_give(desk, "RALLY %s %s", unit->name, wanted->forgoes_passes ? "off" : "on");
}
