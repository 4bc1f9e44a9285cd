#include "pbem/host/seating.h"

#include "pbem/host/moderation.h"
#include "pbem/host/names.h"
#include "pbem/host/notices.h"
#include "pbem/host/reports.h"
#include "pbem/host/rounds.h"
#include "pbem/mail/address.h"
#include "pbem/store/incoming.h"

bool seating_check_address(const Match *match, const char *address, Error *error)
{
    if (!address_valid(address))
        return FAIL(error, ERROR_DATA, "\"%.100s\" is not a mail address such as bear@example.org",
                    address);
    EACH (const SeatRow, seat, match->seats) {
        if (string_equal_any_case(seat->address, address))
            return FAIL(error, ERROR_DATA, "%s already plays in %s, as %s", address,
                        match->row->name, seat->name);
    }
    return true;
}

static int most_seats(const Match *match)
{
    return match->row->full_at ? match->row->full_at : match->game.rules->most_seats;
}

static SeatRow *add_seat(Match *match, SeatRow seat, Error *error)
{
    const GameRow *row = match->row;
    if (row->phase != PHASE_OPEN) {
        error_set(error, ERROR_DATA, "%s has started; `pbem replace` gives a seat to someone new",
                  row->name);
        return NULL;
    }
    if (match->seats.count >= most_seats(match)) {
        error_set(error, ERROR_DATA, "%s is full, with %d players", row->name, match->seats.count);
        return NULL;
    }
    seat.name = name_check_player(match->arena, &match->game, seat.name, error);
    if (!seat.name)
        return NULL;
    seat.game = row->id;
    seat.identity = *seat.address ? address_identity(match->arena, seat.address) : "";
    seat.zone = "";
    match_reset_seat(match, &seat, &(Sheet){0});
    seats_save(match->host->store, &seat);
    PUSH(match->arena, match->seats, seat);
    match_name_seats(match);
    return &match->seats.items[match->seats.count - 1];
}

SeatRow *seating_add_person(Match *match, const char *name, const char *address, Error *error)
{
    if (!seating_check_address(match, address, error))
        return NULL;
    return add_seat(
        match, (SeatRow){.name = name, .role = ROLE_PERSON, .bot = "sensible", .address = address},
        error);
}

SeatRow *seating_add_bot(Match *match, const char *name, const char *bot, Error *error)
{
    static const char *const names[] = {"Tin",    "Brass",  "Copper", "Iron",   "Zinc",
                                        "Nickel", "Cobalt", "Bronze", "Pewter", "Chrome",
                                        "Steel",  "Silver", "Gold"};
    for (int i = 0; !name && i < COUNT_OF(names); i++)
        name = name_check_player(match->arena, &match->game,
                                 string_format(match->arena, "%s Bot", names[i]), error);
    const Bot *found = name ? game_bot(match->arena, match->game.rules, bot, error) : NULL;
    if (!found)
        return NULL;
    return add_seat(
        match, (SeatRow){.name = name, .role = ROLE_BOT, .bot = found->name, .address = ""}, error);
}

bool seating_start_if_full(Match *match, Error *error)
{
    const GameRow *row = match->row;
    bool is_full = row->phase == PHASE_OPEN && row->full_at && match->seats.count >= row->full_at;
    return !is_full || round_start_game(match, error);
}

static bool is_vacant(const Match *match, const SeatRow *seat)
{
    return match->row->phase == PHASE_RUNNING && seat->role == ROLE_VACANT &&
           !game_standings(match->arena, &match->game)[match_seat_number(match, seat)].out;
}

int seating_free(const Match *match)
{
    if (match->row->phase == PHASE_OPEN)
        return most_seats(match) - match->seats.count;
    int vacant = 0;
    EACH (const SeatRow, seat, match->seats)
        vacant += is_vacant(match, seat);
    return vacant;
}

static bool is_invited(const Match *match, const char *address)
{
    Strings games = guests_games(match->host->store, match->arena, GUEST_INVITED,
                                 address_identity(match->arena, address));
    return strings_hold(games, match->row->name);
}

bool seating_check_join(const Match *match, const char *name, const char *address, Error *error)
{
    const GameRow *row = match->row;
    if (!seating_check_address(match, address, error))
        return false;
    if (row->invite_only && !is_invited(match, address))
        return FAIL(error, ERROR_DATA, "%s is by invitation; ask its moderator for one", row->name);
    if (seating_free(match) == 0)
        return FAIL(error, ERROR_DATA, "%s has no free seat", row->name);
    if (row->phase == PHASE_OPEN && !*name)
        return FAIL(error, ERROR_DATA, "put the name that you want to play under after the game's");
    return row->phase != PHASE_OPEN || name_check_player(match->arena, &match->game, name, error);
}

/* The vacant seat of that name, or else the first. */
static SeatRow *vacancy(const Match *match, const char *name)
{
    Error unused;
    SeatRow *named = match_find_seat(match, name, &unused);
    if (named && is_vacant(match, named))
        return named;
    EACH (SeatRow, seat, match->seats) {
        if (is_vacant(match, seat))
            return seat;
    }
    return NULL;
}

SeatRow *seating_join(Match *match, const char *name, const char *address, Error *error)
{
    if (!seating_check_join(match, name, address, error))
        return NULL;
    guests_remove(match->host->store, match->row->id, GUEST_INVITED,
                  address_identity(match->arena, address));
    if (match->row->phase == PHASE_OPEN)
        return seating_add_person(match, name, address, error);
    SeatRow *seat = vacancy(match, name);
    return seating_hand_over(match, seat, address, false, error) ? seat : NULL;
}

/* Ends all that ties the seat to its address. */
static void cut_off(Match *match, SeatRow *seat)
{
    Store *store = match->host->store;
    keys_revoke(store, seat->id);
    seats_drop_aliases(store, seat->id);
    OutgoingRows unsent = outgoing_unsent_to(store, match->arena, seat->id);
    EACH (OutgoingRow, mail, unsent) {
        mail->state = OUTGOING_DROPPED;
        outgoing_save(store, mail);
    }
    seat->epoch++;
}

/* The seat keeps its standing orders from earlier turns, which are public, and nothing else. */
static void forget_person(SeatRow *seat)
{
    *seat = (SeatRow){.id = seat->id,
                      .game = seat->game,
                      .name = seat->name,
                      .role = ROLE_VACANT,
                      .bot = "sensible",
                      .address = "",
                      .identity = "",
                      .zone = "",
                      .epoch = seat->epoch,
                      .orders = seat->carried,
                      .carried = seat->carried,
                      .earlier = seat->earlier,
                      .filled = "{}"};
}

bool seating_hand_over(Match *match, SeatRow *seat, const char *address, bool same_person,
                       Error *error)
{
    /* Handing a seat to its own address is the way to end a key that has leaked. */
    if (!string_equal_any_case(seat->address, address) &&
        !seating_check_address(match, address, error))
        return false;
    cut_off(match, seat);
    if (!same_person)
        forget_person(seat);
    seat->role = ROLE_PERSON;
    seat->address = address;
    seat->identity = address_identity(match->arena, address);

    const char *text = string_format(
        match->arena, same_person ? "%s has a new address." : "%s has a new player.", seat->name);
    note_action(match, same_person ? "readdress" : "replace", text, NULL);
    if (match->row->phase == PHASE_OPEN)
        return true;
    if (match->row->pause == PAUSE_DESERTED)
        moderation_unpause(match);
    notify_players(match, seat, "a change of seat", text);

    Telling telling;
    if (!report_recall(match, REPORT_LATEST, &telling, error))
        return false;
    telling.notice = string_format(
        match->arena, "From now on %s is played from this address. Here is how things stand.",
        seat->name);
    return report_send(match, seat, &telling, error);
}

static void remove_seat(Match *match, SeatRow *seat)
{
    seats_delete(match->host->store, seat->id);
    for (; seat + 1 < match->seats.items + match->seats.count; seat++)
        seat[0] = seat[1];
    match->seats.count--;
    match_name_seats(match);
}

static bool is_deserted(const Match *match)
{
    EACH (const SeatRow, seat, match->seats) {
        if (seat->role == ROLE_PERSON)
            return false;
    }
    return true;
}

void seating_vacate(Match *match, SeatRow *seat)
{
    GameRow *row = match->row;
    guests_remove(match->host->store, row->id, GUEST_WATCHING, seat->identity);
    cut_off(match, seat);
    if (row->phase == PHASE_OPEN) {
        note_action(match, "leave",
                    string_format(match->arena, "%s left before the start.", seat->name), NULL);
        remove_seat(match, seat);
        return;
    }
    forget_person(seat);
    if (row->phase == PHASE_FINISHED)
        return;

    const char *text = string_format(
        match->arena, "%s's player has left. A bot plays the seat until someone joins.",
        seat->name);
    note_action(match, "leave", text, NULL);
    notify_players(match, NULL, "a change of seat", text);
    if (is_deserted(match)) {
        row->pause = PAUSE_DESERTED;
        notify_moderator(match->host, row->name, "everyone has left",
                         "Everyone has left %s, so it has paused itself. It goes on when someone "
                         "joins; `pbem end %s` ends it.",
                         row->name, row->name);
    }
}
