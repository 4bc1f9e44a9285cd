/* A seat's orders, between the store and the engine. */
#pragma once

#include "pbem/match/match.h"

/* The seat's orders, ready for orders_apply; then match_keep_desk stores what it did. `mail` is
 * the latest mail's id, by which held mail is told from what came after it. */
bool match_desk(const Match *match, const SeatRow *seat, Desk *desk, Error *error);
void match_keep_desk(SeatRow *seat, const Sheet *before, const Desk *desk, RowId mail);

/* For sheets that have been loaded: notes which orders are those that the turn began with. */
void desk_mark_carried(Desk *desk);

/* The slots that were changed since that mail came. */
Strings match_slots_since(const Match *match, const SeatRow *seat, RowId mail);

/* The mail that last changed the slot in this turn, or 0. */
RowId match_slot_mail(const Match *match, const SeatRow *seat, const char *slot);

/* Gives the seat a fresh turn that begins with those orders. */
void match_reset_seat(Match *match, SeatRow *seat, const Sheet *carried);
