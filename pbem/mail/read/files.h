/* Sorts the parts of a mail: text to be shown, attached text, and files that can't be read. */
#pragma once

#include "pbem/mail/message.h"
#include "pbem/mail/read/part.h"

bool files_is_shown(Arena *arena, const Part *part);

/* True for a text file that may hold orders. */
bool files_is_text(Arena *arena, const Part *part);

/* Every part that is not shown, those of enclosed mails included. */
Attachments files_list(Arena *arena, const Part *root);

/* What the sender should be told of a part that may hold orders and can't be read, or NULL.
 * `has_text` is whether anything typed was found. */
const char *files_trouble(Arena *arena, const Part *root, const char *shown, bool has_text);
