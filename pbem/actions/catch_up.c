#include "pbem/actions/catch_up.h"

#include "base/json_text.h"
#include "engine/core/sheet.h"
#include "pbem/actions/rounds.h"
#include "pbem/actions/setback.h"
#include "pbem/audit/record_open.h"
#include "pbem/match/archive.h"
#include "pbem/match/keys.h"
#include "pbem/match/saving.h"
#include "pbem/match/sheets.h"
#include "pbem/store/records.h"
#include "pbem/system/signing.h"

static const char *hash_of(const Json *record)
{
    return json_get_string(record, "hash", "");
}

static Strings stored_hashes(const Match *match)
{
    Strings hashes = {0};
    for (int superseded = 0; superseded <= 1; superseded++) {
        Strings bodies = records_all(match->host->store, match->arena, match->row->id, superseded);
        Arena *scratch = arena_new();
        EACH (const char *, body, bodies) {
            Error unused; /* the audit will say */
            const Json *record = json_parse(scratch, string_bytes(*body), &unused);
            PUSH(match->arena, hashes, string_copy(match->arena, hash_of(record)));
            arena_reset(scratch);
        }
        arena_free(scratch);
    }
    return hashes;
}

/* True if the record comes after the game's last, or takes its place. */
static bool follows(const GameRow *row, const Json *record, Strings stored)
{
    if (!string_equal(json_get_string(record, "game", ""), row->name) ||
        !record_comes_from(record, row->seed) || strings_hold(stored, hash_of(record)))
        return false;
    bool replaces = false;
    JSON_EACH (action, json_get(record, "actions")) {
        const char *supersedes = json_get_string(action, "supersedes", NULL);
        if (supersedes && !strings_hold(stored, supersedes))
            return false;
        replaces = replaces || (supersedes && string_equal(supersedes, row->last_hash));
    }
    return replaces || string_equal(json_get_string(record, "previous", ""), row->last_hash);
}

static bool find_next(const GameRow *row, RecordPile pile, Strings stored, const Json **next,
                      Error *error)
{
    *next = NULL;
    EACH (const Json *, record, pile) {
        if (!follows(row, *record, stored))
            continue;
        if (*next && !string_equal(hash_of(*next), hash_of(*record)))
            return FAIL(error, ERROR_DATA,
                        "there are two different records of turn %d of %s, %.*s and %.*s; give "
                        "only the one that the players have",
                        json_get_int(*next, "turn", 0), row->name, SHORT_HASH_DIGITS,
                        hash_of(*next), SHORT_HASH_DIGITS, hash_of(*record));
        *next = *record;
    }
    return true;
}

/* The keys come out as they did the first time, so the players' replies are known again. */
static void open_round(Match *match, int attempt)
{
    round_open(match, attempt);
    EACH (const SeatRow, seat, match->seats) {
        if (seat->role == ROLE_PERSON)
            key_issue(match, seat);
    }
}

/* A stand-in's orders are not the person's, who keeps those that they had. */
static bool carry_orders(Match *match, const Json *record, const OpenRecord *opened, Error *error)
{
    for (int number = 0; number < match->seats.count; number++) {
        SeatRow *seat = &match->seats.items[number];
        Desk desk = {.sheet = opened->sheets[number]};
        bool stood_in =
            seat->role == ROLE_PERSON && json_is_true(json_at(json_get(record, "by_bot"), number));
        if (stood_in && !match_desk(match, seat, &desk, error))
            return false;
        Sheet carried = orders_carry(match->arena, &match->game, number, &desk.sheet);
        match_reset_seat(match, seat, &carried);
        seat->misses = stood_in ? seat->misses : 0;
    }
    return true;
}

static bool take_record(Match *match, const Json *record, Error *error)
{
    GameRow *row = match->row;
    OpenRecord opened;
    if (!record_open(match->arena, record, &opened, error))
        return false;
    if (opened.game.seats != match->seats.count)
        return FAIL(error, ERROR_DATA, "%s had %d players, but this backup has seated %d",
                    row->name, opened.game.seats, match->seats.count);
    int turn = json_get_int(record, "turn", 0);
    int attempt = json_get_int(record, "attempt", 1);
    bool replaces = !string_equal(json_get_string(record, "previous", ""), row->last_hash);
    const Json *replaced =
        replaces ? archive_turn(match->host, match->arena, row, turn, error) : NULL;
    if (replaces && !replaced)
        return false;

    /* Starting and reopening each asked for orders, and left no record of their own. */
    match->game = opened.game;
    if (row->phase == PHASE_OPEN || (replaces && attempt > json_get_int(replaced, "attempt", 1)))
        open_round(match, attempt);
    EACH (SeatRow, seat, match->seats) {
        seat->carried = replaces ? seat->earlier : seat->carried;
        seat->away -= !replaces && !match_is_locked(match) && seat->away > 0;
    }
    records_supersede(match->host->store, row->id, turn);
    records_add(match->host->store, row->id, turn, json_canonical(match->arena, record));
    row->turn = turn;
    row->last_hash = hash_of(record);
    row->actions = "[]";

    record_replay_silently(match->arena, &opened);
    match->game = opened.game;
    if (!carry_orders(match, record, &opened, error))
        return false;
    open_round(match, 1);
    return true;
}

static bool locks_open_turn(const Match *match, const Json *paper)
{
    const GameRow *row = match->row;
    return json_get(paper, "chain") && json_get_int(paper, "attempt", 0) == row->attempt &&
           string_equal(json_get_string(paper, "previous", ""), row->last_hash) &&
           string_equal(json_get_string(paper, "key", ""),
                        signing_key(match->arena, row->signing_secret));
}

/* A second lock for the turn would be a second roll. */
static bool take_lock(Match *match, RecordPile pile)
{
    GameRow *row = match->row;
    if (!match_is_fair(match) || match_is_locked(match) || row->phase != PHASE_RUNNING)
        return false;
    EACH (const Json *, paper, pile) {
        if (!locks_open_turn(match, *paper))
            continue;
        row->lock = json_canonical(match->arena, *paper);
        row->lock_round = json_get_int(*paper, "round", 0);
        row->deadline = 0;
        EACH (SeatRow, seat, match->seats)
            seat->away -= seat->away > 0;
        return true;
    }
    return false;
}

static bool is_level_with_mail(const Match *match)
{
    const GameRow *row = match->row;
    bool awaits_dice = match_is_locked(match) && row->seen_turn <= row->turn;
    return row->round + awaits_dice >= row->seen_round;
}

bool catch_up(Match *match, RecordPile pile, int *taken, Error *error)
{
    GameRow *row = match->row;
    Strings stored = stored_hashes(match);
    const Json *next = NULL;
    for (*taken = 0;; ++*taken) {
        if (!find_next(row, pile, stored, &next, error))
            return false;
        if (!next)
            break;
        if (!take_record(match, next, error))
            return false;
        PUSH(match->arena, stored, hash_of(next));
    }
    *taken += take_lock(match, pile);
    if (*taken == 0)
        return true;
    if (is_level_with_mail(match) &&
        !setback_end(match, match_is_locked(match) ? "caught_up_to_lock" : "caught_up", error))
        return false;
    match_save(match);
    return archive_audit_game(match->host, match->arena, row, &(Evidence){0}, &(Chain){0}, error);
}
