/* Steps for reading short typed phrases: dates, durations and schedules. Each moves `*at` past what
 * it takes, and leaves it alone if it takes nothing. */
#pragma once

#include <stdbool.h>

/* Any spaces; true if there was one. */
bool scan_spaces(const char **at);

/* One of the characters in `choices`. */
bool scan_char(const char **at, const char *choices);

/* A number of `fewest` to `most` digits, where `most` is at most nine. */
bool scan_number(const char **at, int fewest, int most, int *value);

/* A word that is `name`, or its first `fewest` letters or more, in any letter case. */
bool scan_word(const char **at, const char *name, int fewest);

/* True if nothing but spaces is left. */
bool scan_end(const char **at);
