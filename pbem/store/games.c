#include "pbem/store/games.h"

#include "pbem/store/records.h"
#include "pbem/store/rows.h"
#include "pbem/store/seats.h"

#define GAME(field, type) COLUMN(GameRow, field, type)
static const SqlColumn columns[] = {
    GAME(id, SQL_LONG),          GAME(name, SQL_TEXT),
    GAME(rules, SQL_TEXT),       GAME(version, SQL_INT),
    GAME(turns, SQL_INT),        GAME(options, SQL_TEXT),
    GAME(seed, SQL_TEXT),        GAME(seed_by_hand, SQL_BOOL),
    GAME(schedule, SQL_TEXT),    GAME(zone, SQL_TEXT),
    GAME(invite_only, SQL_BOOL), GAME(full_at, SQL_INT),
    GAME(remind, SQL_INT),       GAME(grace, SQL_INT),
    GAME(misses, SQL_INT),       GAME(phase, SQL_INT),
    GAME(pause, SQL_INT),        GAME(turn, SQL_INT),
    GAME(attempt, SQL_INT),      GAME(round, SQL_INT),
    GAME(opened, SQL_LONG),      GAME(deadline, SQL_LONG),
    GAME(reminded, SQL_BOOL),    GAME(waited, SQL_BOOL),
    GAME(forced, SQL_BOOL),      GAME(wake, SQL_LONG),
    GAME(trouble, SQL_TEXT),     GAME(signing_secret, SQL_TEXT),
    GAME(lock, SQL_TEXT),        GAME(lock_round, SQL_INT),
    GAME(delay_told, SQL_BOOL),  GAME(proposal, SQL_TEXT),
    GAME(consented, SQL_BOOL),   GAME(last_hash, SQL_TEXT),
    GAME(actions, SQL_TEXT),     GAME(state, SQL_TEXT),
    GAME(hold, SQL_INT),         GAME(seen_turn, SQL_INT),
    GAME(seen_round, SQL_INT),   GAME(restored_at_mail, SQL_LONG),
    GAME(approval, SQL_BOOL),    GAME(rematch_of, SQL_LONG),
    GAME(starts_by, SQL_LONG),
};
static const SqlTable games = {"game", sizeof(GameRow), columns, COUNT_OF(columns)};

GameRow *games_by_id(Store *store, Arena *arena, RowId id)
{
    return row_select(store, arena, &games, "WHERE id = ?", WITH(NUMBER(id)));
}

GameRow *games_by_name(Store *store, Arena *arena, const char *name)
{
    return row_select(store, arena, &games, "WHERE name = ?", WITH(TEXT(name)));
}

GameRow *games_rematch_of(Store *store, Arena *arena, RowId game)
{
    return row_select(
        store, arena, &games,
        "WHERE rematch_of = ? AND (phase = ? OR state != '') ORDER BY id DESC LIMIT 1",
        WITH(NUMBER(game), NUMBER(PHASE_OPEN)));
}

Strings games_names(Store *store, Arena *arena)
{
    return sql_strings(store, arena, "SELECT name FROM game ORDER BY name", NULL);
}

Strings games_due(Store *store, Arena *arena, Moment now)
{
    return sql_strings(store, arena,
                       "SELECT name FROM game WHERE id IN (SELECT id FROM game WHERE wake <= ?"
                       " UNION SELECT id FROM game WHERE (hold > 0 OR trouble != '') AND hold = ?)"
                       " ORDER BY wake, id",
                       WITH(NUMBER(now), NUMBER(HOLD_FOR_MAIL)));
}

Strings games_milestones(Store *store, Arena *arena)
{
    return sql_strings(
        store, arena,
        "SELECT printf('%d %d %s', max(turn, seen_turn), max(round + (lock_round > 0), seen_round),"
        " name) FROM game",
        NULL);
}

GameRows games_troubled(Store *store, Arena *arena)
{
    GameRows rows = {0};
    rows.items =
        rows_select(store, arena, &games,
                    "INDEXED BY game_troubled WHERE hold > 0 OR trouble != ''", NULL, &rows.count);
    return rows;
}

bool games_any_held(Store *store, Hold hold)
{
    return sql_number(store, "SELECT id FROM game WHERE (hold > 0 OR trouble != '') AND hold = ?",
                      WITH(NUMBER(hold))) != 0;
}

bool games_moved_on(Store *store, RowId game, Moment opened, Moment deadline)
{
    return sql_number(store, "SELECT opened < ? OR deadline != ? FROM game WHERE id = ?",
                      WITH(NUMBER(opened), NUMBER(deadline), NUMBER(game))) != 0;
}

int games_next_lock_round(Store *store, int after, Moment now)
{
    return (int)sql_number(store,
                           "SELECT min(lock_round) FROM game WHERE wake <= ? AND lock_round > ?",
                           WITH(NUMBER(now), NUMBER(after)));
}

bool games_any_fair(Store *store)
{
    return sql_number(store, "SELECT id FROM game WHERE signing_secret != '' AND phase != ?",
                      WITH(NUMBER(PHASE_FINISHED))) != 0;
}

Strings games_joinable(Store *store, Arena *arena)
{
    return sql_strings(store, arena,
                       "SELECT name FROM game WHERE phase != ?1 ORDER BY phase,"
                       " id NOT IN (SELECT game FROM seat WHERE role = ?2), name",
                       WITH(NUMBER(PHASE_FINISHED), NUMBER(ROLE_VACANT)));
}

void games_save(Store *store, GameRow *game)
{
    row_save(store, &games, game);
}

void games_delete(Store *store, const GameRow *game)
{
    records_delete(store, game->id);
    sql_run(store, "DELETE FROM game WHERE id = ?", WITH(NUMBER(game->id)));
}
