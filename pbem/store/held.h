/* Requests that wait for CONFIRM, each under its token. */
#pragma once

#include "pbem/store/store.h"
#include "pbem/system/clock.h"

typedef struct {
    RowId id;
    const char *token;
    RowId mail;
    RowId seat;          /* 0 if it is for no player */
    int round;           /* of the seat's game, with which it ends */
    const char *address; /* where the token went */
    const char *sender;
    Moment expires;
    bool used;
    const char *text;
} HeldRow;

void held_save(Store *store, HeldRow *held);
HeldRow *held_find(Store *store, Arena *arena, const char *token);
void held_withdraw(Store *store, const char *token);

/* True if something was held for the seat in that round, and never confirmed. */
bool held_is_waiting(Store *store, RowId seat, int round);

/* True if something that is for no seat, such as a JOIN, has yet to be confirmed. */
bool held_in_lobby(Store *store);

/* Moves every hold's end by as much as the clock has jumped. */
void held_shift(Store *store, int64_t seconds);
