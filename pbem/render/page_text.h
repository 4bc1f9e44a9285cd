/* Sets markup as plain text. No line is wider than PAGE_COLUMNS, and none would be obeyed if it
 * came back in a reply. */
#pragma once

#include "pbem/render/page.h"

/* Asks `is_order`, if the page has one. */
bool page_is_order(const Page *page, const char *line);

const char *page_text(Arena *arena, const Page *page);
