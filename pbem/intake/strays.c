#include "pbem/intake/strays.h"

#include <string.h>

#include "base/ascii.h"
#include "pbem/intake/visit/script.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/prose.h"
#include "pbem/notify/echoes.h"
#include "pbem/store/shown.h"
#include "pbem/system/typed.h"

/* More marked lines than MOST_COPIED are a whole mail of ours that has come back unquoted. */
enum { MOST_COPIED = 6, MOST_STRAYS = 8, MOST_TRIALS = 400, LONGEST_LINE = 200 };
enum { LONGEST_EXAMPLE = 40, LONGEST_GLUED = 48 };

typedef struct {
    Visit *visit;
    int trials;
    int found;
} Search;

static bool is_in_force(const Desk *desk, const char *text)
{
    EACH (const Order, order, desk->sheet) {
        if (string_equal(order->text, text))
            return true;
    }
    return false;
}

/* True if the line would have done something, had it been typed on its own. */
static bool would_count(Search *search, const char *line)
{
    Visit *visit = search->visit;
    if (++search->trials > MOST_TRIALS || !typed_would_be_obeyed(&visit->desk, line))
        return false;
    Petitioner petitioner = script_petitioner(visit);
    if (ask_of(&petitioner, line).keyword)
        return true;
    Desk rehearsal = visit->desk;
    const Verdict *verdict = orders_apply(&rehearsal, &line, 1);
    return verdict->kind == LINE_ORDER && !is_in_force(&visit->desk, verdict->understood);
}

/* One of our examples, changed into something that is no order. */
static bool is_attempt(const char *line)
{
    return prose_begins_in_capitals(line) && hint_is_order(line) && strlen(line) <= LONGEST_EXAMPLE;
}

static void report(Search *search, const char *line, const char *why, bool surely_meant)
{
    Visit *visit = search->visit;
    if (search->found++ >= MOST_STRAYS)
        return;
    Request request = {.typed = line,
                       .source = line,
                       .reading = {.arena = visit->arena, .words = typed_words(visit->arena, line)},
                       .kind = LINE_REFUSED,
                       .doubtful = surely_meant,
                       .note = why};
    PUSH(visit->arena, visit->requests, request);
    visit->mistaken |= surely_meant;
}

/* The order behind our mark, or NULL. With `shown`, one that we wrote ourselves is none. In HTML no
 * `#` parts an example from its explanation, so words are dropped from the end until one is left.
 */
static const char *order_behind_mark(Search *search, const char *line, const char *shown)
{
    Arena *arena = search->visit->arena;
    if (!lexer_is_echo(line) || strlen(line) > LONGEST_LINE || (shown && echoes_hold(shown, line)))
        return NULL;
    bool is_html = *line != '|';
    char *words = string_copy(arena, line + (is_html ? strlen("»") : 1));
    for (char *bar = strchr(words, '|'); bar; bar = strchr(bar, '|'))
        *bar = ' ';
    words = string_copy(arena, lexer_clean(arena, words));
    while (*words && !(shown && echoes_hold(shown, words))) {
        if (would_count(search, words) || (shown && !is_html && is_attempt(words)))
            return words;
        char *space = strrchr(words, ' ');
        *(space && is_html ? space : words) = '\0';
    }
    return NULL;
}

static void find_copied(Search *search, const Script *script)
{
    int marked = 0;
    EACH (const Request, request, *script)
        marked += request->kind == LINE_ECHO;
    bool came_back = marked > MOST_COPIED;
    if (came_back && !search->visit->shown)
        return;
    EACH (const Request, request, *script) {
        const char *order =
            order_behind_mark(search, request->typed, came_back ? search->visit->shown : NULL);
        if (order)
            report(search, order, "it stood behind the mark of our examples; send it without that",
                   true);
    }
}

static void find_edited(Search *search)
{
    Strings lines = string_lines(search->visit->arena, search->visit->message->quoted);
    for (int i = 0; search->visit->shown && i < lines.count; i++) {
        const char *order = order_behind_mark(search, lines.items[i], search->visit->shown);
        if (order)
            report(search, order, "it was changed inside the quote; type it above the quote", true);
    }
}

/* As far as a wide space, a comment or another order in capitals. */
static size_t merged_line_size(const char *start)
{
    const char *at = start;
    for (; *at && *at != '#' && at - start < LONGEST_LINE; at++) {
        if (*at == ' ' && (at[1] == ' ' || at[1] == '#' ||
                           (prose_begins_in_capitals(at + 1) && hint_is_order(at + 1))))
            break;
    }
    return (size_t)(at - start);
}

/* Outlook may join two lines, leaving a wide space. Without that or capitals, the words may well be
 * only a comment, so they are named but don't hold READY back. */
static void find_merged(Search *search, const Request *request)
{
    const char *comment = strchr(request->typed, '#');
    if (!comment || comment == request->typed || request->letter || request->kind == LINE_ECHO)
        return;
    for (const char *at = comment + 1; *at && at - comment < LONGEST_LINE; at++) {
        if (!is_letter(*at) || !strchr(" #.", at[-1]))
            continue;
        bool stands_out = prose_begins_in_capitals(at) || (at[-1] == ' ' && at[-2] == ' ');
        const char *line = arena_copy(search->visit->arena, at, merged_line_size(at));
        if ((stands_out || strchr(line, ' ')) && would_count(search, line)) {
            report(search, line,
                   "it stood after a #, which starts a comment; put it on a line of its own",
                   stands_out);
            at += strlen(line) - 1;
        }
    }
}

/* An order of two words or more that was typed at the end of a program's line, or NULL. */
static const char *order_at_end(Search *search, const char *line)
{
    size_t size = strlen(line);
    for (const char *gap = strchr(line + (size > LONGEST_GLUED ? size - LONGEST_GLUED : 0), ' ');
         gap && strchr(gap + 1, ' '); gap = strchr(gap + 1, ' ')) {
        if (typed_is_order(&search->visit->desk, gap + 1) && would_count(search, gap + 1))
            return gap + 1;
    }
    return NULL;
}

/* The mail's reader knows an order only by its verb, so it may cut one that is loosely worded. */
static void find_cut(Search *search)
{
    EACH (const char *, line, search->visit->message->added) {
        const char *order = would_count(search, *line) ? *line : order_at_end(search, *line);
        if (order)
            report(search, order, "it stood in a signature or a notice; type it above that",
                   typed_is_order(&search->visit->desk, order));
    }
}

static const char *shown_in_thread(const Visit *visit)
{
    Text all = text_new(visit->arena);
    Strings references = visit->message->references;
    for (int i = 0; i < references.count; i++) {
        const char *digest = shown_in(visit->host->store, visit->arena, references.items[i]);
        if (!digest && i == 0)
            break;
        text_add(&all, digest ? digest : "");
    }
    return all.size > 0 ? all.data : NULL;
}

void strays_find(Visit *visit, const Script *script)
{
    if (!visit_takes_orders(visit) || !visit->keyed)
        return;
    visit->shown = shown_in_thread(visit);
    Search search = {.visit = visit};
    EACH (const Request, request, *script)
        find_merged(&search, request);
    find_copied(&search, script);
    find_edited(&search);
    find_cut(&search);
}

void strays_excuse_title(const Visit *visit, Request *request)
{
    if (request->kind == LINE_ORDER || request->letter || request->reading.words.count < 2 ||
        !strings_hold(visit->message->titles, request->typed))
        return;
    request->kind = LINE_PROSE;
    request->note = NULL;
    request->doubtful = false;
}
