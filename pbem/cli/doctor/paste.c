#include "pbem/cli/doctor/paste.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define PLAIN_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-+,:@"

/* Even inside quotes, cron ends a command at a % that has no backslash before it. */
static const char *quote(Arena *arena, const char *text, bool for_cron)
{
    if (text[0] && text[strspn(text, PLAIN_LETTERS)] == '\0')
        return text;
    Text word = text_new(arena);
    text_add_char(&word, '\'');
    for (; *text; text++) {
        if (*text == '\'' || (for_cron && *text == '%'))
            text_addf(&word, "'\\%c'", *text);
        else
            text_add_char(&word, *text);
    }
    text_add_char(&word, '\'');
    return word.data;
}

const char *paste_word(Arena *arena, const char *text)
{
    return quote(arena, text, false);
}

static const char *full_path(Arena *arena, const char *path, const char *fallback)
{
    const char *full = realpath(path, arena_alloc(arena, PATH_MAX));
    return full ? full : fallback;
}

const char *paste_crontab_line(Arena *arena, const char *home)
{
    return string_format(arena, "*/5 * * * * %s -C %s run",
                         quote(arena, full_path(arena, "/proc/self/exe", "pbem"), true),
                         quote(arena, full_path(arena, home, home), true));
}
