#include "pbem/intake/answer.h"

#include <inttypes.h>

#include "base/unicode.h"
#include "pbem/actions/handover.h"
#include "pbem/actions/seating.h"
#include "pbem/intake/strangers.h"
#include "pbem/match/keys.h"
#include "pbem/notify/echoes.h"
#include "pbem/store/guests.h"
#include "pbem/store/meters.h"
#include "pbem/system/address.h"
#include "pbem/system/typed.h"

/* Answers in any one day. Past these a loop with a responder dies, and a forged sender can't be
 * flooded. Orders are applied all the same. */
enum {
    TO_A_PLAYER = 60,     /* in one round */
    TO_A_PLAYER_IDLE = 8, /* in a row, to mail that asks for nothing */
    TO_A_PLAYER_UNPROVEN = 20,
    TO_PLAYERS_UNPROVEN = 500,
    TO_A_STRANGER = 5,
    TO_STRANGERS = 50,
    TO_THE_MODERATOR = 40,
};

enum { MOST_PROSE_LISTED = 8, MOST_REFUSALS_LISTED = 60, SHOWN_COLUMNS = 200 };
enum { HOLD_IN_A_GAME = 90 * DAY, HOLD_IN_THE_LOBBY = 30 * DAY };

typedef struct {
    int done;
    int held;
    int refused;
    int attempts; /* lines that failed, but were surely meant for us */
    int prose;
    int echoes;
} Counts;

/* Without a key, it takes more to make us answer what may be a friend's chat. */
static bool is_attempt(const Visit *visit, const Request *request)
{
    if (request->keyword)
        return request->doubtful || request_looks_like_order(request);
    return request->doubtful && (visit->keyed || request->meant_for || !visit->seat ||
                                 request_looks_like_order(request));
}

static Counts count_requests(const Visit *visit)
{
    Counts counts = {0};
    EACH (const Request, request, visit->requests) {
        bool failed = request->kind != LINE_ORDER && request->note;
        bool is_for_lobby = request->keyword && !visit->seat;
        counts.done += request->kind == LINE_ORDER && !request->held;
        counts.held += request->kind == LINE_ORDER && request->held;
        counts.refused += request->kind == LINE_REFUSED;
        counts.attempts += failed && (is_for_lobby || is_attempt(visit, request));
        counts.prose += request->kind == LINE_PROSE;
        counts.echoes += request->kind == LINE_ECHO;
    }
    return counts;
}

static bool is_invited(const Visit *visit)
{
    const char *identity = address_identity(visit->arena, visit->address);
    return guests_games(visit->host->store, visit->arena, GUEST_INVITED, identity).count > 0;
}

static bool is_stranger(const Visit *visit)
{
    return !visit->seat && !(visit->askers & (ASKER_MODERATOR | ASKER_CONFIRMING)) &&
           !is_invited(visit);
}

/* Friends write about other things, so mail without a key is answered only if it asks something. */
static bool is_due(const Visit *visit, Counts counts)
{
    if (visit->seat && (visit->keyed || visit->trouble))
        return true;
    return (counts.done || counts.held || counts.attempts) &&
           (!is_stranger(visit) || strangers_mean_us(visit));
}

static bool within_limits(const Visit *visit, Counts counts)
{
    Store *store = visit->host->store;
    Arena *arena = visit->arena;
    Moment now = visit->host->now;
    bool proven =
        visit->trust >= TRUST_KEY || (visit->offered && visit->offered->used && counts.done);
    if (!visit->seat) {
        bool known = proven || (visit->askers & ASKER_MODERATOR);
        const char *own = string_format(arena, "%s/%s", known ? "known" : "stranger",
                                        address_identity(arena, visit->address));
        return meter_spend(store, own, known ? TO_THE_MODERATOR : TO_A_STRANGER, now) &&
               (known || is_invited(visit) || counts.held ||
                meter_spend(store, "strangers", TO_STRANGERS, now));
    }

    const char *all =
        string_format(arena, "answer/%" PRId64 "/%d", visit->seat->id, visit->match->row->round);
    const char *idle = string_format(arena, "%s/idle", all);
    bool is_idle = !counts.done && !counts.held && !counts.attempts;
    if (!is_idle && proven)
        meter_clear(store, idle);
    if (is_idle && !meter_spend(store, idle, TO_A_PLAYER_IDLE, now))
        return false;
    if (proven)
        return meter_spend(store, all, TO_A_PLAYER, now);
    return meter_spend(store, string_format(arena, "%s/unproven", all), TO_A_PLAYER_UNPROVEN,
                       now) &&
           meter_spend(store, "unproven", TO_PLAYERS_UNPROVEN, now);
}

/* Keeps what needs confirming, and returns its token. */
static const char *hold(const Visit *visit)
{
    Text text = text_new(visit->arena);
    EACH (const Request, request, visit->requests) {
        if (request->held && request->kind == LINE_ORDER)
            text_addf(&text, "%s\n",
                      request->keyword && !request->letter ? request->understood : request->source);
    }
    RowId seat = visit->seat ? visit->seat->id : 0;
    int round = visit->seat ? visit->match->row->round : 0;
    HeldRow held = {
        .token = code_make(visit->host, visit->arena, "token/%" PRId64 "/%d/%s", seat, round,
                           visit->mail->fingerprint),
        .mail = visit->mail->id,
        .seat = seat,
        .round = round,
        .address = visit->address,
        .sender = visit->message->from,
        .expires = visit->host->now + (visit->seat ? HOLD_IN_A_GAME : HOLD_IN_THE_LOBBY),
        .text = text.data,
    };
    held_save(visit->host->store, &held);
    return held.token;
}

static void put_request(Json *list, Arena *arena, const Request *request)
{
    Json *item = json_put_object(list, NULL);
    const char *line = request->kind == LINE_ORDER ? request->understood : request->typed;
    bool in_full = request->command && request->held;
    json_put_string(item, "line", in_full ? line : unicode_shorten(arena, line, SHOWN_COLUMNS));
    json_put_string(item, "note", request->note);
    json_put_string(item, "letter", request->held ? request->letter : NULL);
}

static void put_requests(Json *data, const Visit *visit)
{
    Json *done = json_put_array(data, "done");
    Json *held = json_put_array(data, "held");
    Json *refused = json_put_array(data, "refused");
    Json *passed = json_put_array(data, "passed");
    int unlisted = 0;
    EACH (const Request, request, visit->requests) {
        /* A stranger's address may be forged, so we don't carry their words to it. */
        bool is_prose = request->kind == LINE_PROSE &&
                        (visit->seat || (visit->askers & ASKER_MODERATOR && !visit->also_plays));
        if (request->kind == LINE_ORDER)
            put_request(request->held ? held : done, visit->arena, request);
        else if (request->note && json_count(refused) < MOST_REFUSALS_LISTED)
            put_request(refused, visit->arena, request);
        else if (is_prose && json_count(passed) < MOST_PROSE_LISTED)
            put_request(passed, visit->arena, request);
        else
            unlisted += is_prose || request->note;
    }
    json_put_int(data, "unlisted", unlisted);
}

/* Orders typed inside a quote, or below one that has no marks, can't be told from old ones. */
static void put_quoted_orders(Json *data, const Visit *visit)
{
    const char *quoted = visit->message->quoted;
    Json *found = json_put_array(data, "in_quote");
    Proofreader *proofreader =
        *quoted ? proofreader_new(visit->host->handbook, &visit->desk) : NULL;
    Strings lines =
        typed_too_long(visit->arena, quoted) ? (Strings){0} : string_lines(visit->arena, quoted);
    for (int i = 0; i < lines.count && json_count(found) < MOST_PROSE_LISTED; i++) {
        const char *line = lines.items[i];
        if (proofreader_suspects(proofreader, line) &&
            !(visit->shown && echoes_clear(visit->shown, line)) &&
            proofreader_objects(proofreader, line))
            json_put_string(found, NULL, unicode_shorten(visit->arena, line, SHOWN_COLUMNS));
    }
}

/* The turn that orders in reply to an old mail were written for. */
static void put_missed(Json *data, const Visit *visit)
{
    bool has_orders = false;
    EACH (const Request, request, visit->requests) {
        bool is_prose = request->kind != LINE_ORDER && !request->doubtful;
        has_orders |= request->keyword
                          ? request->held || keyword_is(request->keyword, KEYWORD_CONFIRM)
                          : !is_prose || !visit_takes_orders(visit);
    }
    int turn = 0;
    if (!has_orders || !visit->old_key ||
        !key_turn(visit->match, visit->seat, visit->old_key, &turn))
        return;
    const GameRow *row = visit->match->row;
    Json *missed = json_put_object(data, "missed");
    json_put_int(missed, "number", turn);
    json_put_bool(missed, "reopened", turn >= row->turn && row->phase == PHASE_RUNNING);
}

static Json *answer_data(Visit *visit, Counts counts)
{
    Json *data = json_object(visit->arena);
    put_requests(data, visit);
    json_put_strings(data, "sections", visit->sections.items, visit->sections.count);
    json_put_string(data, "trouble", visit->trouble);
    json_put_string(data, "sender", visit->message->from);
    json_put_bool(data, "resigned", visit->resigned);
    json_put_bool(data, "nothing",
                  !counts.done && !counts.held && !counts.refused && !visit->trouble);
    json_put_bool(data, "quoted", *visit->message->quoted);
    json_put_bool(data, "echoed", counts.echoes > 0);
    json_put_bool(data, "takes_orders", visit_takes_orders(visit));
    if (visit_takes_orders(visit))
        put_quoted_orders(data, visit);
    put_missed(data, visit);
    if (*visit->doubt)
        json_put_bool(data, visit->doubt, true);
    if (visit->seat && !visit->resigned) {
        mailing_put_orders(data, &visit->desk);
        json_put_bool(data, "ready", visit->seat->ready);
        json_put_bool(data, "unreadied", visit->unreadied);
    }
    return data;
}

static const char *outcome_of(const Visit *visit, Counts counts, bool allowed)
{
    if (counts.held)
        return allowed ? "held" : "refused";
    if (visit->trouble && visit->seat && !counts.done)
        return "refused";
    if (visit->seat && visit->trust >= TRUST_KEY)
        return "applied";
    return allowed ? "answered" : "ignored";
}

/* A mail that has several visits is listed by the first that came to anything. */
static void note_outcome(const Visit *visit, Counts counts, bool due, bool allowed)
{
    MailRow *mail = visit->mail;
    bool is_news = due && (string_equal(mail->outcome, "ignored") ||
                           (counts.held && !string_equal(mail->outcome, "held")));
    if (*mail->outcome && !is_news)
        return;
    if (visit->seat) {
        mail->game = visit->match->row->name;
        mail->player = visit->seat->name;
        mail->forget_at = 0;
    }
    mail->outcome = outcome_of(visit, counts, allowed);
    mail->detail = string_format(visit->arena, "%d taken, %d held, %d refused, %d passed over%s",
                                 counts.done, counts.held, counts.refused, counts.prose,
                                 due && !allowed ? "; too many answers today, so none went" : "");
}

void answer_visit(Visit *visit)
{
    Counts counts = count_requests(visit);
    bool due = is_due(visit, counts);
    bool allowed = due && within_limits(visit, counts);
    bool is_booked = allowed && counts.held && !visit->seat && !(visit->askers & ASKER_MODERATOR) &&
                     !is_invited(visit);
    Moment not_before = is_booked ? strangers_book_note(visit->host) : 0;
    allowed = allowed && not_before != NEVER;
    note_outcome(visit, counts, due, allowed);

    Mailing mailing = {.kind = "receipt",
                       .priority = PRIORITY_ANSWER,
                       .subject = visit->seat ? "your receipt" : "your answer",
                       .data = allowed ? answer_data(visit, counts) : NULL,
                       .match = visit->match,
                       .seat = visit->resigned ? NULL : visit->seat,
                       .to = visit->address,
                       .answers = visit->message,
                       .not_before = not_before,
                       .has_receipt = true,
                       .attachments = visit->attachments};
    if (visit->resigned)
        handover_vacate(visit->match, visit->seat);
    if (!allowed)
        return;
    if (counts.held && !visit->resigned) {
        mailing.kind = "held";
        mailing.subject = "please confirm";
        mailing.token = hold(visit);
    }
    mailing_queue(visit->host, visit->arena, &mailing);

    Error error;
    EACH (const Telling, telling, visit->reports) {
        if (mailing.seat && within_limits(visit, counts) &&
            !report_send(visit->match, mailing.seat, telling, &error))
            host_fault(visit->host, &error);
    }
}
