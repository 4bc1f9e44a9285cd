/* Saves and loads a Spug battle, and answers questions about it. */
#include "engine/spug/state.h"

#include <stdio.h>

#include "engine/spug/versions.h"

const char *const spug_condition_names[SPUG_CONDITION_COUNT] = {
    "ready", "ducked", "down", "crunched", "escaped", "out", "dead",
};

static const char *const hive_names[] = {"lost", "tentative", "contact"};

static void enlist_group(const Game *game, SpugState *state, int index)
{
    const SpugScenario *scenario = spug_scenario(game);
    const SpugGroup *group = spug_scenario_group(scenario, index);
    int side = spug_group_side(index);
    unsigned char number = 0;
    for (const SpugBatch *batch = group->batches; batch < group->batches + group->batch_count;
         batch++) {
        for (int i = 0; i < batch->count; i++) {
            SpugFigure *figure = &state->figures[state->figure_count++];
            *figure = (SpugFigure){
                .side = side,
                .group = index,
                .number = ++number,
                .kind = batch->kind,
                .gun = batch->gun,
                .on_foot = !spug_profiles[batch->kind].vehicle || !game_has(game, SPUG_VEHICLES),
                .at = group->at,
                .facing = scenario->forces[side].facing,
            };
            snprintf(figure->name, sizeof figure->name, "%s %d", group->name, number);
        }
    }
}

void spug_enlist(const Game *game, SpugState *state)
{
    for (int group = 0; group < SPUG_MOST_GROUPS; group++)
        enlist_group(game, state, group);
    for (int side = 0; side < SIDES; side++)
        state->hives[side] = SPUG_HIVE_TENTATIVE;
}

static bool can_be(const SpugFigure *figure, SpugCondition condition)
{
    if (condition == SPUG_DOWN || condition == SPUG_OUT)
        return spug_profile(figure)->human;
    if (condition == SPUG_CRUNCHED || condition == SPUG_ESCAPED)
        return !spug_profile(figure)->human && figure->on_foot;
    return condition != SPUG_DUCKED || !spug_profile(figure)->vehicle;
}

static void figure_codec(Codec *codec, void *item)
{
    SpugFigure *figure = item;
    table_point_codec(codec, spug_table(codec_context(codec)), &figure->at);
    CODEC_ENUM(codec, "facing", &figure->facing, facing_letters);
    codec_optional(codec, figure->condition == SPUG_READY);
    CODEC_ENUM(codec, "is", &figure->condition, spug_condition_names);
    codec_unless_false(codec, "fast", &figure->fast);
    codec_require(codec, can_be(figure, figure->condition),
                  "that kind of figure cannot be in that condition");
}

void spug_codec(Codec *codec, void *item)
{
    static const char *const hive_keys[SIDES] = {"hive1", "hive2"};
    const Game *game = codec_context(codec);
    SpugState *state = item;
    if (codec_loading(codec))
        spug_enlist(game, state);
    int count = state->figure_count;
    codec_list(codec, "figures", figure_codec, state->figures, sizeof(SpugFigure), &count,
               state->figure_count, state->figure_count);
    for (int side = 0; side < SIDES; side++) {
        codec_optional(codec, state->hives[side] == SPUG_HIVE_TENTATIVE);
        CODEC_ENUM(codec, hive_keys[side], &state->hives[side], hive_names);
    }
    outcome_codec(codec, &state->outcome);
    codec_require(codec, state->outcome == OUTCOME_OPEN || game->over,
                  "a battle that has an outcome must be over");
}

static SpugBand select_figures(const Game *game, int side, int group, SpugCondition worst)
{
    SpugState *state = spug_state(game);
    SpugBand band = {0};
    for (int i = 0; i < state->figure_count; i++) {
        SpugFigure *figure = &state->figures[i];
        bool belongs = figure->side == side && (group == SPUG_ANY_GROUP || figure->group == group);
        if (belongs && figure->condition <= worst)
            band.figures[band.count++] = figure;
    }
    return band;
}

SpugBand spug_side(const Game *game, int side, SpugCondition worst)
{
    return select_figures(game, side, SPUG_ANY_GROUP, worst);
}

SpugBand spug_group(const Game *game, int group, SpugCondition worst)
{
    return select_figures(game, spug_group_side(group), group, worst);
}

SpugFigure *spug_leader(const Game *game, const SpugBand *band)
{
    SpugFigure *leader = NULL;
    for (int i = 0; i < band->count; i++) {
        if (!leader || spug_rep(game, band->figures[i]) > spug_rep(game, leader))
            leader = band->figures[i];
    }
    return leader;
}

SpugFigure *spug_nearest(const SpugBand *band, Point to)
{
    SpugFigure *nearest = NULL;
    for (int i = 0; i < band->count; i++) {
        if (!nearest || point_distance(band->figures[i]->at, to) < point_distance(nearest->at, to))
            nearest = band->figures[i];
    }
    return nearest;
}

SpugFigure *spug_nearest_enemy(const Game *game, const SpugFigure *figure)
{
    SpugBand enemies = spug_side(game, other_side(figure->side), SPUG_DOWN);
    return spug_nearest(&enemies, figure->at);
}

int spug_head_count(const Game *game, int side)
{
    const SpugState *state = spug_state(game);
    int count = 0;
    for (int i = 0; i < state->figure_count; i++) {
        const SpugFigure *figure = &state->figures[i];
        count += figure->side == side && spug_on_table(figure) && figure->on_foot &&
                 spug_profile(figure)->counted;
    }
    return count;
}

int spug_bonus(const Game *game, int side)
{
    SpugHive hive = spug_state(game)->hives[side];
    if (hive == SPUG_HIVE_LOST)
        return 0;
    return spug_head_count_bonus(hive == SPUG_HIVE_CONTACT ? SPUG_FULL_HIVE
                                                           : spug_head_count(game, side));
}

int spug_rep(const Game *game, const SpugFigure *figure)
{
    const SpugProfile *profile = spug_profile(figure);
    return profile->rep + (profile->counted ? spug_bonus(game, figure->side) : 0);
}

bool spug_in_cover(const Game *game, const SpugFigure *figure, const SpugFigure *from)
{
    return table_covers(spug_table(game), from->at, figure->at);
}

bool spug_sees(const Game *game, const SpugFigure *viewer, const SpugFigure *figure)
{
    bool hidden = figure->condition == SPUG_DUCKED && spug_in_cover(game, figure, viewer);
    return spug_on_table(figure) && !hidden && table_sees(spug_table(game), viewer->at, figure->at);
}

bool spug_can_fire(const Game *game, const SpugFigure *firer, const SpugFigure *target)
{
    return firer->condition == SPUG_READY && spug_impact(firer->gun, target->kind) > 0 &&
           point_distance(firer->at, target->at) <= spug_weapons[firer->gun].range &&
           spug_sees(game, firer, target);
}

SpugWeaponId spug_melee_weapon(const SpugFigure *figure)
{
    return spug_profile(figure)->claws > 0 ? SPUG_EXO_CLAW : SPUG_BARE_HANDS;
}
