#include "pbem/notify/reports.h"

#include "base/json_text.h"
#include "pbem/audit/record.h"
#include "pbem/audit/record_open.h"
#include "pbem/match/archive.h"
#include "pbem/match/match.h"
#include "pbem/match/sheets.h"
#include "pbem/match/waiting.h"
#include "pbem/notify/overview.h"
#include "pbem/render/story.h"
#include "pbem/store/absences.h"
#include "pbem/store/guests.h"
#include "pbem/store/held.h"

bool report_recall(const Match *match, int turn, Telling *telling, Error *error)
{
    const GameRow *row = match->row;
    *telling = (Telling){.game = &match->game};
    if (!match->game.state)
        return FAIL(error, ERROR_DATA, "%s has not started, so it has no reports", row->name);
    if (turn == REPORT_LATEST && !*row->last_hash)
        return true;
    if (turn == REPORT_LATEST)
        turn = match_last_turn(match);

    OpenRecord *opened = NEW(match->arena, OpenRecord);
    telling->record = archive_turn(match->host, match->arena, row, turn, error);
    if (!telling->record || !record_open(match->arena, telling->record, opened, error))
        return false;
    telling->events = record_replay(match->arena, opened).events;
    telling->game = &opened->game;
    return true;
}

static const Json *seat_entry(const Json *record, const char *list, int seat)
{
    return seat == NO_SEAT ? NULL : json_at(json_get(record, list), seat);
}

static void put_record(Json *data, const Json *record, int seat)
{
    Json *audit = json_put_object(data, "record");
    json_put_format(audit, "played", "%d", json_get_int(record, "turn", 0));
    json_put_format(audit, "short_hash", "%.*s", SHORT_HASH_DIGITS,
                    json_get_string(record, "hash", ""));
    static const char *const copied[] = {"seed", "game_seed", "called_off", "actions"};
    for (int i = 0; i < COUNT_OF(copied); i++)
        json_put(audit, copied[i], json_get(record, copied[i]));
    json_put(audit, "orders", seat_entry(record, "orders", seat));
    json_put_bool(audit, "by_bot", json_is_true(seat_entry(record, "by_bot", seat)));
}

static void put_outcome(Json *data, const Match *match, const Desk *desk)
{
    const Game *game = desk->game;
    json_put_bool(data, "out",
                  desk->seat != NO_SEAT && game_standings(desk->arena, game)[desk->seat].out);
    if (!game->over)
        return;
    json_put(data, "result", story_result(desk->arena, game, desk->seat));
    json_put_bool(data, "solo", game->seats == 1);
    json_put_bool(data, "rematch",
                  desk->seat != NO_SEAT && match->host->settings.member_games != MEMBER_GAMES_NONE);
    json_put(data, "players",
             json_get(overview_of_game(match, match->row->zone, false), "players"));
}

void report_put_away(Json *data, const Match *match, const SeatRow *seat)
{
    const Host *host = match->host;
    DateSpans booked = absences_of(host->store, match->arena, seat->member, host->now);
    json_put_int(data, "away", seat->away);
    json_put_bool(data, "still_away", match_is_away(match, seat));
    if (booked.count > 0 && booked.items[0].begins <= host->now)
        json_put_string(
            data, "away_until",
            moment_words(match->arena, booked.items[0].ends - 1, match_zone(match, seat)));
}

static void put_absence(Json *data, const Match *match, const SeatRow *seat)
{
    int limit = match->row->misses;
    json_put_int(data, "missed", seat->misses);
    report_put_away(data, match, seat);
    json_put_bool(data, "lapsed",
                  held_is_waiting(match->host->store, seat->id, match->row->round - 1));
    json_put_bool(data, "stand_in_next", limit > 0 && seat->misses >= limit);
}

static const char *subject_of(Arena *arena, const Telling *telling, bool is_current)
{
    const Game *game = telling->game;
    if (!telling->record)
        return string_format(arena, "%s begins", game->rules->title);
    int turn = json_get_int(telling->record, "turn", 0);
    if (game->over)
        return string_format(arena, "turn %d report, and the end", turn);
    return string_format(arena, "turn %d report%s", turn, is_current ? "" : ", again");
}

static void put_words(Mailing *mailing, const Telling *telling, const Desk *desk,
                      bool asks_for_orders)
{
    Templates *templates = mailing->match->host->templates;
    const Rules *rules = desk->game->rules;
    const Json *story = story_data(templates, desk, telling->events);
    bool played = telling->record && !json_get_bool(telling->record, "called_off");
    if (played || !telling->record)
        json_put_string(
            mailing->data, "body",
            story_part(templates, desk->arena, rules, played ? "report" : "welcome", story));
    if (played)
        json_put_string(mailing->data, "appendix",
                        story_appendix(templates, desk->arena, rules, story));
    if (asks_for_orders)
        json_put_string(mailing->data, "order_help",
                        story_part(templates, desk->arena, rules, "orders", story));
    if (telling->for_newcomer) {
        Json *newcomer = json_put_object(mailing->data, "newcomer");
        json_put_string(newcomer, "title", rules->title);
        json_put_string(newcomer, "credit", rules->credit);
        json_put_string(newcomer, "rules",
                        story_part(templates, desk->arena, rules, "rules", newcomer));
    }
    if (rules->draw)
        rules->draw(desk, telling->events, &mailing->pictures);
}

bool report_write(const Match *match, const SeatRow *seat, const Telling *telling, Mailing *mailing,
                  Error *error)
{
    Arena *arena = match->arena;
    bool is_current =
        string_equal(json_get_string(telling->record, "hash", ""), match->row->last_hash);
    Desk desk = {.arena = arena, .game = telling->game, .seat = match_seat_number(match, seat)};
    if (is_current && !match_desk(match, seat, &desk, error))
        return false;

    Json *data = json_object(arena);
    Priority priority = seat ? PRIORITY_REPORT : PRIORITY_NOTICE;
    *mailing = (Mailing){.kind = telling->record ? "report" : "welcome",
                         .priority = telling->asked_for ? PRIORITY_ANSWER : priority,
                         .subject = subject_of(arena, telling, is_current),
                         .data = data,
                         .match = match,
                         .seat = seat,
                         .has_audit_trail = true};
    mailing->asks = seat && is_current && !desk.game->over;
    json_put_string(data, "notice", telling->notice);
    json_put_bool(data, "current", is_current);
    json_put_bool(data, "forced", telling->forced);
    json_put_bool(data, "seed_by_hand", match->row->seed_by_hand);
    put_outcome(data, match, &desk);
    mailing_put_orders(data, &desk);
    put_words(mailing, telling, &desk, mailing->asks && !json_get_bool(data, "out"));
    if (seat && is_current)
        put_absence(data, match, seat);
    if (telling->record) {
        put_record(data, telling->record, desk.seat);
        Attachment record = {
            .name = string_format(arena, "turn-%d.json", json_get_int(telling->record, "turn", 0)),
            .type = "application/json",
            .content = string_bytes(json_canonical(arena, telling->record))};
        PUSH(arena, mailing->attachments, record);
    }
    return true;
}

static bool send_to(const Match *match, const SeatRow *seat, const char *spectator,
                    const Telling *telling, Error *error)
{
    /* A report is far larger than the match, so each has an arena of its own. */
    Match borrowed = *match;
    borrowed.arena = arena_new();
    Mailing mailing;
    bool written = report_write(&borrowed, seat, telling, &mailing, error);
    if (written) {
        mailing.to = spectator;
        mailing_queue(match->host, borrowed.arena, &mailing);
    }
    arena_free(borrowed.arena);
    return written;
}

bool report_send(const Match *match, const SeatRow *seat, const Telling *telling, Error *error)
{
    return send_to(match, seat, NULL, telling, error);
}

bool report_send_all(const Match *match, const Telling *telling, Error *error)
{
    EACH (const SeatRow, seat, match->seats) {
        if (seat->role == ROLE_PERSON && !report_send(match, seat, telling, error))
            return false;
    }
    Strings spectators =
        guests_addresses(match->host->store, match->arena, match->row->id, GUEST_WATCHING);
    for (int i = 0; i < spectators.count; i++) {
        if (!send_to(match, NULL, spectators.items[i], telling, error))
            return false;
    }
    return true;
}
