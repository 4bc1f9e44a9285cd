#include "pbem/system/typed.h"

#include <string.h>

#include "pbem/system/asks.h"

enum { MOST_LINES = 1000, MOST_BYTES = 512 * 1024 };

Words typed_words(Arena *arena, const char *line)
{
    return lexer_split(arena, lexer_clean(arena, line));
}

bool typed_takes_orders(const Desk *desk)
{
    return desk->game && desk->game->state && !desk->game->over;
}

bool typed_asks_the_host(Arena *arena, const char *line)
{
    Ask ask = ask_of(&(Petitioner){.arena = arena, .askers = ANY_ASKER}, line);
    return ask.keyword && ask.tone == TONE_PLAIN;
}

bool typed_is_order(const Desk *desk, const char *line)
{
    return typed_takes_orders(desk) && orders_recognise(desk, line);
}

bool typed_holds_order(const Desk *desk, const char *text)
{
    for (size_t size; *text; text += size + (text[size] != '\0')) {
        size = strcspn(text, ".,;:!\n");
        if (typed_is_order(desk, arena_copy(desk->arena, text, size)))
            return true;
    }
    return false;
}

bool typed_would_be_obeyed(const Desk *desk, const char *line)
{
    return typed_asks_the_host(desk->arena, line) || typed_is_order(desk, line);
}

const char *typed_too_long(Arena *arena, const char *text)
{
    if (strlen(text) > MOST_BYTES)
        return string_format(arena, "it has more than %d KB of text", MOST_BYTES / 1024);
    int lines = 0;
    while (*(text += strspn(text, " \t\r\n"))) {
        lines++;
        text += strcspn(text, "\r\n");
    }
    return lines > MOST_LINES
               ? string_format(arena, "it has %d lines, and the limit is 1,000", lines)
               : NULL;
}
