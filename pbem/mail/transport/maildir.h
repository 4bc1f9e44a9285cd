/* What is in a Maildir, without reading or changing any of it. */
#pragma once

#include <time.h>

#include "base/text.h"

typedef struct {
    const char *part; /* "new" or "cur" */
    const char *name;
    const char *id; /* the same wherever a mail client moves the file, and however it flags it */
    struct timespec time;
    size_t size;
} MaildirFile;

typedef LIST(MaildirFile) MaildirFiles;

/* The mails in new/ and cur/, each once, by file time and then name. Whatever is hidden or is not
 * a plain file is left out. */
bool maildir_list(Arena *arena, const char *path, MaildirFiles *files, Error *error);

/* Text that changes whenever a mail comes or goes, at the cost of two system calls. It is "" if
 * the last change is so recent that another could yet be given the same time. */
const char *maildir_stamp(Arena *arena, const char *path);
