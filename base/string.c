#include "base/string.h"

#include <stdint.h>
#include <string.h>

#include "base/ascii.h"
#include "base/numbers.h"

enum { LONGEST_NEAR_MISS = 40 };

static char lower(char letter)
{
    return (char)(is_capital(letter) ? letter - 'A' + 'a' : letter);
}

char *string_copy(Arena *arena, const char *string)
{
    return arena_copy(arena, string, strlen(string));
}

char *string_trim(Arena *arena, const char *string)
{
    while (is_space(*string))
        string++;
    size_t size = strlen(string);
    while (size > 0 && is_space(string[size - 1]))
        size--;
    return arena_copy(arena, string, size);
}

char *string_lower(Arena *arena, const char *string)
{
    char *copy = string_copy(arena, string);
    for (char *at = copy; *at; at++)
        *at = lower(*at);
    return copy;
}

char *string_upper(Arena *arena, const char *string)
{
    char *copy = string_copy(arena, string);
    for (char *at = copy; *at; at++) {
        if (is_lower_case(*at))
            *at = (char)(*at - 'a' + 'A');
    }
    return copy;
}

Bytes string_bytes(const char *string)
{
    return (Bytes){string, strlen(string)};
}

bool string_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool string_equal_any_case(const char *a, const char *b)
{
    return string_starts_any_case(a, b) && a[strlen(b)] == '\0';
}

bool string_starts(const char *string, const char *prefix)
{
    for (; *prefix; string++, prefix++) {
        if (*string != *prefix)
            return false;
    }
    return true;
}

bool string_starts_any_case(const char *string, const char *prefix)
{
    for (; *prefix; string++, prefix++) {
        if (lower(*string) != lower(*prefix))
            return false;
    }
    return true;
}

bool string_ends(const char *string, const char *suffix)
{
    size_t size = strlen(string);
    size_t suffix_size = strlen(suffix);
    return size >= suffix_size && string_equal(string + size - suffix_size, suffix);
}

bool string_to_int(const char *string, int lowest, int highest, int *value)
{
    bool negative = *string == '-';
    if (negative || *string == '+')
        string++;
    if (!*string)
        return false;

    int64_t number = 0;
    for (; *string; string++) {
        if (!is_digit(*string) || number > INT32_MAX)
            return false;
        number = number * 10 + (*string - '0');
    }
    if (negative)
        number = -number;
    if (number < lowest || number > highest)
        return false;
    *value = (int)number;
    return true;
}

Strings string_split(Arena *arena, const char *string, char separator)
{
    Strings pieces = {0};
    for (const char *end; (end = strchr(string, separator)); string = end + 1)
        PUSH(arena, pieces, arena_copy(arena, string, (size_t)(end - string)));
    PUSH(arena, pieces, string_copy(arena, string));
    return pieces;
}

Strings string_lines(Arena *arena, const char *string)
{
    Strings lines = {0};
    while (*string) {
        size_t size = strcspn(string, "\r\n");
        PUSH(arena, lines, arena_copy(arena, string, size));
        string += size;
        if (*string == '\r')
            string++;
        if (*string == '\n')
            string++;
    }
    return lines;
}

bool strings_hold(Strings strings, const char *string)
{
    for (int i = 0; i < strings.count; i++) {
        if (string_equal(strings.items[i], string))
            return true;
    }
    return false;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int slips_between(const char *a, int a_size, const char *b, int b_size)
{
    unsigned char slips[LONGEST_NEAR_MISS + 1][LONGEST_NEAR_MISS + 1] = {{0}};
    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                slips[i][j] = i + j;
                continue;
            }
            int changed = slips[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            slips[i][j] = lesser(changed, lesser(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1]))
                slips[i][j] = lesser(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[a_size][b_size];
}

const char *string_nearest(const char *word, const char *const *choices, int count)
{
    int size = (int)strnlen(word, LONGEST_NEAR_MISS + 1);
    if (size < 3 || size > LONGEST_NEAR_MISS)
        return NULL;

    const char *nearest = NULL;
    int fewest = size < 7 ? 2 : 3;
    for (int i = 0; i < count; i++) {
        if (!choices[i] || strlen(choices[i]) > LONGEST_NEAR_MISS)
            continue;
        int slips = slips_between(word, size, choices[i], (int)strlen(choices[i]));
        if (slips < fewest) {
            fewest = slips;
            nearest = choices[i];
        }
    }
    return nearest;
}
