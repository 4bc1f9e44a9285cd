#include "pbem/actions/seating.h"

#include "pbem/actions/enrolment.h"
#include "pbem/actions/names.h"
#include "pbem/match/sheets.h"
#include "pbem/system/address.h"

bool seating_check_address(const Match *match, const char *address, Error *error)
{
    if (!address_check(address, error))
        return false;
    EACH (const SeatRow, seat, match->seats) {
        if (string_equal_any_case(seat->address, address))
            return FAIL(error, ERROR_DATA, "%s already plays in %s, as %s", address,
                        match->row->name, seat->name);
    }
    return true;
}

static SeatRow *add_seat(Match *match, SeatRow seat, Error *error)
{
    const GameRow *row = match->row;
    if (row->phase != PHASE_OPEN) {
        error_set(error, ERROR_DATA, "%s %s", row->name,
                  row->phase == PHASE_FINISHED
                      ? "is finished"
                      : "has started; `pbem replace` gives a seat to someone new");
        return NULL;
    }
    if (match->seats.count >= match_most_seats(match)) {
        error_set(error, ERROR_DATA, "%s is full, with %d players", row->name, match->seats.count);
        return NULL;
    }
    seat.name = name_check_player(match->arena, &match->game, seat.name, error);
    if (!seat.name)
        return NULL;
    seat.game = row->id;
    seat.identity = *seat.address ? address_identity(match->arena, seat.address) : "";
    seat.zone = "";
    if (seat.role == ROLE_PERSON)
        enrolment_claim(match, &seat);
    match_reset_seat(match, &seat, &(Sheet){0});
    seats_save(match->host->store, &seat);
    PUSH(match->arena, match->seats, seat);
    match_name_seats(match);
    return &match->seats.items[match->seats.count - 1];
}

SeatRow *seating_add_person(Match *match, const char *name, const char *address, Error *error)
{
    address = address_in_ascii(match->arena, address);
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
    const Bot *found = name ? game_bot(match->arena, &match->game, bot, error) : NULL;
    if (!found)
        return NULL;
    return add_seat(
        match, (SeatRow){.name = name, .role = ROLE_BOT, .bot = found->name, .address = ""}, error);
}
