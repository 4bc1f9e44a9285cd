#include "engine/ancients/tactics.h"

#include <limits.h>

#include "base/numbers.h"
#include "engine/ancients/fire.h"
#include "engine/ancients/ground.h"
#include "engine/ancients/melee.h"
#include "engine/ancients/morale.h"
#include "engine/ancients/movement.h"
#include "engine/ancients/orders.h"
#include "engine/table/path.h"

/* A charge is valued in points of melee margin, less so much for each pass spent getting there. */
enum { USEFUL_MARGIN = 6, COST_OF_A_PASS = 3, COST_OF_A_CHASE = 5, WORST_MARGIN_RISKED = -2 };

/* Elephants and engines are a single stand, which does little to break an army: worth a charge,
 * but not a march past an even fight. */
enum { USEFUL_AFTER_A_MARCH_FOR_ONE_STAND = -1 };

typedef struct {
    const Unit *target;
    Formation formation;
    int margin;
    int passes; /* before the one in which it makes contact */
    int value;
} Prospect;

/* `gap` is the inches of move that contact will take. */
static Prospect weigh(const Battlefield *field, const Unit *unit, Formation formation,
                      const Unit *enemy, int gap)
{
    Unit formed = *unit;
    formed.formation = formation;
    Moves moves = ancients_moves(&formed);
    moves.special = ancients_charge_inches(field, unit, enemy, moves);
    bool reforms = formation != unit->formation;
    Prospect prospect = {.target = enemy, .formation = formation};
    if (gap > (reforms ? moves.special / 2 : moves.special)) {
        int first_move = reforms ? moves.normal / 2 : moves.normal;
        prospect.passes = 1 + divide_up(greater(gap - first_move - moves.special, 0), moves.normal);
    }
    prospect.margin = ancients_melee_sum(&formed, enemy, true).total -
                      ancients_melee_sum(enemy, &formed, false).total;
    bool gets_away = ancients_is_missile_troops(enemy) && !enemy->evaded &&
                     ancients_moves(enemy).normal + gap > moves.special;
    int useful = ancients_takes_hits(enemy) && prospect.passes > 0
                     ? USEFUL_AFTER_A_MARCH_FOR_ONE_STAND
                     : USEFUL_MARGIN;
    int worth = lesser(prospect.margin, useful) - COST_OF_A_PASS * prospect.passes -
                (gets_away ? COST_OF_A_CHASE : 0);
    /* Among equals, the nearest, and without a needless change of formation. */
    prospect.value = 100 * worth - gap - (reforms ? 50 : 0);
    return prospect;
}

static bool is_screened(const Battlefield *field, const Unit *unit, const Unit *enemy)
{
    const Unit *met = ancients_charge_route(field, unit, enemy, LONGEST_MOVE).met;
    return met && met != enemy;
}

/* Its target is NULL if every enemy is behind another, or out of all reach. */
static Prospect best_prospect(const Battlefield *field, const Unit *unit)
{
    static const Formation fighting[] = {FORMATION_LINE, FORMATION_WEDGE, FORMATION_PHALANX,
                                         FORMATION_PINCER};
    Prospect best = {.formation = unit->formation, .value = INT_MIN};
    EACH (Unit, enemy, field->units) {
        int gap;
        if (!ancients_is_enemy(unit, enemy) ||
            !ancients_inches_to(field->table, unit->at, enemy->at, CONTACT, &gap))
            continue;
        Prospect against = best;
        for (int i = 0; i < COUNT_OF(fighting); i++) {
            if (!ancients_may_form(unit, fighting[i]))
                continue;
            Prospect prospect = weigh(field, unit, fighting[i], enemy, gap);
            if (prospect.value > against.value)
                against = prospect;
        }
        if (against.value > best.value && !is_screened(field, unit, enemy))
            best = against;
    }
    return best;
}

/* An outmatched unit waits, in a schiltron if horsemen are the nearest danger. */
static UnitPlan stand_off(const Unit *unit, const Unit *nearest)
{
    bool forms = ancients_is_cavalry(nearest) && ancients_may_form(unit, FORMATION_SCHILTRON);
    return (UnitPlan){.task = TASK_HOLD, .forms = forms, .formation = FORMATION_SCHILTRON};
}

/* Skirmishes, from cover if there is some to hand and the enemy can shoot back. */
static UnitPlan shoot(const Battlefield *field, const Unit *unit)
{
    const Unit *mark = ancients_best_mark(field, unit);
    UnitPlan plan = {.task = TASK_SKIRMISH,
                     .target = mark == ancients_nearest_mark(field, unit) ? NULL : mark};
    Point cover;
    if (!mark || ancients_missile(mark).longest == 0 ||
        !ancients_find_firing_cover(field, unit, mark, &cover))
        return plan;
    return (UnitPlan){.task = TASK_MOVE,
                      .to = cover,
                      .faces = true,
                      .facing = facing_towards(cover, mark->at, unit->facing),
                      .fire_at = mark};
}

UnitPlan ancients_sensible_plan(const Battlefield *field, const Unit *unit)
{
    const Unit *nearest = ancients_nearest_enemy(field, unit);
    if (!nearest)
        return (UnitPlan){0};
    if (ancients_is_engine(unit))
        return shoot(field, unit);

    Prospect best = best_prospect(field, unit);
    bool sure = best.passes == 0 && best.margin >= USEFUL_MARGIN;
    UnitPlan plan = {
        .task = TASK_CHARGE, .target = best.target, .forms = true, .formation = best.formation};
    if (ancients_carries_missiles(unit) && !sure)
        plan = shoot(field, unit);
    else if (best.margin < WORST_MARGIN_RISKED && best.passes <= 1)
        plan = stand_off(unit, nearest);
    if (ancients_is_missile_troops(unit))
        plan.evasion = EVADE_SAFELY;

    /* A leader's last passes are kept for units that might rout. */
    int passes = field->state->passes[unit->wing];
    plan.forgoes_passes =
        passes > 0 && passes <= 2 &&
        ancients_morale_result(unit, ancients_morale_sum(unit).total - 5) != MORALE_ROUT;
    return plan;
}

static const Unit *random_enemy(const Battlefield *field, const Unit *unit, Whim *whim)
{
    const Unit *other = &field->units.items[whim_below(whim, field->units.count)];
    return ancients_is_enemy(unit, other) ? other : NULL;
}

static UnitPlan random_plan(const Battlefield *field, const Unit *unit, Whim *whim)
{
    bool shoots = ancients_missile(unit).longest > 0;
    UnitPlan plan = {.task = (Task)whim_below(whim, TASK_COUNT)};
    plan.to.x = whim_below(whim, field->table->width + 1);
    plan.to.y = whim_below(whim, field->table->depth + 1);
    if (plan.task == TASK_SKIRMISH && !shoots)
        plan.task = TASK_CHARGE;
    if ((plan.task == TASK_CHARGE && ancients_is_engine(unit)) ||
        (plan.task == TASK_MOVE && !table_passable(field->table, plan.to)))
        plan.task = TASK_HOLD;
    if (plan.task == TASK_CHARGE || plan.task == TASK_SKIRMISH)
        plan.target = random_enemy(field, unit, whim);
    else
        plan.faces = whim_below(whim, 2) == 0;
    plan.facing = (Facing)whim_below(whim, FACING_COUNT);
    plan.formation = (Formation)whim_below(whim, FORMATION_COUNT);
    plan.forms = whim_below(whim, 2) == 0 && ancients_may_form(unit, plan.formation);
    plan.holds_fire = shoots && whim_below(whim, 8) == 0;
    if (shoots && !plan.holds_fire)
        plan.fire_at = random_enemy(field, unit, whim);
    if (ancients_is_missile_troops(unit))
        plan.evasion = (Evasion)whim_below(whim, EVADE_COUNT);
    plan.forgoes_passes = field->state->passes[unit->wing] > 0 && whim_below(whim, 2) == 0;
    return plan;
}

static bool is_led_from(const Desk *desk, const Unit *unit)
{
    return unit->side == desk->seat && ancients_is_fighting(unit);
}

static void give(Desk *desk, const Battlefield *field, const UnitPlan *plans)
{
    UnitPlan standing[MOST_UNITS] = {0};
    ancients_plan(field, &desk->sheet, standing);
    EACH (Unit, unit, field->units) {
        if (is_led_from(desk, unit))
            ancients_give_orders(desk, unit, &standing[unit->index], &plans[unit->index]);
    }
}

void ancients_play_sensibly(Desk *desk, Whim *whim)
{
    (void)whim;
    const Game *game = desk->game;
    Battlefield field = ancients_field(game);
    UnitPlan plans[MOST_UNITS] = {0};
    EACH (Unit, unit, field.units) {
        if (is_led_from(desk, unit))
            plans[unit->index] = ancients_sensible_plan(&field, unit);
    }
    int passes = ((const Config *)game->config)->passes_a_turn;
    Daylight daylight = {.this_turn = passes, .later = passes * (game->turns - game->turn)};
    ancients_claim_objectives(&field, desk->seat, daylight, plans);
    give(desk, &field, plans);
}

void ancients_play_randomly(Desk *desk, Whim *whim)
{
    Battlefield field = ancients_field(desk->game);
    UnitPlan plans[MOST_UNITS] = {0};
    EACH (Unit, unit, field.units) {
        if (is_led_from(desk, unit))
            plans[unit->index] = random_plan(&field, unit, whim);
    }
    give(desk, &field, plans);
}
