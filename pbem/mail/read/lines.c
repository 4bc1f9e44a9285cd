/* Undoes what mail does to lines: wrapping, joining, quote marks, link targets, odd spaces. */
#include "pbem/mail/read/lines.h"

#include <string.h>

#include "base/unicode.h"
#include "engine/core/lexer.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/phrases.h"
#include "pbem/mail/read/prose.h"

/* Orders fit in this many columns, and no program wraps at fewer. */
enum { NARROWEST_WRAP = 60 };

enum { LONGEST_DAY_AND_MONTH = sizeof "Wednesday, September " };

/* What programs write in plain text for a link or a picture. These are in their own case. */
static const struct {
    const char *start;
    char end;
} insertions[] = {
    {"<mailto:", '>'}, {"<tel:", '>'}, {"<http://", '>'}, {"<https://", '>'},
    {"<x-apple", '>'}, {"[cid:", ']'}, {"[image:", ']'},
};

/* Some phones run the typed text and the start of the quote together. In their own case. */
static Phrases glued_starts = {"-----Original",     "----- Original",
                               "-------- Original", "-------- Urspr",
                               "-------- Message",  "-------- Mensaje",
                               "On Mon, ",          "On Tue, ",
                               "On Wed, ",          "On Thu, ",
                               "On Fri, ",          "On Sat, ",
                               "On Sun, ",          NULL};

/* Names and sentences hold these too, so they count only after an order and before a date. */
static Phrases attribution_openings = {"On ", "Am ",  "Le ",     "El ",  "Il giorno ", "Op ",
                                       "Em ", "Den ", "W dniu ", "Dne ", NULL};

static size_t quote_marks_size(const char *line)
{
    size_t size = strspn(line, "> ");
    return memchr(line, '>', size) ? size : 0;
}

/* A sentence may wrap just before "raid", but seldom before "Raid" or "RAID". */
static bool is_fresh_order(Arena *arena, const char *line, const char *next, bool in_letter)
{
    if (!hint_is_order(next) || prose_is_left_open(string_trim(arena, line)))
        return false;
    bool starts_small = is_letter(*next) && !is_capital(*next);
    return strlen(line) <= NARROWEST_WRAP || (!in_letter && (!starts_small || strchr(line, '#')));
}

static bool was_wrapped(Arena *arena, const char *line, const char *next, bool in_letter)
{
    if (!string_ends(line, " ") || strspn(line, ">") != strspn(next, ">"))
        return false;
    next += quote_marks_size(next);
    size_t word = strcspn(next, " ");
    /* Bytes are counted, so scripts that are written without spaces wrap sooner. */
    return word > 0 && strlen(line) + word > NARROWEST_WRAP &&
           !is_fresh_order(arena, line, next, in_letter);
}

const char *lines_unflow(Arena *arena, const char *text, bool delete_spaces)
{
    Text out = text_new(arena);
    Strings lines = string_lines(arena, text);
    bool is_continued = false;
    bool in_letter = false;
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        in_letter = *line && (in_letter || hint_is_letter(line));
        bool goes_on =
            i + 1 < lines.count && was_wrapped(arena, line, lines.items[i + 1], in_letter);
        if (is_continued) {
            line += strspn(line, ">");
            line += *line == ' ';
        }
        size_t size = strlen(line);
        text_add_bytes(&out, line, goes_on && delete_spaces && size > 0 ? size - 1 : size);
        if (!goes_on)
            text_add_char(&out, '\n');
        is_continued = goes_on;
    }
    return out.data;
}

/* The size of the insertion that starts here, or 0. */
static size_t insertion_size(const char *at)
{
    if (string_starts(at, "\uFFFC")) /* where a picture stood */
        return strlen("\uFFFC");
    for (int i = 0; i < COUNT_OF(insertions) && (*at == '<' || *at == '['); i++) {
        if (!string_starts(at, insertions[i].start))
            continue;
        size_t size = 1 + strcspn(at + 1, "<>[]");
        return at[size] == insertions[i].end ? size + 1 : 0;
    }
    return 0;
}

static void remove_insertions(char *line)
{
    char *end = line;
    for (const char *at = line; *at;) {
        /* A link that stands by itself was typed. */
        bool is_typed = (at == line || at[-1] == ' ') && string_starts(at, "<http");
        size_t size = is_typed ? 0 : insertion_size(at);
        if (size == 0)
            *end++ = *at++;
        at += size;
    }
    *end = '\0';
}

static void add_line(Arena *arena, Lines *lines, const char *text)
{
    size_t marks = quote_marks_size(text);
    Line line = {.is_marked = marks > 0, .role = marks > 0 ? ROLE_QUOTED : ROLE_TYPED};
    line.text = string_trim(arena, text + marks);
    line.folded = phrases_fold(arena, line.text, LINE_FOLDED_BYTES);
    if (string_equal(text, "-- ")) /* only its space tells a signature's mark from typed dashes */
        line.folded = text;
    PUSH(arena, *lines, line);
}

/* The last opening is taken, since the order may name a player such as El Toro. */
static const char *attribution_after_order(const char *line)
{
    bool names_sender =
        string_ends(line, "wrote:") || (string_ends(line, ":") && strchr(line, '@'));
    if (!names_sender || strlen(line) > LINE_FOLDED_BYTES || !hint_is_order(line) ||
        hint_is_letter(line))
        return NULL;
    const char *start = NULL;
    for (const char *at = line + 1; *at; at++) {
        const char *rest = phrases_start(at, attribution_openings);
        const char *digit = rest ? strpbrk(rest, "0123456789") : NULL;
        if (digit && digit - rest <= LONGEST_DAY_AND_MONTH)
            start = at;
    }
    return start;
}

/* Where a quote begins in the middle of a line, or NULL. */
static const char *glued_quote(const char *line)
{
    if (quote_marks_size(line) > 0)
        return NULL;
    const char *start = phrases_find(line, glued_starts);
    if (!start)
        return attribution_after_order(line);
    if (lexer_is_echo(line + strspn(line, " ")) || (*start == 'O' && !strstr(start, "wrote:")))
        return NULL;
    while (start > line && start[-1] == '-')
        start--;
    return start > line + strspn(line, " ") ? start : NULL;
}

const char *lines_plain_breaks(Arena *arena, const char *text)
{
    static Phrases breaks = {"\r\r\n", "\r\n", "\r", "\v", "\u2028", "\u2029", "\xC2\x85", NULL};
    static const char first_bytes[] = "\r\v\xE2\xC2";
    Text out = text_new(arena);
    while (*text) {
        const char *after = phrases_start(text, breaks);
        size_t size = 1 + strcspn(text + 1, first_bytes);
        text_add_bytes(&out, after ? "\n" : text, after ? 1 : size);
        text = after ? after : text + size;
    }
    return out.data;
}

Lines lines_read(Arena *arena, const char *text)
{
    Lines lines = {0};
    Strings raw = string_lines(arena, text);
    for (int i = 0; i < raw.count; i++) {
        char *line = unicode_one_line(arena, raw.items[i]);
        remove_insertions(line);
        const char *quote = glued_quote(line);
        if (quote)
            add_line(arena, &lines, arena_copy(arena, line, (size_t)(quote - line)));
        add_line(arena, &lines, quote ? quote : line);
    }
    return lines;
}

bool line_is_blank(const Line *line)
{
    return !line->is_marked && !*line->text;
}

bool line_is_rule(const Line *line)
{
    size_t size = strspn(line->text, "-_=*~ ");
    return size >= 3 && line->text[size] == '\0';
}

bool lines_is_typed(Lines lines, int index)
{
    return index < lines.count && lines.items[index].role == ROLE_TYPED && *lines.items[index].text;
}

void line_set_text(Arena *arena, Line *line, const char *text)
{
    line->text = string_trim(arena, text);
    line->folded = phrases_fold(arena, line->text, LINE_FOLDED_BYTES);
    if (!*line->text)
        line->role = ROLE_ADDED;
}

void lines_mark(Lines lines, int first, int end, LineRole role)
{
    for (int i = first; i < end; i++)
        lines.items[i].role = role;
}
