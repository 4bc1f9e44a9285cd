#include "pbem/host/intake/script.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/host/intake/services.h"

enum { MOST_LINES = 1000, MOST_BYTES = 512 * 1024, ANY_ASKER = -1 };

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

static bool is_letter(const Service *service)
{
    return service && string_equal(service->word, "TELL");
}

bool script_is_keyword(const char *word)
{
    return find_service((Words){.items = &(Word){.folded = word}, .count = 1}, ANY_ASKER) != NULL;
}

bool script_fits_subject(Arena *arena, const char *subject)
{
    const Service *service = find_service(words_of(arena, subject), ANY_ASKER);
    return service && !is_letter(service);
}

bool script_would_obey(const Desk *desk, const char *line)
{
    Words words = words_of(desk->arena, line);
    bool takes_orders = desk->game && desk->game->state && !desk->game->over;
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

const char *request_rest(const Request *request, int words)
{
    const char *at = unicode_one_line(request->reading.arena, request->typed);
    while (*at && !string_starts_any_case(at, request->service->word))
        at++;
    for (int i = 0; i <= words; i++) {
        at += strcspn(at, " ,");
        at += strspn(at, " ,:");
    }
    return at;
}

static bool is_end(Arena *arena, const char *line)
{
    return string_equal_any_case(lexer_clean(arena, line), "end");
}

/* Whether an END comes before the next letter does. */
static bool end_follows(Arena *arena, Strings lines, int from)
{
    for (int i = from; i < lines.count; i++) {
        if (is_end(arena, lines.items[i]))
            return true;
        if (is_letter(find_service(words_of(arena, lines.items[i]), ANY_ASKER)))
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
    if (reading->game)
        read_seat(reading, "a player or ALL", &seat);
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
        ended = is_end(arena, line) || (!is_block && !*string_trim(arena, line));
        if (!ended) {
            text_addf(&letter, "\n%s", line);
            text_addf(&source, "\n%s", line);
        }
    }
    text_add(&source, "\nEND");
    request->source = source.data;
    request->letter = string_trim(arena, letter.data);
    if (is_block && !ended)
        request->note = "it had no END, so it ran to the end of your mail";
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
        Request request = {.typed = lines.items[i],
                           .source = lines.items[i],
                           .reading = {.arena = arena, .game = game, .words = words, .next = 1},
                           .service = is_letter(anyones) ? anyones : find_service(words, askers)};
        if (is_letter(anyones))
            i = read_letter(&request, lines, i);

        /* What is for another asker is dealt with in that asker's visit. */
        if (!is_letter(anyones) || (askers & ASKER_PLAYER))
            PUSH(arena, script, request);
    }
    return script;
}
