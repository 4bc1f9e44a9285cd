/* Who sits where. A seat's name never changes once the game has started, since the records and
 * the other players' orders use it. Refusals are ERROR_DATA; the caller saves the match. */
#pragma once

#include "pbem/host/match.h"

/* Whether that is an address, and not yet a player's in this game. */
bool seating_check_address(const Match *match, const char *address, Error *error);

/* Seats in a game that has not started. Earlier pointers to seats go stale. */
SeatRow *seating_add_person(Match *match, const char *name, const char *address, Error *error);

/* `name` may be NULL. */
SeatRow *seating_add_bot(Match *match, const char *name, const char *bot, Error *error);

/* Starts a game that starts by itself, if its seats are all taken. */
bool seating_start_if_full(Match *match, Error *error);

/* How many seats a joiner could take now. */
int seating_free(const Match *match);

/* Whether that address could join under that name, changing nothing. */
bool seating_check_join(const Match *match, const char *name, const char *address, Error *error);

/* Seats a joiner: in a new seat or, once the game has started, in a vacant one. */
SeatRow *seating_join(Match *match, const char *name, const char *address, Error *error);

/* Gives the seat to an address. Its old keys, aliases and unsent mail end. */
bool seating_hand_over(Match *match, SeatRow *seat, const char *address, bool same_person,
                       Error *error);

/* Takes the seat's person out of the game. A game that has nobody left pauses itself. */
void seating_vacate(Match *match, SeatRow *seat);
