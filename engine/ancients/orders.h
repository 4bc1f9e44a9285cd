/* The orders of Ancients. Every one stands until it is changed, and its data is a UnitCommand. */
#pragma once

#include "engine/ancients/plan.h"

enum { ANCIENTS_VERB_COUNT = 8 };

extern const Verb ancients_verbs[ANCIENTS_VERB_COUNT];

/* Gives the orders that make the unit's plan `wanted`, where it is now `current`. */
void ancients_give_orders(Desk *desk, const Unit *unit, const UnitPlan *current,
                          const UnitPlan *wanted);
