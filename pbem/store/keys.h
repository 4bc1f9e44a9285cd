/* The reply keys that have been issued. */
#pragma once

#include "pbem/store/store.h"

typedef struct {
    RowId id;
    const char *key;
    RowId game;
    RowId seat;
    int round;
} KeyRow;

void keys_remember(Store *store, KeyRow key);
KeyRow *keys_find(Store *store, Arena *arena, const char *key);

/* Ends the seat's keys, and whatever is held for it. */
void keys_revoke(Store *store, RowId seat);
