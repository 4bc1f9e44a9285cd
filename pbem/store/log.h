/* The moderator's log. */
#pragma once

#include "pbem/store/store.h"
#include "pbem/system/clock.h"

typedef struct {
    RowId id;
    Moment at;
    const char *game; /* its name, or "" */
    const char *action;
    const char *text;
} LogRow;

typedef LIST(LogRow) LogRows;

void log_add(Store *store, LogRow entry);

/* Oldest first; `game` is "" for all. */
LogRows log_entries(Store *store, Arena *arena, const char *game);
