/* Reply keys and confirmation tokens. Both come from the host's secret, and never from a seed. */
#pragma once

#include "pbem/match/match.h"
#include "pbem/store/keys.h"

/* 60 bits, in letters and digits that survive a change of case. */
enum { CODE_LENGTH = 12 };

/* A code that only this host can work out from that text. */
const char *code_make(const Host *host, Arena *arena, const char *format, ...) PRINTF_LIKE(3);

/* The start of the first word at or after `text` that has the shape of a code, or NULL. */
const char *code_find(const char *text);

/* The codes that a reply carries: those in its Subject, then those in the ids that it refers to. */
Strings codes_in_reply(Arena *arena, const Message *message);

/* All that a key is made from, but for the secret. */
typedef struct {
    RowId seat;
    int epoch;
    int turn;
    int attempt;
    int round;
} KeyPlace;

const char *key_at(const Host *host, Arena *arena, KeyPlace place);

/* The seat's key for this round, which is remembered so that keys_find knows it. */
const char *key_issue(const Match *match, const SeatRow *seat);

/* The turn whose orders a key of the seat's was for. False if it was from before the start. */
bool key_turn(const Match *match, const SeatRow *seat, const KeyRow *key, int *turn);
