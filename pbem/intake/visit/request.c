#include "pbem/intake/visit/request.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/system/typed.h"

enum { LONGEST_START = 300, SHORT_LINE = 3, SHORT_WITH_FIGURES = 8 };

bool words_hold(Words words, const char *name)
{
    EACH (const Word, word, words) {
        if (string_equal_any_case(word->text, name))
            return true;
    }
    return false;
}

/* Past the marks that close a word, such as a colon or a star, and the gap before the next. */
static const char *skip_to_next_word(const char *at)
{
    enum { IDEOGRAPHIC_COMMA = 0x3001, WIDE_COMMA = 0xff0c, WIDE_COLON = 0xff1a };
    at += strspn(at, "*\"'_>):.!");
    for (const char *next = at;; at = next) {
        int32_t character = unicode_next(&next);
        if (character != ' ' && character != ',' && character != ':' &&
            character != IDEOGRAPHIC_COMMA && character != WIDE_COMMA && character != WIDE_COLON)
            return at;
    }
}

const char *request_rest(const Request *request, int words)
{
    /* The words came from the cleaned line, so look for the shortest start that cleans to them. */
    Arena *arena = request->reading.arena;
    Words all = request->reading.words;
    const char *line =
        unicode_one_line(arena, request->restated ? request->restated : request->typed);
    for (const char *at = line;
         words < all.count && at - line < LONGEST_START && unicode_next(&at);) {
        Words start = typed_words(arena, arena_copy(arena, line, (size_t)(at - line)));
        if (start.count == words + 1 &&
            string_equal(start.items[words].folded, all.items[words].folded))
            return skip_to_next_word(at);
    }
    return "";
}

void request_restate(Request *request, const Keyword *keyword, const char *line)
{
    request->keyword = keyword;
    request->restated = line;
    request->reading.words = typed_words(request->reading.arena, line);
}

void request_doubt(Request *request, const Keyword *keyword, const char *why)
{
    request->kind = LINE_REFUSED;
    request->note = why;
    request->doubtful = true;
    request->meant_for = keyword;
}

bool request_is_for(const Request *request, int seat)
{
    EACH (const int, named, request->to.seats) {
        if (*named == seat)
            return true;
    }
    return false;
}

bool request_looks_like_order(const Request *request)
{
    Words words = request->reading.words;
    const char *first = words.count ? words.items[0].text : "";
    return words.count <= SHORT_LINE ||
           string_equal(first, string_upper(request->reading.arena, first)) ||
           (words.count <= SHORT_WITH_FIGURES && strpbrk(request->typed, "0123456789"));
}

bool request_refuse(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    request->note = string_vformat(request->reading.arena, format, arguments);
    va_end(arguments);
    return false;
}

bool request_refuse_for(Request *request, const Error *error)
{
    return request_refuse(request, "%s", error->message);
}
