#include "pbem/intake/visit/errand.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/mail/read/hint.h"
#include "pbem/mail/read/prose.h"
#include "pbem/moderate/written.h"
#include "pbem/system/personal.h"
#include "pbem/system/typed.h"

enum { WRAPPED_AT = 70 }; /* the fewest columns at which clients break a line */

/* A game that there is, or that a command above is about. */
static bool is_game(const Visit *visit, const Script *earlier, const char *word)
{
    EACH (const Request, request, *earlier) {
        Words words = request->command ? typed_words(visit->arena, request->typed) : (Words){0};
        for (int i = 1; i < words.count && i <= 2; i++) {
            if (string_equal(words.items[i].folded, word))
                return true;
        }
    }
    return games_by_name(visit->host->store, visit->arena, word) != NULL;
}

/* "Holiday plans, anyone?" has none of what a command's arguments have. */
static bool looks_technical(const Visit *visit, const Command *command, const char *line)
{
    Words words = typed_words(visit->arena, line);
    if (words.count == 1)
        return command->fewest_arguments == 0;
    int after = 1 + command->fewest_arguments;
    if (after < words.count &&
        written_begins_with_flag(visit->arena, command, words.items[after].text))
        return true;
    return command->arguments && !strstr(command->arguments, "GAME") &&
           strpbrk(words.items[1].text, "@0123456789");
}

const Command *errand_of_line(const Visit *visit, const Script *earlier, const char *line)
{
    Arena *arena = visit->arena;
    const Command *command = visit->from_moderator ? written_command(arena, line) : NULL;
    Words words = typed_words(arena, line);
    if (!command || words.count == 0 || keyword_of_line(words, visit->askers | ASKER_MODERATOR))
        return NULL;
    const char *standard = NULL;
    if (personal_request(arena, lexer_clean(arena, line), &standard))
        return NULL;
    if (!string_equal(words.items[0].folded, command->name))
        return command;
    if (words.count == 1 && string_equal_any_case(command->name, LETTER_END))
        return NULL;
    if (words.count > 1 && is_game(visit, earlier, words.items[1].folded))
        return command;

    /* PAUSE and the like are also said loosely, and a seat's own orders come first. */
    const Keyword *namesake = keyword_named(command->name);
    if ((namesake && namesake->asker == ASKER_MODERATOR) ||
        (visit_takes_orders(visit) && orders_recognise(&visit->desk, line)))
        return NULL;
    bool in_capitals = prose_begins_in_capitals(lexer_clean(arena, line));
    return in_capitals || looks_technical(visit, command, line) ? command : NULL;
}

const char *errand_without_program(const Visit *visit, const char *line)
{
    static const char program[] = "pbem ";
    const char *clean = visit->from_moderator ? lexer_clean(visit->arena, line) : "";
    return string_starts_any_case(clean, program) ? clean + strlen(program) : NULL;
}

static bool is_end(Arena *arena, const char *line)
{
    return string_equal_any_case(string_trim(arena, line), LETTER_END);
}

static bool begins_request(const Visit *visit, const char *line)
{
    return errand_of_line(visit, &(Script){0}, line) ||
           keyword_of_line(typed_words(visit->arena, line), ANY_ASKER);
}

static bool goes_on(const Visit *visit, const Command *command, const char *line, const char *next)
{
    /* What was held has been put on one line. */
    if (visit_serves_held(visit) || !*string_trim(visit->arena, next) ||
        written_takes_block(command))
        return false;
    bool may_be_command = written_command(visit->arena, next);
    return written_begins_with_flag(visit->arena, command, next) ||
           (unicode_width(line) + strcspn(next, " ") >= WRAPPED_AT && !may_be_command &&
            !begins_request(visit, next));
}

/* The END that closes the lines from `first` on, before another command; or 0. */
static int find_end(const Visit *visit, Strings lines, int first)
{
    for (int i = first; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (is_end(visit->arena, line))
            return i;
        bool in_capitals = prose_begins_in_capitals(lexer_clean(visit->arena, line));
        const Command *command = in_capitals ? written_command(visit->arena, line) : NULL;
        if (!visit_serves_held(visit) &&
            ((command && written_takes_block(command)) || (in_capitals && hint_is_letter(line))))
            break;
    }
    return 0;
}

static bool ends_open_block(const Visit *visit, const char *line)
{
    Words words = typed_words(visit->arena, line);
    bool stands_out = prose_begins_in_capitals(lexer_clean(visit->arena, line)) ||
                      (words.count > 1 && is_game(visit, &(Script){0}, words.items[1].folded));
    return errand_of_line(visit, &(Script){0}, line) || errand_without_program(visit, line) ||
           (stands_out &&
            (hint_is_letter(line) || keyword_of_line(words, ASKER_MODERATOR | ASKER_ANYONE)));
}

/* Orders straight below a player's name are that player's, and not the moderator's own. */
static bool orders_follow(const Visit *visit, Strings lines, int last)
{
    return last + 1 < lines.count && !visit_serves_held(visit) &&
           hint_is_order(lines.items[last + 1]) && !begins_request(visit, lines.items[last + 1]);
}

/* Up to END or, without one, a blank line or another request. */
static int read_block(const Visit *visit, Request *request, Strings lines, int last)
{
    Arena *arena = visit->arena;
    const char *opening = written_opening(arena, request->command, &request->typed);
    int end = *opening ? 0 : find_end(visit, lines, last + 1);
    if (!*opening && !end && !orders_follow(visit, lines, last) &&
        !written_needs_block(arena, request->command, request->typed))
        return last;

    Text block = text_new(arena);
    text_add(&block, opening);
    while (++last < lines.count && !is_end(arena, lines.items[last])) {
        const char *line = lines.items[last];
        bool is_gap = !*string_trim(arena, line);
        if (!end && ((is_gap && block.size) || ends_open_block(visit, line))) {
            last--;
            break;
        }
        text_addf(&block, "\n%s", line);
    }
    request->letter = string_trim(arena, block.data);
    return last;
}

int errand_read(const Visit *visit, Request *request, const Command *command, Strings lines,
                int first)
{
    Arena *arena = visit->arena;
    int last = first;
    for (; last + 1 < lines.count &&
           goes_on(visit, command, lines.items[last], lines.items[last + 1]);
         last++)
        request->typed = string_format(arena, "%s %s", request->typed, lines.items[last + 1]);
    request->keyword = &all_keywords[KEYWORD_COMMAND];
    request->command = command;
    return written_takes_block(command) ? read_block(visit, request, lines, last) : last;
}
