#include "pbem/match/match.h"

#include "base/json_text.h"
#include "engine/registry.h"
#include "pbem/audit/beacon.h"
#include "pbem/store/calendar.h"

GameRow *match_find_row(Host *host, Arena *arena, const char *name, Error *error)
{
    GameRow *row = games_by_name(host->store, arena, name);
    if (row)
        return row;
    Strings names = games_names(host->store, arena);
    const char *nearest = string_nearest(name, names.items, names.count);
    if (store_ok(host->store, error))
        error_set(error, ERROR_DATA, "there is no game called \"%s\"%s; `pbem status` lists them",
                  name, nearest ? string_format(arena, " (did you mean %s?)", nearest) : "");
    return NULL;
}

Match *match_find(Host *host, Arena *arena, const char *name, Error *error)
{
    GameRow *row = match_find_row(host, arena, name, error);
    return row ? match_load(host, arena, row, error) : NULL;
}

void match_name_seats(Match *match)
{
    const char **names = NEW_ARRAY(match->arena, const char *, match->seats.count);
    for (int i = 0; i < match->seats.count; i++)
        names[i] = match->seats.items[i].name;
    match->game.names = names;
    match->game.seats = match->seats.count;
}

static bool load_game(Match *match, Error *error)
{
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    Game *game = &match->game;
    game->version = row->version;
    game->turns = row->turns;
    game->rules = rules_find(arena, row->rules, error);
    game->options = game->rules ? json_parse(arena, string_bytes(row->options), error) : NULL;
    if (!game->options || !schedule_parse(row->schedule, row->zone, &(Schedule){0}, error))
        return false;
    if (!*row->state)
        return true;
    const Json *state = json_parse(arena, string_bytes(row->state), error);
    return state && game_configure(arena, game, error) && game_load(arena, game, state, error);
}

static Vouched as_it_stands(const Match *match, const SeatRow *seat)
{
    return (Vouched){.previous = match->row->last_hash,
                     .attempt = match->row->attempt,
                     .number = seat->receipts,
                     .present = seat->wrote && !seat->away,
                     .orders = seat->orders};
}

Vouched match_vouched(const Match *match, const SeatRow *seat)
{
    Vouched before = match->saved[match_seat_number(match, seat)];
    Vouched now = as_it_stands(match, seat);
    if (match->row->phase == PHASE_OPEN || before.attempt != now.attempt ||
        !string_equal(before.previous, now.previous))
        before = (Vouched){.orders = seat->carried};
    bool changed = now.present != before.present || !string_equal(now.orders, before.orders);
    now.number = before.number + changed;
    return now;
}

Match *match_load(Host *host, Arena *arena, GameRow *row, Error *error)
{
    Match *match = NEW(arena, Match);
    *match = (Match){.arena = arena,
                     .host = host,
                     .row = row,
                     .seats = seats_of_game(host->store, arena, row->id)};
    match_name_seats(match);
    for (int number = 0; number < match->seats.count && number < MOST_SEATS; number++) {
        match->stored[number] = match->seats.items[number];
        match->saved[number] = as_it_stands(match, &match->seats.items[number]);
    }
    if (load_game(match, error))
        return match;
    error_set(error, ERROR_DATA, "game %s is damaged (%s); restore a backup", row->name,
              error->message);
    return NULL;
}

SeatRow *match_find_seat(const Match *match, const char *name, Error *error)
{
    Arena *arena = match->arena;
    int seat = game_seat_named(arena, &match->game, name);
    if (seat != NO_SEAT)
        return &match->seats.items[seat];
    error_set(error, ERROR_DATA, "%s has no player \"%s\"; it has %s", match->row->name, name,
              match->seats.count
                  ? string_join(arena, match->game.names, match->seats.count, ", ", " and ")
                  : "none yet");
    return NULL;
}

SeatRow *match_seat_by_id(const Match *match, RowId id)
{
    EACH (SeatRow, seat, match->seats) {
        if (seat->id == id)
            return seat;
    }
    return NULL;
}

int match_seat_number(const Match *match, const SeatRow *seat)
{
    return seat ? (int)(seat - match->seats.items) : NO_SEAT;
}

int match_people(const Match *match)
{
    int people = 0;
    EACH (const SeatRow, seat, match->seats)
        people += seat->role == ROLE_PERSON;
    return people;
}

int match_last_turn(const Match *match)
{
    return match->row->turn - (match->row->phase != PHASE_FINISHED);
}

bool match_require_running(const Match *match, Error *error)
{
    const char *name = match->row->name;
    if (match->row->phase == PHASE_OPEN)
        return FAIL(error, ERROR_DATA, "%s has not started; `pbem start %s` starts it", name, name);
    if (match->row->phase == PHASE_FINISHED)
        return FAIL(error, ERROR_DATA, "%s is finished", name);
    return true;
}

bool match_is_fair(const Match *match)
{
    return *match->row->signing_secret != '\0';
}

bool match_is_locked(const Match *match)
{
    return match->row->lock_round > 0;
}

bool match_require_unlocked(const Match *match, Error *error)
{
    const GameRow *row = match->row;
    if (match_is_locked(match))
        return FAIL(error, ERROR_DATA, "turn %d of %s is locked, and its dice come at %s",
                    row->turn, row->name,
                    moment_words(match->arena, beacon_time(row->lock_round), row->zone));
    return match_require_running(match, error);
}

bool match_require_consent(const Match *match, Error *error)
{
    return !match_is_fair(match) || match->consent || match->row->phase == PHASE_OPEN ||
           FAIL(error, ERROR_DATA, "%s is a fair game, so its players must agree to that",
                match->row->name);
}

bool match_require_unheld(const Match *match, Error *error)
{
    return match->row->hold != HOLD_FOR_RESTORE ||
           FAIL(error, ERROR_DATA,
                "%s is held, since the database is older than its mail; see `pbem restore --help`",
                match->row->name);
}

const char *match_zone(const Match *match, const SeatRow *seat)
{
    return seat && *seat->zone ? seat->zone : match->row->zone;
}

Schedule match_schedule(const Match *match)
{
    Schedule schedule = {0};
    Error unused; /* match_load has checked it */
    schedule_parse(match->row->schedule, match->row->zone, &schedule, &unused);
    schedule.holidays =
        calendar_holidays(match->host->store, match->arena, day_earliest(match->host->now));
    return schedule;
}

Moment match_fresh_deadline(Match *match)
{
    Schedule schedule = match_schedule(match);
    schedule_settle(&schedule, match->host->now);
    match->row->schedule = schedule_text(match->arena, &schedule);
    return schedule_deadline(&schedule, match->host->now);
}

Strings match_winners(const Match *match)
{
    Strings names = {0};
    if (match->row->phase != PHASE_FINISHED || !match->game.state)
        return names;
    const Standing *standings = game_standings(match->arena, &match->game);
    for (int seat = 0; seat < match->seats.count; seat++) {
        if (standings[seat].rank == 1)
            PUSH(match->arena, names, match->game.names[seat]);
    }
    return names;
}

int match_most_seats(const Match *match)
{
    return match->row->full_at ? match->row->full_at : match->game.rules->most_seats;
}

bool match_is_vacant(const Match *match, const SeatRow *seat)
{
    return match->row->phase == PHASE_RUNNING && seat->role == ROLE_VACANT &&
           !game_standings(match->arena, &match->game)[match_seat_number(match, seat)].out;
}

int match_free_seats(const Match *match)
{
    if (match->row->phase == PHASE_OPEN)
        return match_most_seats(match) - match->seats.count;
    int vacant = 0;
    EACH (const SeatRow, seat, match->seats)
        vacant += match_is_vacant(match, seat);
    return vacant;
}
