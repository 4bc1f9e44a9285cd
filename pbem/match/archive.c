#include "pbem/match/archive.h"

#include "base/json_text.h"
#include "pbem/audit/export.h"
#include "pbem/audit/record.h"
#include "pbem/store/records.h"
#include "pbem/system/signing.h"

Json *archive_turn(Host *host, Arena *arena, const GameRow *row, int turn, Error *error)
{
    const char *body = records_of_turn(host->store, arena, row->id, turn);
    if (body)
        return json_parse(arena, string_bytes(body), error);
    if (row->phase == PHASE_RUNNING && turn >= row->turn)
        error_set(error, ERROR_DATA, "turn %d of %s has not been resolved; turn %d is the open one",
                  turn, row->name, row->turn);
    else
        error_set(error, ERROR_DATA, "%s has had no turn %d", row->name, turn);
    return NULL;
}

static Json *parse_all(Arena *arena, Strings bodies, Error *error)
{
    Json *records = json_array(arena);
    Arena *scratch = arena_new();
    for (int i = 0; records && i < bodies.count; i++) {
        arena_reset(scratch);
        const Json *record = json_parse(scratch, string_bytes(bodies.items[i]), error);
        json_put(records, NULL, record);
        records = record ? records : NULL;
    }
    arena_free(scratch);
    return records;
}

Json *archive_of(Host *host, Arena *arena, const GameRow *row, Error *error)
{
    const Json *records = parse_all(arena, records_all(host->store, arena, row->id, false), error);
    const Json *superseded =
        parse_all(arena, records_all(host->store, arena, row->id, true), error);
    if (records && superseded)
        return export_make(arena, row->name, records, superseded);
    error_prefix(error, "a record of %s is damaged", row->name);
    return NULL;
}

/* Begins a transaction, which the caller ends if it gets a row. */
static GameRow *open_game(Arena *arena, const char *home, const char *name, Host **host,
                          Error *error)
{
    *host = host_open(arena, home, error);
    if (!*host)
        return NULL;
    store_begin((*host)->store, FOR_READING);
    GameRow *row = match_find_row(*host, arena, name, error);
    if (!row)
        host_settle(*host, false, error);
    return row;
}

Json *archive_export(Arena *arena, const char *home, const char *game_name, Error *error)
{
    Host *host = NULL;
    const GameRow *row = open_game(arena, home, game_name, &host, error);
    Json *export = row ? archive_of(host, arena, row, error) : NULL;
    return row && host_settle(host, export != NULL, error) ? export : NULL;
}

Json *archive_record(Arena *arena, const char *home, const char *game_name, int turn, Error *error)
{
    Host *host = NULL;
    const GameRow *row = open_game(arena, home, game_name, &host, error);
    Json *record = row ? archive_turn(host, arena, row, turn, error) : NULL;
    return row && host_settle(host, record != NULL, error) ? record : NULL;
}

/* How the game in the home differs from what its last record, or its beginning, says; or NULL. */
static const char *departure(const Match *match, const Json *record)
{
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    const Json *state = game_save(arena, &match->game);
    if (!record) {
        Game fresh = match->game;
        game_begin(arena, &fresh);
        return json_difference(arena, state, game_save(arena, &fresh));
    }
    if (!string_equal(row->last_hash, json_get_string(record, "hash", "")))
        return "it names another record as the last";
    if (!record_comes_from(record, row->seed))
        return "its game seed is not the one that the turns came from";
    const char *options = json_difference(arena, match->game.options, json_get(record, "options"));
    return options ? options : json_difference(arena, state, json_get(record, "after"));
}

static bool check_state(Host *host, Arena *arena, GameRow *row, Error *error)
{
    const Match *match = match_load(host, arena, row, error);
    const Json *record = match && *row->last_hash
                             ? archive_turn(host, arena, row, match_last_turn(match), error)
                             : NULL;
    if (!match || (*row->last_hash && !record)) {
        error->kind = ERROR_AUDIT;
        return false;
    }
    const char *what = match->game.state ? departure(match, record) : NULL;
    if (what)
        return FAIL(error, ERROR_AUDIT,
                    "at turn %d, the game in the home does not follow from its records: %s",
                    row->turn, what);
    return true;
}

static bool read_record(Arena *arena, const Filed *filed, Bytes *text, Error *error)
{
    const Host *host = filed->holder;
    *text = records_by_id(host->store, arena, filed->at);
    return store_ok(host->store, error);
}

static FiledList filed_records(const Host *host, Arena *arena, const GameRow *row, bool superseded)
{
    FiledList list = {0};
    RowIds ids = records_ids(host->store, arena, row->id, superseded);
    EACH (const RowId, id, ids)
        PUSH(arena, list, ((Filed){.read = read_record, .holder = host, .at = *id}));
    return list;
}

bool archive_audit_game(Host *host, Arena *arena, GameRow *row, Evidence *evidence, Chain *chain,
                        Error *error)
{
    Exhibit game = {.game_name = row->name,
                    .is_whole_game = true,
                    .records = filed_records(host, arena, row, false),
                    .superseded = filed_records(host, arena, row, true)};
    *evidence = (Evidence){.checkers = &signing_checkers};
    PUSH(arena, evidence->exhibits, game);
    return audit_evidence(arena, evidence, chain, error) && check_state(host, arena, row, error);
}

bool archive_audit(Arena *arena, const char *home, const char *game_name, Evidence *evidence,
                   Chain *chain, Error *error)
{
    Host *host = NULL;
    GameRow *row = open_game(arena, home, game_name, &host, error);
    return row &&
           host_settle(host, archive_audit_game(host, arena, row, evidence, chain, error), error);
}
