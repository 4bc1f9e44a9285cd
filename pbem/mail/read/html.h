/* HTML as the plain text that its writer saw. */
#pragma once

#include "base/text.h"

/* One line for each that a browser would show, with "> " before those in a quotation.
 * `tag_budget` is as for markup_simplify. */
const char *html_to_text(Arena *arena, const char *html, int *tag_budget);
