#include "pbem/mail/read/hint.h"

#include <string.h>

#include "engine/registry.h"
#include "pbem/mail/read/phrases.h"
#include "pbem/mail/read/salutation.h"
#include "pbem/system/keywords.h"

enum { SHORT_LINE = 20, SHORTEST_SLIP = 4 };

static const char word_ends[] = " *._";
static Phrases common_verbs = {"CANCEL", "CLEAR", "PASS", NULL};

static bool begins_with(const char *line, const char *word)
{
    return string_starts_any_case(line, word) && strchr(word_ends, line[strlen(word)]);
}

static const char *opening_host_word(const char *line)
{
    for (int id = 0; id < KEYWORD_COUNT; id++) {
        const Keyword *keyword = &all_keywords[id];
        bool is_everyday = keyword->most_words < 0 && !string_starts(line, keyword->word);
        if (begins_with(line, keyword->word) && !is_everyday)
            return keyword->word;
    }
    return begins_with(line, LETTER_END) ? LETTER_END : NULL;
}

static bool begins_with_game_verb(const char *line)
{
    for (const Rules *const *rules = all_rules; *rules; rules++) {
        for (int i = 0; i < (*rules)->verb_count; i++) {
            /* A verb as short as ON also begins attributions, so it counts only in capitals. */
            const char *verb = (*rules)->verbs[i].word;
            if (begins_with(line, verb) && (strlen(verb) > 2 || string_starts(line, verb)))
                return true;
        }
    }
    return false;
}

/* Past bullets, list numbers, stars and opening quotation marks. */
static const char *skip_decoration(const char *line)
{
    static Phrases marks = {"•", "◦", "▪", "·", "–", "—", "“", "‘", NULL};
    for (;;) {
        line += strspn(line, "-*+_\".() 0123456789");
        const char *after = phrases_start(line, marks);
        if (!after)
            return line;
        line = after;
    }
}

bool hint_is_letter(const char *line)
{
    return begins_with(skip_decoration(line), all_keywords[KEYWORD_TELL].word) ||
           salutation_names(line);
}

bool hint_is_order(const char *line)
{
    line = skip_decoration(line);
    if (!is_letter(*line))
        return false;
    if (phrases_open(line, common_verbs, word_ends) || hint_is_letter(line))
        return true;

    /* Sentences begin with the host's words too, so they count only in capitals or on a short line.
     */
    const char *word = opening_host_word(line);
    if (word)
        return string_starts(line, word) || strnlen(line, SHORT_LINE) < SHORT_LINE;
    return begins_with_game_verb(line);
}

bool hint_is_misspelt_order(Arena *arena, const char *line)
{
    line = skip_decoration(line);
    size_t size = strcspn(line, " ");
    if (size < SHORTEST_SLIP || !line[size] || strlen(line) >= SHORT_LINE)
        return false;
    const char *word = arena_copy(arena, line, size);
    for (const Rules *const *rules = all_rules; *rules; rules++) {
        for (int i = 0; i < (*rules)->verb_count; i++) {
            if (string_nearest(word, &(*rules)->verbs[i].word, 1))
                return true;
        }
    }
    return false;
}
