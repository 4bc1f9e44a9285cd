/* Commands for the moderator to paste, right whatever a path holds. */
#pragma once

#include "base/text.h"

/* The text as one word of the shell's. */
const char *paste_word(Arena *arena, const char *text);

/* The line that runs this very program in that home every five minutes. */
const char *paste_crontab_line(Arena *arena, const char *home);
