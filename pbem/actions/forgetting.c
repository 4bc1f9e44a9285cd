#include "pbem/actions/forgetting.h"

#include "pbem/notify/notices.h"
#include "pbem/store/erasures.h"
#include "pbem/system/address.h"

const MemberRow *forgetting_whom(Store *store, Arena *arena, const char *address)
{
    const MemberRow *member = members_by_address(store, arena, address);
    if (member && !string_equal_any_case(member->address, address) &&
        members_share(store, member->identity, member->id))
        return NULL;
    return member;
}

/* Another member's mail stays, though this person once wrote from their mailbox. */
static void add_address(Host *host, Arena *arena, Traces *traces, RowId member, const char *address)
{
    const char *identity = address_identity(arena, address);
    if (!members_share(host->store, identity, member)) {
        PUSH(arena, traces->identities, identity);
        return;
    }
    const MemberRow *owner = forgetting_whom(host->store, arena, address);
    if (!owner || owner->id == member)
        PUSH(arena, traces->phrases, address);
}

static bool is_the_clubs(const Host *host, Arena *arena, const char *address)
{
    return host_moderator(host, address) ||
           string_equal(address_identity(arena, address),
                        address_identity(arena, host->settings.address));
}

/* Someone whom the club knows in their own right may have sent a player's orders for them. */
static void add_other_senders(Host *host, Arena *arena, Traces *traces, Byline byline)
{
    Strings senders = erasures_other_senders(host->store, arena, byline);
    EACH (const char *, sender, senders) {
        const char *identity = address_identity(arena, *sender);
        if (!is_the_clubs(host, arena, *sender) && !members_know(host->store, identity))
            PUSH(arena, traces->identities, identity);
    }
}

/* A letter shows no address. It, and each reply that quotes it, is known by its Subject. */
static Traces traces_of(Host *host, Arena *arena, RowId member, const char *address)
{
    Traces traces = {0};
    add_address(host, arena, &traces, member, address);
    Strings former = members_addresses(host->store, arena, member);
    EACH (const char *, other, former) {
        if (!is_the_clubs(host, arena, *other))
            add_address(host, arena, &traces, member, *other);
    }
    Bylines bylines = erasures_bylines(host->store, arena, &traces);
    EACH (const Byline, byline, bylines) {
        add_other_senders(host, arena, &traces, *byline);
        PUSH(arena, traces.phrases,
             string_format(arena, "%s: " LETTER_SUBJECT, byline->game, byline->player));
        PUSH(arena, traces.phrases,
             string_format(arena, MESSAGE_SUBJECT " in %s", byline->player, byline->game));
    }
    return traces;
}

static Departure departure_of(Host *host, Arena *arena, const char *address, RowId except)
{
    const MemberRow *member = forgetting_whom(host->store, arena, address);
    return (Departure){address, member ? member->id : 0, .with_finished = true, except};
}

bool forgetting_knows(Host *host, Arena *arena, const char *address)
{
    Traces traces = {0};
    add_address(host, arena, &traces, departure_of(host, arena, address, 0).member, address);
    return erasures_find(host->store, &traces);
}

bool forgetting_begin(Host *host, Arena *arena, const char *address, RowId except, Error *error)
{
    erasures_ask(host->store, address, host->now);
    return membership_leave(host, arena, departure_of(host, arena, address, except), error);
}

/* They may have taken a seat again while their answer waited to go. */
static bool wipe(Host *host, Arena *arena, const char *address, Error *error)
{
    store_begin(host->store, FOR_WRITING);
    Departure departure = departure_of(host, arena, address, 0);
    bool worked = membership_leave(host, arena, departure, error);
    Traces traces = traces_of(host, arena, departure.member, address);
    erasures_wipe(host->store, address, departure.member, &traces);
    host_log(host, "", "forget", "A person was erased.");
    return host_settle(host, worked, error);
}

bool forgetting_finish(Host *host, Error *error)
{
    Arena *arena = arena_new();
    Strings due = erasures_due(host->store, arena, host->now);
    bool worked = true;
    for (int i = 0; worked && i < due.count; i++)
        worked = wipe(host, arena, due.items[i], error);
    arena_free(arena);
    return worked && erasures_scrub(host->store, error);
}
