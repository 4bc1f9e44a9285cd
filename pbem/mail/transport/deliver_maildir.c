#include "pbem/mail/transport/deliver_maildir.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "pbem/mail/transport/deliver.h"
#include "pbem/system/files.h"

typedef struct {
    Arena *arena;
    const char *path;
    bool made;
    int deliveries;
} MaildirOutbox;

static const char *const parts[] = {"tmp", "new", "cur"};

bool maildir_make(Arena *arena, const char *path, Error *error)
{
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (!folder_make(arena, path_from(arena, path, parts[i]), error))
            return false;
    }
    return true;
}

static void *create(Arena *arena, const Account *account)
{
    MaildirOutbox *outbox = NEW(arena, MaildirOutbox);
    outbox->arena = arena;
    outbox->path = account->folder;
    return outbox;
}

static bool fail_to_write(const MaildirOutbox *outbox, Error *error)
{
    return FAIL(error, ERROR_TRY_LATER,
                "cannot write to the outbox %s: %s; check its disk and its permissions",
                outbox->path, strerror(errno));
}

static bool check(void *self, Error *error)
{
    MaildirOutbox *outbox = self;
    if (!maildir_make(outbox->arena, outbox->path, error))
        return false;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (access(path_from(outbox->arena, outbox->path, parts[i]), W_OK | X_OK) != 0)
            return fail_to_write(outbox, error);
    }
    return true;
}

/* A mail in tmp/. */
typedef struct {
    const char *path;
    const char *target;
    int file;
    bool written;
    Error why_not;
} MaildirDraft;

static void discard(void *thing)
{
    const MaildirDraft *draft = thing;
    close(draft->file);
    if (draft->path)
        unlink(draft->path);
}

static bool write_draft(const MaildirOutbox *outbox, Arena *arena, MaildirDraft *draft, Bytes mail)
{
    draft->file = open(draft->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (draft->file < 0)
        return fail_to_write(outbox, &draft->why_not);
    arena_defer(arena, discard, draft);
    if (!file_write_all(draft->file, mail))
        return fail_to_write(outbox, &draft->why_not);
    posix_fadvise(draft->file, 0, 0, POSIX_FADV_DONTNEED); /* sets the disk to work on it now */
    return true;
}

static void *begin(void *self, Arena *arena, Bytes mail)
{
    MaildirOutbox *outbox = self;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const char *name = string_format(arena, "%lld.M%06ldP%dQ%d.pbem", (long long)now.tv_sec,
                                     now.tv_nsec / 1000, (int)getpid(), ++outbox->deliveries);
    MaildirDraft *draft = NEW(arena, MaildirDraft);
    draft->path = string_format(arena, "%s/tmp/%s", outbox->path, name);
    draft->target = string_format(arena, "%s/new/%s", outbox->path, name);
    outbox->made = outbox->made || maildir_make(arena, outbox->path, &draft->why_not);
    draft->written = outbox->made && write_draft(outbox, arena, draft, mail);
    return draft;
}

/* EINVAL comes from a file system that has no way to sync. */
static bool sync_file(int file)
{
    return fsync(file) == 0 || errno == EINVAL;
}

static SendResult send_mail(void *self, const char *from, const char *to, Parcel *parcel,
                            Error *error)
{
    (void)from;
    (void)to;
    MaildirDraft *draft = parcel->begun;
    if (!draft->written) {
        *error = draft->why_not;
        return SEND_UNAVAILABLE;
    }
    if (!sync_file(draft->file) || rename(draft->path, draft->target) != 0) {
        fail_to_write(self, error);
        return SEND_UNAVAILABLE;
    }
    draft->path = NULL;
    return SEND_DONE;
}

static bool flush(void *self, Error *error)
{
    const MaildirOutbox *outbox = self;
    int folder = open(path_from(outbox->arena, outbox->path, "new"), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return fail_to_write(outbox, error);
    bool synced = sync_file(folder) || fail_to_write(outbox, error);
    close(folder);
    return synced;
}

const Deliverer maildir_deliverer = {
    .create = create,
    .begin = begin,
    .send = send_mail,
    .flush = flush,
    .check = check,
    .line_end = "\n",
};
