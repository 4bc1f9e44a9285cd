#include "engine/core/lexer.h"

#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"

/* What keyboards and word processors put in place of plain characters. */
static const struct {
    int32_t first;
    int32_t last;
    const char *plain;
} substitutes[] = {
    {0x00b4, 0x00b4, "'"},    {0x00b7, 0x00b7, "-"},    {0x00bc, 0x00bc, " 1/4"},
    {0x00bd, 0x00bd, " 1/2"}, {0x00be, 0x00be, " 3/4"}, {0x02bc, 0x02bc, "'"},
    {0x2010, 0x2015, "-"},    {0x2018, 0x201b, "'"},    {0x201c, 0x201f, "\""},
    {0x2022, 0x2023, "-"},    {0x2026, 0x2026, "."},    {0x2043, 0x2043, "-"},
    {0x2044, 0x2044, "/"},    {0x2212, 0x2212, "-"},    {0x2215, 0x2215, "/"},
    {0x2219, 0x2219, "-"},    {0x25a0, 0x25ff, "-"},    {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},    {0xf0a7, 0xf0b7, "-"},
};

static void add_plainly(Text *text, int32_t character)
{
    enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
        character = character - FULL_WIDTH_FIRST + '!';
    for (int i = 0; character >= 0x80 && i < COUNT_OF(substitutes); i++) {
        if (character >= substitutes[i].first && character <= substitutes[i].last) {
            text_add(text, substitutes[i].plain);
            return;
        }
    }
    unicode_add(text, character);
}

/* Past any bullets and list numbers: "- ", "1. ", "(2) ". The sign in "+2 men" is none. */
static char *skip_bullets(char *start)
{
    for (char *line = start;;) {
        line += strspn(line, " -+");
        char *number = line + (*line == '(');
        size_t digits = strspn(number, "0123456789");
        if (digits == 0 || digits > 3 || !number[digits] || !strchr(".):", number[digits]))
            return line - (line > start && line[-1] == '+' && is_digit(*line));
        line = number + digits + 1;
    }
}

/* Drops what only decorates: stars, double quotes and repeated spaces. Stops at a comment. */
static void drop_decoration(char *line)
{
    char *out = line;
    for (const char *in = line; *in && *in != '#'; in++) {
        bool repeated_space = *in == ' ' && (out == line || out[-1] == ' ');
        if (!repeated_space && !strchr("*\"`", *in))
            *out++ = *in;
    }
    while (out > line && strchr(" .!;,", out[-1]))
        out--;
    *out = '\0';
}

const char *lexer_clean(Arena *arena, const char *line)
{
    Text text = text_new(arena);
    line = unicode_one_line(arena, line);
    for (int32_t character; (character = unicode_next(&line));)
        add_plainly(&text, character);
    drop_decoration(text.data);
    return skip_bullets(text.data);
}

bool lexer_is_echo(const char *clean_line)
{
    return string_starts(clean_line, "|") || string_starts(clean_line, "»");
}

/* A word without the marks around it: 'Bear', _Bear_, <Bear>, (Bear) or RAID: */
static char *bare_word(Arena *arena, const char *start, size_t size)
{
    while (size > 1 && strchr("'_<(", *start)) {
        start++;
        size--;
    }
    while (size > 1 && strchr("'_>):", start[size - 1]))
        size--;
    return arena_copy(arena, start, size);
}

Words lexer_split(Arena *arena, const char *clean_line)
{
    Words words = {0};
    for (const char *at = clean_line;;) {
        size_t gap = strspn(at, " ,");
        bool after_comma = gap == 1 && *at == ',';
        bool after_pause = memchr(at, ',', gap);
        at += gap;
        size_t size = strcspn(at, " ,");
        if (size == 0)
            return words;
        const char *text = bare_word(arena, at, size);
        PUSH(arena, words,
             ((Word){text, unicode_fold(arena, text), .after_comma = after_comma,
                     .after_pause = after_pause}));
        at += size;
    }
}
