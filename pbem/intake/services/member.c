#include "pbem/intake/services/member.h"

#include <inttypes.h>

#include "pbem/actions/forgetting.h"
#include "pbem/actions/membership.h"
#include "pbem/intake/visit/sender.h"
#include "pbem/match/keys.h"
#include "pbem/notify/mailing.h"
#include "pbem/store/meters.h"
#include "pbem/system/address.h"
#include "pbem/system/zone.h"

/* Notes to addresses that have not asked for them, in any one day. */
enum { MOVES_BY_A_MEMBER = 3, MOVES_TO_AN_ADDRESS = 3 };
enum { MOVE_WAITS = 14 * DAY };

static bool check_timezone(Visit *visit, Request *request)
{
    Error error;
    request->text = zone_find(visit->arena, reading_peek(&request->reading), &error);
    if (!request->text)
        return request_refuse(
            request, "expected a time zone's name, such as Europe/London or America/New_York");
    request->understood = string_format(visit->arena, "TIMEZONE %s", request->text);
    return sender_require_member(visit, request) != NULL;
}

static bool serve_timezone(Visit *visit, Request *request)
{
    members_set_zone(visit->host->store, sender_member(visit)->id, request->text);
    if (visit->seat)
        visit->seat->zone = request->text;
    return true;
}

/* The member who is moving, if this is the new address's CONFIRM; or NULL. */
static MemberRow *arriving_member(const Visit *visit, const char *address)
{
    const HeldRow *held = visit->offered;
    if (!held || !held->used || visit->written != held->mail)
        return NULL;
    MemberRow *member = members_by_moving_token(visit->host->store, visit->arena, held->token);
    return member && string_equal(member->moving_to, address) ? member : NULL;
}

/* Whether the address is a member's is told only to that address, or anyone could fish for one. */
static bool check_arrival(const Visit *visit, Request *request, const MemberRow *member)
{
    const MemberRow *owner = members_by_address(visit->host->store, visit->arena, request->text);
    bool is_taken = owner && owner->id != member->id &&
                    (!string_equal(owner->identity, member->identity) ||
                     string_equal_any_case(owner->address, request->text));
    return !is_taken || request_refuse(request, "this address is already another member's");
}

static bool check_address(Visit *visit, Request *request)
{
    Arena *arena = visit->arena;
    const char *typed = request->reading.words.items[1].text;
    request->text = string_lower(arena, address_in_ascii(arena, typed));
    if (!address_valid(request->text))
        return request_refuse(request, "expected a mail address, such as bear@example.org");
    request->understood = string_format(arena, "ADDRESS %s", request->text);
    const MemberRow *member = arriving_member(visit, request->text);
    if (member)
        return check_arrival(visit, request, member);

    member = sender_require_member(visit, request);
    if (!member)
        return false;
    if (string_equal_any_case(member->address, request->text))
        return request_refuse(request, "that is your address already");
    if (string_equal(address_identity(arena, request->text),
                     address_identity(arena, visit->host->settings.address)))
        return request_refuse(request, "that is the host's own address");
    request->note = "for all your games; the new address must then confirm it too";
    return true;
}

/* The note does not show the old address, since the new one may be mistyped. */
static bool ask_new_address(Visit *visit, Request *request, MemberRow *member)
{
    Host *host = visit->host;
    Arena *arena = visit->arena;
    const char *own_meter = string_format(arena, "move/%" PRId64, member->id);
    const char *their_meter =
        string_format(arena, "move/%s", address_identity(arena, request->text));
    if (!meter_spend(host->store, own_meter, MOVES_BY_A_MEMBER, host->now) ||
        !meter_spend(host->store, their_meter, MOVES_TO_AN_ADDRESS, host->now))
        return request_refuse(request, "that has been asked too often today; try again tomorrow");

    held_withdraw(host->store, member->moving_token);
    member->moving_to = request->text;
    member->moving_token = code_make(host, arena, "move/%" PRId64 "/%s/%s", member->id,
                                     request->text, visit->mail->fingerprint);
    members_save(host->store, member);
    held_save(host->store, &(HeldRow){.token = member->moving_token,
                                      .mail = visit->written,
                                      .address = request->text,
                                      .sender = request->text,
                                      .expires = host->now + MOVE_WAITS,
                                      .text = request->understood});
    Mailing mailing = {.kind = "moving",
                       .priority = PRIORITY_ANSWER,
                       .subject = "please confirm your new address",
                       .data = json_object(arena),
                       .to = request->text,
                       .token = member->moving_token};
    json_put_string(mailing.data, "name", member->name);
    mailing_queue(host, arena, &mailing);
    request->note = "a note has gone there; reply CONFIRM to that too, and the move is made";
    return true;
}

static bool serve_address(Visit *visit, Request *request)
{
    MemberRow *member = arriving_member(visit, request->text);
    if (!member)
        return ask_new_address(visit, request, sender_member(visit));
    Error error;
    visit->mail->forget_at = 0;
    request->note = "all your games now write to you here; reply to their newest mails";
    return membership_move(visit->host, visit->arena, member, request->text, &error) ||
           visit_fail(visit, &error);
}

static RowId member_id(const Visit *visit)
{
    const MemberRow *member = sender_member(visit);
    return member ? member->id : 0;
}

/* Giving up a seat needs confirming, as RESIGN does. A mere guest can go at once. */
static bool check_leaving(Visit *visit, Request *request)
{
    Arena *arena = visit->arena;
    Strings games = membership_games(visit->host->store, arena, member_id(visit), false);
    request->must_be_confirmed = games.count > 0;
    request->text = string_join(arena, games.items, games.count, ", ", " and ");
    if (games.count > 0)
        request->note = string_format(arena, "you give up your seat in %s", request->text);
    return true;
}

static void say_farewell(Visit *visit, const Request *request, bool erased)
{
    Json *data = json_object(visit->arena);
    json_put_string(data, "games", request->text);
    json_put_bool(data, "erased", erased);
    visit_add_section(visit, "farewell.txt", data);
    visit->resigned |= visit->seat && (erased || visit->match->row->phase != PHASE_FINISHED);
}

static bool serve_unsubscribe(Visit *visit, Request *request)
{
    Error error;
    members_set_unsubscribed(visit->host->store, address_identity(visit->arena, visit->address),
                             true);
    say_farewell(visit, request, false);
    Departure departure = {visit->address, member_id(visit),
                           .except = visit->seat ? visit->seat->game : 0};
    return membership_leave(visit->host, visit->arena, departure, &error) ||
           visit_fail(visit, &error);
}

static bool check_forget(Visit *visit, Request *request)
{
    check_leaving(visit, request);
    request->understood = request->keyword->usage;
    request->note =
        string_format(visit->arena, "%s%syour address, mail and letters are erased",
                      *request->text ? request->note : "", *request->text ? ", and " : "");
    return true;
}

static bool serve_forget(Visit *visit, Request *request)
{
    Error error;
    const MemberRow *member = sender_member(visit);
    say_farewell(visit, request, true);
    return forgetting_begin(visit->host, visit->arena, member ? member->address : visit->address,
                            visit->seat ? visit->seat->game : 0, &error) ||
           visit_fail(visit, &error);
}

const Service member_services[] = {
    {KEYWORD_TIMEZONE, TRUST_KEY, check_timezone, serve_timezone},
    {KEYWORD_ADDRESS, TRUST_CONFIRMED, check_address, serve_address},
    {KEYWORD_UNSUBSCRIBE, TRUST_ADDRESS, check_leaving, serve_unsubscribe},
    {KEYWORD_FORGET, TRUST_CONFIRMED, check_forget, serve_forget},
    {0},
};
