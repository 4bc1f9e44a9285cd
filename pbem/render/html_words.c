/* Spans as HTML, and tables sized for a phone. A mail has no style sheet to adapt it, so the width
 * of a table is judged here, from its words. */
#include "pbem/render/html_words.h"

#include <string.h>

#include "base/numbers.h"
#include "base/unicode.h"
#include "pbem/render/mustache_render.h"
#include "pbem/render/page_text.h"
#include "pbem/render/wrap.h"
#include "pbem/system/direction.h"

/* In pixels, to match templates/html/table.html. Letters are taken at a wide font's width. */
enum { PHONE_WIDTH = 336, INDENT = 12 };
typedef struct {
    int letter, padding;
} WordSpacing;
static const WordSpacing usual = {.letter = 9, .padding = 5};
static const WordSpacing tight = {.letter = 8, .padding = 2};

/* A longer word may be broken, and so does not hold its column open. */
enum { LONGEST_WHOLE_WORD = 12 };

static void add_part(Text *html, Span span, size_t start, size_t limit)
{
    for (size_t end = start; start < limit; start = end) {
        bool bold = span.bold && span.bold[start];
        while (end < limit && (!span.bold || span.bold[end] == bold))
            end++;
        text_add(html, bold ? "<b>" : "");
        mustache_escape_html(html, arena_copy(html->arena, span.text + start, end - start));
        text_add(html, bold ? "</b>" : "");
    }
}

const char *html_span(Arena *arena, Span span)
{
    Text html = text_new(arena);
    add_part(&html, span, 0, strlen(span.text));
    return html.data;
}

/* Brackets that hold a figure, such as "(rolled 4 +2 = 6)", are set lighter than the story. */
static const char *prose(Arena *arena, Span span)
{
    Text html = text_new(arena);
    size_t done = 0;
    for (const char *open = strchr(span.text, '('); open; open = strchr(open + 1, '(')) {
        size_t inside = strcspn(open + 1, "()");
        if (open[1 + inside] != ')' || strcspn(open + 1, "0123456789()") == inside)
            continue;
        size_t start = (size_t)(open - span.text);
        add_part(&html, span, done, start);
        done = start + inside + 2;
        text_add(&html, "<small style=\"opacity:.75\">");
        add_part(&html, span, start, done);
        text_add(&html, "</small>");
    }
    add_part(&html, span, done, strlen(span.text));
    return html.data;
}

void html_put_words(Arena *arena, const Page *page, Json *parent, BlockKind kind, Span span)
{
    bool is_prose = kind == BLOCK_PARAGRAPH || kind == BLOCK_LIST;
    const char *words = is_prose ? prose(arena, span) : html_span(arena, span);
    json_put_string(parent, "words",
                    kind == BLOCK_QUOTE ? words : direction_pin_names(arena, words));
    json_put_bool(parent, "guarded", page_is_order(page, span.text));
}

static bool is_short(const char *cell)
{
    return unicode_width(cell) <= LONGEST_WHOLE_WORD;
}

/* The fewest letters that the table can take across, with or without wrapping its short cells. */
static int letters_across(const Block *table, bool keeps_short)
{
    int letters = 0;
    for (int column = 0; column < table->items.items[0].cells.count; column++) {
        int widest = 0;
        EACH (const Item, row, table->items) {
            const char *cell = row->cells.items[column].text;
            bool is_kept = keeps_short && row != table->items.items && is_short(cell);
            widest = greater(widest, is_kept ? unicode_width(cell) : wrap_widest_word(cell));
        }
        letters += lesser(widest, LONGEST_WHOLE_WORD);
    }
    return letters;
}

/* True for a column of words that follows one of numbers, and so is indented. */
static bool is_apart(const Block *table, int column)
{
    return column > 0 && markup_column_is_numbers(table, column - 1) &&
           !markup_column_is_numbers(table, column);
}

static bool fits_a_phone(const Block *table, bool keeps_short, WordSpacing spacing)
{
    int width = letters_across(table, keeps_short) * spacing.letter;
    for (int column = 0; column < table->items.items[0].cells.count; column++)
        width += (is_apart(table, column) ? INDENT : spacing.padding) + spacing.padding;
    return width <= PHONE_WIDTH;
}

/* Clients that turn a table into text give either a line for each cell or one for the row. */
static void put_row(Arena *arena, const Page *page, Json *rows, const Item *row,
                    const Json *columns, bool keeps_short)
{
    Json *entry = json_put_object(rows, NULL);
    json_put_bool(entry, "header", json_first(rows) == entry);
    Json *cells = json_put_array(entry, "cells");
    Text line = text_new(arena);
    const Span *span = row->cells.items;
    JSON_EACH (column, columns) {
        Json *cell = json_put(cells, NULL, column);
        json_put_string(cell, "words", direction_pin(arena, html_span(arena, *span)));
        bool is_number = json_get_bool(column, "right") && json_first(rows) != entry;
        json_put_bool(cell, "guarded", !is_number && page_is_order(page, span->text));
        if (wrap_widest_word(span->text) > LONGEST_WHOLE_WORD)
            json_put_bool(cell, "long", true);
        if (keeps_short && json_first(rows) != entry && is_short(span->text) &&
            strchr(span->text, ' '))
            json_put_bool(cell, "short", true);
        text_addf(&line, "%s ", span->text);
        span++;
    }
    if (page_is_order(page, line.data))
        json_put_bool(json_first(cells), "guarded", true);
}

void html_put_table(Arena *arena, const Page *page, Json *parent, const Block *table)
{
    const Spans *header = &table->items.items[0].cells;
    bool keeps_short = fits_a_phone(table, true, tight);
    json_put_bool(parent, "tight", !fits_a_phone(table, keeps_short, usual));
    json_put_bool(parent, "stacked", table->items.count > 1 && !fits_a_phone(table, false, tight));

    Json *columns = json_array(arena);
    for (int index = 0; index < header->count; index++) {
        Json *column = json_put_object(columns, NULL);
        json_put_string(column, "label", header->items[index].text);
        json_put_bool(column, "first", index == 0);
        json_put_bool(column, "right", markup_column_is_numbers(table, index));
        json_put_bool(column, "apart", is_apart(table, index));
    }
    Json *rows = json_put_array(parent, "rows");
    EACH (const Item, row, table->items)
        put_row(arena, page, rows, row, columns, keeps_short);
}
