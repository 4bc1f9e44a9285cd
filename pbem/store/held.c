#include "pbem/store/held.h"

#include "pbem/store/rows.h"

#define HELD(field, type) COLUMN(HeldRow, field, type)
static const SqlColumn columns[] = {
    HELD(id, SQL_LONG),   HELD(token, SQL_TEXT),   HELD(mail, SQL_LONG),   HELD(seat, SQL_LONG),
    HELD(round, SQL_INT), HELD(address, SQL_TEXT), HELD(sender, SQL_TEXT), HELD(expires, SQL_LONG),
    HELD(used, SQL_BOOL), HELD(text, SQL_TEXT),
};
static const SqlTable holds = {"held", sizeof(HeldRow), columns, COUNT_OF(columns)};

void held_save(Store *store, HeldRow *held)
{
    row_save(store, &holds, held);
}

HeldRow *held_find(Store *store, Arena *arena, const char *token)
{
    return row_select(store, arena, &holds, "WHERE token = ?", WITH(TEXT(token)));
}

void held_withdraw(Store *store, const char *token)
{
    sql_run(store, "DELETE FROM held WHERE token = ?", WITH(TEXT(token)));
}

bool held_is_waiting(Store *store, RowId seat, int round)
{
    return sql_number(store,
                      "SELECT id FROM held WHERE seat = ? AND round = ? AND mail AND NOT used",
                      WITH(NUMBER(seat), NUMBER(round))) != 0;
}

bool held_in_lobby(Store *store)
{
    return held_is_waiting(store, 0, 0);
}

void held_shift(Store *store, int64_t seconds)
{
    sql_run(store, "UPDATE held SET expires = expires + ?", WITH(NUMBER(seconds)));
}
