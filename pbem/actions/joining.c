#include "pbem/actions/joining.h"

#include "pbem/actions/admission.h"
#include "pbem/actions/enrolment.h"
#include "pbem/actions/handover.h"
#include "pbem/actions/names.h"
#include "pbem/actions/seating.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"
#include "pbem/store/guests.h"
#include "pbem/system/address.h"

bool joining_check(const Match *match, const char *name, const char *address, Error *error)
{
    const GameRow *row = match->row;
    if (!seating_check_address(match, address, error))
        return false;
    if (!admission_is_open_to(match, address))
        return FAIL(error, ERROR_DATA, "%s is by invitation; ask its moderator for one", row->name);
    if (match_free_seats(match) == 0)
        return FAIL(error, ERROR_DATA, "%s has no free seat", row->name);
    if (row->phase == PHASE_OPEN && !*name)
        return FAIL(error, ERROR_DATA, "put the name that you want to play under after the game's");
    return row->phase != PHASE_OPEN || name_check_player(match->arena, &match->game, name, error);
}

/* The vacant seat of that name, or else the first. */
static SeatRow *vacancy(const Match *match, const char *name)
{
    int named = game_seat_named(match->arena, &match->game, name);
    if (named != NO_SEAT && match_is_vacant(match, &match->seats.items[named]))
        return &match->seats.items[named];
    EACH (SeatRow, seat, match->seats) {
        if (match_is_vacant(match, seat))
            return seat;
    }
    return NULL;
}

/* The seat keeps its name, but the club can know its new player by the one that they gave. */
static SeatRow *take_vacancy(Match *match, const char *name, const char *address, Error *error)
{
    SeatRow *seat = vacancy(match, name);
    if (!seat || !handover_give(match, seat, address, HANDOVER_REPLACEMENT, error))
        return NULL;
    Error unused;
    const char *own = name_check_player(match->arena, &match->game, name, &unused);
    if (own && game_seat_named(match->arena, &match->game, name) == NO_SEAT)
        enrolment_name(match, seat, own);
    return seat;
}

SeatRow *joining_seat(Match *match, const char *name, const char *address, Error *error)
{
    if (!joining_check(match, name, address, error))
        return NULL;
    for (GuestKind kind = GUEST_INVITED; kind <= GUEST_APPLYING; kind++)
        guests_remove(match->host->store, match->row->id, kind,
                      address_identity(match->arena, address));
    bool is_open = match->row->phase == PHASE_OPEN;
    SeatRow *seat = (is_open ? seating_add_person : take_vacancy)(match, name, address, error);
    if (!seat)
        return NULL;
    digest_add(match->host, match->row->name,
               notice_words_with(match, is_open ? "news_joined" : "news_seat_taken", "player",
                                 seat->name));
    return seat;
}
