/* Tables of the words that mail programs write, and searches of them. A table ends with NULL.
 * Unless it says otherwise it is in lower case, to be compared with text from phrases_fold.
 *
 * These search bytes, in any language and in markup. engine/core/speech/phrases.h matches the words
 * of an English sentence. */
#pragma once

#include "base/ascii.h"
#include "base/text.h"

typedef const char *const Phrases[];

/* The start of the text, folded, with straight apostrophes and single spaces for any gap. */
const char *phrases_fold(Arena *arena, const char *text, size_t most_bytes);

bool phrases_equal(const char *text, Phrases phrases);
bool phrases_end(const char *text, Phrases phrases);

/* What follows the first of the phrases that begins the text, or NULL. */
const char *phrases_start(const char *text, Phrases phrases);

/* The same for a line as typed: in any letter case, and only if the phrase ends at one of `gaps` or
 * ends the line. The gap is passed too. */
const char *phrases_open(const char *line, Phrases phrases, const char *gaps);

/* Where the earliest of the phrases stands in the text, or NULL. */
const char *phrases_find(const char *text, Phrases phrases);
