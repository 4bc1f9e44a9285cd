/* Searches of phrase tables. */
#include "pbem/mail/read/phrases.h"

#include <string.h>

#include "base/unicode.h"

const char *phrases_fold(Arena *arena, const char *text, size_t most_bytes)
{
    Bytes start = {text, strnlen(text, most_bytes)};
    char *folded = unicode_fold(arena, unicode_repair(arena, start));
    char *end = folded;
    for (const char *at = folded; *at; at++) {
        if (!is_ascii(*at) && string_starts(at, "’")) {
            at += strlen("’") - 1;
            *end++ = '\'';
        } else if (!is_space(*at)) {
            *end++ = *at;
        } else if (end > folded && at[1] && !is_space(at[1])) {
            *end++ = ' ';
        }
    }
    *end = '\0';
    return folded;
}

bool phrases_equal(const char *text, Phrases phrases)
{
    for (; *phrases; phrases++) {
        if (**phrases == *text && string_equal(text, *phrases))
            return true;
    }
    return false;
}

bool phrases_end(const char *text, Phrases phrases)
{
    for (; *phrases; phrases++) {
        if (string_ends(text, *phrases))
            return true;
    }
    return false;
}

const char *phrases_start(const char *text, Phrases phrases)
{
    for (; *phrases; phrases++) {
        if (**phrases == *text && string_starts(text, *phrases))
            return text + strlen(*phrases);
    }
    return NULL;
}

const char *phrases_open(const char *line, Phrases phrases, const char *gaps)
{
    for (; *phrases; phrases++) {
        if (!string_starts_any_case(line, *phrases))
            continue;
        const char *rest = line + strlen(*phrases);
        if (strchr(gaps, *rest))
            return rest + strspn(rest, gaps);
    }
    return NULL;
}

const char *phrases_find(const char *text, Phrases phrases)
{
    const char *earliest = NULL;
    for (; *phrases; phrases++) {
        const char *found = strstr(text, *phrases);
        if (found && (!earliest || found < earliest))
            earliest = found;
    }
    return earliest;
}
