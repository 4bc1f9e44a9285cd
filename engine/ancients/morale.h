/* The morale test that a unit with markers takes when its card is drawn. */
#pragma once

#include "engine/ancients/battle.h"

typedef enum {
    MORALE_ROUT,
    MORALE_WITHDRAW_TWO,
    MORALE_WITHDRAW_ONE,
    MORALE_STAND,
    MORALE_DEPLOY,
    MORALE_HALF_SPEED,
    MORALE_WHEEL_RIGHT,
    MORALE_WHEEL_LEFT,
    MORALE_NO_EFFECT,
    MORALE_ADVANCE,
    MORALE_REVENGE,
    MORALE_COUNT,
} Morale;

Sum ancients_morale_sum(const Unit *unit);

/* The table's result for a modified roll, which may lie beyond either end. */
Morale ancients_morale_result(const Unit *unit, int score);

/* Spends one of the leader's passes or rolls, and clears the markers. The caller acts it out. */
Morale ancients_test_morale(Battle *battle, Unit *unit);
