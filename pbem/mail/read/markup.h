/* Cuts HTML down to what gumbo can be trusted with. Left alone, gumbo takes quadratic time over
 * open elements and attributes, and quadratic memory over unclosed formatting. */
#pragma once

#include "base/text.h"

/* The text, and only the tags that shape it into lines and quotations. `budget` is how many of
 * those may yet be kept: it is lowered, and is negative if the rest was left out. */
const char *markup_simplify(Arena *arena, const char *html, int *budget);
