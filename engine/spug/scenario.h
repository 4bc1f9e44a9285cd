/* A Spug scenario: the table, the two forces and what they fight for. */
#pragma once

#include "engine/spug/army.h"
#include "engine/table/scenario.h"
#include "engine/table/victory.h"

enum {
    SPUG_SIDE_GROUPS = 6,
    SPUG_MOST_GROUPS = SIDES * SPUG_SIDE_GROUPS,
    SPUG_GROUP_FIGURES = 12,
    SPUG_SIDE_FIGURES = 24,
    SPUG_MOST_FIGURES = SIDES * SPUG_SIDE_FIGURES,
    SPUG_NAME_ROOM = 12,
    SPUG_OBJECTIVE_RADIUS = 6,
};

/* Some figures that are all alike. */
typedef struct {
    SpugKind kind;
    SpugWeaponId gun;
    int count;
} SpugBatch;

typedef struct {
    char name[SPUG_NAME_ROOM];
    Point at;
    SpugBatch batches[SPUG_GROUP_FIGURES];
    int batch_count;
} SpugGroup;

typedef struct {
    char name[24];
    Facing facing;
    SpugGroup groups[SPUG_SIDE_GROUPS];
    int group_count;
} SpugForce;

typedef struct {
    char name[32];
    Point at;
    int points; /* 0 if the scenario has no objective */
} SpugObjective;

typedef struct {
    Setting setting;
    SpugObjective objective;
    SpugForce forces[SIDES];
} SpugScenario;

void spug_scenario_codec(Codec *codec, void *item);

/* Groups are numbered across both sides, each of which has SPUG_SIDE_GROUPS numbers. Those that
 * a side does not use name groups with no figures. */
static inline int spug_group_side(int group)
{
    return group / SPUG_SIDE_GROUPS;
}

static inline const SpugGroup *spug_scenario_group(const SpugScenario *scenario, int group)
{
    return &scenario->forces[spug_group_side(group)].groups[group % SPUG_SIDE_GROUPS];
}
