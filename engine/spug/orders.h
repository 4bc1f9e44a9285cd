/* Spug's orders, all of which stand until changed, and the plan that a sheet of them makes. */
#pragma once

#include "engine/spug/state.h"

enum { SPUG_VERB_COUNT = 5, SPUG_NO_GROUP = -2 };

typedef enum { SPUG_HOLD, SPUG_MOVE, SPUG_CHARGE } SpugAction;

typedef struct {
    SpugAction action;
    Point to;
    int quarry; /* the group to charge, or SPUG_ANY_GROUP */
    bool fast;
} SpugMarch;

typedef struct {
    SpugMarch marches[SPUG_MOST_GROUPS];
    int targets[SPUG_MOST_GROUPS]; /* a group, SPUG_ANY_GROUP, or SPUG_NO_GROUP to hold fire */
    bool calls_hive[SIDES];
} SpugPlan;

extern const Verb spug_verbs[SPUG_VERB_COUNT];

/* The plan of sides that give no orders: hold, fire at will, and leave the hive alone. */
SpugPlan spug_plan_new(void);
void spug_plan_add(SpugPlan *plan, const Sheet *sheet);

/* True if the side has a communications specialist who still fights. */
bool spug_has_comms(const Game *game, int side);

/* Warns of orders against an enemy that the group cannot hurt, and of those overruled. */
void spug_review(Desk *desk);
