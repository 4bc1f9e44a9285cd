#include "pbem/actions/membership.h"

#include "pbem/actions/enrolment.h"
#include "pbem/actions/handover.h"
#include "pbem/match/saving.h"
#include "pbem/notify/mailing.h"
#include "pbem/store/guests.h"
#include "pbem/system/address.h"

Strings membership_games(Store *store, Arena *arena, RowId member, bool with_finished)
{
    Strings names = {0};
    SeatRows seats = seats_of_member(store, arena, member);
    EACH (const SeatRow, seat, seats) {
        const GameRow *game = games_by_id(store, arena, seat->game);
        if (game && (with_finished || game->phase != PHASE_FINISHED))
            PUSH(arena, names, game->name);
    }
    return names;
}

static SeatRow *seat_of(const Match *match, RowId member)
{
    EACH (SeatRow, seat, match->seats) {
        if (seat->member == member)
            return seat;
    }
    return NULL;
}

bool membership_move(Host *host, Arena *arena, MemberRow *member, const char *address, Error *error)
{
    Mailing farewell = {.kind = "moved",
                        .priority = PRIORITY_NOTICE,
                        .subject = "your address has changed",
                        .data = json_object(arena),
                        .to = member->address};
    json_put_string(farewell.data, "new_address", address);
    guests_move(host->store, member->identity, address_identity(arena, address), address);
    enrolment_readdress(host->store, arena, member, address);

    Strings games = membership_games(host->store, arena, member->id, false);
    EACH (const char *, name, games) {
        Match *match = match_find(host, arena, *name, error);
        if (!match ||
            !handover_give(match, seat_of(match, member->id), address, HANDOVER_MOVE, error))
            return false;
        match_save(match);
    }
    mailing_queue(host, arena, &farewell);
    return true;
}

bool membership_leave(Host *host, Arena *arena, Departure departure, Error *error)
{
    guests_remove_everywhere(host->store, address_identity(arena, departure.address));
    Strings games = membership_games(host->store, arena, departure.member, departure.with_finished);
    EACH (const char *, name, games) {
        Match *match = match_find(host, arena, *name, error);
        if (!match)
            return false;
        if (match->row->id == departure.except)
            continue;
        handover_vacate(match, seat_of(match, departure.member));
        match_save(match);
    }
    return true;
}
