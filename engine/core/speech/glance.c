#include "engine/core/speech/glance.h"

#include <stdint.h>
#include <string.h>

#include "base/ascii.h"
#include "engine/core/speech/sentence.h"

enum { SLOT_BITS = 15, SHORTEST_STEM = 3, MOST_STRANGE = 3, FAR_APART = 31 };

typedef enum {
    IS_KNOWN = 1,
    SAYS_A_VERB = 2,
    BEGINS_A_VERB = 4,
} Acquaintance;

/* A slot for each word that begins a phrase, and for each later word with the one before it. Words
 * that share a slot only make it rule out less. */
struct Glance {
    uint8_t slots[1 << SLOT_BITS];
};

static size_t letters_at(const char *text)
{
    size_t size = 0;
    while (is_letter(text[size]))
        size++;
    return size;
}

static char small(char letter)
{
    return (char)(letter | ('a' - 'A'));
}

static uint32_t hash_of(const char *word, size_t size)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = (hash + (uint32_t)small(word[i])) * 2654435761U;
    return hash;
}

/* The same for "move", "moves" and "moving", and for "hit" and "hitting". */
static uint32_t stem_of(const char *word, size_t size)
{
    if (size >= SHORTEST_STEM + strlen("ng") && string_starts_any_case(word + size - 3, "ing"))
        size -= strlen("ing");
    while (size > 2 && (small(word[size - 1]) == 's' || small(word[size - 1]) == 'e' ||
                        small(word[size - 1]) == 'i' || small(word[size - 1]) == 'y' ||
                        small(word[size - 1]) == small(word[size - 2])))
        size--;
    return hash_of(word, size);
}

static size_t slot_of(uint32_t before, uint32_t word)
{
    return (before * FAR_APART + word) >> (32 - SLOT_BITS);
}

/* The last word of each phrase gets `how` too. */
static void learn_phrases(Glance *glance, const char *at, Acquaintance how)
{
    uint32_t before = 0;
    for (size_t size; *at; at += size ? size : 1) {
        size = letters_at(at);
        before = *at == ',' ? 0 : before;
        if (!size)
            continue;
        uint32_t word = stem_of(at, size);
        glance->slots[slot_of(before, word)] |= IS_KNOWN | (!at[size] || at[size] == ',' ? how : 0);
        before = word;
    }
}

void glance_learn_phrases(Glance *glance, const char *phrases)
{
    learn_phrases(glance, phrases, IS_KNOWN);
}

void glance_learn_words(Glance *glance, const char *words)
{
    for (size_t size; *words; words += size ? size : 1) {
        size = letters_at(words);
        glance->slots[slot_of(0, stem_of(words, size))] |= IS_KNOWN;
    }
}

void glance_learn_sayings(Glance *glance, const Saying *sayings)
{
    for (const Saying *saying = sayings; saying && saying->said; saying++) {
        glance_learn_words(glance, saying->standard);
        for (const Everyday *way = english_words; way->saying.said && strchr(saying->said, '<');
             way++)
            learn_phrases(glance, way->word_class == CLASS_WAY ? way->saying.said : "",
                          SAYS_A_VERB);
        learn_phrases(glance, saying->said, saying_is_verb(saying) ? SAYS_A_VERB : IS_KNOWN);
    }
}

void glance_learn_verb(Glance *glance, const char *usage)
{
    size_t size = letters_at(usage);
    glance_learn_words(glance, usage);
    glance->slots[slot_of(0, stem_of(usage, size))] |= SAYS_A_VERB;
    for (size_t start = size < SHORTEST_STEM ? size : SHORTEST_STEM; start <= size; start++)
        glance->slots[slot_of(0, hash_of(usage, start))] |= BEGINS_A_VERB;
}

Glance *glance_new(Arena *arena)
{
    Glance *glance = NEW(arena, Glance);
    for (const Everyday *everyday = english_words; everyday->saying.said; everyday++)
        glance_learn_phrases(glance, everyday->saying.said);
    glance_learn_phrases(glance, english_asides);
    glance_learn_words(glance,
                       "zero one two three four five six seven eight nine ten half quarter");
    return glance;
}

Glance *glance_copy(Arena *arena, const Glance *glance)
{
    return arena_copy(arena, glance, sizeof *glance);
}

/* The lexer makes plain letters of wide ones, and joins the letters round a zero-width space. */
static bool may_hide_letters(const char *at)
{
    return (uint8_t)at[0] == 0xef || string_starts(at, "\u200b") || string_starts(at, "\u00ad");
}

/* Our tables are full of figures such as 8/10, but an order has only halves and quarters. */
static bool is_a_ratio(const char *slash)
{
    return is_digit(slash[1]) && (slash[1] > '4' || is_digit(slash[2]));
}

/* For all their capitals, these are no unit's name. */
static bool is_pronoun(const char *word)
{
    return string_starts(word, "You ") || string_starts(word, "Your ") ||
           string_starts(word, "They ");
}

bool glance_may_be_order(const Glance *glance, const char *line)
{
    if (lexer_is_echo(line + strspn(line, " ")))
        return false;
    uint32_t before = 0;
    bool has_verb = false;
    int strange = 0; /* words so far that can only be a name */
    for (size_t size; *line; line += size ? size : 1) {
        size = letters_at(line);
        if (!size && !is_ascii(*line) && may_hide_letters(line))
            return true;
        if (*line == '/' && is_a_ratio(line))
            return false;
        if (!size)
            continue;
        if (!before && (glance->slots[slot_of(0, hash_of(line, size))] & BEGINS_A_VERB))
            return true;
        uint32_t word = stem_of(line, size);
        uint8_t how = glance->slots[slot_of(0, word)] | glance->slots[slot_of(before, word)];
        bool is_strange = !(how & IS_KNOWN) && is_lower_case(*line) && size > 1;
        if (!before && is_pronoun(line))
            return false;
        if (is_strange && (++strange > MOST_STRANGE || (before && !has_verb)))
            return false;
        has_verb |= (how & SAYS_A_VERB) && (before || size > 1);
        before = word;
    }
    return has_verb;
}
