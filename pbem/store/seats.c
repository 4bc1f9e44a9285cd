#include "pbem/store/seats.h"

#include "pbem/store/rows.h"

#define SEAT(field, type) COLUMN(SeatRow, field, type)
static const SqlColumn columns[] = {
    SEAT(id, SQL_LONG),       SEAT(game, SQL_LONG),    SEAT(name, SQL_TEXT),
    SEAT(role, SQL_INT),      SEAT(bot, SQL_TEXT),     SEAT(address, SQL_TEXT),
    SEAT(identity, SQL_TEXT), SEAT(member, SQL_LONG),  SEAT(zone, SQL_TEXT),
    SEAT(epoch, SQL_INT),     SEAT(wrote, SQL_BOOL),   SEAT(ready, SQL_BOOL),
    SEAT(misses, SQL_INT),    SEAT(away, SQL_INT),     SEAT(orders, SQL_TEXT),
    SEAT(carried, SQL_TEXT),  SEAT(filled, SQL_TEXT),  SEAT(earlier, SQL_TEXT),
    SEAT(waiting, SQL_BOOL),  SEAT(receipts, SQL_INT), SEAT(leaver, SQL_LONG),
};
static const SqlTable seats = {"seat", sizeof(SeatRow), columns, COUNT_OF(columns)};

SeatRows seats_of_game(Store *store, Arena *arena, RowId game)
{
    SeatRows rows = {0};
    rows.items = rows_select(store, arena, &seats, "WHERE game = ? ORDER BY id", WITH(NUMBER(game)),
                             &rows.count);
    return rows;
}

SeatRows seats_of_identity(Store *store, Arena *arena, const char *identity)
{
    SeatRows rows = {0};
    rows.items = rows_select(store, arena, &seats,
                             "WHERE identity = ?1 OR id IN (SELECT seat FROM alias"
                             " WHERE identity = ?1) ORDER BY id DESC",
                             WITH(TEXT(identity)), &rows.count);
    return rows;
}

SeatRows seats_of_member(Store *store, Arena *arena, RowId member)
{
    SeatRows rows = {0};
    rows.items = rows_select(store, arena, &seats, "WHERE member = ?1 AND ?1 > 0 ORDER BY id",
                             WITH(NUMBER(member)), &rows.count);
    return rows;
}

void seats_save(Store *store, SeatRow *seat)
{
    row_save(store, &seats, seat);
}

bool seats_equal(const SeatRow *seat, const SeatRow *other)
{
    return rows_equal(&seats, seat, other);
}

void seats_delete(Store *store, RowId seat)
{
    sql_run(store, "DELETE FROM seat WHERE id = ?", WITH(NUMBER(seat)));
}

void seats_add_alias(Store *store, RowId seat, const char *identity)
{
    sql_run(store, "INSERT OR IGNORE INTO alias VALUES (?, ?)", WITH(TEXT(identity), NUMBER(seat)));
}

void seats_drop_aliases(Store *store, RowId seat)
{
    sql_run(store, "DELETE FROM alias WHERE seat = ?", WITH(NUMBER(seat)));
}
