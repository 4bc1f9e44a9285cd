#include "pbem/intake/serve.h"

#include "pbem/intake/answer.h"
#include "pbem/intake/doubts.h"
#include "pbem/intake/enquiry.h"
#include "pbem/intake/overtaken.h"
#include "pbem/intake/presence.h"
#include "pbem/intake/services/commands.h"
#include "pbem/intake/services/moderator.h"
#include "pbem/intake/services/proposals.h"
#include "pbem/intake/services/table.h"
#include "pbem/intake/strays.h"
#include "pbem/intake/visit/assent.h"
#include "pbem/intake/visit/script.h"
#include "pbem/match/saving.h"
#include "pbem/match/sheets.h"
#include "pbem/match/waiting.h"
#include "pbem/system/typed.h"

enum { MOST_OF_ONE_SERVICE = 12 };

static bool is_repetitive(const Script *script, const Request *request)
{
    int earlier = 0;
    for (const Request *other = script->items; other < request; other++)
        earlier += other->keyword == request->keyword;
    return earlier >= MOST_OF_ONE_SERVICE;
}

/* Held mail is kept in this spelling, so it has all the words that no check will read. */
static const char *spelling(const Visit *visit, const Request *request)
{
    const char *word = request->keyword->word;
    if (service_of(request->keyword)->check || reading_done(&request->reading))
        return word;
    return string_format(visit->arena, "%s %s", word,
                         lexer_clean(visit->arena, request_rest(request, 0)));
}

static void serve_request(Visit *visit, const Script *script, Request *request, Trust trust)
{
    const Service *service = service_of(request->keyword);
    if (!request->command && !(request->checked && request->understood))
        request->understood = spelling(visit, request);
    request->kind = LINE_REFUSED;
    if (request->keyword->asker == ASKER_PLAYER && !visit->seat) {
        request_refuse(request, "a command in this mail has ended your part in that game");
        return;
    }
    if (!request->command && is_repetitive(script, request)) {
        request_refuse(request, "one mail can hold only %d of these", MOST_OF_ONE_SERVICE);
        return;
    }
    if (request->checked ? request->note != NULL
                         : service->check && !service->check(visit, request))
        return;

    /* A check may have handed the request on to another keyword. */
    service = service_of(request->keyword);
    request->held = trust < (request->must_be_confirmed ? TRUST_CONFIRMED : service->needs);
    if (!request->held && !service->serve(visit, request))
        return;
    request->kind = LINE_ORDER;
    if (!request->held && request->match && request->match != visit->match)
        match_save(request->match);
}

static void refuse_as_late(Visit *visit, Request *request)
{
    request->kind = LINE_REFUSED;
    request->held = false;
    request->doubtful = true;
    visit_check_unlocked(visit, request);
}

/* The game's lines go to the engine together. If they are to be held, it is only a rehearsal. */
static void apply_orders(Visit *visit, Script *script, Trust trust)
{
    Strings lines = {0};
    EACH (Request, request, *script) {
        if (request->keyword || request->meant_for)
            continue;
        PUSH(visit->arena, lines, request->typed);
        bool is_echo = lexer_is_echo(lexer_clean(visit->arena, request->typed));
        request->kind = is_echo ? LINE_ECHO : LINE_PROSE;
    }
    if (!visit_takes_orders(visit) || lines.count == 0)
        return;

    Desk desk = visit->desk;
    const Verdict *verdict = orders_apply(&desk, lines.items, lines.count);
    EACH (Request, request, *script) {
        if (request->keyword || request->meant_for)
            continue;
        request->kind = verdict->kind;
        request->understood = verdict->understood;
        request->note = verdict->note;
        request->held = verdict->kind == LINE_ORDER && trust < TRUST_KEY;
        request->doubtful = verdict->doubtful;
        if (match_is_locked(visit->match) &&
            (verdict->kind == LINE_ORDER || verdict->kind == LINE_REFUSED))
            refuse_as_late(visit, request);
        verdict++;
    }
    if (trust < TRUST_KEY || match_is_locked(visit->match))
        return;
    overtaken_warn(visit, &desk.sheet);
    match_keep_desk(visit->seat, &visit->desk.sheet, &desk, visit->written);
    visit->desk.sheet = desk.sheet;
}

static bool is_confirm(const Request *request)
{
    return keyword_is(request->keyword, KEYWORD_CONFIRM);
}

/* READY and WAIT come last, when it is known whether all else was understood. */
static bool sets_the_pace(const Request *request)
{
    return keyword_is(request->keyword, KEYWORD_READY) ||
           keyword_is(request->keyword, KEYWORD_WAIT);
}

/* Whatever might have changed the turn: a failed look-up would not have. */
static bool holds_ready_back(const Request *request)
{
    const Keyword *keyword = request->keyword ? request->keyword : request->meant_for;
    if (keyword && !keyword_is(keyword, KEYWORD_BOOK) &&
        (keyword->is_lookup || !(keyword->asker & (ASKER_PLAYER | ASKER_CONFIRMING))))
        return false;
    return request->kind != LINE_ORDER &&
           (request->doubtful ||
            (request->keyword && request->note && request_looks_like_order(request)));
}

/* In "Orders attached. READY", the orders are in the part that could not be read. */
static bool hides_its_orders(const Visit *visit, const Script *script)
{
    EACH (const Request, request, *script) {
        if (request->kind == LINE_ORDER && !sets_the_pace(request))
            return false;
    }
    return visit->trouble && !visit_serves_held(visit);
}

static void serve_text(Visit *visit, const char *text, Trust trust);

/* Serves held mail that has been confirmed, but for the slots that were filled since it came. */
static void serve_released(Visit *visit)
{
    const HeldRow *held = visit->released;
    visit->released = NULL;
    if (visit->seat) {
        visit->desk.locked = match_slots_since(visit->match, visit->seat, held->mail);
        visit->trust = TRUST_KEY;
    }
    visit->doubt = "";
    visit->written = held->mail;
    serve_text(visit, held->text, TRUST_CONFIRMED);
    visit->written = visit->mail->id;
    visit->desk.locked = (Strings){0};
}

/* Serves a text with that trust, adding its requests to the visit's. */
static void serve_text(Visit *visit, const char *text, Trust trust)
{
    Script script = script_read(visit, text);
    if (!visit_serves_held(visit))
        assent_restate(visit, &script);

    /* What is confirmed is older than the rest of this mail, so it comes first. */
    bool had_seat = visit->seat != NULL;
    EACH (Request, request, script) {
        if (is_confirm(request)) {
            serve_request(visit, &script, request, trust);
            if (visit->released)
                serve_released(visit);
            trust = visit->trust > trust ? visit->trust : trust;
        }
    }
    if (trust < TRUST_CONFIRMED)
        commands_rehearse(visit, &script, moderator_services);
    apply_orders(visit, &script, trust);
    if (trust >= TRUST_KEY)
        presence_note(visit, &script, !had_seat);
    if (!visit_serves_held(visit))
        strays_find(visit, &script);
    EACH (Request, request, script) {
        if (request->keyword && !is_confirm(request) && !sets_the_pace(request))
            serve_request(visit, &script, request, trust);
        doubts_explain(visit, request);
        strays_excuse_title(visit, request);
        visit->mistaken |= holds_ready_back(request);
    }
    visit->mistaken |= hides_its_orders(visit, &script);
    if (visit->mistaken && trust >= TRUST_KEY && visit->seat && visit->seat->ready) {
        visit->seat->ready = false;
        visit->unreadied = true;
    }
    EACH (Request, request, script) {
        if (sets_the_pace(request))
            serve_request(visit, &script, request, trust);
        PUSH(visit->arena, visit->requests, *request);
    }
}

/* Someone who has only written to the moderator, or about a proposal, is there, but is still to be
 * reminded. */
static void leave_turn_unplayed(SeatRow *seat, const SeatRow *before)
{
    seat->wrote = before->wrote;
    seat->away = before->away;
    seat->misses = 0;
}

bool serve_visit(Visit *visit, const char *text, Error *error)
{
    visit->question = enquiry_answered(visit);
    if (visit->question && visit->seat)
        return true;
    visit->desk = (Desk){.arena = visit->arena, .seat = NO_SEAT};
    if (visit->seat && !match_desk(visit->match, visit->seat, &visit->desk, error))
        return false;
    visit->written = visit->mail->id;
    const char *too_long = typed_too_long(visit->arena, text);
    visit->trouble = visit->message->trouble;
    if (too_long)
        visit->trouble = string_format(visit->arena,
                                       "Nothing in your mail was read, because %s. Please send "
                                       "your orders alone, in a short reply.",
                                       too_long);

    SeatRow before = visit->seat ? *visit->seat : (SeatRow){0};
    bool was_away = visit->seat && match_is_away(visit->match, visit->seat);
    serve_text(visit, too_long ? "" : text, visit->trust);
    if ((enquiry_pass_on(visit) || proposals_are_all(visit)) && visit->seat &&
        visit->trust >= TRUST_KEY)
        leave_turn_unplayed(visit->seat, &before);
    if (visit->failed) {
        *error = visit->error;
        return false;
    }
    presence_tell(visit, was_away);
    answer_visit(visit);
    if (!visit->match)
        return true;
    if (!visit->match->row->pause)
        visit->match->row->trouble = "";
    match_save(visit->match);
    return true;
}
