#include "pbem/actions/rounds.h"

#include "base/json_text.h"
#include "engine/core/sheet.h"
#include "pbem/actions/seating.h"
#include "pbem/audit/record.h"
#include "pbem/match/journal.h"
#include "pbem/match/papers.h"
#include "pbem/match/sheets.h"
#include "pbem/match/waiting.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"
#include "pbem/notify/reports.h"
#include "pbem/store/records.h"
#include "pbem/system/signing.h"

void round_open(Match *match, int attempt)
{
    GameRow *row = match->row;
    bool over = match->game.over;
    row->state = json_canonical(match->arena, game_save(match->arena, &match->game));
    row->phase = over ? PHASE_FINISHED : PHASE_RUNNING;
    row->pause = over ? PAUSE_NONE : row->pause;
    row->turn = over ? row->turn : match->game.turn;
    row->attempt = attempt;
    row->round++;
    row->opened = match->host->now;
    row->deadline = over ? 0 : match_fresh_deadline(match);
    row->reminded = false;
    row->waited = false;
    row->forced = false;
    row->starts_by = 0;
    row->hold = row->hold == HOLD_FOR_MAIL || over ? HOLD_NONE : row->hold;
    row->trouble = "";
    row->lock = "";
    row->lock_round = 0;
    row->delay_told = false;
    row->proposal = "";
    row->consented = false;
}

bool round_start_game(Match *match, Error *error)
{
    const Rules *rules = match->game.rules;
    const char *name = match->row->name;
    if (match->row->phase != PHASE_OPEN)
        return FAIL(error, ERROR_DATA, "%s %s", name,
                    match->row->phase == PHASE_FINISHED ? "is finished" : "has already started");
    while (rules->bots_fill_seats && match->seats.count < rules->fewest_seats) {
        if (!seating_add_bot(match, NULL, "sensible", error))
            return false;
    }
    if (match->seats.count < rules->fewest_seats)
        return FAIL(error, ERROR_DATA,
                    "%s needs at least %d player%s, and has %d; `pbem add` seats one", name,
                    rules->fewest_seats, rules->fewest_seats == 1 ? "" : "s", match->seats.count);
    if (!game_configure(match->arena, &match->game, error))
        return false;

    game_begin(match->arena, &match->game);
    round_open(match, 1);
    EACH (SeatRow, seat, match->seats)
        match_reset_seat(match, seat, &(Sheet){0});
    return report_send_all(match, &(Telling){.game = &match->game}, error);
}

/* A lock says who held the seat when the turn was played, whoever holds it now. */
static bool was_stood_in_for(const Match *match, const Plays *plays, int seat)
{
    bool person = plays->lock
                      ? json_get_bool(json_at(json_get(plays->lock, "seats"), seat), "person")
                      : match->seats.items[seat].role == ROLE_PERSON;
    return person && plays->by_bot[seat];
}

static void note_ending(const Match *match)
{
    Strings winners = match_winners(match);
    const char *names = string_join(match->arena, winners.items, winners.count, ", ", " and ");
    digest_add(match->host, match->row->name,
               notice_words_with(match, "news_over", "winners", names));
}

bool round_play(Match *match, const Plays *plays, Error *error)
{
    GameRow *row = match->row;
    TurnFacts facts = papers_facts(match);
    facts.actions = match_actions(match);
    facts.sheets = plays->sheets;
    facts.by_bot = plays->by_bot;
    facts.called_off = plays->called_off;
    facts.lock = plays->lock;
    facts.beacon = plays->beacon;
    bool early = row->forced && !plays->called_off && !plays->notice;
    Resolution resolution = record_resolve(match->arena, &match->game, &facts);
    if (facts.key)
        signing_sign(match->arena, row->signing_secret, "record", resolution.record);
    records_add(match->host->store, row->id, row->turn,
                json_canonical(match->arena, resolution.record));
    row->last_hash = json_get_string(resolution.record, "hash", "");
    row->actions = "[]";

    round_open(match, 1);
    for (int seat = 0; seat < match->seats.count; seat++) {
        bool stood_in = was_stood_in_for(match, plays, seat);
        Sheet carried = orders_carry(match->arena, &match->game, seat,
                                     stood_in ? &plays->own[seat] : &plays->sheets[seat]);
        match_reset_seat(match, &match->seats.items[seat], &carried);
    }
    if (match->game.over && !plays->called_off)
        note_ending(match);
    Telling telling = {.record = resolution.record,
                       .events = resolution.turn.events,
                       .game = &match->game,
                       .notice = plays->notice,
                       .forced = early};
    return report_send_all(match, &telling, error);
}

static bool has_fresh_orders(const Match *match, const SeatRow *seat, const Sheet *sheet)
{
    Strings filled = match_slots_since(match, seat, 0);
    for (int i = 0; i < filled.count; i++) {
        if (sheet_find(sheet, filled.items[i]))
            return true;
    }
    return false;
}

static void count_absence(const Match *match, SeatRow *seat, bool out)
{
    bool missed = seat->role == ROLE_PERSON && !seat->wrote && !match_is_away(match, seat) && !out;
    seat->misses = missed ? seat->misses + 1 : 0;
    seat->away -= seat->away > 0;
    if (!missed || seat->misses != match->row->misses)
        return;
    Json *data = json_object(match->arena);
    json_put_string(data, "player", seat->name);
    json_put_int(data, "misses", seat->misses);
    digest_add(match->host, match->row->name, notice_words(match, "news_stand_in", data));
}

bool round_close(Match *match, LockedSeat *seats, Error *error)
{
    const Standing *standings = game_standings(match->arena, &match->game);
    for (int number = 0; number < match->seats.count; number++) {
        SeatRow *seat = &match->seats.items[number];
        Desk desk;
        const Bot *bot = game_bot(match->arena, &match->game, seat->bot, error);
        if (!bot || !match_desk(match, seat, &desk, error))
            return false;
        seats[number] = (LockedSeat){
            .orders = desk.sheet,
            .receipt = match_vouched(match, seat).number,
            .person = seat->role == ROLE_PERSON,
            .bot = bot,
            .by_bot = !match_expects(match, seat) && !standings[number].out &&
                      !has_fresh_orders(match, seat, &desk.sheet),
        };
        count_absence(match, seat, standings[number].out);
    }
    return true;
}

bool round_resolve(Match *match, Error *error)
{
    LockedSeat seats[MOST_SEATS] = {0};
    if (!round_close(match, seats, error))
        return false;
    Whim whim = whim_start(match->row->seed, match->row->turn);
    Plays plays = {0};
    for (int number = 0; number < match->seats.count; number++) {
        Desk desk = {.sheet = seats[number].orders};
        if (seats[number].by_bot) {
            if (!match_desk(match, &match->seats.items[number], &desk, error))
                return false;
            seats[number].bot->play(&desk, &whim);
        }
        plays.by_bot[number] = seats[number].by_bot;
        plays.own[number] = seats[number].orders;
        plays.sheets[number] = desk.sheet;
    }
    return round_play(match, &plays, error);
}

bool round_start_if_full(Match *match, Error *error)
{
    const GameRow *row = match->row;
    bool is_full = row->phase == PHASE_OPEN && row->full_at && match->seats.count >= row->full_at;
    return !is_full || round_start_game(match, error);
}
