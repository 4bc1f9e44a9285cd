#include "pbem/store/outgoing.h"

#include "pbem/store/rows.h"

enum { BODY_KEPT = DAY, ROW_KEPT = 30 * DAY };

#define MAIL(field, type) COLUMN(OutgoingRow, field, type)
static const SqlColumn columns[] = {
    MAIL(id, SQL_LONG),      MAIL(kind, SQL_TEXT),       MAIL(priority, SQL_INT),
    MAIL(game, SQL_LONG),    MAIL(seat, SQL_LONG),       MAIL(recipient, SQL_TEXT),
    MAIL(subject, SQL_TEXT), MAIL(message_id, SQL_TEXT), MAIL(state, SQL_INT),
    MAIL(queued, SQL_LONG),  MAIL(tries, SQL_INT),       MAIL(next_try, SQL_LONG),
    MAIL(trouble, SQL_TEXT), MAIL(asks, SQL_INT),        MAIL(deadline, SQL_LONG),
    MAIL(sent, SQL_LONG),    MAIL(blame, SQL_INT),       MAIL(trouble_kind, SQL_INT),
    MAIL(told_by, SQL_LONG), MAIL(bounces, SQL_INT),     MAIL(bounce_reason, SQL_TEXT),
};
static const SqlTable queue = {"outgoing", sizeof(OutgoingRow), columns, COUNT_OF(columns)};

RowId outgoing_next_id(Store *store)
{
    return 1 + sql_number(store, "SELECT seq FROM sqlite_sequence WHERE name = 'outgoing'", NULL);
}

void outgoing_add(Store *store, OutgoingRow *mail, Bytes body)
{
    row_save(store, &queue, mail);
    sql_run(store, "INSERT INTO outgoing_body VALUES (?, ?)", WITH(NUMBER(mail->id), BLOB(body)));
}

static Moment forget_at(const OutgoingRow *mail)
{
    if (mail->state <= OUTGOING_FAILED)
        return 0;
    return mail->state == OUTGOING_DROPPED ? 1 : mail->sent + BODY_KEPT;
}

void outgoing_save(Store *store, OutgoingRow *mail)
{
    row_save(store, &queue, mail);
    sql_run(store, "UPDATE outgoing SET forget_at = ? WHERE id = ?",
            WITH(NUMBER(forget_at(mail)), NUMBER(mail->id)));
}

/* It touches few indexes, since it is done for every mail. */
void outgoing_mark_sent(Store *store, OutgoingRow *mail, Moment now)
{
    mail->state = OUTGOING_SENT;
    mail->sent = now;
    sql_run(store,
            "UPDATE outgoing SET (state, sent, forget_at, blame, trouble, told_by)"
            " = (?, ?, ?, 0, '', 0) WHERE id = ?",
            WITH(NUMBER(mail->state), NUMBER(now), NUMBER(forget_at(mail)), NUMBER(mail->id)));
}

void outgoing_requeue(Store *store, OutgoingRow *mail, Moment now)
{
    mail->state = OUTGOING_QUEUED;
    mail->queued = now;
    mail->tries = 0;
    mail->next_try = 0;
    mail->blame = BLAME_NOBODY;
    mail->trouble = "";
    mail->told_by = 0;
    outgoing_save(store, mail);
}

Bytes outgoing_body(Store *store, Arena *arena, const OutgoingRow *mail)
{
    return sql_bytes(store, arena,
                     "SELECT body FROM outgoing_body JOIN outgoing ON id = outgoing"
                     " WHERE id = ? AND message_id = ? AND state != ?",
                     WITH(NUMBER(mail->id), TEXT(mail->message_id), NUMBER(OUTGOING_DROPPED)));
}

Bytes outgoing_body_to_send(Store *store, Arena *arena, const OutgoingRow *mail)
{
    return sql_bytes(store, arena,
                     "SELECT body FROM outgoing_body JOIN outgoing ON id = outgoing"
                     " WHERE id = ? AND message_id = ? AND state = ? AND recipient = ?",
                     WITH(NUMBER(mail->id), TEXT(mail->message_id), NUMBER(OUTGOING_QUEUED),
                          TEXT(mail->recipient)));
}

void outgoing_set_body(Store *store, const OutgoingRow *mail, Bytes body)
{
    sql_run(store, "UPDATE outgoing_body SET body = ? WHERE outgoing = ?",
            WITH(BLOB(body), NUMBER(mail->id)));
}

static OutgoingRows select_mail(Store *store, Arena *arena, const char *rest, const Value *values)
{
    OutgoingRows rows = {0};
    rows.items = rows_select(store, arena, &queue, rest, values, &rows.count);
    return rows;
}

OutgoingRow *outgoing_by_id(Store *store, Arena *arena, RowId id)
{
    return row_select(store, arena, &queue, "WHERE id = ?", WITH(NUMBER(id)));
}

OutgoingRow *outgoing_by_message_id(Store *store, Arena *arena, const char *message_id)
{
    return row_select(store, arena, &queue, "WHERE message_id = ?", WITH(TEXT(message_id)));
}

bool outgoing_is_to_stranger(const OutgoingRow *mail)
{
    static const char *known[] = {"moderator", "digest", "question", "deleted"};
    return !mail->game && !strings_hold((Strings){known, COUNT_OF(known), 0}, mail->kind);
}

bool outgoing_copy_sent(Store *store, const OutgoingRow *mail)
{
    return sql_number(store,
                      "SELECT 1 FROM outgoing WHERE state = ? AND queued = ? AND subject = ?",
                      WITH(NUMBER(OUTGOING_SENT), NUMBER(mail->queued), TEXT(mail->subject)));
}

bool outgoing_any_to(Store *store, RowId seat)
{
    return sql_number(store, "SELECT 1 FROM outgoing WHERE seat = ?", WITH(NUMBER(seat)));
}

RowId outgoing_latest_to_moderator(Store *store)
{
    return sql_number(store, "SELECT id FROM outgoing WHERE kind = 'moderator' ORDER BY id DESC",
                      NULL);
}

OutgoingRows outgoing_due(Store *store, Arena *arena, Moment now, bool untried, int most)
{
    return select_mail(store, arena,
                       "WHERE state = ? AND next_try <= ? AND NOT (? AND tries > 0)"
                       " ORDER BY priority, tries, id LIMIT +?",
                       WITH(NUMBER(OUTGOING_QUEUED), NUMBER(now), NUMBER(untried), NUMBER(most)));
}

OutgoingRows outgoing_due_before(Store *store, Arena *arena, const OutgoingRow *mail,
                                 Priority priority, Moment now)
{
    return select_mail(store, arena,
                       "INDEXED BY outgoing_by_seat WHERE seat = ? AND state = ? AND id < ?"
                       " AND priority <= ? AND next_try <= ? ORDER BY id",
                       WITH(NUMBER(mail->seat), NUMBER(OUTGOING_QUEUED), NUMBER(mail->id),
                            NUMBER(priority), NUMBER(now)));
}

OutgoingRow *outgoing_asking(Store *store, Arena *arena, RowId seat, int round, const char *address)
{
    return row_select(store, arena, &queue,
                      "INDEXED BY outgoing_asking WHERE seat = ? AND asks = ? AND asks > 0"
                      " AND ? COLLATE NOCASE IN ('', recipient)"
                      " ORDER BY state != ?, state != ?, id DESC LIMIT 1",
                      WITH(NUMBER(seat), NUMBER(round), TEXT(address), NUMBER(OUTGOING_SENT),
                           NUMBER(OUTGOING_QUEUED)));
}

OutgoingRow *outgoing_overtaker(Store *store, Arena *arena, const OutgoingRow *mail)
{
    return row_select(store, arena, &queue,
                      "INDEXED BY outgoing_by_seat WHERE seat = ? AND state = ? AND id > ?"
                      " AND asks > 0 ORDER BY id DESC LIMIT 1",
                      WITH(NUMBER(mail->seat), NUMBER(OUTGOING_SENT), NUMBER(mail->id)));
}

bool outgoing_any_sent(Store *store, Moment since)
{
    return sql_number(store, "SELECT id FROM outgoing WHERE state = ? AND sent >= ?",
                      WITH(NUMBER(OUTGOING_SENT), NUMBER(since))) != 0;
}

OutgoingRows outgoing_bounced_alike(Store *store, Arena *arena, const OutgoingRow *mail)
{
    return select_mail(
        store, arena,
        "WHERE state IN (?, ?) AND bounce_reason = ? AND recipient != ? AND abs(sent - ?) < ?",
        WITH(NUMBER(OUTGOING_QUEUED), NUMBER(OUTGOING_BOUNCED), TEXT(mail->bounce_reason),
             TEXT(mail->recipient), NUMBER(mail->sent), NUMBER(DAY)));
}

void outgoing_postpone(Store *store, const OutgoingRow *failed, Blame blame, Moment until)
{
    sql_run(store,
            "UPDATE outgoing SET (next_try, blame, trouble, trouble_kind) = (max(next_try, ?),"
            " max(blame, ?), iif(blame, trouble, ?), ?) WHERE state = ? AND ? IN ('', recipient)",
            WITH(NUMBER(until), NUMBER(blame), TEXT(failed->trouble), NUMBER(failed->trouble_kind),
                 NUMBER(OUTGOING_QUEUED), TEXT(blame == BLAME_ACCOUNT ? "" : failed->recipient)));
}

void outgoing_wake_refused(Store *store)
{
    sql_run(store,
            "UPDATE outgoing SET next_try = 0 WHERE state = ?1 AND next_try > 0 AND (blame >= ?2"
            " OR (priority = ?3 AND EXISTS (SELECT 1 FROM outgoing WHERE state = ?1"
            " AND blame = ?4)))",
            WITH(NUMBER(OUTGOING_QUEUED), NUMBER(BLAME_UNSETTLED), NUMBER(PRIORITY_REPORT),
                 NUMBER(BLAME_ACCOUNT)));
}

void outgoing_retime(Store *store, Moment now)
{
    sql_run(store, "UPDATE outgoing SET queued = ? WHERE state = ?",
            WITH(NUMBER(now), NUMBER(OUTGOING_QUEUED)));
    sql_run(store,
            "UPDATE outgoing SET (queued, sent, next_try, forget_at) = (min(queued, ?1),"
            " min(sent, ?1), min(next_try, ?1), min(forget_at, ?2))"
            " WHERE max(queued, sent, next_try) > ?1",
            WITH(NUMBER(now), NUMBER(now + BODY_KEPT)));
}

OutgoingRows outgoing_unsent(Store *store, Arena *arena)
{
    return select_mail(store, arena, "WHERE state <= ? ORDER BY state, priority, id",
                       WITH(NUMBER(OUTGOING_FAILED)));
}

OutgoingRows outgoing_unsent_to(Store *store, Arena *arena, RowId seat)
{
    return select_mail(store, arena, "WHERE seat = ? AND state <= ? ORDER BY id",
                       WITH(NUMBER(seat), NUMBER(OUTGOING_FAILED)));
}

OutgoingRows outgoing_troubled(Store *store, Arena *arena)
{
    return select_mail(
        store, arena,
        "WHERE state IN (?1, ?2, ?3) AND blame > 0 AND (state != ?3 OR EXISTS"
        " (SELECT 1 FROM seat JOIN game ON game.id = seat.game WHERE seat.id ="
        " outgoing.seat AND address = recipient AND game.round = asks))"
        " ORDER BY state, blame DESC, id",
        WITH(NUMBER(OUTGOING_QUEUED), NUMBER(OUTGOING_FAILED), NUMBER(OUTGOING_BOUNCED)));
}

void outgoing_forget(Store *store, Moment now)
{
    sql_run(store,
            "DELETE FROM outgoing_body WHERE outgoing IN"
            " (SELECT id FROM outgoing WHERE forget_at > 0 AND forget_at <= ?)",
            WITH(NUMBER(now)));
    sql_run(store, "UPDATE outgoing SET forget_at = 0 WHERE forget_at > 0 AND forget_at <= ?",
            WITH(NUMBER(now)));

    /* Ids rise with time, so this stops at the first recent mail and reads no others. */
    sql_run(store,
            "DELETE FROM outgoing WHERE +state > ?1 AND +forget_at = 0 AND sent < ?2 AND id <"
            " coalesce((SELECT id FROM outgoing WHERE queued >= ?2 ORDER BY id LIMIT 1), 1 << 62)",
            WITH(NUMBER(OUTGOING_FAILED), NUMBER(now - ROW_KEPT)));
}
