/* Sets markup as plain text and as HTML, so that the two always say the same. */
#pragma once

#include "pbem/mail/message.h"
#include "pbem/report/picture/gallery.h"
#include "pbem/report/templates.h"

enum {
    PAGE_COLUMNS = 71,
    PAGE_HTML_LIMIT = 96 * 1000, /* bytes as mailed; Gmail clips a mail at about 100 KB */
};

typedef struct {
    const char *title;
    const char *markup;
    Pictures pictures; /* that the markup may name */

    /* NULL in a mail. For HTML that is saved as a file, its pictures are "<stem>-<name>.png". */
    const char *file_stem;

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

/* Only the markup's own HTML, of any length, for a page that has another frame. */
const char *page_html_body(Arena *arena, const Page *page, Templates *templates, Gallery *gallery,
                           Attachments *pictures);

/* Writes each picture into the folder, under its name. Fails with ERROR_TRY_LATER. */
bool page_save_pictures(Arena *arena, const char *folder, Attachments pictures, Error *error);
