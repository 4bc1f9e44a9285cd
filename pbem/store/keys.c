#include "pbem/store/keys.h"

#include "pbem/store/rows.h"

static const SqlColumn columns[] = {
    COLUMN(KeyRow, id, SQL_LONG),   COLUMN(KeyRow, key, SQL_TEXT),  COLUMN(KeyRow, game, SQL_LONG),
    COLUMN(KeyRow, seat, SQL_LONG), COLUMN(KeyRow, round, SQL_INT),
};
static const SqlTable keys = {"reply_key", sizeof(KeyRow), columns, COUNT_OF(columns)};

void keys_remember(Store *store, KeyRow key)
{
    sql_run(store, "INSERT OR IGNORE INTO reply_key (key, game, seat, round) VALUES (?, ?, ?, ?)",
            WITH(TEXT(key.key), NUMBER(key.game), NUMBER(key.seat), NUMBER(key.round)));
}

KeyRow *keys_find(Store *store, Arena *arena, const char *key)
{
    return row_select(store, arena, &keys, "WHERE key = ?", WITH(TEXT(key)));
}

void keys_revoke(Store *store, RowId seat)
{
    sql_run(store, "DELETE FROM reply_key WHERE seat = ?", WITH(NUMBER(seat)));
    sql_run(store, "DELETE FROM held WHERE seat = ?", WITH(NUMBER(seat)));
}
