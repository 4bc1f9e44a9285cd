/* Fetches from a Maildir. The cursor is the folders' stamp as it was when all their mail had been
 * stored, so a run with nothing new lists nothing. Their past follows a semicolon, so a run with
 * something new looks up no old mail. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"
#include "pbem/mail/transport/deliver_maildir.h"
#include "pbem/mail/transport/fetch.h"
#include "pbem/mail/transport/maildir.h"
#include "pbem/system/files.h"

enum { MOST_LISTINGS = 5 };

typedef struct {
    Arena *arena;
    const Account *account;
    const InboxMemory *memory;
    const char *cursor; /* "" once there is a reason for the next run to look again */
    MaildirFiles files;
    int next;
    int listings;
    bool stale; /* a mail client has moved a file since the listing */
} MaildirInbox;

static bool is_stored(const MaildirInbox *inbox, const MaildirFile *file)
{
    return inbox->memory->has(inbox->memory->context, file->id);
}

static MaildirPast past_in(const char *cursor)
{
    const char *numbers = string_starts(cursor, "maildir") ? strchr(cursor, ';') : NULL;
    if (!numbers)
        return (MaildirPast){.until = -1};
    char *sum = NULL;
    int64_t until = strtoll(numbers + 1, &sum, 10);
    return (MaildirPast){until, strtoull(sum, NULL, 10)};
}

/* The stamp is taken first, so that mail that comes during the listing changes the next one. */
static bool list(MaildirInbox *inbox, Error *error)
{
    if (++inbox->listings > MOST_LISTINGS)
        return FAIL(error, ERROR_TRY_LATER,
                    "another program keeps moving the mail in %s; the next run will try again",
                    inbox->account->folder);
    Arena *arena = inbox->arena;
    const char *stamp = maildir_stamp(arena, inbox->account->folder);
    inbox->next = 0;
    inbox->stale = false;
    inbox->cursor = inbox->memory->cursor;
    if (*stamp && string_starts(inbox->cursor, string_format(arena, "%s;", stamp)))
        return true;
    MaildirPast past;
    if (!maildir_list_since(arena, inbox->account->folder, past_in(inbox->cursor), &past,
                            &inbox->files, error))
        return false;
    inbox->cursor = string_format(arena, "%s;%" PRId64 " %" PRIu64, *stamp ? stamp : "maildir",
                                  past.until, past.sum);
    return true;
}

static void *open_inbox(Arena *arena, const Account *account, const InboxMemory *memory,
                        Error *error)
{
    MaildirInbox *inbox = NEW(arena, MaildirInbox);
    *inbox = (MaildirInbox){.arena = arena, .account = account, .memory = memory};
    return list(inbox, error) ? inbox : NULL;
}

/* Returns 0 or an errno. */
static int read_mail(Arena *arena, const char *path, size_t size, Bytes *raw)
{
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno;
    char *data = arena_alloc(arena, size + 1);
    size_t done = 0;
    ssize_t got = 1;
    while (done < size && (got = read(file, data + done, size - done)) > 0)
        done += (size_t)got;
    int cause = got < 0 ? errno : 0;
    close(file);
    *raw = (Bytes){data, done};
    return cause;
}

static void add_mail(MaildirInbox *inbox, Arena *arena, const MaildirFile *file, Batch *batch)
{
    const char *path = maildir_path(arena, inbox->account->folder, file);
    Arrival mail = {.id = file->id, .size = file->size};
    int cause = read_mail(arena, path, fetch_size(file->size), &mail.raw);
    if (cause == 0) {
        PUSH(arena, batch->mails, mail);
    } else if (cause == ENOENT) {
        inbox->stale = true;
    } else {
        const char *line =
            string_format(arena, "cannot read the mail %s: %s; mend its permissions or remove it",
                          unicode_one_line(arena, path), strerror(cause));
        PUSH(arena, batch->unreadable, line);
        inbox->cursor = "";
    }
}

static bool fetch(void *self, Arena *arena, Batch *batch, Error *error)
{
    MaildirInbox *inbox = self;
    if (inbox->stale && !list(inbox, error))
        return false;
    size_t bytes = 0;
    for (; inbox->next < inbox->files.count && !inbox->stale; inbox->next++) {
        const MaildirFile *file = &inbox->files.items[inbox->next];
        if (is_stored(inbox, file))
            continue;
        if (!batch_has_room(batch->mails.count, bytes, file->size))
            break;
        add_mail(inbox, arena, file, batch);
        bytes += fetch_size(file->size);
    }
    batch->last = inbox->next == inbox->files.count && !inbox->stale;
    batch->cursor = batch->last ? inbox->cursor : "";
    return true;
}

static bool is_same_folder(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

static bool move_to_processed(const MaildirInbox *inbox, const MaildirFile *file, Error *error)
{
    Arena *arena = inbox->arena;
    const char *processed = inbox->account->processed;
    const char *target = maildir_path(arena, processed, file);
    for (int copy = 2; file_exists(target); copy++)
        target = string_format(arena, "%s/%s/%d.%s", processed, file->part, copy, file->name);
    if (rename(maildir_path(arena, inbox->account->folder, file), target) == 0 || errno == ENOENT)
        return true;
    return FAIL(error, errno == ENOSPC ? ERROR_TRY_LATER : ERROR_SETTINGS,
                "cannot move mail to %s: %s; processed_folder must be a Maildir that you can "
                "write to, on the same disk as the inbox",
                processed, strerror(errno));
}

static bool tidy(void *self, Error *error)
{
    const MaildirInbox *inbox = self;
    const Account *account = inbox->account;
    if (is_same_folder(account->folder, account->processed))
        return FAIL(error, ERROR_SETTINGS,
                    "processed_folder is the inbox itself; name another Maildir");
    MaildirFiles files;
    if (!maildir_list(inbox->arena, account->folder, &files, error))
        return false;
    if (files.count > 0 && !maildir_make(inbox->arena, account->processed, error))
        return false;
    EACH (const MaildirFile, file, files) {
        if (is_stored(inbox, file) && !move_to_processed(inbox, file, error))
            return false;
    }
    return true;
}

const Fetcher maildir_fetcher = {.open = open_inbox, .fetch = fetch, .tidy = tidy};
