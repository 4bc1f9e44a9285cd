#include "pbem/mail/read/original.h"

#include <string.h>

#include "pbem/mail/message.h"
#include "pbem/mail/read/outline.h"

static int64_t arrival_time(Arena *arena, Headers headers)
{
    const char *date = strrchr(header_bare(arena, headers_get(arena, headers, "Received")), ';');
    return date ? header_date(arena, date + 1) : 0;
}

OriginalMail original_read(Arena *arena, Bytes raw)
{
    const Part *root = outline_read(arena, raw).root;
    const Part *plain = part_find(root, "text/plain");
    return (OriginalMail){.text = plain ? part_text(arena, plain, MAIL_TEXT_LIMIT) : NULL,
                          .arrived = arrival_time(arena, root->headers)};
}
