#include "pbem/store/guests.h"

#include "pbem/store/sql.h"

void guests_add(Store *store, RowId game, GuestKind kind, const char *identity, const char *address)
{
    sql_run(store, "INSERT OR REPLACE INTO guest VALUES (?, ?, ?, ?, '')",
            WITH(NUMBER(game), NUMBER(kind), TEXT(identity), TEXT(address)));
}

void guests_remove(Store *store, RowId game, GuestKind kind, const char *identity)
{
    sql_run(store, "DELETE FROM guest WHERE game = ? AND kind = ? AND identity = ?",
            WITH(NUMBER(game), NUMBER(kind), TEXT(identity)));
}

void guests_remove_everywhere(Store *store, const char *identity)
{
    sql_run(store, "DELETE FROM guest WHERE identity = ?", WITH(TEXT(identity)));
}

void guests_move(Store *store, const char *old_identity, const char *identity, const char *address)
{
    sql_run(store, "UPDATE OR REPLACE guest SET identity = ?, address = ? WHERE identity = ?",
            WITH(TEXT(identity), TEXT(address), TEXT(old_identity)));
}

Strings guests_addresses(Store *store, Arena *arena, RowId game, GuestKind kind)
{
    return sql_strings(store, arena, "SELECT address FROM guest WHERE game = ? AND kind = ?",
                       WITH(NUMBER(game), NUMBER(kind)));
}

Strings guests_games(Store *store, Arena *arena, GuestKind kind, const char *identity)
{
    return sql_strings(store, arena,
                       "SELECT name FROM guest JOIN game ON game.id = guest.game"
                       " WHERE kind = ? AND identity = ? ORDER BY name",
                       WITH(NUMBER(kind), TEXT(identity)));
}

Strings guests_standbys(Store *store, Arena *arena, RowId game)
{
    return sql_strings(
        store, arena,
        "SELECT address FROM guest WHERE game IN (?, ?) AND kind = ? GROUP BY identity",
        WITH(NUMBER(ANY_GAME), NUMBER(game), NUMBER(GUEST_STANDING_BY)));
}

bool guests_stand_down(Store *store, const char *identity)
{
    const Value *values = WITH(NUMBER(GUEST_STANDING_BY), TEXT(identity));
    bool was_listed =
        sql_number(store, "SELECT count(*) FROM guest WHERE kind = ? AND identity = ?", values) > 0;
    sql_run(store, "DELETE FROM guest WHERE kind = ? AND identity = ?", values);
    return was_listed;
}

void guests_apply(Store *store, RowId game, const char *identity, Applicant applicant)
{
    sql_run(store, "INSERT OR REPLACE INTO guest VALUES (?, ?, ?, ?, ?)",
            WITH(NUMBER(game), NUMBER(GUEST_APPLYING), TEXT(identity), TEXT(applicant.address),
                 TEXT(applicant.name)));
}

#define OF_A_GUEST " FROM guest WHERE game = ? AND kind = ? AND identity = ?"

Applicant guests_applicant(Store *store, Arena *arena, RowId game, const char *identity)
{
    const Value *values = WITH(NUMBER(game), NUMBER(GUEST_APPLYING), TEXT(identity));
    return (Applicant){sql_bytes(store, arena, "SELECT address" OF_A_GUEST, values).data,
                       sql_bytes(store, arena, "SELECT player" OF_A_GUEST, values).data};
}
