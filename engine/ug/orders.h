/* Ug's orders: reading them one by one, and gathering a sheet of them into a tribe's plan. */
#pragma once

#include "engine/ug/state.h"

enum { UG_VERB_COUNT = 10 };

/* What a tribe does on earning the right to end a fight. */
typedef enum { UG_PRESS, UG_STOP, UG_STANCE_COUNT } UgStance;

typedef struct {
    int quarters;
    bool unless_raided;
} UgGift;

/* Every choice that a tribe has in one turn, with the default wherever it gave no order. */
typedef struct {
    int skills[UG_SKILL_COUNT];
    UgMix start;
    int raid;                 /* a seat, or NO_SEAT */
    int poison;               /* likewise */
    UgGift gifts[MOST_SEATS]; /* by the seat that gets each */
    UgMix births;
    UgMix losses;
    UgShift shift;
    UgStance raiding;
    UgStance defending;
} UgPlan;

extern const Verb ug_verbs[UG_VERB_COUNT];
extern const char *const ug_stance_names[UG_STANCE_COUNT];

/* `sheet` is NULL for a tribe that gave no orders. */
UgPlan ug_plan(const Game *game, int seat, const Sheet *sheet);

/* Warns of orders that are allowed but may not do what their giver hopes. */
void ug_review(Desk *desk);
