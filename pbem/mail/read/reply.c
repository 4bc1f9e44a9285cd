/* Gives each line its role, and then gathers the lines. */
#include "pbem/mail/read/reply.h"

#include <string.h>

#include "base/hash.h"
#include "pbem/mail/read/attribution.h"
#include "pbem/mail/read/boilerplate.h"
#include "pbem/mail/read/heading.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/signature.h"

static bool marked_quote_follows(Lines lines, int index)
{
    while (index < lines.count && line_is_blank(&lines.items[index]))
        index++;
    return index < lines.count && lines.items[index].is_marked;
}

/* True if a marked quote comes before any other introduction. Then the client marks its quotes, and
 * the lines between were typed under the attribution. */
static bool quote_is_marked_later(Arena *arena, Lines lines, int index)
{
    for (int i = index; i < lines.count; i++) {
        if (lines.items[i].is_marked)
            return true;
        if (heading_at(arena, lines, i) || attribution_at(arena, lines, i).end)
            return false;
    }
    return false;
}

static bool ends_with_hash(const char *text)
{
    size_t size = strlen(text);
    return size >= HASH_DIGITS && hex_has_digits(text + size - HASH_DIGITS, HASH_DIGITS);
}

/* True if the quote quotes another mail, so that the orders at its foot may be old ones. */
static bool holds_older_mail(Arena *arena, Lines lines, int first)
{
    bool in_body = false;
    for (int i = first + 1; i < lines.count; i++) {
        if (in_body && (heading_at(arena, lines, i) || attribution_at(arena, lines, i).is_sure))
            return true;
        in_body = in_body || (*lines.items[i].text && !strpbrk(lines.items[i].text, ":@"));
    }
    return false;
}

/* Our reports close with the next turn's commitment, so an order below the last hash was typed.
 * Nothing shows where any other unmarked quote ends, so it takes the rest. */
static int unmarked_quote_end(Arena *arena, Lines lines, int first)
{
    int end = lines.count;
    for (int i = lines.count - 1; i > first; i--) {
        const Line *line = &lines.items[i];
        if (ends_with_hash(line->text))
            return end < lines.count && holds_older_mail(arena, lines, first) ? lines.count : end;
        if (!line->is_marked && hint_is_order(line->text))
            end = i;
    }
    return lines.count;
}

static void mark_unmarked_quote(Arena *arena, Lines lines, int first)
{
    int end = unmarked_quote_end(arena, lines, first);
    while (first > 0 &&
           (line_is_blank(&lines.items[first - 1]) || line_is_rule(&lines.items[first - 1])))
        first--;
    lines_mark(lines, first, end, ROLE_QUOTED);
}

/* A heading above a marked quote, as Thunderbird can write it: the line after it, or 0. */
static int end_of_marked_heading(Lines lines, int first)
{
    int end = first + 1;
    while (
        end < lines.count && !lines.items[end].is_marked &&
        (strpbrk(lines.items[end].folded, ":@") || (end == first + 1 && !*lines.items[end].text)))
        end++;
    return marked_quote_follows(lines, end) ? end : 0;
}

/* Marks the introductions to marked quotes. Returns the line where an unmarked quote starts, which
 * is past the last if there is none. */
static int mark_introductions(Arena *arena, Lines lines)
{
    bool has_typed = false;
    for (int i = 0; i < lines.count; i++) {
        if (lines.items[i].role == ROLE_ADDED || line_is_blank(&lines.items[i]))
            continue;
        if (heading_at(arena, lines, i)) {
            int end = end_of_marked_heading(lines, i);
            if (!end)
                return i;
            lines_mark(lines, i, end, ROLE_ADDED);
        }
        if (lines.items[i].role != ROLE_TYPED)
            continue;
        Attribution found = attribution_at(arena, lines, i);
        if (!found.end || (!found.is_sure && !marked_quote_follows(lines, found.end)))
            has_typed = true;
        else if (!has_typed || quote_is_marked_later(arena, lines, found.end))
            lines_mark(lines, i, found.end, ROLE_ADDED);
        else
            return i;
    }
    return lines.count;
}

Reply reply_read(Arena *arena, const char *text, Layout layout)
{
    Arena *scratch = arena_new();
    Lines lines = lines_read(scratch, text);
    int unmarked = mark_introductions(scratch, lines);
    if (unmarked < lines.count)
        mark_unmarked_quote(scratch, lines, unmarked);
    Strings added = boilerplate_mark(scratch, lines);
    Reply reply = {
        .typed = gather_typed(arena, lines, layout),
        .quoted = gather_quoted(arena, lines),
        .titles = signature_titles(arena, lines),
    };
    EACH (const char *, line, added)
        PUSH(arena, reply.added, string_copy(arena, *line));
    arena_free(scratch);
    return reply;
}
