/* Parts a phrase book into its phrases, each of which remembers its place in the file. */
#include "pbem/render/wording.h"

#include <string.h>

#include "pbem/render/mustache_parse.h"

/* The type that a line such as "[raid_won]" names, or NULL. */
static const char *type_named(Arena *arena, const char *line)
{
    if (*line != '[')
        return NULL;
    size_t size = strcspn(line + 1, "]{ \n");
    const char *rest = line + 1 + size;
    if (size == 0 || *rest != ']')
        return NULL;
    rest += 1 + strspn(rest + 1, " \t\r");
    return !*rest || *rest == '\n' ? arena_copy(arena, line + 1, size) : NULL;
}

static const char *next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

static bool parse_book(Arena *arena, const char *file, const char *at, Wording *book, Error *error)
{
    int line = 1;
    while (*at) {
        Piece piece = {.type = type_named(arena, at), .line = line++};
        at = next_line(at);
        if (!piece.type)
            continue;
        const char *start = at;
        for (; *at && !type_named(arena, at); at = next_line(at))
            line++;
        const char *source = arena_copy(arena, start, (size_t)(at - start));
        piece.mustache = mustache_parse(arena, file, piece.line + 1, source, error);
        if (!piece.mustache)
            return false;
        PUSH(arena, *book, piece);
    }
    if (book->count == 0)
        return FAIL(error, ERROR_DATA, "%s:1: no line such as [type] starts a phrase", file);
    return true;
}

const Wording *wording_parse(Arena *arena, const char *file, const char *source, Error *error)
{
    Wording *wording = NEW(arena, Wording);
    if (string_ends(file, "story.txt") || string_ends(file, "/headlines.txt"))
        return parse_book(arena, file, source, wording, error) ? wording : NULL;
    Piece whole = {"", 1, mustache_parse(arena, file, 1, source, error)};
    PUSH(arena, *wording, whole);
    return whole.mustache ? wording : NULL;
}

int wording_count(const Wording *wording, const char *type)
{
    int count = 0;
    for (int index = 0; wording && index < wording->count; index++)
        count += string_equal(wording->items[index].type, type);
    return count;
}

const Mustache *wording_choose(const Wording *wording, const char *type, int choice)
{
    int count = wording_count(wording, type);
    if (count == 0)
        return NULL;
    int skip = choice % count;
    EACH (const Piece, piece, *wording) {
        if (string_equal(piece->type, type) && skip-- == 0)
            return piece->mustache;
    }
    return NULL;
}
