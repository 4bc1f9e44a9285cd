/* Goes through a mail's requests. answer.c tells the sender what came of them. */
#include "pbem/host/intake/visit.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/host/intake/services.h"

enum { MOST_OF_ONE_SERVICE = 12, SHORT_LINE = 3, SHORT_WITH_FIGURES = 8 };

bool request_surely_meant(const Request *request)
{
    Words words = request->reading.words;
    const char *first = words.count ? words.items[0].text : "";
    return request->surely_meant || words.count <= SHORT_LINE ||
           string_equal(first, string_upper(request->reading.arena, first)) ||
           (words.count <= SHORT_WITH_FIGURES && strpbrk(request->typed, "0123456789"));
}

bool request_refuse(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    request->note = string_vformat(request->reading.arena, format, arguments);
    va_end(arguments);
    return false;
}

bool request_refuse_for(Request *request, const Error *error)
{
    return request_refuse(request, "%s", error->message);
}

bool visit_fail(Visit *visit, const Error *error)
{
    visit->failed = true;
    visit->error = *error;
    return false;
}

bool request_read_game(Visit *visit, Request *request, bool or_own)
{
    Reading *reading = &request->reading;
    GameRow *row = games_by_name(visit->host->store, visit->arena, reading_peek(reading));
    if (!row && or_own && visit->match) {
        request->match = visit->match;
        return true;
    }
    if (!row && reading_done(reading))
        return request_refuse(request, "say which game; GAMES lists them");
    if (!row)
        return request_refuse(request, "there is no game called \"%s\"; GAMES lists them",
                              unicode_shorten(visit->arena, reading_peek(reading), 40));
    reading->next++;
    Error error;
    bool is_own = visit->match && visit->match->row->id == row->id;
    request->match = is_own ? visit->match : match_load(visit->host, visit->arena, row, &error);
    return request->match || request_refuse(request, "%s is out of order", row->name);
}

void visit_add_section(Visit *visit, const char *name, const Json *data)
{
    PUSH(visit->arena, visit->sections,
         templates_render(visit->host->templates, visit->arena, name, data));
}

static bool is_repetitive(const Script *script, const Request *request)
{
    int earlier = 0;
    for (const Request *other = script->items; other < request; other++)
        earlier += other->service == request->service;
    return earlier >= MOST_OF_ONE_SERVICE;
}

static void serve_request(Visit *visit, const Script *script, Request *request, Trust trust)
{
    const Service *service = request->service;
    request->understood = service->word;
    request->kind = LINE_REFUSED;
    if (is_repetitive(script, request)) {
        request_refuse(request, "one mail can hold only %d of these", MOST_OF_ONE_SERVICE);
        return;
    }
    if (service->check && !service->check(visit, request))
        return;
    request->held = trust < request->service->needs;
    if (!request->held && !request->service->serve(visit, request))
        return;
    request->kind = LINE_ORDER;
    if (!request->held && request->match && request->match != visit->match)
        match_save(request->match);
}

bool visit_takes_orders(const Visit *visit)
{
    return visit->seat && visit->match->row->phase == PHASE_RUNNING &&
           !game_standings(visit->arena,
                           &visit->match->game)[match_seat_number(visit->match, visit->seat)]
                .out;
}

/* The game's lines go to the engine together. If they are to be held, it is only a rehearsal. */
static void apply_orders(Visit *visit, Script *script, Trust trust)
{
    Strings lines = {0};
    EACH (Request, request, *script) {
        if (request->service)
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
        if (request->service)
            continue;
        request->kind = verdict->kind;
        request->understood = verdict->understood;
        request->note = verdict->note;
        request->held = verdict->kind == LINE_ORDER && trust < TRUST_KEY;
        visit->mistaken |=
            verdict->kind != LINE_ORDER && verdict->note && request_surely_meant(request);
        verdict++;
    }
    if (trust < TRUST_KEY)
        return;
    match_keep_desk(visit->seat, &visit->desk.sheet, &desk, visit->written);
    visit->desk.sheet = desk.sheet;
}

static bool is_confirm(const Request *request)
{
    return request->service && request->service->serve == confirm_serve;
}

static void take_part(Visit *visit)
{
    if (visit->seat && visit->match->row->phase == PHASE_RUNNING) {
        visit->seat->wrote = true;
        visit->seat->away = 0;
    }
}

void visit_serve(Visit *visit, const char *text, Trust trust)
{
    if (trust >= TRUST_KEY)
        take_part(visit);
    Script script =
        script_read(visit->arena, visit->match ? &visit->match->game : NULL, visit->askers, text);

    /* What is confirmed is older than the rest of this mail, so it comes first. */
    EACH (Request, request, script) {
        if (is_confirm(request)) {
            serve_request(visit, &script, request, trust);
            trust = visit->trust > trust ? visit->trust : trust;
        }
    }
    apply_orders(visit, &script, trust);
    EACH (Request, request, script) {
        if (request->service && !is_confirm(request))
            serve_request(visit, &script, request, trust);
        PUSH(visit->arena, visit->requests, *request);
    }
}

bool visit_run(Visit *visit, const char *text, Error *error)
{
    if (visit->seat && !match_desk(visit->match, visit->seat, &visit->desk, error))
        return false;
    visit->written = visit->mail->id;
    const char *too_long = script_too_long(visit->arena, text);
    visit->trouble = visit->message->trouble;
    if (too_long)
        visit->trouble = string_format(visit->arena,
                                       "Nothing in your mail was read, because %s. Please send "
                                       "your orders alone, in a short reply.",
                                       too_long);

    visit_serve(visit, too_long ? "" : text, visit->trust);
    if (visit->failed) {
        *error = visit->error;
        return false;
    }
    visit_answer(visit);
    if (!visit->match)
        return true;
    if (!visit->match->row->pause)
        visit->match->row->trouble = "";
    match_save(visit->match);
    return true;
}
