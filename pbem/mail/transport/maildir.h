/* What is in a Maildir, without reading or changing any of it. */
#pragma once

#include <stdint.h>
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

const char *maildir_path(Arena *arena, const char *maildir, const MaildirFile *file);

/* The mails in new/ and cur/, each once, by file time and then name. Whatever is hidden or is not
 * a plain file is left out. */
bool maildir_list(Arena *arena, const char *path, MaildirFiles *files, Error *error);

/* Stands for the mails whose names date them up to a moment. Such a name is never used again. */
typedef struct {
    int64_t until;
    uint64_t sum; /* of the names' hashes */
} MaildirPast;

/* The same, but it leaves out the mails of `known`, unless one has come among them or gone. So old
 * mail costs only the reading of its name. `*past` is what to know once `files` are dealt with. */
bool maildir_list_since(Arena *arena, const char *path, MaildirPast known, MaildirPast *past,
                        MaildirFiles *files, Error *error);

/* Text that changes whenever a mail comes or goes, at the cost of two system calls. It is "" if
 * the last change is so recent that another could yet be given the same time. */
const char *maildir_stamp(Arena *arena, const char *path);
