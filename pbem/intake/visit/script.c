#include "pbem/intake/visit/script.h"

#include <string.h>

#include "engine/registry.h"
#include "pbem/intake/visit/errand.h"
#include "pbem/intake/visit/letter.h"
#include "pbem/mail/read/prose.h"
#include "pbem/system/typed.h"

enum { LONGEST_PAIR = 200 }; /* bytes in a line that holds an order and READY */

static bool is_game(void *context, const char *word)
{
    const Visit *visit = context;
    Error unused;
    return games_by_name(visit->host->store, visit->arena, word) ||
           rules_find(visit->arena, word, &unused);
}

Petitioner script_petitioner(const Visit *visit)
{
    return (Petitioner){visit->arena, visit->askers, is_game, (void *)visit};
}

bool script_fits_subject(const Visit *visit, const char *subject)
{
    Petitioner petitioner = script_petitioner(visit);
    petitioner.askers = ANY_ASKER;
    Ask ask = ask_of(&petitioner, subject);
    return (ask.keyword && ask.tone == TONE_PLAIN && !keyword_is(ask.keyword, KEYWORD_TELL)) ||
           errand_of_line(visit, &(Script){0}, subject);
}

/* What the game reads as an order is the game's, though "wait" or "watch" may be the host's too. */
static void restate(const Visit *visit, Request *request)
{
    Petitioner petitioner = script_petitioner(visit);
    const char *bare = errand_without_program(visit, request->typed);
    Ask ask = ask_of(&petitioner, bare ? bare : request->typed);
    if (ask.keyword && ask.tone == TONE_PLAIN && ask.line != request->typed &&
        (keyword_is(ask.keyword, KEYWORD_UNBOOK) ||
         !(visit_takes_orders(visit) && orders_recognise(&visit->desk, request->typed))))
        request_restate(request, ask.keyword, ask.line);
}

/* "Raid Bear, and I'm ready" is two requests. Returns the first, or NULL. */
static const char *order_before_ready(const Visit *visit, const char *line)
{
    const char *clean = lexer_clean(visit->arena, line);
    Petitioner petitioner = script_petitioner(visit);
    if (!visit_takes_orders(visit) || strlen(clean) > LONGEST_PAIR || lexer_is_echo(clean) ||
        !strstr(string_lower(visit->arena, clean), "ready"))
        return NULL;
    for (const char *at = clean + 1; *at; at++) {
        if (!strchr(",.;!", *at) && !string_starts_any_case(at, " and ") &&
            !string_starts_any_case(at, " then "))
            continue;
        Ask ask = ask_of(&petitioner, at + 1);
        const char *order = arena_copy(visit->arena, clean, (size_t)(at - clean));
        if (keyword_is(ask.keyword, KEYWORD_READY) && ask.tone == TONE_PLAIN &&
            orders_recognise(&visit->desk, order))
            return order;
    }
    return NULL;
}

/* Only one of a mail's visits serves what is for all of a member's games, or for a moderator. */
static bool is_for_another_visit(const Visit *visit, const char *line)
{
    Words words = typed_words(visit->arena, line);
    if (visit->from_moderator && keyword_of_line(words, ASKER_MODERATOR) &&
        !keyword_of_line(words, visit->askers))
        return true;
    if (visit->askers & ASKER_MEMBER)
        return false;
    Ask ask = ask_of(&(Petitioner){.arena = visit->arena, .askers = ASKER_MEMBER}, line);
    return ask.keyword && ask.tone == TONE_PLAIN;
}

/* "Join the mammoth hunt" begins with one of the host's words, but names no game. */
static bool only_sounds_like_ours(const Visit *visit, const Request *request)
{
    Words words = request->reading.words;
    const char *usage = request->keyword ? request->keyword->usage : NULL;
    return usage && strstr(usage, " <game>") && words.count > 1 &&
           !is_game((void *)visit, words.items[1].folded) && visit_takes_orders(visit) &&
           orders_recognise(&visit->desk, request->typed);
}

static void add_request(const Visit *visit, Script *script, Request request)
{
    if (is_for_another_visit(visit, request.typed))
        return;
    if (only_sounds_like_ours(visit, &request))
        request.keyword = NULL;
    const char *order = request.keyword ? NULL : order_before_ready(visit, request.typed);
    if (order) {
        Request first = request;
        first.typed = first.source = order;
        PUSH(visit->arena, *script, first);
        request_restate(&request, &all_keywords[KEYWORD_READY], all_keywords[KEYWORD_READY].word);
    } else if (!keyword_is(request.keyword, KEYWORD_TELL)) {
        restate(visit, &request);
    }
    PUSH(visit->arena, *script, request);
}

static Script read_requests(const Visit *visit, const char *text)
{
    const Desk *desk = &visit->desk;
    int askers = visit->askers;
    Arena *arena = desk->arena;
    Script script = {0};
    Script commands = {0};
    Strings lines = string_lines(arena, text);
    for (int i = 0; i < lines.count; i++) {
        if (!*string_trim(arena, lines.items[i]))
            continue;
        Words words = typed_words(arena, lines.items[i]);
        Request request = {
            .line = i + 1,
            .typed = lines.items[i],
            .source = lines.items[i],
            .reading = {.arena = arena, .game = desk->game, .words = words, .next = 1},
            .keyword = keyword_of_line(words, askers)};
        const Command *command = errand_of_line(visit, &commands, lines.items[i]);
        bool is_letter = !command && letter_opens(desk, &request);
        if (command) {
            i = errand_read(visit, &request, command, lines, i);
            PUSH(arena, commands, request);
        } else if (is_letter) {
            i = letter_read(desk, &request, lines, i);
        }
        request.last_line = i + 1;

        /* What is for another asker is dealt with in that asker's visit. */
        if (command || request.to.is_moderator) {
            request.keyword = command ? request.keyword : &all_keywords[KEYWORD_MESSAGE];
            if (askers & (command ? ASKER_MODERATOR : ASKER_ANYONE))
                PUSH(arena, script, request);
        } else if (!is_letter || (askers & ASKER_PLAYER)) {
            add_request(visit, &script, request);
        }
    }
    return script;
}

/* In a moderator's reply to a question, only a line that begins in capitals is for the host. */
static Script read_answer(const Visit *visit, const char *text)
{
    Arena *arena = visit->arena;
    Strings lines = string_lines(arena, text);
    Script all = read_requests(visit, text);
    Script script = {0};
    EACH (const Request, request, all) {
        if (!request->keyword || !prose_begins_in_capitals(request->typed) ||
            request->keyword->asker != ASKER_MODERATOR)
            continue;
        PUSH(arena, script, *request);
        for (int line = request->line; line <= request->last_line && line <= lines.count; line++)
            lines.items[line - 1] = "";
    }
    Request answer = {
        .typed = "Your answer",
        .reading = {.arena = arena},
        .keyword = &all_keywords[KEYWORD_ANSWER],
        .letter = string_trim(arena, string_join(arena, lines.items, lines.count, "\n", "\n"))};
    if (*answer.letter)
        PUSH(arena, script, answer);
    return script;
}

Script script_read(const Visit *visit, const char *text)
{
    return visit->question ? read_answer(visit, text) : read_requests(visit, text);
}
