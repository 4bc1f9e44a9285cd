/* The heading that Outlook and its like put above a quote, in place of marking each line. */
#pragma once

#include "pbem/mail/read/lines.h"

/* True if "-----Original Message-----" or a From/Sent/To/Subject block starts at that line. */
bool heading_at(Arena *arena, Lines lines, int first);
