/* Sets markup as plain text and as HTML, so that the two always say the same. */
#pragma once

#include "engine/core/picture.h"
#include "pbem/mail/message.h"
#include "pbem/report/templates.h"

enum { PAGE_COLUMNS = 71 };

/* Remembers the latest PNGs, since a turn's reports often share them. */
typedef struct Gallery Gallery;
Gallery *gallery_new(Arena *arena);

typedef struct {
    const char *title;
    const char *markup;
    Pictures pictures; /* that the markup may name */

    /* Where a tapped order goes, and under what Subject. Without an address there are no links. */
    const char *reply_address;
    const char *reply_subject;

    /* Optional: true for a line that would be obeyed if it came back unquoted. Such a line is put
     * behind the echo prefix. */
    bool (*is_order)(void *context, const char *line);
    void *context;
} Page;

/* Asks `is_order`, if the page has one. */
bool page_is_order(const Page *page, const char *line);

const char *page_text(Arena *arena, const Page *page);

/* A whole HTML document for a mail. Adds the pictures that it shows to `pictures`, as PNG. */
const char *page_html(Arena *arena, const Page *page, Templates *templates, Gallery *gallery,
                      Attachments *pictures);
