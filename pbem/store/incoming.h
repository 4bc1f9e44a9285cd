/* Mail that came in. */
#pragma once

#include "pbem/store/store.h"
#include "pbem/system/clock.h"

typedef struct {
    RowId id;           /* in mailbox order */
    const char *source; /* the inbox's id for it */
    Moment received;
    int64_t size;

    /* Empty until it has been read. */
    const char *fingerprint;
    const char *sender;
    const char *subject;
    const char *game;
    const char *player;
    const char *outcome; /* one word, such as "applied" */
    const char *detail;
    Moment forget_at; /* when a stranger's mail is wiped; 0 keeps it */
} MailRow;

typedef LIST(MailRow) MailRows;

bool mail_has_source(Store *store, const char *source);
void mail_add(Store *store, MailRow *mail, Bytes raw);
void mail_save(Store *store, MailRow *mail);
MailRow *mail_by_id(Store *store, Arena *arena, RowId id);
MailRow *mail_next_unread(Store *store, Arena *arena, RowId after);
RowId mail_latest(Store *store);
RowId mail_latest_read(Store *store);

/* The earlier mail with that fingerprint, or 0. */
RowId mail_by_fingerprint(Store *store, const char *fingerprint);

/* NULL data once it has been wiped. */
Bytes mail_raw(Store *store, Arena *arena, RowId id);

/* The last `limit`, oldest first. "" is any game or any player. */
MailRows mail_recent(Store *store, Arena *arena, const char *game, const char *player, int limit);

/* Wipes strangers' old mail, expired holds and old meter readings. A wiped mail keeps its source
 * and fingerprint, so that it is never read twice. */
void incoming_forget(Store *store, Moment now);

/* Overwrites the text of all mail that came by then and has been read. Its line in the log stays.
 */
void incoming_drop_raw(Store *store, Moment received_by);
