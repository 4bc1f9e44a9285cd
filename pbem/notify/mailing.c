#include "pbem/notify/mailing.h"

#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "pbem/audit/beacon.h"
#include "pbem/mail/compose.h"
#include "pbem/match/keys.h"
#include "pbem/match/papers.h"
#include "pbem/notify/echoes.h"
#include "pbem/render/page_html.h"
#include "pbem/render/page_text.h"
#include "pbem/store/shown.h"

enum { MOST_REFERENCES = 8, LONGEST_SUBJECT = 200 };

static void put_turn(Json *data, Arena *arena, const Match *match, const SeatRow *seat)
{
    const GameRow *row = match->row;
    const char *zone = match_zone(match, seat);
    json_put_format(data, "turn", "%d", row->turn);
    json_put_bool(data, "set_up", row->turn == 0);
    json_put_bool(data, "paused", row->pause != PAUSE_NONE);
    if (row->deadline) {
        json_put_string(data, "deadline", moment_words(arena, row->deadline, zone));
        json_put_string(data, "zone", zone);
    }
    if (match_is_locked(match)) {
        json_put_int(data, "lock_round", row->lock_round);
        json_put_string(data, "rolled_at", moment_words(arena, beacon_time(row->lock_round), zone));
    }
    Hash seed = dice_turn_seed(row->seed, row->turn, row->attempt);
    Hash commitment = dice_commitment(seed.hex);
    json_put_string(data, "commitment", commitment.hex);
    json_put_int(data, "attempt", row->attempt > 1 ? row->attempt : 0);
}

static const Json *template_data(const Host *host, Arena *arena, const Mailing *mailing)
{
    Json *data = mailing->data ? mailing->data : json_object(arena);
    json_put_string(data, "host_address", host->settings.address);
    const Match *match = mailing->match;
    if (!match)
        return data;
    json_put_string(data, "game", match->row->name);
    json_put_string(data, "title", match->game.rules->title);
    json_put_string(data, "you", mailing->seat ? mailing->seat->name : NULL);
    json_put_string(data, "fair_key", papers_facts(match).key);
    json_put_bool(data, "open", match->row->phase == PHASE_OPEN);
    json_put_bool(data, "running", match->row->phase == PHASE_RUNNING);
    json_put_bool(data, "finished", match->row->phase == PHASE_FINISHED);
    if (match->row->phase == PHASE_RUNNING)
        put_turn(data, arena, match, mailing->seat);
    return data;
}

static bool would_be_obeyed(void *context, const char *line)
{
    return proofreader_objects(context, line);
}

static const char *markup_of(Host *host, Arena *arena, const Mailing *mailing)
{
    const Json *data = template_data(host, arena, mailing);
    const char *name = string_format(arena, "%s.txt", mailing->kind);
    const char *markup = templates_render(host->templates, arena, name, data);
    if (!mailing->has_audit_trail)
        return markup;
    return string_format(arena, "%s\n\n%s", markup,
                         templates_render(host->templates, arena, AUDIT_TRAIL_TEMPLATE, data));
}

static Page lay_out(Host *host, Arena *arena, const Mailing *mailing)
{
    Desk desk = {.arena = arena, .seat = NO_SEAT};
    if (mailing->seat) {
        desk.game = &mailing->match->game;
        desk.seat = match_seat_number(mailing->match, mailing->seat);
    }
    return (Page){
        .title = mailing->subject,
        .markup = markup_of(host, arena, mailing),
        .pictures = mailing->pictures,
        .is_order = would_be_obeyed,
        .context = proofreader_new(host->handbook, &desk),
    };
}

const char *mailing_preview(Host *host, Arena *arena, const Mailing *mailing)
{
    Page page = lay_out(host, arena, mailing);
    return page_text(arena, &page);
}

static const char *own_subject(Arena *arena, const Mailing *mailing, const char *key,
                               const char *token)
{
    Text subject = text_new(arena);
    text_addf(&subject, "%s: %s", mailing->match ? mailing->match->row->name : "pbem",
              mailing->subject);
    if (token)
        text_addf(&subject, " [token %s]", token);
    if (key)
        text_addf(&subject, " [key %s]", key);
    return subject.data;
}

static const char *subject_of(Arena *arena, const Mailing *mailing, const char *key)
{
    /* Clients keep a thread together only while its Subject stays the same. */
    const char *theirs = mailing->answers ? mailing->answers->subject : "";
    if (!key || mailing->token || strlen(theirs) > LONGEST_SUBJECT || !strstr(theirs, key))
        return own_subject(arena, mailing, key, mailing->token);
    return string_starts_any_case(theirs, "re:") ? theirs : string_format(arena, "Re: %s", theirs);
}

/* Oldest first. A long thread keeps only its latest. */
static Strings references_of(Arena *arena, const Message *answered)
{
    Strings references = {0};
    if (!answered || !*answered->message_id)
        return references;
    for (int i = lesser(answered->references.count, MOST_REFERENCES) - 1; i >= 0; i--)
        PUSH(arena, references, answered->references.items[i]);
    PUSH(arena, references, answered->message_id);
    return references;
}

/* The same for the same mail at the same place in the queue, so that a killed run repeats itself
 * exactly; and different for another, even after a restore has wound the queue back. */
static const char *message_id_of(Host *host, Arena *arena, const Draft *draft, const char *key,
                                 const char *token)
{
    Text id = text_new(arena);
    text_addf(&id, "<%s%s%s%sm", token ? token : "", token ? "." : "", key ? key : "",
              key ? "." : "");
    text_add(&id, code_make(host, arena, "mail/%" PRId64 "/%s/%s/%s", outgoing_next_id(host->store),
                            draft->to, draft->subject, draft->text));
    text_addf(&id, "%s>", strrchr(host->settings.address, '@'));
    return id.data;
}

/* A fair game's welcome has a receipt too, as has any later call for orders that already stand. */
static bool needs_receipt(const Mailing *mailing)
{
    const Match *match = mailing->match;
    if (!mailing->seat || !papers_receipt_is_due(match, mailing->seat))
        return false;
    return mailing->has_receipt ||
           (mailing->asks && match_is_fair(match) &&
            (!*match->row->last_hash || match_vouched(match, mailing->seat).number > 0));
}

static Attachments attachments_of(Arena *arena, const Mailing *mailing)
{
    Attachments all = {0};
    EACH (const Attachment, attachment, mailing->attachments)
        PUSH(arena, all, *attachment);
    if (needs_receipt(mailing))
        PUSH(arena, all, papers_receipt(mailing->match, arena, mailing->seat));
    return all;
}

/* All but its words and its Message-ID. */
static Draft draft_of(const Host *host, Arena *arena, const Mailing *mailing, const char *key)
{
    const Settings *settings = &host->settings;
    const char *domain = strrchr(settings->address, '@') + 1;
    const char *list =
        mailing->match ? string_format(arena, "%s.pbem", mailing->match->row->name) : "pbem";
    return (Draft){
        .from = settings->address,
        .from_name = settings->name,
        .to = mailing->seat ? mailing->seat->address : mailing->to,
        .to_name = mailing->seat ? mailing->seat->name : NULL,
        .subject = subject_of(arena, mailing, key),
        .references = references_of(arena, mailing->answers),
        .list_id = string_lower(arena, string_format(arena, "%s.%s", list, domain)),
        .kind = mailing->kind,
        .is_answer = mailing->answers != NULL,
        .can_unsubscribe = mailing->match || !host_moderator(host, mailing->to),
        .date = host->now,
        .attachments = attachments_of(arena, mailing),
    };
}

static RowId add_to_queue(Host *host, Arena *arena, const Mailing *mailing, const Draft *draft)
{
    const GameRow *asked = mailing->asks && mailing->match ? mailing->match->row : NULL;
    OutgoingRow row = {
        .kind = mailing->kind,
        .priority = mailing->priority,
        .game = mailing->match ? mailing->match->row->id : 0,
        .seat = mailing->seat ? mailing->seat->id : 0,
        .recipient = draft->to,
        .subject = own_subject(arena, mailing, NULL, NULL),
        .message_id = draft->message_id,
        .asks = asked ? asked->round : 0,
        .deadline = asked ? asked->deadline : 0,
        .queued = host->now,
        .next_try = mailing->not_before,
    };
    outgoing_add(host->store, &row, compose(arena, draft));
    host->progress.queued++;
    return row.id;
}

void mailing_queue(Host *host, Arena *arena, const Mailing *mailing)
{
    const char *key = mailing->seat ? key_issue(mailing->match, mailing->seat) : NULL;
    Draft draft = draft_of(host, arena, mailing, key);
    Page page = lay_out(host, arena, mailing);
    page.reply_address = host->settings.address;
    page.reply_subject =
        string_format(arena, "Re: %s", own_subject(arena, mailing, key, mailing->token));
    draft.text = page_text(arena, &page);
    draft.html = page_html(arena, &page, host->templates, host->gallery, &draft.pictures);
    draft.message_id = message_id_of(host, arena, &draft, key, mailing->token);
    RowId mail = add_to_queue(host, arena, mailing, &draft);

    Strings harmless = proofreader_cleared(page.context);
    const char *digest =
        mailing->seat ? echoes_digest(arena, page.markup, draft.text, harmless) : NULL;
    if (digest)
        shown_save(host->store, mail, digest);
}

void mailing_restamp(Host *host, Arena *arena, OutgoingRow *mail, const SeatRow *seat,
                     const char *key)
{
    Bytes body = outgoing_body(host->store, arena, mail);
    const char *own_part = strrchr(mail->message_id, '@') - CODE_LENGTH;
    Draft draft = {.to = seat ? seat->address : NULL,
                   .to_name = seat ? seat->name : NULL,
                   .subject = string_format(arena, "%s [key %s]", mail->subject, key),
                   .message_id = string_format(arena, "<%s.m%s", key, own_part)};
    mail->recipient = seat ? seat->address : mail->recipient;
    mail->message_id = draft.message_id;
    outgoing_save(host->store, mail);
    if (body.data)
        outgoing_set_body(host->store, mail, compose_restamp(arena, body, &draft));
}

void mailing_put_orders(Json *data, Desk *desk)
{
    Json *in_force = json_put_array(data, "in_force");
    if (desk->sheet.count > 0)
        orders_review(desk);
    EACH (const Order, order, desk->sheet) {
        Json *item = json_put_object(in_force, NULL);
        json_put_string(item, "order", order->text);
        json_put_bool(item, "standing", order->verb->standing);
        json_put_string(item, "warning", order->fault ? order->fault : order->warning);
    }
}
