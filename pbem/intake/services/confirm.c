#include "pbem/intake/services/confirm.h"

#include "pbem/actions/consent.h"
#include "pbem/system/address.h"

static bool is_from(const Visit *visit, const char *address)
{
    return string_equal(address_identity(visit->arena, visit->message->from),
                        address_identity(visit->arena, address));
}

static bool can_confirm(const Visit *visit, Request *request)
{
    const HeldRow *held = visit->offered;
    if (!held || held->expires <= visit->host->now)
        return request_refuse(request,
                              "nothing is waiting on the mail that you replied to; reply to the "
                              "note that asked you to confirm, or send the request again");
    if (held->used)
        return request_refuse(request, "that has already been confirmed");
    if (visit->seat && held->round != visit->match->row->round)
        return request_refuse(
            request,
            "that note was for a turn that is over; reply to this mail with what you want now");

    /* A player whose mail is forwarded replies from the other address again. */
    bool is_own =
        visit->seat ? !string_equal(visit->doubt, "other_address") : is_from(visit, held->address);
    if (!is_own && !(visit->seat && is_from(visit, held->sender)))
        return request_refuse(request,
                              "it must be confirmed from the address that the note went to");
    return true;
}

/* A proposal holds no mail, but its token works in the same way. */
static bool give_consent(Visit *visit, Request *request)
{
    Strings awaited;
    if (!consent_give(visit->match, visit->offered->token, &awaited))
        return request_refuse(request, "what was proposed there has lapsed");
    request->note = consent_progress(visit->arena, awaited);
    return true;
}

static bool serve_confirm(Visit *visit, Request *request)
{
    request->understood = request->keyword->word;
    bool always = take_keyword(&request->reading, "always");
    if (!reading_done(&request->reading))
        return request_refuse(request, "the form is CONFIRM or CONFIRM ALWAYS");
    if (!can_confirm(visit, request))
        return false;

    HeldRow *held = visit->offered;
    held->used = true;
    held_save(visit->host->store, held);
    if (visit->seat && !held->mail)
        return give_consent(visit, request);
    const char *sender = address_identity(visit->arena, held->sender);
    if (always && visit->seat && *held->sender && !string_equal(sender, visit->seat->identity)) {
        seats_add_alias(visit->host->store, visit->seat->id, sender);
        request->understood = "CONFIRM ALWAYS";
        request->note =
            string_format(visit->arena, "replies from %s now count as yours", held->sender);
    }

    MailRow *first = mail_by_id(visit->host->store, visit->arena, held->mail);
    if (first) {
        first->outcome = "confirmed";
        first->detail = string_format(visit->arena, "by mail %d", (int)visit->mail->id);
        first->forget_at = 0;
        mail_save(visit->host->store, first);
    }
    visit->released = held;
    return true;
}

const Service confirm_services[] = {
    {KEYWORD_CONFIRM, TRUST_DOUBTED, NULL, serve_confirm},
    {0},
};
