/* Finds a mail's headers and parts in one pass, checking the limits as it goes. Nothing is decoded,
 * and the parts point into the mail. */
#pragma once

#include "pbem/mail/read/part.h"

typedef enum { LIMIT_NONE, LIMIT_SIZE, LIMIT_HEADERS, LIMIT_DEPTH, LIMIT_PARTS, LIMIT_LINES } Limit;

typedef struct {
    Part *root;   /* past a limit, it still has the headers that say who sent the mail */
    Limit passed; /* the first limit that the mail is past */
} Outline;

Outline outline_read(Arena *arena, Bytes raw);
