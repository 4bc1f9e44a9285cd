/* The dice and the events of a Spug turn. */
#include "engine/spug/battle.h"

static const struct {
    const char *label;
    const char *title;
} purposes[SPUG_PURPOSE_COUNT] = {
    [SPUG_FOR_COMMS] = {"comms", "Comms"},
    [SPUG_FOR_FAST_MOVE] = {"fast-move", "Fast Move"},
    [SPUG_FOR_IN_SIGHT] = {"in-sight", "In Sight"},
    [SPUG_FOR_FIRE] = {"fire", "fire"},
    [SPUG_FOR_DAMAGE] = {"damage", "Damage"},
    [SPUG_FOR_RECEIVED_FIRE] = {"received-fire", "Received Fire"},
    [SPUG_FOR_LEADER_DIE] = {"leader-die", "leader die"},
    [SPUG_FOR_CHARGE] = {"charge", "wanting to charge"},
    [SPUG_FOR_BEING_CHARGED] = {"being-charged", "Being Charged"},
    [SPUG_FOR_SURPRISED] = {"surprised", "Surprised"},
    [SPUG_FOR_MELEE] = {"melee", "melee"},
};

static int index_of(const SpugBattle *battle, const SpugFigure *figure)
{
    return (int)(figure - spug_state(battle->game)->figures);
}

SpugMoment *spug_moment(SpugBattle *battle, const SpugFigure *figure)
{
    return &battle->moments[index_of(battle, figure)];
}

int spug_roll(SpugBattle *battle, const SpugFigure *figure, SpugPurpose purpose)
{
    int number = ++battle->rolled[index_of(battle, figure)][purpose];
    return dice_roll(&battle->turn->dice, SPUG_DIE, "activation%d/seat%d/group%d/figure%d/%s/%d",
                     battle->activation, figure->side + 1, figure->group % SPUG_SIDE_GROUPS + 1,
                     figure->number, purposes[purpose].label, number);
}

int spug_test(SpugBattle *battle, const SpugFigure *figure, SpugPurpose purpose, int dice, int rep)
{
    int passes = 0;
    for (int i = 0; i < dice; i++) {
        bool passed = spug_roll(battle, figure, purpose) <= rep;
        passes += passed;
        dice_note(&battle->turn->dice, "%s, %s at REP %d: %s", figure->name,
                  purposes[purpose].title, rep, passed ? "passes" : "fails");
    }
    return passes;
}

void spug_conclude(SpugBattle *battle, int passes, const char *result)
{
    Dice *dice = &battle->turn->dice;
    if (dice->rolls.count > 0)
        dice_note(dice, "%s; with %d passed, %s", dice->rolls.items[dice->rolls.count - 1].note,
                  passes, result);
}

Json *spug_group_event(SpugBattle *battle, const char *type, int group)
{
    Json *event = turn_event(battle->turn, type, TOLD_TO_ALL, NO_SEAT);
    json_put_int(event, "side", spug_group_side(group) + 1);
    json_put_string(event, "group", spug_group_name(battle->game, group));
    return event;
}

Json *spug_figure_event(SpugBattle *battle, const char *type, const SpugFigure *figure)
{
    Json *event = spug_group_event(battle, type, figure->group);
    json_put_string(event, "figure", figure->name);
    json_put_string(event, "kind", spug_kind_names[figure->kind]);
    json_put_bool(event, "human", spug_profile(figure)->human);
    return event;
}

void spug_open_firefight(SpugBattle *battle, const char *type, int group)
{
    battle->firefight = (SpugFirefight){.type = type, .group = group};
}

void spug_count(SpugBattle *battle, const SpugFigure *figure, const char *what, int amount)
{
    SpugFirefight *firefight = &battle->firefight;
    if (!battle->turn->events)
        return;
    if (!firefight->event) {
        firefight->event = spug_group_event(battle, firefight->type, firefight->group);
        json_put_object(firefight->event, "own");
        json_put_object(firefight->event, "enemy");
    }
    bool own = figure->side == spug_group_side(firefight->group);
    Json *counts = json_get(firefight->event, own ? "own" : "enemy");
    json_put_int(counts, what, json_get_int(counts, what, 0) + amount);
}
