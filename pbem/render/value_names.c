#include "pbem/render/value_names.h"

#include <string.h>

static const char name_letters[] = "abcdefghijklmnopqrstuvwxyz0123456789_";

/* The name that count_is_one, count_s or list_has_any asks about; any other as it is. */
static const char *stem_of(Arena *arena, const char *name)
{
    static const char *const suffixes[] = {MUSTACHE_IS_ONE, MUSTACHE_HAS_ANY, MUSTACHE_PLURAL};
    for (int i = 0; i < COUNT_OF(suffixes); i++) {
        if (string_ends(name, suffixes[i]))
            return arena_copy(arena, name, strlen(name) - strlen(suffixes[i]));
    }
    return name;
}

void value_names_learn(Arena *arena, const char *source, Strings *known)
{
    for (const char *at = strstr(source, "{{"); at; at = strstr(at, "{{")) {
        const char *end = strstr(at, "}}");
        for (at += 2; end && at < end; at++) {
            size_t size = strspn(at, name_letters);
            const char *name = stem_of(arena, arena_copy(arena, at, size));
            if (size > 0 && !strings_hold(*known, name))
                PUSH(arena, *known, name);
            at += size;
        }
    }
}

void value_names_doubt(Arena *arena, const Mustache *mustache, Strings known, Strings *doubts)
{
    EACH (const Tag, tag, mustache->tags) {
        if (tag->kind == TAG_TEXT || tag->kind == TAG_LINE_START || tag->kind == TAG_PARTIAL)
            continue;
        Strings parts = string_split(arena, tag->text, '.');
        EACH (const char *, part, parts) {
            const char *name = stem_of(arena, *part);
            if (!*name || strings_hold(known, name))
                continue;
            const char *nearest = string_nearest(name, known.items, known.count);
            const char *advice =
                nearest ? string_format(arena, " (did you mean %s?)", nearest) : "";
            PUSH(arena, *doubts,
                 string_format(arena, "%s:%d: no built-in template has a value called %s%s",
                               mustache->file, tag->line, name, advice));
        }
    }
}
