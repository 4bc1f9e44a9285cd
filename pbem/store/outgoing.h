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

/* Whose fault it is that a mail has not gone. */
typedef enum {
    BLAME_NOBODY = 0,
    BLAME_RECIPIENT = 1,
    BLAME_UNSETTLED = 2,
    BLAME_ACCOUNT = 3,
} Blame;

/* Before a second try: just under cron's advised five minutes. */
enum { FIRST_WAIT = 4 * MINUTE };

typedef struct {
    RowId id;
    const char *kind;
    Priority priority;
    RowId game; /* or 0 */
    RowId seat; /* or 0 */
    const char *recipient;
    const char *subject;
    const char *message_id;
    int asks;        /* the round whose orders it asks that seat for, or 0 */
    Moment deadline; /* that it gives for them */

    OutgoingState state;
    Moment queued;
    Moment sent;
    int tries;
    Moment next_try;

    Blame blame;
    const char *trouble;
    int trouble_kind; /* an ErrorKind */
    RowId told_by;    /* the mail that tells the moderator of it, or 0 */
    int bounces;      /* after which it was queued again */
    const char *bounce_reason;
} OutgoingRow;

typedef LIST(OutgoingRow) OutgoingRows;

/* The id that the next mail will have. */
RowId outgoing_next_id(Store *store);
void outgoing_add(Store *store, OutgoingRow *mail, Bytes body);
void outgoing_save(Store *store, OutgoingRow *mail);
void outgoing_mark_sent(Store *store, OutgoingRow *mail, Moment now);

/* Puts a mail back at the start of its tries. */
void outgoing_requeue(Store *store, OutgoingRow *mail, Moment now);

/* Its data is NULL once it has been forgotten, or if the mail has had another Message-ID since. */
Bytes outgoing_body(Store *store, Arena *arena, const OutgoingRow *mail);

/* The same, but NULL too unless the mail is still queued for that recipient. */
Bytes outgoing_body_to_send(Store *store, Arena *arena, const OutgoingRow *mail);

void outgoing_set_body(Store *store, const OutgoingRow *mail, Bytes body);

OutgoingRow *outgoing_by_id(Store *store, Arena *arena, RowId id);
OutgoingRow *outgoing_by_message_id(Store *store, Arena *arena, const char *message_id);

bool outgoing_is_to_stranger(const OutgoingRow *mail);

/* 0 if there is none. */
RowId outgoing_latest_to_moderator(Store *store);

/* The first mails that are due: by priority, then the least tried, then the oldest. */
OutgoingRows outgoing_due(Store *store, Arena *arena, Moment now, bool untried, int most);

/* The older mail that is due to the same seat, of that priority or a more urgent one. */
OutgoingRows outgoing_due_before(Store *store, Arena *arena, const OutgoingRow *mail,
                                 Priority priority, Moment now);

/* Of the mails that ask a seat for that round's orders, the one that has got furthest; or NULL.
 * `address` may be "" for any. */
OutgoingRow *outgoing_asking(Store *store, Arena *arena, RowId seat, int round,
                             const char *address);

/* The latest asking mail that was written after this one, and has gone to its seat; or NULL. */
OutgoingRow *outgoing_overtaker(Store *store, Arena *arena, const OutgoingRow *mail);

/* True if the same mail, as queued for someone else, has gone. */
bool outgoing_copy_sent(Store *store, const OutgoingRow *mail);

bool outgoing_any_to(Store *store, RowId seat);
bool outgoing_any_sent(Store *store, Moment since);

/* Mail to others, sent within a day of this one, that bounced for the same reason. */
OutgoingRows outgoing_bounced_alike(Store *store, Arena *arena, const OutgoingRow *mail);

/* Has other mail wait until then, at least, with a failed one's trouble: all of it if the account
 * is to blame, and otherwise that recipient's. */
void outgoing_postpone(Store *store, const OutgoingRow *failed, Blame blame, Moment until);

/* Makes due whatever the account may have been refused for, and the reports that waited with it. */
void outgoing_wake_refused(Store *store);

/* After the clock has jumped: no mail has waited long, and none is timed in the future. */
void outgoing_retime(Store *store, Moment now);

/* Those queued or given up on: all of them, or one seat's. */
OutgoingRows outgoing_unsent(Store *store, Arena *arena);
OutgoingRows outgoing_unsent_to(Store *store, Arena *arena, RowId seat);

/* Those of them that someone is to blame for, and bounced mail that asks for an open turn. */
OutgoingRows outgoing_troubled(Store *store, Arena *arena);

/* Call only when the inbox has been read. A sent mail's body is kept for a day, in case the
 * provider writes back that it did not go, and the rest for a month, to match late bounces. */
void outgoing_forget(Store *store, Moment now);
