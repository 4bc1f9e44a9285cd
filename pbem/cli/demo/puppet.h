/* A bot that plays as a person would: it reads its mail in the outbox, and presses Reply. */
#pragma once

#include "pbem/match/match.h"

/* Replies to the seat's latest report, into the Maildir inbox, with the sensible bot's orders and
 * READY. */
bool puppet_reply(const Match *match, const SeatRow *seat, Whim *whim, Error *error);
