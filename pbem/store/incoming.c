#include "pbem/store/incoming.h"

#include "pbem/store/rows.h"

#define MAIL(field, type) COLUMN(MailRow, field, type)
static const SqlColumn columns[] = {
    MAIL(id, SQL_LONG),      MAIL(source, SQL_TEXT),      MAIL(received, SQL_LONG),
    MAIL(size, SQL_LONG),    MAIL(fingerprint, SQL_TEXT), MAIL(sender, SQL_TEXT),
    MAIL(subject, SQL_TEXT), MAIL(game, SQL_TEXT),        MAIL(player, SQL_TEXT),
    MAIL(outcome, SQL_TEXT), MAIL(detail, SQL_TEXT),      MAIL(forget_at, SQL_LONG),
};
static const SqlTable mails = {"mail", sizeof(MailRow), columns, COUNT_OF(columns)};

bool mail_has_source(Store *store, const char *source)
{
    return sql_number(store, "SELECT id FROM mail WHERE source = ?", WITH(TEXT(source))) != 0;
}

void mail_add(Store *store, MailRow *mail, Bytes raw)
{
    mail_save(store, mail);
    sql_run(store, "INSERT INTO mail_raw VALUES (?, ?)", WITH(NUMBER(mail->id), BLOB(raw)));
}

void mail_save(Store *store, MailRow *mail)
{
    row_save(store, &mails, mail);
}

MailRow *mail_by_id(Store *store, Arena *arena, RowId id)
{
    return row_select(store, arena, &mails, "WHERE id = ?", WITH(NUMBER(id)));
}

MailRow *mail_next_unread(Store *store, Arena *arena, RowId after)
{
    return row_select(store, arena, &mails,
                      "INDEXED BY mail_unread WHERE outcome = '' AND id > ? ORDER BY id LIMIT 1",
                      WITH(NUMBER(after)));
}

RowId mail_latest(Store *store)
{
    return sql_number(store, "SELECT max(id) FROM mail", NULL);
}

RowId mail_latest_read(Store *store)
{
    return sql_number(store, "SELECT id FROM mail WHERE outcome != '' ORDER BY id DESC", NULL);
}

RowId mail_by_fingerprint(Store *store, const char *fingerprint)
{
    return sql_number(store, "SELECT id FROM mail WHERE fingerprint = ? ORDER BY id",
                      WITH(TEXT(fingerprint)));
}

Bytes mail_raw(Store *store, Arena *arena, RowId id)
{
    return sql_bytes(store, arena, "SELECT raw FROM mail_raw WHERE mail = ?", WITH(NUMBER(id)));
}

MailRows mail_recent(Store *store, Arena *arena, const char *game, const char *player, int limit)
{
    MailRows rows = {0};
    rows.items = rows_select(store, arena, &mails,
                             "WHERE id IN (SELECT id FROM mail WHERE ?1 IN ('', game)"
                             " AND ?2 IN ('', player) ORDER BY id DESC LIMIT ?3) ORDER BY id",
                             WITH(TEXT(game), TEXT(player), NUMBER(limit)), &rows.count);
    return rows;
}

void incoming_forget(Store *store, Moment now)
{
    sql_run(store,
            "DELETE FROM mail_raw WHERE mail IN"
            " (SELECT id FROM mail WHERE forget_at > 0 AND forget_at <= ?)",
            WITH(NUMBER(now)));
    sql_run(store,
            "UPDATE mail SET sender = '', subject = '', detail = 'wiped', forget_at = 0"
            " WHERE forget_at > 0 AND forget_at <= ?",
            WITH(NUMBER(now)));
    sql_run(store, "DELETE FROM held WHERE expires <= ?", WITH(NUMBER(now)));
    sql_run(store, "DELETE FROM meter WHERE at <= ?", WITH(NUMBER(now - DAY)));
}

void incoming_drop_raw(Store *store, Moment received_by)
{
    /* Ids rise with time, so this stops at the first recent mail and reads no others. */
    sql_execute(store, "PRAGMA secure_delete = ON");
    sql_run(store,
            "DELETE FROM mail_raw WHERE mail NOT IN (SELECT id FROM mail WHERE outcome = '')"
            " AND mail < coalesce((SELECT id FROM mail WHERE received > ? AND id >="
            " (SELECT min(mail) FROM mail_raw) ORDER BY id LIMIT 1), 1 << 62)",
            WITH(NUMBER(received_by)));
    sql_execute(store, "PRAGMA secure_delete = FAST");
}
