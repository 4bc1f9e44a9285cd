#include "pbem/intake/visit/letter.h"

#include "pbem/intake/visit/addressees.h"
#include "pbem/mail/message.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/prose.h"
#include "pbem/mail/read/salutation.h"
#include "pbem/system/typed.h"

/* A client may wrap a sentence's last word onto a line of its own, so "end." won't do; and a
 * letter that needs no END is ended only by one in capitals. */
static bool is_end(Arena *arena, const char *line, bool is_block)
{
    return string_equal(lexer_clean(arena, line), LETTER_END) ||
           (is_block && string_equal_any_case(string_trim(arena, line), LETTER_END));
}

static bool is_tell(Arena *arena, const char *line)
{
    return keyword_is(keyword_of_line(typed_words(arena, line), ANY_ASKER), KEYWORD_TELL) ||
           salutation_names(line);
}

bool letter_opens(const Desk *desk, Request *request)
{
    if (!is_tell(desk->arena, request->typed))
        return false;
    Request letter = *request;
    const char *names = salutation_names(request->typed);
    letter.keyword = &all_keywords[KEYWORD_TELL];
    if (names)
        request_restate(&letter, letter.keyword,
                        string_format(desk->arena, "%s %s", letter.keyword->word, names));
    Request addressed = letter;
    addressees_read(&addressed, false);
    bool is_order = !addressed.to.is_known && typed_is_order(desk, request->typed);
    if (is_order)
        request->keyword = NULL;
    else
        *request = letter;
    return !is_order;
}

/* Whether an END comes before the next letter does. */
static bool end_follows(Arena *arena, Strings lines, int from)
{
    for (int i = from; i < lines.count && !is_tell(arena, lines.items[i]); i++) {
        if (is_end(arena, lines.items[i], true))
            return true;
    }
    return false;
}

/* Even an order that is mistyped must not go to a rival. */
static bool may_be_order(const Desk *desk, const char *line)
{
    if (is_tell(desk->arena, line) || typed_would_be_obeyed(desk, line))
        return true;
    Request request = {.typed = line,
                       .reading = {.arena = desk->arena, .words = typed_words(desk->arena, line)}};
    return !prose_is_sentence(line) &&
           ((hint_is_order(line) && request_looks_like_order(&request)) ||
            hint_is_misspelt_order(desk->arena, line));
}

/* In a letter under a TELL in capitals, or in mid-sentence, "tell" is one of the letter's words. */
static bool opens_another(Arena *arena, const Request *letter, const char *above, const char *line)
{
    if (!is_tell(arena, line))
        return false;
    return prose_begins_in_capitals(line) ||
           !(prose_begins_in_capitals(letter->typed) || string_ends(above, ":") ||
             prose_is_left_open(above) || prose_was_wrapped(above, line));
}

/* Whether a letter that needs no END stops short of that line. */
static bool stops_at(const Desk *desk, const Request *letter, Strings lines, int index)
{
    const char *line = lines.items[index];
    if (string_equal(line, MAIL_DOUBTFUL_GAP))
        return index + 1 == lines.count || may_be_order(desk, lines.items[index + 1]);
    return !*string_trim(desk->arena, line) ||
           opens_another(desk->arena, letter, lines.items[index - 1], line);
}

/* "Tell everyone to charge" must not go to the enemy. */
static void check_it_is_no_order(const Desk *desk, Request *request)
{
    bool is_standard = !request->restated && request->reading.words.count > 1 &&
                       string_equal(request->reading.words.items[1].folded, "all");
    if (request->to.is_all && !is_standard && typed_is_order(desk, request->typed))
        request->to.is_known =
            REFUSE(&request->reading, "that could be a letter or an order; begin a letter with "
                                      "TELL ALL, and an order without \"tell\"");
}

int letter_read(const Desk *desk, Request *request, Strings lines, int first)
{
    Arena *arena = desk->arena;
    int names_start = request->reading.next;
    bool has_end = end_follows(arena, lines, first + 1);
    addressees_read(request, has_end);
    check_it_is_no_order(desk, request);
    bool known = request->to.is_known;
    const char *opening = request_rest(request, known ? request->reading.next - 1 : names_start);
    bool is_block = !*opening || (!known && has_end);

    Text body = text_new(arena);
    int last = first;
    bool ended = false;
    while (!ended && last + 1 < lines.count &&
           (is_block || !stops_at(desk, request, lines, last + 1))) {
        const char *line = lines.items[++last];
        ended = is_end(arena, line, is_block);
        if (!ended && !string_equal(line, MAIL_DOUBTFUL_GAP))
            text_addf(&body, "\n%s", line);
    }
    request->source = string_format(arena, "%s%s\n" LETTER_END, request->typed, body.data);
    request->letter = string_trim(arena, string_format(arena, "%s%s", opening, body.data));
    request->unended = is_block && !ended;
    return last;
}
