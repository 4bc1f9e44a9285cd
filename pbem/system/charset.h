/* Makes the best reading of text whose charset may be missing, wrong or unknown. */
#pragma once

#include "base/text.h"

/* UTF-8 without NULs. `label` is the charset that a mail names, or "". What the bytes themselves
 * show comes first, then the label, then Windows-1252. */
char *charset_decode(Arena *arena, Bytes bytes, const char *label);

/* True if a file of unknown type starts like text. */
bool charset_is_text(Bytes bytes);
