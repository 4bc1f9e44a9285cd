#include "pbem/notify/offers.h"

#include <inttypes.h>

#include "pbem/match/keys.h"
#include "pbem/store/held.h"

enum { OFFER_LIFE = 30 * DAY };

void offer_send(Mailing mailing, const char *request)
{
    Host *host = mailing.match->host;
    Arena *arena = mailing.match->arena;
    HeldRow held = {
        .token = code_make(host, arena, "offer/%" PRId64 "/%" PRId64 "/%s/%s",
                           outgoing_next_id(host->store), host->now, mailing.to, request),
        .address = mailing.to,
        .expires = host->now + OFFER_LIFE,
        .text = request,
    };
    held_save(host->store, &held);
    mailing.token = held.token;
    mailing.priority = PRIORITY_NOTICE;
    mailing_queue(host, arena, &mailing);
}

void offer_seat(Mailing mailing, const char *name)
{
    const Match *match = mailing.match;
    json_put_string(mailing.data, "name", name);
    offer_put_terms(mailing.data, match);
    offer_send(mailing, string_format(match->arena, "JOIN %s %s", match->row->name, name));
}

void offer_put_terms(Json *data, const Match *match)
{
    json_put_string(data, "summary", match->game.rules->summary);
    json_put_string(data, "schedule", match->row->schedule);
    json_put_string(data, "timezone", match->row->zone);
}
