#include "pbem/mail/transport/maildir.h"

#include <dirent.h>
#include <errno.h>
#include <sodium/crypto_shorthash.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/ascii.h"
#include "base/unicode.h"
#include "pbem/system/files.h"

/* new/ comes first, so that a mail that is moved to cur/ meanwhile is seen twice, not never. */
static const char *const parts[] = {"new", "cur"};

/* How long two changes can share a file time: FAT counts in twos of seconds, and finer file
 * systems in the kernel's ticks. */
enum { COARSE_TICK_MILLISECONDS = 2100, FINE_TICK_MILLISECONDS = 50 };

/* A mail's name begins with the time of its delivery, which may take a moment. */
enum { DATE_DIGITS = 10, SECONDS_TO_DELIVER = 2 };

typedef struct {
    MaildirFiles files;
    MaildirPast passed; /* the names that were passed over */
    MaildirPast past;
} MaildirListing;

const char *maildir_path(Arena *arena, const char *maildir, const MaildirFile *file)
{
    return string_format(arena, "%s/%s/%s", maildir, file->part, file->name);
}

/* A name that is not of the form TIME.UNIQUE.HOST is later than any moment. */
static int64_t date_of(const char *name)
{
    int64_t date = 0;
    for (int i = 0; i < DATE_DIGITS; i++, name++) {
        if (!is_digit(*name))
            return INT64_MAX;
        date = 10 * date + (*name - '0');
    }
    return *name == '.' && strchr(name + 1, '.') ? date : INT64_MAX;
}

/* False if the name is not of that past. */
static bool add_name(MaildirPast *past, const char *name)
{
    static const unsigned char key[crypto_shorthash_KEYBYTES];
    if (date_of(name) > past->until)
        return false;
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)name, strcspn(name, ":"), key);
    past->sum += hash;
    return true;
}

/* Flags follow a colon. The time and size tell apart two mails that a script gave one name. */
static const char *file_id(Arena *arena, const char *name, const struct stat *status)
{
    const char *unique = unicode_repair(arena, (Bytes){name, strcspn(name, ":")});
    return string_format(arena, "maildir:%s:%lld.%09ld:%lld", unique,
                         (long long)status->st_mtim.tv_sec, status->st_mtim.tv_nsec,
                         (long long)status->st_size);
}

/* Returns 0 or an errno. */
static int list_part(Arena *arena, DIR *folder, const char *part, MaildirListing *listing)
{
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(folder);
        if (!entry)
            return errno;
        if (entry->d_name[0] == '.' || add_name(&listing->passed, entry->d_name))
            continue;
        struct stat status;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) != 0) {
            if (errno == EACCES && entry->d_type != DT_LNK)
                return errno; /* the folder's fault, so no mail in it can be read */
            continue;
        }
        if (!S_ISREG(status.st_mode))
            continue;
        MaildirFile file = {
            .part = part,
            .name = string_copy(arena, entry->d_name),
            .id = file_id(arena, entry->d_name, &status),
            .time = status.st_mtim,
            .size = (size_t)status.st_size,
        };
        PUSH(arena, listing->files, file);
        add_name(&listing->past, file.name);
    }
}

static int by_time_then_name(const void *left, const void *right)
{
    const MaildirFile *a = left;
    const MaildirFile *b = right;
    if (a->time.tv_sec != b->time.tv_sec)
        return a->time.tv_sec < b->time.tv_sec ? -1 : 1;
    if (a->time.tv_nsec != b->time.tv_nsec)
        return a->time.tv_nsec < b->time.tv_nsec ? -1 : 1;
    size_t a_length = strcspn(a->name, ":");
    size_t b_length = strcspn(b->name, ":");
    int order = memcmp(a->name, b->name, a_length < b_length ? a_length : b_length);
    return order ? order : (a_length > b_length) - (a_length < b_length);
}

static void sort_without_repeats(MaildirFiles *files)
{
    if (files->count == 0)
        return;
    qsort(files->items, (size_t)files->count, sizeof files->items[0], by_time_then_name);
    int kept = 1;
    for (int i = 1; i < files->count; i++) {
        if (!string_equal(files->items[i].id, files->items[kept - 1].id))
            files->items[kept++] = files->items[i];
    }
    files->count = kept;
}

static bool list_after(Arena *arena, const char *path, int64_t after, MaildirListing *listing,
                       Error *error)
{
    int64_t settled = time(NULL) - SECONDS_TO_DELIVER;
    *listing =
        (MaildirListing){.passed.until = after, .past.until = settled > after ? settled : after};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const char *part_path = path_from(arena, path, parts[i]);
        DIR *folder = opendir(part_path);
        int cause = folder ? list_part(arena, folder, parts[i], listing) : errno;
        if (folder)
            closedir(folder);
        if (cause == 0 || (cause == ENOENT && string_equal(parts[i], "cur")))
            continue;
        bool lasting = cause == ENOENT || cause == ENOTDIR || cause == EACCES;
        return FAIL(error, lasting ? ERROR_SETTINGS : ERROR_TRY_LATER,
                    "cannot read the inbox %s: %s; check the folder and its permissions", part_path,
                    strerror(cause));
    }
    listing->past.sum += listing->passed.sum;
    sort_without_repeats(&listing->files);
    return true;
}

bool maildir_list_since(Arena *arena, const char *path, MaildirPast known, MaildirPast *past,
                        MaildirFiles *files, Error *error)
{
    MaildirListing listing;
    bool listed = list_after(arena, path, known.until, &listing, error) &&
                  (listing.passed.sum == known.sum || list_after(arena, path, -1, &listing, error));
    *past = listing.past;
    *files = listing.files;
    return listed;
}

bool maildir_list(Arena *arena, const char *path, MaildirFiles *files, Error *error)
{
    MaildirPast unused;
    return maildir_list_since(arena, path, (MaildirPast){.until = -1}, &unused, files, error);
}

static bool has_settled(struct timespec changed, struct timespec now)
{
    int64_t milliseconds =
        (int64_t)(now.tv_sec - changed.tv_sec) * 1000 + (now.tv_nsec - changed.tv_nsec) / 1000000;
    bool coarse = changed.tv_nsec == 0;
    return milliseconds > (coarse ? COARSE_TICK_MILLISECONDS : FINE_TICK_MILLISECONDS);
}

const char *maildir_stamp(Arena *arena, const char *path)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Text stamp = text_new(arena);
    text_add(&stamp, "maildir");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        /* The change time, unlike the modification time, is one that no copying tool sets back. */
        struct stat status;
        if (stat(path_from(arena, path, parts[i]), &status) != 0 ||
            !has_settled(status.st_ctim, now))
            return "";
        text_addf(&stamp, " %llu:%lld.%09ld", (unsigned long long)status.st_ino,
                  (long long)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    }
    return stamp.data;
}
