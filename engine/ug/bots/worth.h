/* What things are worth to a bot in the campaign, in hundredths of renown by the end of the game.
 * These are rules of thumb, taken before the open turn is scored. */
#pragma once

#include "engine/ug/campaign/lore.h"

enum { UG_POINT = 100 };

/* In later turns, for a tribe of that size that has just had that much food. */
int ug_survivors_worth(const Game *game, int size, int food);

/* What the seat gains by so many more elements, or quarters of food. Either may be negative. */
int ug_change_worth(const Game *game, int seat, int elements, int quarters);

/* In the turns after this one. */
int ug_invention_worth(const Game *game, UgInvention thing);
int ug_deed_worth(const Game *game, int seat);
int ug_pact_worth(const Game *game, int turns_to_run);
int ug_mark_cost(const Game *game);

/* Of a fight, and of breaking the seat's pact. */
int ug_casualties_cost(const Game *game, int seat, bool wins);
int ug_betrayal_cost(const Game *game, int seat);

/* How many hundredths of a rival's loss are the seat's gain: most if they vie for first place. */
int ug_rivalry(const Game *game, int seat, int rival);

/* 4096 for no gap, halved for each `step` of it. */
int ug_falling_weight(int gap, int step);
