#include "pbem/host/intake/script.h"

#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"
#include "pbem/host/intake/services.h"

enum { MOST_LINES = 1000, MOST_BYTES = 512 * 1024, LONGEST_START = 300, ANY_ASKER = -1 };

static const Service *const tables[] = {lobby_services, player_services, lookup_services,
                                        moderator_services};

static const Service *find_service(Words words, int askers)
{
    for (int i = 0; words.count > 0 && i < COUNT_OF(tables); i++) {
        for (const Service *service = tables[i]; service->word; service++) {
            if ((service->asker & askers) && words.count - 1 <= service->most_words &&
                string_equal_any_case(service->word, words.items[0].folded))
                return service;
        }
    }
    return NULL;
}

static Words words_of(Arena *arena, const char *line)
{
    return lexer_split(arena, lexer_clean(arena, line));
}

static bool is_tell(const Service *service)
{
    return service && string_equal(service->word, "TELL");
}

bool script_is_keyword(const char *word)
{
    return find_service((Words){.items = &(Word){.folded = word}, .count = 1}, ANY_ASKER) != NULL;
}

bool script_is_lookup(const char *word)
{
    const Service *service = lookup_services;
    while (service->word && !string_equal_any_case(service->word, word))
        service++;
    return service->word != NULL;
}

bool script_fits_subject(Arena *arena, const char *subject)
{
    const Service *service = find_service(words_of(arena, subject), ANY_ASKER);
    return service && !is_tell(service);
}

/* Every line of every mail is asked about, and most are ruled out by their first letters. */
static bool is_plainly_prose(const Rules *rules, const char *line)
{
    line += strspn(line, " -");
    if (!is_letter(line[0]) || !is_letter(line[1]) || !is_letter(line[2]))
        return lexer_is_echo(line);
    const char start[] = {line[0], line[1], line[2], '\0'};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (const Service *service = tables[i]; service->word; service++) {
            if (string_starts_any_case(service->word, start))
                return false;
        }
    }
    return !rules || !orders_may_begin(rules, start);
}

bool script_would_obey(const Desk *desk, const char *line)
{
    bool takes_orders = desk->game && desk->game->state && !desk->game->over;
    if (is_plainly_prose(takes_orders ? desk->game->rules : NULL, line))
        return false;
    Words words = words_of(desk->arena, line);
    return find_service(words, ANY_ASKER) || (takes_orders && orders_recognise(desk, words));
}

const char *script_too_long(Arena *arena, const char *text)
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
    const char *line = unicode_one_line(arena, request->typed);
    for (const char *at = line;
         words < all.count && at - line < LONGEST_START && unicode_next(&at);) {
        Words start = words_of(arena, arena_copy(arena, line, (size_t)(at - line)));
        if (start.count == words + 1 &&
            string_equal(start.items[words].folded, all.items[words].folded))
            return skip_to_next_word(at);
    }
    return "";
}

/* A client may wrap a sentence's last word onto a line of its own, so "end." won't do; and a
 * letter that needs no END is ended only by one in capitals. */
static bool is_end(Arena *arena, const char *line, bool is_block)
{
    return string_equal(lexer_clean(arena, line), "END") ||
           (is_block && string_equal_any_case(string_trim(arena, line), "end"));
}

/* Whether an END comes before the next letter does. */
static bool end_follows(Arena *arena, Strings lines, int from)
{
    for (int i = from; i < lines.count; i++) {
        if (is_end(arena, lines.items[i], true))
            return true;
        if (is_tell(find_service(words_of(arena, lines.items[i]), ANY_ASKER)))
            break;
    }
    return false;
}

static int read_addressee(Reading *reading)
{
    int seat = TO_UNKNOWN;
    if (string_equal(reading_peek(reading), "all")) {
        reading->next++;
        return TO_ALL;
    }
    if (!reading->game)
        return TO_UNKNOWN;
    const char *word = reading_peek(reading);
    if (!read_seat(reading, "a player or ALL", &seat))
        return TO_UNKNOWN;

    /* "Tell the moderator" is not for Theo. */
    static const char *everyday[] = {"the", "them", "her", "him", "his", "you", "your", "our"};
    const char *name = reading->game->names[seat];
    if (strings_hold((Strings){everyday, COUNT_OF(everyday), 0}, word) && reading->next == 2 &&
        !string_equal_any_case(name, word)) {
        reading_refuse(reading, "expected a player or ALL (did you mean %s?)", name);
        return TO_UNKNOWN;
    }
    return seat;
}

/* Takes the lines of the letter that begins at `first`, and returns the index of its last. A
 * letter to nobody takes its lines too, since they are no more orders than any other letter's. */
static int read_letter(Request *request, Strings lines, int first)
{
    Arena *arena = request->reading.arena;
    request->to = read_addressee(&request->reading);
    bool known = request->to != TO_UNKNOWN;
    const char *opening = request_rest(request, known ? request->reading.next - 1 : 1);
    bool is_block = !*opening || (!known && end_follows(arena, lines, first + 1));

    Text letter = text_new(arena);
    Text source = text_new(arena);
    text_add(&letter, opening);
    text_add(&source, request->typed);
    int last = first;
    bool ended = false;
    while (!ended && last + 1 < lines.count) {
        const char *line = lines.items[++last];
        ended = is_end(arena, line, is_block) || (!is_block && !*string_trim(arena, line));
        if (!ended) {
            text_addf(&letter, "\n%s", line);
            text_addf(&source, "\n%s", line);
        }
    }
    text_add(&source, "\nEND");
    request->source = source.data;
    request->letter = string_trim(arena, letter.data);
    request->unended = is_block && !ended;
    return last;
}

Script script_read(Arena *arena, const Game *game, int askers, const char *text)
{
    Script script = {0};
    Strings lines = string_lines(arena, text);
    for (int i = 0; i < lines.count; i++) {
        if (!*lines.items[i])
            continue;
        Words words = words_of(arena, lines.items[i]);
        const Service *anyones = find_service(words, ANY_ASKER);
        Request request = {.line = i + 1,
                           .typed = lines.items[i],
                           .source = lines.items[i],
                           .reading = {.arena = arena, .game = game, .words = words, .next = 1},
                           .service = is_tell(anyones) ? anyones : find_service(words, askers)};
        if (is_tell(anyones))
            i = read_letter(&request, lines, i);

        /* What is for another asker is dealt with in that asker's visit. */
        if (!is_tell(anyones) || (askers & ASKER_PLAYER))
            PUSH(arena, script, request);
    }
    return script;
}
