#include "pbem/store/schema.h"

enum { APPLICATION_ID = 0x7062656d }; /* "pbem" */

static const char *const migrations[] = {
    /* 1: Games, seats, records, and mail in and out */
    "CREATE TABLE fact (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;"

    "CREATE TABLE game (id INTEGER PRIMARY KEY, name TEXT UNIQUE COLLATE NOCASE, rules TEXT,"
    " version INT, turns INT, seed TEXT, seed_by_hand INT, schedule TEXT, zone TEXT,"
    " invite_only INT, full_at INT, remind INT, grace INT, misses INT, phase INT, pause INT,"
    " turn INT, attempt INT, round INT, opened INT, deadline INT, reminded INT, waited INT,"
    " forced INT, wake INT, trouble TEXT, last_hash TEXT, actions TEXT, options TEXT, state TEXT);"
    "CREATE INDEX game_by_wake ON game (wake);"

    "CREATE TABLE seat (id INTEGER PRIMARY KEY AUTOINCREMENT, game INT, name TEXT, role INT,"
    " bot TEXT, address TEXT, identity TEXT, zone TEXT, epoch INT, wrote INT, ready INT,"
    " waiting INT, misses INT, away INT, orders TEXT, carried TEXT, earlier TEXT, filled TEXT);"
    "CREATE INDEX seat_by_game ON seat (game);"
    "CREATE INDEX seat_by_identity ON seat (identity);"
    "CREATE TABLE alias (identity TEXT, seat INT, PRIMARY KEY (identity, seat)) WITHOUT ROWID;"
    "CREATE TABLE guest (game INT, kind INT, identity TEXT, address TEXT,"
    " PRIMARY KEY (game, kind, identity)) WITHOUT ROWID;"

    "CREATE TABLE record (id INTEGER PRIMARY KEY, game INT, turn INT, superseded INT, body TEXT);"
    "CREATE INDEX record_by_turn ON record (game, superseded, turn);"
    "CREATE TABLE log (id INTEGER PRIMARY KEY, at INT, game TEXT, action TEXT, text TEXT);"

    "CREATE TABLE mail (id INTEGER PRIMARY KEY AUTOINCREMENT, source TEXT UNIQUE, received INT,"
    " size INT, fingerprint TEXT, sender TEXT, subject TEXT, game TEXT, player TEXT,"
    " outcome TEXT, detail TEXT, forget_at INT);"
    "CREATE INDEX mail_by_fingerprint ON mail (fingerprint);"
    "CREATE INDEX mail_unread ON mail (id) WHERE outcome = '';"
    "CREATE INDEX mail_to_forget ON mail (forget_at) WHERE forget_at > 0;"
    "CREATE TABLE mail_raw (mail INTEGER PRIMARY KEY, raw BLOB);"

    "CREATE TABLE reply_key (id INTEGER PRIMARY KEY, key TEXT UNIQUE, game INT, seat INT,"
    " round INT);"
    "CREATE TABLE held (id INTEGER PRIMARY KEY, token TEXT UNIQUE, mail INT, seat INT,"
    " round INT, address TEXT, sender TEXT, expires INT, used INT, text TEXT);"
    "CREATE INDEX held_by_seat ON held (seat, round);"
    "CREATE TABLE meter (name TEXT, at INT);"
    "CREATE INDEX meter_by_name ON meter (name, at);"
    "CREATE INDEX meter_by_time ON meter (at);"

    "CREATE TABLE outgoing (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT, priority INT,"
    " game INT, seat INT, recipient TEXT, subject TEXT, message_id TEXT, state INT, queued INT,"
    " tries INT, next_try INT, trouble TEXT);"
    "CREATE INDEX outgoing_by_state ON outgoing (state, priority, id);"
    "CREATE INDEX outgoing_by_message_id ON outgoing (message_id);"
    "CREATE INDEX outgoing_by_seat ON outgoing (seat, state);"
    "CREATE TABLE outgoing_body (outgoing INTEGER PRIMARY KEY, body BLOB);",

    /* 2: The examples that each mail showed */
    "CREATE TABLE shown (outgoing INTEGER PRIMARY KEY, digest TEXT);"
    "CREATE TRIGGER shown_ends AFTER DELETE ON outgoing"
    " BEGIN DELETE FROM shown WHERE outgoing = old.id; END;",

    /* 3: Who has been asked for orders, whose fault a mail is, held games, and the clock */
    "ALTER TABLE outgoing ADD asks INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD deadline INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD sent INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD forget_at INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD blame INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD trouble_kind INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD told_by INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD bounces INT DEFAULT 0;"
    "ALTER TABLE outgoing ADD bounce_reason TEXT DEFAULT '';"
    "UPDATE outgoing SET sent = queued WHERE state = 2;"
    "UPDATE outgoing SET forget_at = 1 WHERE state > 1;"
    "UPDATE outgoing SET blame = 1 WHERE state = 1 OR (state = 0 AND tries > 0);"
    "UPDATE outgoing SET (asks, deadline) = (SELECT round, deadline FROM game WHERE id = game)"
    " WHERE id IN (SELECT max(id) FROM outgoing WHERE priority = 0 AND seat > 0 GROUP BY seat);"
    "DROP INDEX outgoing_by_state;"
    "CREATE INDEX outgoing_by_state ON outgoing (state, priority, tries, id);"
    "CREATE INDEX outgoing_asking ON outgoing (seat, asks) WHERE asks > 0;"
    "CREATE INDEX outgoing_to_forget ON outgoing (forget_at) WHERE forget_at > 0;"
    "ALTER TABLE game ADD hold INT DEFAULT 0;"
    "ALTER TABLE game ADD seen_turn INT DEFAULT 0;"
    "ALTER TABLE game ADD seen_round INT DEFAULT 0;"
    "ALTER TABLE game ADD restored_at_mail INT DEFAULT 0;"
    "CREATE INDEX game_troubled ON game (hold) WHERE hold > 0 OR trouble != '';"
    "CREATE TABLE clock (id INTEGER PRIMARY KEY, latest INT, leapt_from INT, leapt_to INT);",

    /* 4: Fair games, and numbered receipts */
    "ALTER TABLE game ADD signing_secret TEXT DEFAULT '';"
    "ALTER TABLE game ADD lock TEXT DEFAULT '';"
    "ALTER TABLE game ADD lock_round INT DEFAULT 0;"
    "ALTER TABLE game ADD delay_told INT DEFAULT 0;"
    "ALTER TABLE game ADD proposal TEXT DEFAULT '';"
    "ALTER TABLE game ADD consented INT DEFAULT 0;"
    "ALTER TABLE seat ADD receipts INT DEFAULT 0;",

    /* 5: Members. Addresses that differ by a +tag are one person's, unless they share a game */
    "CREATE TABLE member (id INTEGER PRIMARY KEY AUTOINCREMENT, address TEXT, identity TEXT,"
    " name TEXT, zone TEXT, moving_to TEXT DEFAULT '', moving_token TEXT DEFAULT '');"
    "CREATE INDEX member_by_identity ON member (identity);"
    "CREATE TABLE member_address (member INT, address TEXT, PRIMARY KEY (member, address))"
    " WITHOUT ROWID;"
    "ALTER TABLE seat ADD member INT DEFAULT 0;"
    "CREATE INDEX seat_by_member ON seat (member);"
    "UPDATE seat SET member = (SELECT min(id) FROM seat AS own WHERE own.identity = seat.identity"
    " AND (lower(own.address) = lower(seat.address) OR seat.identity NOT IN"
    " (SELECT identity FROM seat GROUP BY game, identity HAVING count(*) > 1)))"
    " WHERE identity != '';"
    "INSERT INTO member (id, address, identity, name, zone) SELECT id, address, identity, name,"
    " coalesce((SELECT zone FROM seat AS own WHERE own.member = seat.id AND zone != ''"
    " ORDER BY id DESC), '') FROM seat WHERE member = id;"
    "UPDATE seat SET zone = (SELECT zone FROM member WHERE id = seat.member)"
    " WHERE member > 0 AND zone = '';"
    "INSERT OR IGNORE INTO member_address SELECT member, lower(address) FROM seat WHERE member > 0;"
    "CREATE TABLE absence (id INTEGER PRIMARY KEY, member INT, begins INT, ends INT);"
    "CREATE INDEX absence_by_member ON absence (member, ends);"
    "CREATE TABLE unsubscribed (identity TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE erasure (id INTEGER PRIMARY KEY, address TEXT, asked INT, first_answer INT);",

    /* 6: Holidays, the digest, questions for the moderators, and deleting a game */
    "CREATE TABLE holiday (first INT, last INT, PRIMARY KEY (first, last)) WITHOUT ROWID;"
    "CREATE TABLE news (id INTEGER PRIMARY KEY, at INT, due INT, game TEXT, text TEXT);"
    "CREATE TABLE question (id INTEGER PRIMARY KEY, token TEXT UNIQUE, mail INT, game INT,"
    " seat INT, member INT, expires INT);"
    "CREATE TRIGGER game_ends AFTER DELETE ON game BEGIN"
    " DELETE FROM alias WHERE seat IN (SELECT id FROM seat WHERE game = old.id);"
    " DELETE FROM held WHERE seat IN (SELECT id FROM seat WHERE game = old.id);"
    " DELETE FROM seat WHERE game = old.id;"
    " DELETE FROM guest WHERE game = old.id;"
    " DELETE FROM reply_key WHERE game = old.id;"
    " DELETE FROM outgoing_body WHERE outgoing IN (SELECT id FROM outgoing WHERE game = old.id);"
    " DELETE FROM outgoing WHERE game = old.id;"
    " DELETE FROM log WHERE game = old.name;"
    " END;",

    /* 7: Approval, standby lists, and games that members make */
    "ALTER TABLE game ADD approval INT DEFAULT 0;"
    "ALTER TABLE game ADD rematch_of INT DEFAULT 0;"
    "ALTER TABLE game ADD starts_by INT DEFAULT 0;"
    "ALTER TABLE guest ADD player TEXT DEFAULT '';"
    "CREATE TRIGGER rematch_ends AFTER DELETE ON game"
    " BEGIN UPDATE game SET rematch_of = 0 WHERE rematch_of = old.id; END;"
    "CREATE TRIGGER waiting_ends AFTER UPDATE OF phase ON game WHEN new.phase = 2"
    " BEGIN DELETE FROM guest WHERE game = new.id AND kind IN (2, 3); END;",

    /* 8: Who left a vacant seat, for the table */
    "ALTER TABLE seat ADD leaver INT DEFAULT 0;",

    /* 9: Members who have only ever played under another's name */
    "ALTER TABLE member ADD is_heir INT DEFAULT 0;",
};

/* How many migrations the file has had. */
static bool read_version(Store *store, int *version, Error *error)
{
    *version = (int)sql_number(store, "PRAGMA user_version", NULL);
    bool is_ours = sql_number(store, "PRAGMA application_id", NULL) == APPLICATION_ID ||
                   sql_number(store, "SELECT count(*) FROM sqlite_schema", NULL) == 0;
    if (!store_ok(store, error))
        return false;
    if (!is_ours || *version < 0)
        return FAIL(error, ERROR_DATA, "%s is another program's database; move it away",
                    store->path);
    if (*version > COUNT_OF(migrations))
        return FAIL(error, ERROR_DATA,
                    "%s is from a newer pbem (its format is %d, and this one knows up to %d); it "
                    "was left untouched, so install the newer version",
                    store->path, *version, COUNT_OF(migrations));
    return true;
}

bool schema_migrate(Store *store, Error *error)
{
    int version = 0;
    if (!read_version(store, &version, error))
        return false;
    if (version == COUNT_OF(migrations))
        return true;

    sql_run(store, "PRAGMA page_size = 8192", NULL);
    sql_run(store, "PRAGMA journal_mode = WAL", NULL);
    store_begin(store, FOR_WRITING);

    /* Another process may have got here first. */
    if (!read_version(store, &version, error)) {
        store_roll_back(store);
        return false;
    }
    for (; version < COUNT_OF(migrations); version++) {
        const char *sql =
            string_format(store->arena, "%s PRAGMA user_version = %d; PRAGMA application_id = %d;",
                          migrations[version], version + 1, APPLICATION_ID);
        sql_execute(store, sql);
    }
    return store_commit(store, error);
}
