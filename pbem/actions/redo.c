#include "pbem/actions/redo.h"

#include "base/json_text.h"
#include "pbem/actions/locking.h"
#include "pbem/actions/rounds.h"
#include "pbem/audit/record.h"
#include "pbem/audit/record_open.h"
#include "pbem/match/archive.h"
#include "pbem/match/journal.h"
#include "pbem/match/sheets.h"
#include "pbem/notify/notices.h"
#include "pbem/notify/reports.h"
#include "pbem/store/records.h"

/* The last turn, as it was played. */
typedef struct {
    const Json *record;
    Plays plays;
} TakenBack;

static bool can_take_back(const Match *match, Error *error)
{
    const GameRow *row = match->row;
    if (!match_require_consent(match, error) ||
        (match_is_locked(match) && !match_require_unlocked(match, error)))
        return false;
    if (!*row->last_hash && row->attempt <= 1)
        return FAIL(error, ERROR_DATA, "%s has had no turn yet", row->name);
    if (row->phase == PHASE_RUNNING && row->attempt > 1)
        return FAIL(error, ERROR_DATA,
                    "turn %d of %s has been reopened, and must be resolved first", row->turn,
                    row->name);
    return true;
}

/* Winds the match back to just before its last turn. That turn's actions come back too, ahead of
 * any noted since, so that the new record tells the whole story. */
static bool take_back(Match *match, TakenBack *last, Error *error)
{
    GameRow *row = match->row;
    if (!match_require_unheld(match, error) || !can_take_back(match, error))
        return false;
    int turn = match_last_turn(match);
    OpenRecord opened;
    last->record = archive_turn(match->host, match->arena, row, turn, error);
    if (!last->record || !record_open(match->arena, last->record, &opened, error))
        return false;
    if (opened.called_off)
        return FAIL(error, ERROR_DATA, "%s was ended by the moderator, and its seed is out",
                    row->name);

    Json *actions = json_copy(match->arena, json_get(last->record, "actions"));
    JSON_EACH (action, match_actions(match))
        json_put(actions, NULL, action);
    for (int seat = 0; seat < opened.game.seats; seat++) {
        last->plays.sheets[seat] = opened.sheets[seat];
        last->plays.by_bot[seat] = json_is_true(json_at(json_get(last->record, "by_bot"), seat));
    }
    records_supersede(match->host->store, row->id, turn);
    match->game = opened.game;
    row->turn = turn;
    row->attempt = json_get_int(last->record, "attempt", 1);
    row->last_hash = json_get_string(last->record, "previous", "");
    row->actions = json_canonical(match->arena, actions);
    row->phase = PHASE_RUNNING;
    for (int number = 0; number < match->seats.count; number++) {
        SeatRow *seat = &match->seats.items[number];
        Desk desk;
        seat->orders = seat->earlier;
        seat->carried = seat->earlier;
        if (!match_desk(match, seat, &desk, error))
            return false;
        last->plays.own[number] = desk.carried;
    }
    return true;
}

/* A correction in a fair game keeps the lock and the round, and any correction before it. */
static bool keep_lock(const Match *match, TakenBack *last, Error *error)
{
    LockedSeat seats[MOST_SEATS];
    const char *beacon = json_get_string(json_get(last->record, "beacon"), "signature", "");
    return locking_recall(match, json_get(last->record, "lock"), beacon, seats, &last->plays,
                          error);
}

bool redo_correct(Match *match, SeatRow *seat, TypedOrders typed, Error *error)
{
    bool was_over = match->row->phase == PHASE_FINISHED;
    TakenBack last = {0};
    if (!take_back(match, &last, error))
        return false;

    int number = match_seat_number(match, seat);
    Desk desk = {.arena = match->arena,
                 .game = &match->game,
                 .seat = number,
                 .sheet = last.plays.sheets[number],
                 .carried = last.plays.own[number]};
    if (!entry_apply(&desk, typed, error))
        return false;
    if (match_is_fair(match) && !keep_lock(match, &last, error))
        return false;
    last.plays.sheets[number] = desk.sheet;
    last.plays.by_bot[number] = false;
    seat->misses = 0;

    const char *text = string_format(match->arena,
                                     "The moderator corrected %s's orders for turn %d, and "
                                     "resolved it again with the same dice.",
                                     seat->name, match->row->turn);
    match_note_action(match, "correct", text, json_get_string(last.record, "hash", ""));
    Json *data = json_object(match->arena);
    json_put_string(data, "action", text);
    json_put_bool(data, "was_over", was_over);
    last.plays.notice = notice_words(match, "corrected", data);
    if (!round_play(match, &last.plays, error))
        return false;
    if (was_over && !match->game.over)
        return FAIL(error, ERROR_DATA,
                    "that correction would let %s go on, but its seed is out, so everyone could "
                    "know the dice",
                    match->row->name);
    return true;
}

/* AWAY counts from the open turn, which is now one earlier. Someone for whom a bot played, though
 * they had missed no turn, was on the last of theirs; they are still away unless they are back. */
static void give_back_absence(SeatRow *seat, bool by_bot)
{
    bool was_away = seat->role == ROLE_PERSON && by_bot && seat->misses == 0 && !seat->wrote;
    seat->away += seat->away > 0 || was_away;
}

/* They count as given in this turn, so that no stand-in plays over them. */
static void keep_played_orders(const Match *match, SeatRow *seat, const Sheet *carried,
                               const Sheet *played)
{
    match_keep_desk(seat, carried, &(Desk){.arena = match->arena, .sheet = *played}, 0);
}

bool redo_reopen(Match *match, Error *error)
{
    GameRow *row = match->row;
    if (row->phase == PHASE_FINISHED)
        return FAIL(error, ERROR_DATA,
                    "%s is finished and its seed is out, so no turn can be reopened", row->name);
    TakenBack last = {0};
    if (!take_back(match, &last, error))
        return false;

    const char *text =
        string_format(match->arena, "The moderator reopened turn %d, with fresh dice.", row->turn);
    match_note_action(match, "reopen", text, json_get_string(last.record, "hash", ""));
    round_open(match, row->attempt + 1);
    for (int number = 0; number < match->seats.count; number++) {
        SeatRow *seat = &match->seats.items[number];
        give_back_absence(seat, last.plays.by_bot[number]);
        match_reset_seat(match, seat, &last.plays.own[number]);
        seat->wrote = !last.plays.by_bot[number] && seat->misses == 0;
        seat->misses -= seat->misses > 0;
        if (!last.plays.by_bot[number] && (seat->role == ROLE_PERSON || !match_is_fair(match)))
            keep_played_orders(match, seat, &last.plays.own[number], &last.plays.sheets[number]);
    }

    Telling telling;
    if (!report_recall(match, REPORT_LATEST, &telling, error))
        return false;
    telling.notice = notice_words_with(match, "reopened", "action", text);
    return report_send_all(match, &telling, error);
}
