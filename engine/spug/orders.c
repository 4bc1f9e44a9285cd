/* Reads Spug's orders, and gathers them into a plan. */
#include "engine/spug/orders.h"

#include "engine/table/places.h"

typedef enum { MOVE, CHARGE, HOLD, FIRE, HIVE } SpugVerb;

/* An order's data: each verb fills the fields that it needs. */
typedef struct {
    int side;
    int group; /* SPUG_ANY_GROUP for all of the side's */
    SpugMarch march;
    int target;
    bool calls_hive;
} SpugOrder;

/* A group goes by its name, or by its letter on the map. */
static bool read_group(Reading *reading, int side, const char *what, int *group)
{
    const Game *game = reading->game;
    const SpugForce *force = &spug_scenario(game)->forces[side];
    const char *names[SPUG_SIDE_GROUPS];
    bool by_letter = false;
    for (int i = 0; i < force->group_count && !by_letter; i++) {
        names[i] = force->groups[i].name;
        by_letter =
            take_exactly(reading, string_lower(reading->arena, (char[]){names[i][0], '\0'}));
        *group = i;
    }
    if (!by_letter && !read_choice(reading, what, names, force->group_count, group))
        return false;
    *group += side * SPUG_SIDE_GROUPS;
    return spug_group(game, *group, SPUG_DOWN).count > 0 ||
           REFUSE(reading, "%s has nobody left to fight", spug_group_name(game, *group));
}

static bool read_own(Reading *reading, SpugOrder *detail)
{
    detail->side = reading->seat;
    detail->group = SPUG_ANY_GROUP;
    return take_exactly(reading, "all") ||
           read_group(reading, reading->seat, "ALL or one of your groups", &detail->group);
}

static bool read_enemy(Reading *reading, int *group)
{
    *group = SPUG_ANY_GROUP;
    return take_exactly(reading, "any") || take_exactly(reading, "all") ||
           read_group(reading, other_side(reading->seat), "ANY or an enemy group", group);
}

static const char *enemy_name(const Game *game, int group)
{
    if (group == SPUG_NO_GROUP)
        return "NONE";
    return group == SPUG_ANY_GROUP ? "ANY" : spug_group_name(game, group);
}

/* Spells the order as its verb, its group, `rest` and its pace. */
static bool accept(Reading *reading, Order *order, const char *rest, SpugOrder detail)
{
    Arena *arena = reading->arena;
    bool fires = order->verb == &spug_verbs[FIRE];
    const char *matter = fires ? "fire" : "move";
    bool all = detail.group == SPUG_ANY_GROUP;
    order->slot = all ? string_format(arena, "%s/all", matter)
                      : string_format(arena, "%s/group%d", matter, detail.group + 1);
    order->text = string_format(arena, "%s %s%s%s%s", order->verb->word,
                                all ? "ALL" : spug_group_name(reading->game, detail.group),
                                *rest ? " " : "", rest, detail.march.fast ? " FAST" : "");
    order->data = arena_copy(arena, &detail, sizeof detail);
    return true;
}

/* A way and inches are reckoned from the group's leader. */
static bool read_goal(Reading *reading, int group, Point *to)
{
    const Game *game = reading->game;
    const SpugScenario *scenario = spug_scenario(game);
    SpugBand band = group == SPUG_ANY_GROUP ? spug_side(game, reading->seat, SPUG_DOWN)
                                            : spug_group(game, group, SPUG_DOWN);
    const SpugFigure *leader = spug_leader(game, &band);
    Facing facing = scenario->forces[reading->seat].facing;
    Bearings bearings = {.table = spug_table(game), .facing = facing, .side_facing = facing};
    if (leader) {
        bearings.from = leader->at;
        bearings.facing = leader->facing;
        bearings.is_scattered = band.figures[0]->group != band.figures[band.count - 1]->group;
    }
    if (scenario->objective.points > 0)
        PUSH(reading->arena, bearings.landmarks,
             ((Landmark){scenario->objective.name, scenario->objective.at}));
    take_exactly(reading, "to");
    return read_destination(reading, &bearings, to);
}

static bool read_move(Reading *reading, Order *order)
{
    SpugOrder detail = {.march.action = SPUG_MOVE};
    if (!read_own(reading, &detail) || !read_goal(reading, detail.group, &detail.march.to))
        return false;
    detail.march.fast = take_keyword(reading, "fast");
    Point to = detail.march.to;
    return accept(reading, order, string_format(reading->arena, "%d,%d", to.x, to.y), detail);
}

static bool read_charge(Reading *reading, Order *order)
{
    SpugOrder detail = {.march = {.action = SPUG_CHARGE, .quarry = SPUG_ANY_GROUP}};
    if (!read_own(reading, &detail))
        return false;
    take_exactly(reading, "at");
    bool names_quarry = !reading_done(reading) && !string_equal(reading_peek(reading), "fast");
    if (names_quarry && !read_enemy(reading, &detail.march.quarry))
        return false;
    detail.march.fast = take_keyword(reading, "fast");
    return accept(reading, order, enemy_name(reading->game, detail.march.quarry), detail);
}

static bool read_hold(Reading *reading, Order *order)
{
    SpugOrder detail = {.march.action = SPUG_HOLD};
    return read_own(reading, &detail) && accept(reading, order, "", detail);
}

static bool read_fire(Reading *reading, Order *order)
{
    SpugOrder detail = {.target = SPUG_NO_GROUP};
    if (!read_own(reading, &detail))
        return false;
    take_exactly(reading, "at");
    if (!take_exactly(reading, "none") && !read_enemy(reading, &detail.target))
        return false;
    return accept(reading, order, enemy_name(reading->game, detail.target), detail);
}

bool spug_has_comms(const Game *game, int side)
{
    SpugBand band = spug_side(game, side, SPUG_DOWN);
    for (int i = 0; i < band.count; i++) {
        if (band.figures[i]->kind == SPUG_COMMS)
            return true;
    }
    return false;
}

static bool read_hive(Reading *reading, Order *order)
{
    static const char *const settings[] = {"OFF", "ON"};
    int choice = 0;
    if (!read_choice(reading, "a setting", settings, COUNT_OF(settings), &choice))
        return false;
    if (!spug_has_comms(reading->game, reading->seat))
        return REFUSE(reading, "you have no communications specialist to call the hive");
    SpugOrder detail = {.side = reading->seat, .calls_hive = choice == 1};
    order->slot = "hive";
    order->text = string_format(reading->arena, "HIVE %s", settings[choice]);
    order->data = arena_copy(reading->arena, &detail, sizeof detail);
    return true;
}

const Verb spug_verbs[SPUG_VERB_COUNT] = {
    [MOVE] = {.word = "MOVE",
              .usage = "MOVE <group> <x,y> [FAST]",
              .standing = true,
              .read = read_move},
    [CHARGE] = {.word = "CHARGE",
                .usage = "CHARGE <group> [<enemy group>/ANY] [FAST]",
                .standing = true,
                .hostile = true,
                .read = read_charge},
    [HOLD] = {.word = "HOLD", .usage = "HOLD <group>", .standing = true, .read = read_hold},
    [FIRE] = {.word = "FIRE",
              .usage = "FIRE <group> <enemy group>/ANY/NONE",
              .standing = true,
              .hostile = true,
              .read = read_fire},
    [HIVE] = {.word = "HIVE", .usage = "HIVE ON/OFF", .standing = true, .read = read_hive},
};

SpugPlan spug_plan_new(void)
{
    SpugPlan plan = {0};
    for (int group = 0; group < SPUG_MOST_GROUPS; group++)
        plan.targets[group] = SPUG_ANY_GROUP;
    return plan;
}

static bool names_group(const SpugOrder *detail, int group)
{
    return detail->group == SPUG_ANY_GROUP ? spug_group_side(group) == detail->side
                                           : group == detail->group;
}

/* The sheet runs from oldest to newest, so the later of two orders for a group wins. */
void spug_plan_add(SpugPlan *plan, const Sheet *sheet)
{
    EACH (const Order, order, *sheet) {
        const SpugOrder *detail = order->data;
        if (order->verb == &spug_verbs[HIVE]) {
            plan->calls_hive[detail->side] = detail->calls_hive;
            continue;
        }
        for (int group = 0; group < SPUG_MOST_GROUPS; group++) {
            if (!names_group(detail, group))
                continue;
            if (order->verb == &spug_verbs[FIRE])
                plan->targets[group] = detail->target;
            else
                plan->marches[group] = detail->march;
        }
    }
}

static bool can_hurt(const Game *game, int group, int enemy_group, bool in_melee)
{
    SpugBand own = spug_group(game, group, SPUG_DOWN);
    SpugBand enemies = spug_group(game, enemy_group, SPUG_DOWN);
    for (int i = 0; i < own.count; i++) {
        SpugWeaponId weapon = in_melee ? spug_melee_weapon(own.figures[i]) : own.figures[i]->gun;
        for (int j = 0; j < enemies.count; j++) {
            if (spug_impact(weapon, enemies.figures[j]->kind) > 0)
                return true;
        }
    }
    return false;
}

static const char *armour_warning(const Desk *desk, const Order *order)
{
    const Game *game = desk->game;
    const SpugOrder *detail = order->data;
    bool charges = order->verb == &spug_verbs[CHARGE];
    int enemy = charges ? detail->march.quarry : detail->target;
    if (enemy < 0 || !(charges || order->verb == &spug_verbs[FIRE]))
        return NULL;
    for (int group = 0; group < SPUG_MOST_GROUPS; group++) {
        if (names_group(detail, group) && spug_group(game, group, SPUG_DOWN).count > 0 &&
            !can_hurt(game, group, enemy, charges))
            return string_format(desk->arena,
                                 "%s cannot pierce the armour of %s that way, and will not try",
                                 spug_group_name(game, group), spug_group_name(game, enemy));
    }
    return NULL;
}

void spug_review(Desk *desk)
{
    const Order *all_move = sheet_find(&desk->sheet, "move/all");
    const Order *all_fire = sheet_find(&desk->sheet, "fire/all");
    EACH (Order, order, desk->sheet) {
        if (order->verb == &spug_verbs[HIVE])
            continue;
        const Order *general = order->verb == &spug_verbs[FIRE] ? all_fire : all_move;
        order->warning = general && general > order ? "the later order for ALL overrules it"
                                                    : armour_warning(desk, order);
    }
}
