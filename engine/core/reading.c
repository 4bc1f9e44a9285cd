#include "engine/core/reading.h"

#include <limits.h>
#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"
#include "engine/core/rules.h"
#include "engine/core/speech/sentence.h"

enum { SHORTEST_PREFIX = 3, SHOWN_COLUMNS = 24, MOST_CHOICES_LISTED = 14, LARGEST_AMOUNT = 9999 };

void reading_refuse(Reading *reading, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    reading->refusal = reading->quiet ? format : string_vformat(reading->arena, format, arguments);
    va_end(arguments);
}

bool reading_done(const Reading *reading)
{
    return reading->next >= reading->words.count;
}

const char *reading_peek(const Reading *reading)
{
    return reading_done(reading) ? "" : reading->words.items[reading->next].folded;
}

static bool expected(Reading *reading, const char *what, const char *hint)
{
    if (reading_done(reading) || reading->quiet)
        return REFUSE(reading, "expected %s%s", what, hint);
    const char *word = reading->words.items[reading->next].text;
    return REFUSE(reading, "expected %s, not \"%s\"%s", what,
                  unicode_shorten(reading->arena, word, SHOWN_COLUMNS), hint);
}

static int letters_in(const char *word)
{
    int letters = 0;
    while (unicode_next(&word))
        letters++;
    return letters;
}

bool take_exactly(Reading *reading, const char *word)
{
    bool matches = string_equal(reading_peek(reading), word);
    reading->next += matches;
    return matches;
}

bool take_keyword(Reading *reading, const char *keyword)
{
    const char *word = reading_peek(reading);
    bool may_be_short =
        strlen(word) >= SHORTEST_PREFIX && !reading->words.items[reading->next].whole;
    bool matches =
        may_be_short ? string_starts(keyword, word) : *word && string_equal(keyword, word);
    matches = matches || (reading->loose && word_is_form_of(word, keyword));
    reading->next += matches;
    return matches;
}

/* How well the next words fit a name. */
typedef struct {
    int words; /* 0 if they don't */
    bool exact;
} Fit;

/* In ascending order of liberty. The first that fits any name decides. */
typedef enum { AS_SPELT, WITHOUT_ACCENTS, WITH_AN_ENDING } Liberty;

static bool is_same_word(const char *typed, const char *part, Liberty liberty)
{
    if (liberty < WITH_AN_ENDING || !*part)
        return string_equal(typed, part);
    size_t size = strlen(part);
    if (part[size - 1] == 'f' && strncmp(typed, part, size - 1) == 0 &&
        string_equal(typed + size - 1, "ves"))
        return true;
    return (string_starts(typed, part) &&
            (!typed[size] || phrases_hold("s, es, 's", typed + size))) ||
           (part[size - 1] == 's' && strlen(typed) == size - 1 && string_starts(part, typed));
}

static Fit fit_name(const Reading *reading, const char *name, Liberty liberty)
{
    /* Most names are told apart by a plain first letter, which spares folding them. */
    char initial = *reading_peek(reading);
    if (is_letter(name[0]) && is_ascii(name[1]) && is_ascii(initial) && (name[0] | 0x20) != initial)
        return (Fit){0};

    Arena *arena = reading->arena;
    Words parts = reading->loose && strpbrk(name, "-.:;!?&+=/([0123456789")
                      ? sentence_words(arena, name)
                      : lexer_split(arena, name);
    Fit fit = {0};
    int letters = 0;
    for (int i = 0; i < parts.count && reading->next + i < reading->words.count; i++) {
        const Word *word = &reading->words.items[reading->next + i];
        const char *typed = liberty ? unicode_fold_latin(arena, word->folded) : word->folded;
        const char *part = parts.items[i].folded;
        part = liberty ? unicode_fold_latin(arena, part) : part;
        bool takes_no_ending =
            word->whole && (strlen(typed) <= SHORTEST_PREFIX || string_ends(typed, "'s"));
        if (!is_same_word(typed, part, takes_no_ending ? AS_SPELT : liberty)) {
            bool shortened =
                !word->whole && letters_in(typed) >= SHORTEST_PREFIX && string_starts(part, typed);
            return shortened ? (Fit){.words = i + 1} : fit;
        }
        letters += letters_in(typed);
        fit.exact = i == parts.count - 1;
        fit.words = fit.exact || letters >= SHORTEST_PREFIX ? i + 1 : 0;
    }
    return fit;
}

/* Consumes the one name that fits best. If several do, it lists them in `rivals` instead. */
static bool take_best(Reading *reading, const char *const *names, int count, Liberty most,
                      int *choice, Strings *rivals)
{
    Fit best = {0};
    int found = 0;
    for (Liberty liberty = AS_SPELT; liberty <= most && rivals->count == 0; liberty++) {
        for (int i = 0; i < count; i++) {
            Fit fit = names[i] ? fit_name(reading, names[i], liberty) : (Fit){0};
            if (fit.exact != best.exact ? fit.exact : fit.words > best.words) {
                best = fit;
                found = i;
                rivals->count = 0;
            }
            if (fit.words > 0 && fit.words == best.words && fit.exact == best.exact)
                PUSH(reading->arena, *rivals, names[i]);
        }
    }
    if (rivals->count != 1)
        return false;
    reading->next += best.words;
    *choice = found;
    return true;
}

bool take_choice(Reading *reading, const char *const *names, int count, int *choice)
{
    return take_best(reading, names, count, reading->loose ? WITH_AN_ENDING : AS_SPELT, choice,
                     &(Strings){0});
}

static const char *hint_for(Reading *reading, const char *const *names, int count)
{
    const char *nearest = string_nearest(reading_peek(reading), names, count);
    if (nearest)
        return string_format(reading->arena, " (did you mean %s?)", nearest);

    Strings listed = {0};
    for (int i = 0; i < count; i++) {
        if (names[i])
            PUSH(reading->arena, listed, names[i]);
    }
    if (listed.count == 0 || listed.count > MOST_CHOICES_LISTED)
        return "";
    return string_format(reading->arena, " (%s)",
                         string_join(reading->arena, listed.items, listed.count, ", ", " or "));
}

bool read_choice(Reading *reading, const char *what, const char *const *names, int count,
                 int *choice)
{
    Strings rivals = {0};
    if (take_best(reading, names, count, reading->loose ? WITH_AN_ENDING : WITHOUT_ACCENTS, choice,
                  &rivals))
        return true;
    if (rivals.count > 1)
        return REFUSE(reading, "\"%s\" could be %s", reading->words.items[reading->next].text,
                      string_join(reading->arena, rivals.items, rivals.count, ", ", " or "));

    /* `what` may itself list the choices. */
    const char *hint = reading->quiet ? "" : hint_for(reading, names, count);
    bool repeats = count > 0 && names[0] && strstr(what, names[0]) && !strchr(hint, '?');
    return expected(reading, what, repeats ? "" : hint);
}

bool read_seat(Reading *reading, const char *what, int *seat)
{
    return read_choice(reading, what, reading->game->names, reading->game->seats, seat);
}

bool take_number(Reading *reading, int *value)
{
    bool is_number = string_to_int(reading_peek(reading), INT_MIN / 2, INT_MAX / 2, value);
    reading->next += is_number;
    return is_number;
}

bool read_number(Reading *reading, const char *what, int lowest, int highest, int *value)
{
    if (!string_to_int(reading_peek(reading), lowest, highest, value))
        return expected(reading, what,
                        string_format(reading->arena, " (%d to %d)", lowest, highest));
    reading->next++;
    return true;
}

/* "3/4", "2" or "0.5" as quarters; false unless it is a whole number of them. */
static bool quarters_in(Arena *arena, const char *word, int *quarters)
{
    Strings parts = string_split(arena, word, strchr(word, '/') ? '/' : '.');
    int top = 0;
    int bottom = 1;
    if (parts.count > 2 || strpbrk(word, "+-"))
        return false;
    if (strchr(word, '/')) {
        if (!string_to_int(parts.items[0], 0, LARGEST_AMOUNT, &top) ||
            !string_to_int(parts.items[1], 1, LARGEST_AMOUNT, &bottom))
            return false;
    } else {
        const char *decimals = parts.count == 2 ? parts.items[1] : "";
        if (strlen(decimals) > 3)
            return false;
        for (const char *digit = decimals; *digit; digit++)
            bottom *= 10;
        const char *digits = string_format(arena, "%s%s", parts.items[0], decimals);
        if (!string_to_int(digits, 0, LARGEST_AMOUNT * bottom, &top))
            return false;
    }
    *quarters = 4 * top / bottom;
    return 4 * top % bottom == 0;
}

bool read_quarters(Reading *reading, const char *what, int *quarters)
{
    const char *amount = reading_peek(reading);
    int words = 1;
    const Word *second =
        reading->next + 1 < reading->words.count ? &reading->words.items[reading->next + 1] : NULL;
    if (second && second->after_comma && strspn(second->folded, "0123456789") > 0) {
        amount = string_format(reading->arena, "%s.%s", amount, second->folded);
        words = 2;
    }
    if (!quarters_in(reading->arena, amount, quarters))
        return expected(reading, what, " (in quarters, such as 1/4, 1/2 or 1 3/4)");

    int fraction = 0;
    if (second && words == 1 && !strpbrk(amount, "./") && strchr(second->folded, '/') &&
        quarters_in(reading->arena, second->folded, &fraction) && fraction < 4) {
        *quarters += fraction;
        words = 2;
    }
    reading->next += words;
    return true;
}

bool read_word(Reading *reading, const char *what, const char **word)
{
    if (reading_done(reading) || (reading->loose && !reading->words.items[reading->next].coined))
        return expected(reading, what, "");
    *word = reading->words.items[reading->next++].text;
    return true;
}
