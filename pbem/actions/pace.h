/* Pausing a game and moving its deadline. Each action is logged, announced to the players and kept
 * for the next record. Refusals are ERROR_DATA; the caller saves the match, or else rolls back. */
#pragma once

#include "pbem/match/match.h"

bool pace_pause(Match *match, Error *error);
bool pace_resume(Match *match, Error *error);

/* Lifts a pause without a word, and renews a deadline that is less than a day away. */
void pace_unpause(Match *match);

/* Begins the turn's time afresh, without a word. A deadline in a holiday falls after it. */
void pace_set_deadline(Match *match, Moment deadline);

bool pace_move_deadline(Match *match, Moment deadline, Error *error);

/* So much later than the deadline or, if that is past, than now. */
Moment pace_later(const Match *match, int seconds);

/* Has the next look at the game resolve its open turn, whatever that is waiting for. */
bool pace_force(Match *match, Error *error);
