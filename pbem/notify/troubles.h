/* All that is wrong in a home, worked out from the store alone, so that a run's exit code, `status`
 * and `doctor` can't disagree. */
#pragma once

#include "pbem/store/games.h"
#include "pbem/store/outgoing.h"

typedef enum {
    TROUBLE_WARNING, /* it needs nothing, or the moderator has been told */
    TROUBLE_PASSING, /* it fails a run, but may well mend itself */
    TROUBLE_SERIOUS,
} Gravity;

typedef struct {
    const char *topic; /* "inbox", "outbox", "game" or "clock" */
    RowId game;        /* or 0 */
    Gravity gravity;
    Error error; /* says what to do */
} Trouble;

typedef LIST(Trouble) Troubles;

Troubles troubles_find(Store *store, Arena *arena, Moment now);

/* Says why a mail has not gone. Always false. */
bool troubles_of_mail(const OutgoingRow *mail, Error *error);

/* Keeps why the inbox could not be read, or for NULL forgets it. */
void troubles_note_inbox(Store *store, Arena *arena, const Error *error);
