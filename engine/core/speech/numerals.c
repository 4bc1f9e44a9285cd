#include "engine/core/speech/numerals.h"

#include <string.h>

#include "base/ascii.h"
#include "engine/core/speech/phrases.h"

enum { LARGEST = 99999, NONE = -1 };

static const char *const units[] = {"zero",    "one",     "two",       "three",    "four",
                                    "five",    "six",     "seven",     "eight",    "nine",
                                    "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                    "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                   "sixty",  "seventy", "eighty", "ninety"};

/* A place in the words. An amount does not run across a pause. */
typedef struct {
    Words words;
    int first;
    int next;
} Cursor;

static const char *peek(const Cursor *cursor)
{
    bool ended = cursor->next >= cursor->words.count ||
                 (cursor->next > cursor->first && cursor->words.items[cursor->next].after_pause);
    return ended ? "" : cursor->words.items[cursor->next].folded;
}

static bool take(Cursor *cursor, const char *phrases)
{
    int length = *peek(cursor) ? phrase_length(phrases, cursor->words, cursor->next) : 0;
    cursor->next += length;
    return length > 0;
}

static int take_listed(Cursor *cursor, const char *const *names, int count)
{
    const char *word = peek(cursor);
    for (int i = 0; i < count; i++) {
        if (word[0] == names[i][0] && string_equal(word, names[i])) {
            cursor->next++;
            return i;
        }
    }
    return NONE;
}

static int take_below_hundred(Cursor *cursor)
{
    int ten = take_listed(cursor, tens, COUNT_OF(tens));
    if (ten == NONE)
        return take_listed(cursor, units, COUNT_OF(units));
    return 20 + 10 * ten + take_listed(cursor, units + 1, 9) + 1;
}

static int take_whole(Cursor *cursor)
{
    int value = NONE;
    if (is_digit(*peek(cursor)) && string_to_int(peek(cursor), 0, LARGEST, &value))
        cursor->next++;
    else if (take(cursor, "a couple, a pair, twice"))
        return 2;
    else if (take(cursor, "half a dozen"))
        return 6;
    else if (take(cursor, "a dozen"))
        return 12;
    else if (take(cursor, "a hundred"))
        value = 100;
    else
        value = take_below_hundred(cursor);
    if (value == NONE || value > 100)
        return value;
    if (take(cursor, "dozen"))
        return 12 * value;
    if (take(cursor, "hundred"))
        value *= 100;
    if (value < 100)
        return value;
    Cursor ahead = *cursor;
    take(&ahead, "and");
    int rest = take_below_hundred(&ahead);
    if (rest == NONE)
        return value;
    *cursor = ahead;
    return value + rest;
}

/* "a half", "three quarters" or "3/4" as quarters, or 0. */
static int take_fraction(Cursor *cursor)
{
    static const char *const by_quarters[] = {
        "a quarter, one quarter, 1 quarter, quarter, one fourth, a fourth, 1/4",
        "a half, one half, 1 half, half, two quarters, 2 quarters, 1/2",
        "three quarters, three quarter, 3 quarters, three fourths, 3/4",
    };
    for (int i = 0; i < COUNT_OF(by_quarters); i++) {
        if (take(cursor, by_quarters[i]))
            return i + 1;
    }
    return 0;
}

/* The amount in quarters, or NONE. */
static int take_amount(Cursor *cursor)
{
    Cursor ahead = *cursor;
    int quarters =
        phrase_length("half a dozen", ahead.words, ahead.next) ? 0 : take_fraction(&ahead);
    if (quarters) {
        /* Half of my food is a share, and no amount. */
        take(&ahead, "of a, a");
        *cursor = ahead;
        take(&ahead, "of");
        return take(&ahead, "my, our, the, his, her, their, all, it, what") ? NONE : quarters;
    }
    int whole = take_whole(cursor);
    if (whole == NONE)
        return NONE;
    ahead = *cursor;
    take(&ahead, "and");
    quarters = take_fraction(&ahead);
    if (quarters)
        *cursor = ahead;
    return 4 * whole + quarters;
}

int numeral_at(Arena *arena, Words words, int at, const char **figures)
{
    Cursor cursor = {words, at, at};
    int quarters = take_amount(&cursor);
    if (quarters != NONE) {
        *figures = quarters % 4 ? string_format(arena, "%d/4", quarters)
                                : string_format(arena, "%d", quarters / 4);
        return cursor.next - at;
    }

    /* Any other figures are left for the order to judge. */
    *figures = words.items[at].folded;
    return cursor.next == at && strpbrk(*figures, "0123456789") &&
           !(*figures)[strspn(*figures, "0123456789./-+")];
}
