/* Who is winning a Spug battle. All of it is house rules. */
#pragma once

#include "engine/spug/state.h"

enum { SPUG_WINNING_MARGIN = 10 };

/* The share of a side's worth, out of 100, that no longer fights. */
int spug_losses(const Game *game, int side);

/* True once a side has lost three quarters of its worth. */
bool spug_is_broken(const Game *game, int side);

/* The side with the most fighting worth near the objective, or NO_SEAT. */
int spug_objective_holder(const Game *game);

/* The enemy's losses, and the objective's points for its holder. */
int spug_score(const Game *game, int side);

void spug_standings(const Game *game, Standing *standings);
