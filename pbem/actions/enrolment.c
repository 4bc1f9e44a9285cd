#include "pbem/actions/enrolment.h"

#include "pbem/store/keys.h"
#include "pbem/system/address.h"

static bool has_another_seat(const Match *match, const SeatRow *seat, RowId member)
{
    EACH (const SeatRow, other, match->seats) {
        if (other != seat && other->member == member)
            return true;
    }
    return false;
}

static const char *heir_of(Arena *arena, const char *name)
{
    return string_format(arena, "%s II", name);
}

static void claim(const Match *match, SeatRow *seat, bool is_heir)
{
    Store *store = match->host->store;
    MemberRow fresh = {.address = seat->address,
                       .identity = seat->identity,
                       .name = is_heir ? heir_of(match->arena, seat->name) : seat->name,
                       .is_heir = is_heir,
                       .zone = seat->zone};
    const MemberRow *member = members_by_address(store, match->arena, seat->address);
    if (!member || has_another_seat(match, seat, member->id)) {
        members_save(store, &fresh);
        member = &fresh;
    }
    members_note_address(store, member->id, seat->address);
    members_set_unsubscribed(store, seat->identity, false);
    seat->member = member->id;
    seat->zone = *member->zone ? member->zone : seat->zone;
}

void enrolment_claim(const Match *match, SeatRow *seat)
{
    claim(match, seat, false);
    enrolment_name(match, seat, seat->name);
}

void enrolment_inherit(const Match *match, SeatRow *seat)
{
    claim(match, seat, true);
}

void enrolment_name(const Match *match, const SeatRow *seat, const char *name)
{
    MemberRow *member = members_by_id(match->host->store, match->arena, seat->member);
    if (!member || !member->is_heir || string_equal(member->name, heir_of(match->arena, name)))
        return;
    member->name = name;
    member->is_heir = false;
    members_save(match->host->store, member);
}

static bool is_over(Store *store, Arena *arena, const SeatRow *seat)
{
    const GameRow *game = games_by_id(store, arena, seat->game);
    return !game || game->phase == PHASE_FINISHED;
}

void enrolment_cut_off(Store *store, SeatRow *seat)
{
    keys_revoke(store, seat->id);
    seats_drop_aliases(store, seat->id);
    seat->epoch++;
}

void enrolment_readdress(Store *store, Arena *arena, MemberRow *member, const char *address)
{
    member->address = address;
    member->identity = address_identity(arena, address);
    member->moving_to = member->moving_token = "";
    members_save(store, member);
    members_note_address(store, member->id, address);
    SeatRows seats = seats_of_member(store, arena, member->id);
    EACH (SeatRow, seat, seats) {
        if (!is_over(store, arena, seat))
            continue;
        enrolment_cut_off(store, seat);
        seat->address = member->address;
        seat->identity = member->identity;
        seats_save(store, seat);
    }
}

static bool plays_elsewhere(const Match *match, const SeatRow *seat)
{
    SeatRows seats = seats_of_member(match->host->store, match->arena, seat->member);
    EACH (const SeatRow, other, seats) {
        if (other->id != seat->id && !is_over(match->host->store, match->arena, other))
            return true;
    }
    return false;
}

void enrolment_follow(const Match *match, SeatRow *seat)
{
    Store *store = match->host->store;
    MemberRow *member = members_by_id(store, match->arena, seat->member);
    if (member && !string_equal(member->address, seat->address) &&
        !members_share(store, seat->identity, member->id) && !plays_elsewhere(match, seat))
        enrolment_readdress(store, match->arena, member, seat->address);
    claim(match, seat, member && member->is_heir);
    if (member)
        members_note_address(store, seat->member, member->address);
}
