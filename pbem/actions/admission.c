#include "pbem/actions/admission.h"

#include "pbem/actions/seating.h"
#include "pbem/notify/notices.h"
#include "pbem/notify/offers.h"
#include "pbem/store/guests.h"
#include "pbem/store/meters.h"
#include "pbem/system/address.h"

enum { MOST_APPLICANTS = 20, APPLICATIONS_A_DAY = 20, CALLS_A_DAY = 5 };

static bool is_invited(const Match *match, const char *address)
{
    Strings games = guests_games(match->host->store, match->arena, GUEST_INVITED,
                                 address_identity(match->arena, address));
    return strings_hold(games, match->row->name);
}

bool admission_is_open_to(const Match *match, const char *address)
{
    bool is_reserved = match->row->invite_only || match->row->starts_by;
    return !is_reserved || is_invited(match, address);
}

bool admission_needs_approval(const Match *match, const char *address)
{
    return match->row->approval && !is_invited(match, address) &&
           !host_moderator(match->host, address);
}

static void ask_moderators(const Match *match, const char *name, const char *address)
{
    Strings moderators = match->host->settings.moderators;
    const char *game = match->row->name;
    if (moderators.count == 0)
        host_warn("%s asks to join %s; `pbem approve` or `pbem decline` answers", address, game);
    EACH (const char *, moderator, moderators) {
        Mailing mailing = {.kind = "application",
                           .subject = "someone asks to join",
                           .data = json_object(match->arena),
                           .match = match,
                           .to = *moderator};
        json_put_string(mailing.data, "address", address);
        json_put_string(mailing.data, "name", name);
        offer_send(mailing, string_format(match->arena, "APPROVE %s %s", game, address));
    }
}

bool admission_apply(const Match *match, const char *name, const char *address, Error *error)
{
    Store *store = match->host->store;
    const GameRow *row = match->row;
    const char *identity = address_identity(match->arena, address);
    if (!guests_applicant(store, match->arena, row->id, identity).address) {
        Strings others = guests_addresses(store, match->arena, row->id, GUEST_APPLYING);
        if (others.count >= MOST_APPLICANTS ||
            !meter_spend(store, "applications", APPLICATIONS_A_DAY, match->host->now))
            return FAIL(error, ERROR_DATA,
                        "too many are waiting for the moderator's approval; try another day");
        ask_moderators(match, name, address);
    }
    guests_apply(store, row->id, identity, (Applicant){address, name});
    return true;
}

const char *admission_take_application(const Match *match, const char **address, Error *error)
{
    Store *store = match->host->store;
    const GameRow *row = match->row;
    const char *identity = address_identity(match->arena, address_in_ascii(match->arena, *address));
    Applicant applicant = guests_applicant(store, match->arena, row->id, identity);
    if (!applicant.address) {
        error_set(error, ERROR_DATA,
                  "%.100s is not waiting to join %s; `pbem status %s` shows who is", *address,
                  row->name, row->name);
        return NULL;
    }
    guests_remove(store, row->id, GUEST_APPLYING, identity);
    *address = applicant.address;
    return applicant.name;
}

void admission_call_standbys(const Match *match, const SeatRow *seat, const char *leaver)
{
    Host *host = match->host;
    Arena *arena = match->arena;
    if (!match_is_vacant(match, seat))
        return;
    Strings standbys = guests_standbys(host->store, arena, match->row->id);
    EACH (const char *, address, standbys) {
        Error unused;
        const char *identity = address_identity(arena, *address);
        if (string_equal(identity, leaver) || !seating_check_address(match, *address, &unused) ||
            !admission_is_open_to(match, *address) ||
            !meter_spend(host->store, string_format(arena, "standby/%s", identity), CALLS_A_DAY,
                         host->now))
            continue;
        Mailing mailing = {.kind = "vacancy",
                           .subject = "a seat is free",
                           .data = json_object(arena),
                           .match = match,
                           .to = *address};
        json_put_int(mailing.data, "turns", match->row->turns);
        json_put_bool(mailing.data, "approval", admission_needs_approval(match, *address));
        offer_seat(mailing, seat->name);
    }
}

static void send_parting(const Match *match, const char *address, const char *subject,
                         const char *text)
{
    Mailing mailing = {.kind = "parting",
                       .priority = PRIORITY_NOTICE,
                       .subject = subject,
                       .data = json_object(match->arena),
                       .match = match,
                       .to = address};
    json_put_string(mailing.data, "text", text);
    mailing_queue(match->host, match->arena, &mailing);
}

void admission_tell_declined(const Match *match, const char *address)
{
    send_parting(match, address, "no seat this time", notice_words(match, "declined", NULL));
}

void admission_tell_unseated(const Match *match, const SeatRow *seat, bool replaced)
{
    Json *data = json_object(match->arena);
    json_put_string(data, "player", seat->name);
    json_put_bool(data, "replaced", replaced);
    send_parting(match, seat->address, "you no longer have a seat",
                 notice_words(match, "unseated", data));
}
