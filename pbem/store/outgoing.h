/* The queue of mail to send. The numbers of these enums are stored, so they never change. */
#pragma once

#include "pbem/store/store.h"
#include "pbem/system/clock.h"

typedef enum {
    OUTGOING_QUEUED = 0,
    OUTGOING_FAILED = 1, /* given up on, but it can still be retried */
    OUTGOING_SENT = 2,
    OUTGOING_BOUNCED = 3,
    OUTGOING_DROPPED = 4,
} OutgoingState;

typedef enum { PRIORITY_REPORT = 0, PRIORITY_NOTICE = 1, PRIORITY_ANSWER = 2 } Priority;

typedef struct {
    RowId id;
    const char *kind;
    Priority priority;
    RowId game; /* or 0 */
    RowId seat; /* or 0 */
    const char *recipient;
    const char *subject;
    const char *message_id;
    OutgoingState state;
    Moment queued;
    int tries;
    Moment next_try;
    const char *trouble;
} OutgoingRow;

typedef LIST(OutgoingRow) OutgoingRows;

/* The id that the next mail will have. */
RowId outgoing_next_id(Store *store);
void outgoing_add(Store *store, OutgoingRow *mail, Bytes body);
void outgoing_save(Store *store, OutgoingRow *mail);

/* Its data is NULL once the mail has been sent or dropped. */
Bytes outgoing_body(Store *store, Arena *arena, RowId id);
OutgoingRow *outgoing_by_message_id(Store *store, Arena *arena, const char *message_id);

/* The mail to send next: by priority, then oldest first. NULL if none is due. */
OutgoingRow *outgoing_next_due(Store *store, Arena *arena, Moment now);

/* The oldest mail due to that seat, or NULL. */
OutgoingRow *outgoing_oldest_due_to(Store *store, Arena *arena, RowId seat, Moment now);

int outgoing_count_queued(Store *store);

/* Makes all queued mail wait until then, at least. */
void outgoing_postpone(Store *store, Moment until);

/* Those queued or given up on: all of them, or one seat's. */
OutgoingRows outgoing_unsent(Store *store, Arena *arena);
OutgoingRows outgoing_unsent_to(Store *store, Arena *arena, RowId seat);

/* Deletes the bodies of all mail that has been sent or dropped, which is much faster than one by
 * one, and what is left of any that went out before that moment. */
void outgoing_forget(Store *store, Moment before);
