#include "pbem/store/log.h"

#include "pbem/store/rows.h"

static const SqlColumn columns[] = {
    COLUMN(LogRow, id, SQL_LONG),   COLUMN(LogRow, at, SQL_LONG),
    COLUMN(LogRow, game, SQL_TEXT), COLUMN(LogRow, action, SQL_TEXT),
    COLUMN(LogRow, text, SQL_TEXT),
};
static const SqlTable entries = {"log", sizeof(LogRow), columns, COUNT_OF(columns)};

void log_add(Store *store, LogRow entry)
{
    row_save(store, &entries, &entry);
}

LogRows log_entries(Store *store, Arena *arena, const char *game)
{
    LogRows rows = {0};
    rows.items = rows_select(store, arena, &entries, "WHERE ?1 IN ('', game) ORDER BY id",
                             WITH(TEXT(game)), &rows.count);
    return rows;
}
