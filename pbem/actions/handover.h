/* A seat changing hands. Its name stays, since the records and the other players' orders use it.
 * Refusals are ERROR_DATA; the caller saves the match. */
#pragma once

#include "pbem/match/match.h"

typedef enum {
    HANDOVER_REPLACEMENT, /* to another person */
    HANDOVER_READDRESS,   /* to the same one, whose old address may be dead */
    HANDOVER_MOVE,        /* to the same one, who has confirmed it from both addresses */
} Handover;

/* Gives the seat to an address. Its old keys and aliases end, and its unsent mail goes there only
 * if it is the same person. Whoever takes a bot's seat, or a vacant one, is a replacement. */
bool handover_give(Match *match, SeatRow *seat, const char *address, Handover kind, Error *error);

/* Takes the seat's person out of the game. A game that has nobody left pauses itself. */
void handover_vacate(Match *match, SeatRow *seat);
