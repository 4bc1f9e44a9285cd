#include "engine/ancients/ground.h"

#include <limits.h>

#include "base/numbers.h"
#include "engine/ancients/fire.h"
#include "engine/ancients/movement.h"
#include "engine/table/path.h"

/* How much further away a mark may be and still be preferred, in inches. */
enum { WORTH_OF_OPEN_GROUND = 6, WORTH_OF_AN_ELEPHANT = 6 };

/* Allows for a pass lost to morale, or to a crowd. */
enum { SPARE_PASSES = 1 };

bool ancients_inches_to(const Table *table, Point from, Point to, int within, int *inches)
{
    *inches = point_distance(from, to) - within;
    if (table->feature_count == 0)
        return true;
    Path path = path_round(table, from, to, 2 * LONGEST_MOVE);
    int step = 0;
    while (step < path.steps && point_distance(path.points[step], to) > within)
        step++;
    *inches += path.spent[step] - point_distance(from, path.points[step]);
    return path.end != PATH_BLOCKED || point_distance(path.points[step], to) <= within;
}

const Unit *ancients_best_mark(const Battlefield *field, const Unit *unit)
{
    const Unit *best = NULL;
    int least = INT_MAX;
    EACH (Unit, enemy, field->units) {
        if (!ancients_is_enemy(unit, enemy) || ancients_is_proof(enemy, unit))
            continue;
        bool sheltered = table_covers(field->table, unit->at, enemy->at) ||
                         !table_sees(field->table, unit->at, enemy->at);
        int cost = point_distance(unit->at, enemy->at) + (sheltered ? WORTH_OF_OPEN_GROUND : 0) -
                   (enemy->kind == KIND_ELEPHANTS ? WORTH_OF_AN_ELEPHANT : 0);
        if (cost < least) {
            best = enemy;
            least = cost;
        }
    }
    return best;
}

bool ancients_find_firing_cover(const Battlefield *field, const Unit *unit, const Unit *mark,
                                Point *found)
{
    int inches = ancients_moves(unit).and_fire;
    int least = inches + 1;
    Unit moved = *unit;
    for (int north = -inches; north <= inches && field->table->feature_count > 0; north++) {
        for (int east = -inches; east <= inches; east++) {
            moved.at = (Point){unit->at.x + east, unit->at.y + north};
            if (point_distance(unit->at, moved.at) >= least ||
                !table_passable(field->table, moved.at) ||
                !table_covers(field->table, mark->at, moved.at) ||
                !ancients_has_shot(field, &moved, mark) ||
                !point_equal(ancients_march_route(field, unit, moved.at, inches).end, moved.at))
                continue;
            least = point_distance(unit->at, moved.at);
            *found = moved.at;
        }
    }
    return least <= inches;
}

/* INT_MAX if it can never get there. */
static int passes_to(const Battlefield *field, const Unit *unit, const Objective *objective)
{
    int inches;
    if (!ancients_inches_to(field->table, unit->at, objective->at, OBJECTIVE_REACH, &inches))
        return INT_MAX;
    return inches <= 0 ? 0 : divide_up(inches, ancients_moves(unit).normal) + unit->evaded;
}

/* A unit that is to charge those who hold the objective is going there already. */
static void send_to(const Unit *unit, const Objective *objective, UnitPlan *plan)
{
    if (plan->task == TASK_CHARGE && plan->target &&
        point_distance(plan->target->at, objective->at) <= OBJECTIVE_REACH - CONTACT)
        return;
    bool there = point_distance(unit->at, objective->at) <= OBJECTIVE_REACH;
    *plan = (UnitPlan){.task = there ? TASK_HOLD : TASK_MOVE,
                       .to = objective->at,
                       .evasion = plan->evasion,
                       .forgoes_passes = plan->forgoes_passes};
}

/* The dearest objective that is not yet `taken`. */
static int next_objective(const Aim *aim, const bool *taken)
{
    int best = -1;
    for (int i = 0; i < aim->objective_count; i++) {
        if (!taken[i] && (best < 0 || aim->objectives[i].worth > aim->objectives[best].worth))
            best = i;
    }
    return best;
}

void ancients_claim_objectives(const Battlefield *field, int side, Daylight daylight,
                               UnitPlan *plans)
{
    const Aim *aim = &field->scenario->aim;
    bool taken[MOST_OBJECTIVES] = {false};
    bool sent[MOST_UNITS] = {false};
    for (int i = next_objective(aim, taken); i >= 0; i = next_objective(aim, taken)) {
        taken[i] = true;
        const Unit *quickest = NULL;
        int least = daylight.this_turn + daylight.later + 1;
        EACH (Unit, unit, field->units) {
            if (unit->side != side || !ancients_is_fighting(unit) || sent[unit->index])
                continue;
            int passes = passes_to(field, unit, &aim->objectives[i]);
            if (passes < least) {
                quickest = unit;
                least = passes;
            }
        }
        if (quickest && least + SPARE_PASSES >= daylight.later) {
            sent[quickest->index] = true;
            send_to(quickest, &aim->objectives[i], &plans[quickest->index]);
        }
    }
}
