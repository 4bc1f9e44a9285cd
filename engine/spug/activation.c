#include "engine/spug/activation.h"

#include <string.h>

#include "base/numbers.h"
#include "engine/spug/charge.h"
#include "engine/spug/fire.h"
#include "engine/spug/movement.h"
#include "engine/spug/score.h"
#include "engine/spug/versions.h"

/* Only loaded dice could roll doubles so often. The first seat then goes first. */
enum { MOST_DOUBLES = 40 };

static void roll_for_activation(SpugBattle *battle, int faces[SIDES])
{
    Dice *dice = &battle->turn->dice;
    for (int attempt = 1; attempt <= MOST_DOUBLES; attempt++) {
        for (int side = 0; side < SIDES; side++) {
            faces[side] = dice_roll(dice, SPUG_DIE, "activation%d/seat%d/die/%d",
                                    battle->activation, side + 1, attempt);
            dice_note(dice, "activation for %s: groups of REP %d or more act%s",
                      battle->game->names[side], faces[side],
                      side == 1 && faces[0] == faces[1] ? ", but doubles are rolled again" : "");
        }
        if (faces[0] != faces[1])
            return;
    }
}

static void call_hive(SpugBattle *battle, const SpugFigure *specialist)
{
    static const char *const types[] = {"hive_lost", "hive_tentative", "hive_contact"};
    static const char *const results[] = {"no contact: no bonus", "tentative contact: no effect",
                                          "contact: the full bonus"};
    const Game *game = battle->game;
    int side = specialist->side;
    int rep = spug_profile(specialist)->rep + spug_head_count_bonus(spug_head_count(game, side));
    int passes = spug_test(battle, specialist, SPUG_FOR_COMMS, SPUG_CHECK_DICE, rep);
    spug_conclude(battle, passes, results[passes]);
    if (passes != SPUG_HIVE_TENTATIVE || !game_has(game, SPUG_TENTATIVE_IS_HARMLESS))
        spug_state(game)->hives[side] = (SpugHive)passes;
    json_put_int(spug_figure_event(battle, types[passes], specialist), "rep", rep);
}

static void recover(const SpugBand *band, SpugCondition from)
{
    for (int i = 0; i < band->count; i++) {
        if (band->figures[i]->condition == from)
            band->figures[i]->condition = SPUG_READY;
    }
}

static void face_the_enemy(const Game *game, int group)
{
    SpugBand band = spug_group(game, group, SPUG_DUCKED);
    for (int i = 0; i < band.count; i++) {
        SpugFigure *figure = band.figures[i];
        const SpugFigure *enemy = spug_nearest_enemy(game, figure);
        if (enemy)
            figure->facing = facing_towards(figure->at, enemy->at, figure->facing);
    }
}

static void follow_orders(SpugBattle *battle, const SpugBand *band, SpugMarch march)
{
    if (march.action == SPUG_CHARGE)
        spug_charge(battle, band, march);
    else if (march.action == SPUG_MOVE)
        spug_march(battle, band, march.to, spug_pace(battle, band, march.fast, march.to));
    else
        spug_hold(battle, band);
}

static void act(SpugBattle *battle, int group)
{
    const Game *game = battle->game;
    SpugBand everyone = spug_group(game, group, SPUG_DOWN);
    SpugBand fallen = {0};
    for (int i = 0; i < everyone.count; i++) {
        if (everyone.figures[i]->condition == SPUG_DOWN)
            fallen.figures[fallen.count++] = everyone.figures[i];
    }
    spug_take_stock(battle, group);
    recover(&everyone, SPUG_DUCKED);

    SpugBand ready = spug_group(game, group, SPUG_READY);
    if (ready.count > 0) {
        spug_open_firefight(battle, "ambush", group);
        follow_orders(battle, &ready, battle->plan.marches[group]);
        spug_open_fire(battle, group);
    }
    recover(&fallen, SPUG_DOWN);
    face_the_enemy(game, group);
}

/* True if the battle is over because a side has broken. */
static bool check_for_rout(SpugBattle *battle)
{
    const Game *game = battle->game;
    spug_state(game)->outcome =
        outcome_of_defeats(spug_is_broken(game, 0), spug_is_broken(game, 1));
    return spug_state(game)->outcome != OUTCOME_OPEN;
}

/* Who acts is settled before anyone does, and before the last word from the hive lapses. */
typedef struct {
    bool groups[SPUG_MOST_GROUPS];
    SpugBand crawlers;
} Actors;

/* The REP that a group needs to act. On its last go of a turn in which it has not acted, a side
 * needs no more than its best. */
static int rep_to_act(const SpugBattle *battle, int side, int die)
{
    const Game *game = battle->game;
    const SpugConfig *config = game->config;
    if (!config->always_act || battle->acted[side] || battle->activation < config->activations)
        return die;
    SpugBand fighters = spug_side(game, side, SPUG_DOWN);
    const SpugFigure *best = spug_leader(game, &fighters);
    return best ? lesser(die, spug_rep(game, best)) : die;
}

static Actors call_the_roll(SpugBattle *battle, int side, int die)
{
    const Game *game = battle->game;
    Json *event = turn_event(battle->turn, "side_acts", TOLD_TO_ALL, NO_SEAT);
    json_put_string(event, "force", spug_scenario(game)->forces[side].name);
    json_put_int(event, "die", die);
    int needed = rep_to_act(battle, side, die);
    json_put_int(event, "eased_to", needed < die ? needed : 0);
    Json *idle = json_put_array(event, "idle");

    Actors actors = {0};
    for (int group = side * SPUG_SIDE_GROUPS; spug_group_side(group) == side; group++) {
        SpugBand band = spug_group(game, group, SPUG_DOWN);
        const SpugFigure *leader = spug_leader(game, &band);
        actors.groups[group] = leader && spug_rep(game, leader) >= needed;
        battle->acted[side] |= actors.groups[group];
        if (leader && !actors.groups[group]) {
            Json *entry = json_put_object(idle, NULL);
            json_put_string(entry, "group", spug_group_name(game, group));
            json_put_int(entry, "rep", spug_rep(game, leader));
        }
    }
    SpugBand figures = spug_side(game, side, SPUG_CRUNCHED);
    for (int i = 0; i < figures.count; i++) {
        SpugFigure *figure = figures.figures[i];
        if (figure->condition == SPUG_CRUNCHED && spug_rep(game, figure) >= die)
            actors.crawlers.figures[actors.crawlers.count++] = figure;
    }
    return actors;
}

/* False if the battle has ended. */
static bool activate_side(SpugBattle *battle, int side, int die)
{
    const Game *game = battle->game;
    Actors actors = call_the_roll(battle, side, die);
    spug_state(game)->hives[side] = SPUG_HIVE_TENTATIVE;
    SpugBand figures = spug_side(game, side, SPUG_DEAD);
    for (int i = 0; i < figures.count; i++) {
        SpugFigure *figure = figures.figures[i];
        figure->fast = false;
        if (figure->kind == SPUG_COMMS && spug_fights(figure) && actors.groups[figure->group] &&
            battle->plan.calls_hive[side])
            call_hive(battle, figure);
    }
    for (int group = 0; group < SPUG_MOST_GROUPS; group++) {
        if (!actors.groups[group])
            continue;
        act(battle, group);
        if (check_for_rout(battle))
            return false;
    }
    for (int i = 0; i < actors.crawlers.count; i++) {
        if (actors.crawlers.figures[i]->condition == SPUG_CRUNCHED)
            spug_crawl_away(battle, actors.crawlers.figures[i]);
    }
    return true;
}

static bool play_activation(SpugBattle *battle)
{
    int faces[SIDES];
    memset(battle->rolled, 0, sizeof battle->rolled);
    Json *event = turn_event(battle->turn, "activation", TOLD_TO_ALL, NO_SEAT);
    json_put_int(event, "number", battle->activation);
    json_put_bool(event, "only", spug_activations(battle->game) == 1);
    roll_for_activation(battle, faces);
    int first = faces[1] > faces[0];
    return activate_side(battle, first, faces[first]) &&
           activate_side(battle, other_side(first), faces[other_side(first)]);
}

static void declare(SpugBattle *battle, const char *type, Outcome outcome)
{
    const Game *game = battle->game;
    spug_state(game)->outcome = outcome;
    outcome_declare(battle->turn, outcome);
    turn_tally(battle->turn, "end/%s", type);
    turn_tally(battle->turn, "last_turn/%d", game->turn);
    Json *event = turn_event(battle->turn, type, TOLD_TO_ALL, NO_SEAT);
    int winner = outcome_winner(outcome);
    int first = winner == NO_SEAT ? 0 : winner;
    json_put_bool(event, "drawn", winner == NO_SEAT);
    json_put_string(event, "force", spug_scenario(game)->forces[first].name);
    json_put_string(event, "enemy", spug_scenario(game)->forces[other_side(first)].name);
    json_put_int(event, "score", spug_score(game, first));
    json_put_int(event, "enemy_score", spug_score(game, other_side(first)));
}

void spug_resolve(Turn *turn)
{
    const Game *game = turn->game;
    SpugBattle battle = {.turn = turn, .game = game, .plan = spug_plan_new()};
    for (int side = 0; side < SIDES; side++)
        spug_plan_add(&battle.plan, &turn->sheets[side]);

    int activations = spug_activations(game);
    for (battle.activation = 1; battle.activation <= activations; battle.activation++) {
        if (!play_activation(&battle)) {
            declare(&battle, "rout", spug_state(game)->outcome);
            return;
        }
    }
    if (game->turn == game->turns)
        declare(&battle, "nightfall",
                outcome_of_scores(spug_score(game, 0), spug_score(game, 1), SPUG_WINNING_MARGIN));
}
