#include "pbem/notify/overview.h"

#include "base/json_text.h"
#include "pbem/audit/beacon.h"
#include "pbem/match/waiting.h"
#include "pbem/notify/limits.h"
#include "pbem/notify/troubles.h"
#include "pbem/store/calendar.h"
#include "pbem/store/guests.h"
#include "pbem/store/outgoing.h"

static const char *const phases[] = {
    [PHASE_OPEN] = "open", [PHASE_RUNNING] = "running", [PHASE_FINISHED] = "finished"};

static const char *seat_status(const Match *match, const SeatRow *seat, bool out)
{
    if (out)
        return "out";
    if (seat->role != ROLE_PERSON)
        return seat->role == ROLE_BOT ? "bot" : "vacant";
    if (match->row->phase != PHASE_RUNNING)
        return "seated";
    if (match_is_locked(match))
        return "locked";
    if (!match_expects(match, seat))
        return "away";
    if (seat->ready)
        return "ready";
    return seat->wrote ? "written" : "awaited";
}

static void put_players(Json *json, const Match *match, bool addresses)
{
    const Standing *standings =
        match->game.state ? game_standings(match->arena, &match->game) : NULL;
    Json *players = json_put_array(json, "players");
    for (int number = 0; number < match->seats.count; number++) {
        const SeatRow *seat = &match->seats.items[number];
        Json *player = json_put_object(players, NULL);
        json_put_string(player, "name", seat->name);
        if (addresses)
            json_put_string(player, "address", *seat->address ? seat->address : NULL);
        json_put_string(player, "status",
                        seat_status(match, seat, standings && standings[number].out));
        json_put_int(player, "misses", seat->misses);
        if (standings) {
            json_put_int(player, "score", standings[number].score);
            json_put_int(player, "rank", standings[number].rank);
        }
    }
}

static Json *overview_of_row(Arena *arena, const GameRow *row, const char *zone)
{
    Json *json = json_object(arena);
    json_put_string(json, "name", row->name);
    json_put_string(json, "rules", row->rules);
    json_put_string(json, "state", phases[row->phase]);
    json_put_bool(json, "paused", row->pause != PAUSE_NONE);
    json_put_bool(json, "held", row->hold != HOLD_NONE);
    json_put_bool(json, "running", row->phase == PHASE_RUNNING);
    json_put_int(json, "turn", row->turn);
    json_put_int(json, "turns", row->turns);
    bool has_deadline = row->deadline && !row->pause;
    json_put_string(json, "deadline", has_deadline ? moment_iso(arena, row->deadline) : NULL);
    json_put_string(json, "deadline_words",
                    has_deadline ? moment_words(arena, row->deadline, zone) : NULL);
    json_put_bool(json, "fair", *row->signing_secret);
    if (row->lock_round) {
        json_put_int(json, "lock_round", row->lock_round);
        json_put_string(json, "rolled_at", moment_words(arena, beacon_time(row->lock_round), zone));
    }
    json_put_string(json, "schedule", row->schedule);
    json_put_string(json, "timezone", row->zone);
    json_put_bool(json, "invite_only", row->invite_only || row->starts_by);
    json_put_bool(json, "approval", row->approval);
    json_put_string(json, "starts_by",
                    row->starts_by && row->phase == PHASE_OPEN
                        ? moment_words(arena, row->starts_by, zone)
                        : NULL);
    json_put_string(json, "trouble", *row->trouble ? row->trouble : NULL);
    return json;
}

/* A list, and the same in words under another key. */
static void put_names(Json *json, Arena *arena, const char *key, Strings names, const char *last)
{
    json_put_strings(json, key, names.items, names.count);
    json_put_string(json, string_format(arena, "%s_words", key),
                    string_join(arena, names.items, names.count, ", ", last));
}

static void put_options(Json *json, const Match *match)
{
    Strings settings = {0};
    JSON_EACH (option, json_put(json, "options", match->game.options)) {
        const char *value = json_is_bool(option)     ? (json_is_true(option) ? "yes" : "no")
                            : json_is_string(option) ? json_string(option)
                            : json_is_number(option) ? json_canonical(match->arena, option)
                                                     : "(from a file)";
        PUSH(match->arena, settings, string_format(match->arena, "%s=%s", json_key(option), value));
    }
    json_put_string(json, "options_words",
                    string_join(match->arena, settings.items, settings.count, ", ", ", "));
}

static void put_vacancies(Json *json, const Match *match)
{
    Strings vacant = {0};
    EACH (const SeatRow, seat, match->seats) {
        if (match_is_vacant(match, seat))
            PUSH(match->arena, vacant, seat->name);
    }
    put_names(json, match->arena, "vacancies", vacant, " and ");
}

static Strings not_seated(const Match *match, Strings addresses)
{
    Strings rest = {0};
    EACH (const char *, address, addresses) {
        bool is_seated = false;
        EACH (const SeatRow, seat, match->seats)
            is_seated |= string_equal_any_case(seat->address, *address);
        if (!is_seated)
            PUSH(match->arena, rest, *address);
    }
    return rest;
}

static void put_guests(Json *json, const Match *match)
{
    Arena *arena = match->arena;
    Store *store = match->host->store;
    RowId game = match->row->id;
    Strings invited = {0};
    Strings standby = {0};
    if (match->row->phase != PHASE_FINISHED) {
        invited = not_seated(match, guests_addresses(store, arena, game, GUEST_INVITED));
        standby = guests_standbys(store, arena, game);
    }
    put_names(json, arena, "invited", invited, " and ");
    put_names(json, arena, "applicants", guests_addresses(store, arena, game, GUEST_APPLYING),
              " and ");
    put_names(json, arena, "standby", standby, " and ");
}

static void put_grace(Json *json, const Match *match, const char *zone)
{
    const GameRow *row = match->row;
    Moment end = row->deadline + row->grace;
    bool runs = row->deadline && !row->pause && !row->waited && row->deadline <= match->host->now &&
                match->host->now < end && match_awaited(match).count > 0;
    json_put_string(json, "grace_until", runs ? moment_iso(match->arena, end) : NULL);
    json_put_string(json, "grace_until_words", runs ? moment_words(match->arena, end, zone) : NULL);
}

Json *overview_of_game(const Match *match, const char *zone, bool addresses)
{
    Json *json = overview_of_row(match->arena, match->row, zone);
    json_put_int(json, "free_seats", match_free_seats(match));
    put_players(json, match, addresses);
    Strings awaited = match_is_locked(match) ? (Strings){0} : match_awaited(match);
    put_names(json, match->arena, "awaited", awaited, " or ");
    put_names(json, match->arena, "winners", match_winners(match), " and ");
    put_options(json, match);
    put_vacancies(json, match);
    if (addresses)
        put_guests(json, match);
    put_grace(json, match, zone);
    return json;
}

Json *overview_of_queue(Host *host, Arena *arena, RowId game)
{
    Json *json = json_array(arena);
    OutgoingRows unsent = outgoing_unsent(host->store, arena);
    EACH (const OutgoingRow, mail, unsent) {
        bool queued = mail->state == OUTGOING_QUEUED;
        bool is_about_to_go = host->progress.queued && mail->queued >= host->now && !mail->tries;
        if ((game && mail->game != game) || (queued && is_about_to_go))
            continue;
        Json *item = json_put_object(json, NULL);
        json_put_int(item, "id", (int)mail->id);
        json_put_string(item, "state", queued ? "queued" : "failed");
        json_put_string(item, "kind", mail->kind);
        json_put_string(item, "to", mail->recipient);
        json_put_string(item, "subject", mail->subject);
        json_put_string(item, "queued", moment_iso(arena, mail->queued));
        json_put_int(item, "tries", mail->tries);
        json_put_string(item, "next_try",
                        queued && mail->next_try ? moment_iso(arena, mail->next_try) : NULL);
        json_put_string(item, "trouble", *mail->trouble ? mail->trouble : NULL);
    }
    return json;
}

Json *overview_of_troubles(Host *host, Arena *arena, RowId game)
{
    Json *json = json_array(arena);
    Troubles troubles = troubles_find(host->store, arena, host->now);
    EACH (const Trouble, trouble, troubles) {
        if (game && trouble->game && trouble->game != game)
            continue;
        Json *item = json_put_object(json, NULL);
        json_put_string(item, "topic", trouble->topic);
        json_put_bool(item, "fails_runs", trouble->gravity != TROUBLE_WARNING);
        json_put_string(item, "text", trouble->error.message);
    }
    return json;
}

Json *overview_of_holidays(Host *host, Arena *arena)
{
    Json *json = json_array(arena);
    Holidays holidays = calendar_holidays(host->store, arena, day_earliest(host->now));
    EACH (const Holiday, holiday, holidays) {
        Json *item = json_put_object(json, NULL);
        json_put_string(item, "from", day_iso(arena, holiday->first));
        json_put_string(item, "to", day_iso(arena, holiday->last));
        json_put_string(item, "dates", holiday_words(arena, *holiday));
    }
    return json;
}

Json *overview_of_home(Host *host, Arena *arena)
{
    Json *json = json_object(arena);
    Json *games = json_put_array(json, "games");
    Strings names = games_names(host->store, arena);
    Arena *scratch = arena_new();
    for (int i = 0; i < names.count; i++) {
        arena_reset(scratch);
        Error error;
        GameRow *row = games_by_name(host->store, scratch, names.items[i]);
        const Match *match = row ? match_load(host, scratch, row, &error) : NULL;
        if (match) {
            json_put(games, NULL, overview_of_game(match, row->zone, true));
        } else if (row) {
            row->trouble = error.message;
            json_put(games, NULL, overview_of_row(scratch, row, row->zone));
        }
    }
    arena_free(scratch);
    json_put(json, "holidays", overview_of_holidays(host, arena));
    json_put(json, "unsent", overview_of_queue(host, arena, 0));
    json_put(json, "troubles", overview_of_troubles(host, arena, 0));
    Moment next_run = limits_next_run(host, -1);
    next_run = next_run > host->now ? next_run : host->now;
    json_put_string(json, "next_run", next_run == NEVER ? NULL : moment_iso(arena, next_run));
    return json;
}
