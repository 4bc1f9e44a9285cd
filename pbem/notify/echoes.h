/* Digests of the examples and echoes in our mail. Such a line counts by its letters and digits
 * alone, with its comment and without, since clients lay it out in many ways. */
#pragma once

#include "base/text.h"

/* Of a mail with that markup, and the plain text that was made from it. NULL if it has hundreds.
 * As room allows it takes in `harmless` lines too, which then need no second look in a quote. */
const char *echoes_digest(Arena *arena, const char *markup, const char *text, Strings harmless);

/* Whether the line is one of the examples and echoes. Digests may be joined end to end. */
bool echoes_hold(const char *digest, const char *line);

/* Whether it is one of the harmless lines. */
bool echoes_clear(const char *digest, const char *line);
