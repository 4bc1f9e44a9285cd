/* Text in any script. All strings in the program are UTF-8; unicode_repair makes them so. */
#pragma once

#include "base/text.h"

bool unicode_valid(Bytes bytes);

/* The bytes as a string, with U+FFFD for each that is not UTF-8, and without NULs. */
char *unicode_repair(Arena *arena, Bytes bytes);

/* One line that is safe in a header or on a terminal: repaired, with a plain space for each kind
 * of space or line break, and without control, zero-width and direction marks. */
char *unicode_one_line(Arena *arena, const char *string);

/* The form in which names are compared: without letter case or compatibility variants. */
char *unicode_fold(Arena *arena, const char *string);

/* The columns that the string takes in a fixed-width font. */
int unicode_width(const char *string);

/* The string if it fits in `columns`, or else its start and "...". */
const char *unicode_shorten(Arena *arena, const char *string, int columns);
