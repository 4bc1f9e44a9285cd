/* What a moderator can do to a game. Each action is logged, announced to the players and kept for
 * the next record. Refusals are ERROR_DATA; the caller saves the match, or else rolls back. */
#pragma once

#include "pbem/host/match.h"

bool moderation_pause(Match *match, Error *error);
bool moderation_resume(Match *match, Error *error);

/* Lifts a pause without a word, and renews a deadline that is less than a day away. */
void moderation_unpause(Match *match);

bool moderation_move_deadline(Match *match, Moment deadline, Error *error);

/* Moves it later: from where it is or, if that is past, from now. */
bool moderation_extend(Match *match, int seconds, Error *error);

/* Has the next look at the game resolve its open turn, whatever that is waiting for. */
bool moderation_force(Match *match, Error *error);

/* Ends the game where it stands, and reveals its seed. */
bool moderation_end(Match *match, Error *error);

void moderation_announce(Match *match, const char *text);

/* Lines that a moderator typed, and where, for messages. */
typedef struct {
    const char *source;
    const char *text;
} TypedOrders;

/* Applies the lines to the desk, all or none. A refusal or a near miss fails, with its line. */
bool moderation_apply(Desk *desk, TypedOrders typed, Error *error);

bool moderation_enter_orders(Match *match, SeatRow *seat, TypedOrders typed, Error *error);

/* Takes the last turn back, applies the lines to that seat's orders, and resolves it again with
 * the same seed. */
bool moderation_correct(Match *match, SeatRow *seat, TypedOrders typed, Error *error);

/* Takes the last turn back, and asks for its orders again with a fresh seed. */
bool moderation_reopen(Match *match, Error *error);
