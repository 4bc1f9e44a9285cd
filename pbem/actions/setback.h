/* A game has had a setback if the database is older than mail that has gone out, as after a backup
 * is restored. Its open turn's dice may be public, so it is held, and its mail is left unread,
 * until the moderator catches up or says to go on. All this is within the caller's transaction. */
#pragma once

#include "pbem/match/match.h"

/* How far a game has got. */
typedef struct {
    int turn;
    int round;
} Milestone;

/* Holds the game and tells the moderator, if the milestone is further than it knew of. True then.
 */
bool setback_note(Host *host, Arena *arena, GameRow *row, Milestone seen);

/* Checks each game against a small file beside the database, which a restored backup leaves in
 * place, and brings that file up to date. Call before a transaction has changed any game. */
void setback_check_file(Host *host);

/* Ends the hold, gives the turn a fresh deadline, and sends everyone the latest report under a
 * notice of that type. The caller saves the match. */
bool setback_end(Match *match, const char *notice_type, Error *error);

/* The same without catching up: the lost turns will be played again. */
bool setback_accept(Match *match, Error *error);
