/* The wording of every mail and page: Mustache templates, built into the program from templates/,
 * that render to the markup in docs/templates.md. A file of the same name in the home's templates
 * folder takes the place of a built-in one, unless it is broken. */
#pragma once

#include "base/json.h"

typedef struct Templates Templates;

/* The one template that can't be overridden, since `verify` reads its words. */
#define AUDIT_TRAIL_TEMPLATE "audit-trail.txt"

/* `folder` holds the overrides; it may be NULL or missing. Templates are parsed at first use. */
Templates *templates_open(Arena *arena, const char *folder);

bool templates_has(const Templates *templates, const char *name);

/* Renders a built-in name such as "receipt.txt" or "ug/report.txt" to markup. {{value}} is escaped
 * so that it stays text; {{{value}}} is for markup that another template made. A name that ends in
 * .html renders to HTML, and is escaped for that. */
const char *templates_render(Templates *templates, Arena *arena, const char *name,
                             const Json *data);

/* Parses every override now, and notes files that override nothing. */
void templates_check(Templates *templates);

/* After templates_check: one line for each value that an override names, and that no built-in
 * template of its folder uses or lists. It renders as nothing, so it is likely misspelt. */
Strings templates_unknown_values(Templates *templates);

/* One line, with file and line number, for each broken override met so far. */
Strings templates_problems(const Templates *templates);

/* A template whose name ends in story.txt is a phrase book: each line [type] starts a phrase. This
 * finds the book that has the type, in a folder such as "ug". If none has, it is story.txt. */
const char *templates_find_book(Templates *templates, Arena *arena, const char *folder,
                                const char *type);

/* The type of each of a book's built-in phrases, in the order written. */
Strings templates_phrase_types(Templates *templates, Arena *arena, const char *book);

/* Counts the built-in phrases of that type. */
int templates_count_phrases(Templates *templates, const char *book, const char *type);

/* Renders a phrase, or gives "" if the type has none. Successive values of `choice` go round the
 * type's phrases. An override need hold only the types that it rewords. */
const char *templates_render_phrase(Templates *templates, Arena *arena, const char *book,
                                    const char *type, int choice, const Json *data);
