/* Reads and checks a Spug scenario. docs/spug.md describes the file. */
#include "engine/spug/scenario.h"

static const char keywords[] = "all, any, at, fast, none, to";

static const Table *table_of(const Codec *codec)
{
    return &((const SpugScenario *)codec_context(codec))->setting.table;
}

static void batch_codec(Codec *codec, void *item)
{
    SpugBatch *batch = item;
    CODEC_ENUM(codec, "kind", &batch->kind, spug_kind_names);
    const SpugProfile *profile = &spug_profiles[batch->kind];
    if (codec_loading(codec))
        *batch = (SpugBatch){.kind = batch->kind, .gun = profile->gun, .count = 1};
    codec_optional(codec, batch->gun == profile->gun);
    codec_name(codec, "weapon", (int *)&batch->gun, spug_weapon_names, SPUG_GUN_COUNT);
    codec_optional(codec, batch->count == 1);
    codec_int(codec, "count", &batch->count, 1, SPUG_GROUP_FIGURES);
    codec_require(codec, batch->gun == profile->gun || profile->claws == 0,
                  "a Spug leader or a Spugnaught cannot change its weapon");
}

static int size_of(const SpugGroup *group)
{
    int size = 0;
    for (int i = 0; i < group->batch_count; i++)
        size += group->batches[i].count;
    return size;
}

static void group_codec(Codec *codec, void *item)
{
    SpugGroup *group = item;
    scenario_name_codec(codec, "name", group->name, sizeof group->name, keywords);
    table_point_codec(codec, table_of(codec), &group->at);
    codec_list(codec, "figures", batch_codec, group->batches, sizeof(SpugBatch),
               &group->batch_count, 1, SPUG_GROUP_FIGURES);
    if (!codec_require(codec, size_of(group) <= SPUG_GROUP_FIGURES,
                       "a group has at most %d figures", SPUG_GROUP_FIGURES))
        return;
    for (int i = 0; i < group->batch_count; i++)
        codec_require(codec, !spug_profiles[group->batches[i].kind].vehicle || size_of(group) == 1,
                      "a Spugnaught must be a group by itself");
}

static void force_codec(Codec *codec, void *item)
{
    SpugForce *force = item;
    scenario_text_codec(codec, "name", force->name, sizeof force->name);
    CODEC_ENUM(codec, "facing", &force->facing, facing_names);
    codec_list(codec, "groups", group_codec, force->groups, sizeof(SpugGroup), &force->group_count,
               1, SPUG_SIDE_GROUPS);
    int size = 0;
    for (int i = 0; i < force->group_count && codec_ok(codec); i++)
        size += size_of(&force->groups[i]);
    codec_require(codec, size <= SPUG_SIDE_FIGURES, "a side has at most %d figures",
                  SPUG_SIDE_FIGURES);
}

static void objective_codec(Codec *codec, void *item)
{
    SpugObjective *objective = item;
    scenario_text_codec(codec, "name", objective->name, sizeof objective->name);
    table_point_codec(codec, table_of(codec), &objective->at);
    codec_int(codec, "points", &objective->points, 1, 100);
}

/* The map shows each figure as its group's first letter. */
static void require_own_letters(Codec *codec, const SpugScenario *scenario)
{
    for (int group = 0; group < SPUG_MOST_GROUPS && codec_ok(codec); group++) {
        const char *name = spug_scenario_group(scenario, group)->name;
        for (int earlier = 0; *name && earlier < group; earlier++) {
            const char *other = spug_scenario_group(scenario, earlier)->name;
            codec_require(codec, !string_starts_any_case(other, (char[]){name[0], '\0'}),
                          "the groups %s and %s must begin with different letters", other, name);
        }
    }
}

static void require_distance(Codec *codec, const SpugForce *first, const SpugForce *second)
{
    for (const SpugGroup *one = first->groups; one < first->groups + first->group_count; one++) {
        for (int i = 0; i < second->group_count; i++) {
            const SpugGroup *other = &second->groups[i];
            codec_require(codec, point_distance(one->at, other->at) > SPUG_HUDDLE,
                          "the enemies %s and %s must start over %d inches apart", one->name,
                          other->name, SPUG_HUDDLE);
        }
    }
}

void spug_scenario_codec(Codec *codec, void *item)
{
    SpugScenario *scenario = item;
    int sides = SIDES;
    setting_codec(codec, &scenario->setting);
    if (!codec_ok(codec))
        return;
    codec_optional(codec, scenario->objective.points == 0);
    codec_object(codec, "objective", objective_codec, &scenario->objective);
    codec_list(codec, "sides", force_codec, scenario->forces, sizeof(SpugForce), &sides, SIDES,
               SIDES);
    if (!codec_ok(codec))
        return;
    const SpugForce *forces = scenario->forces;
    codec_require(codec, !string_equal_any_case(forces[0].name, forces[1].name),
                  "the two sides must have different names");
    require_own_letters(codec, scenario);
    require_distance(codec, &forces[0], &forces[1]);
}
