#include "pbem/system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pbem/system/charset.h"

enum { TYPED_FILE_LIMIT = 4 * 1024 * 1024 };

const char *path_from(Arena *arena, const char *folder, const char *path)
{
    return *path == '/' ? path : string_format(arena, "%s/%s", folder, path);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool read_all(int file, Text *text, size_t limit)
{
    char buffer[64 * 1024];
    while (text->size <= limit) {
        ssize_t size = read(file, buffer, sizeof buffer);
        if (size == 0)
            break;
        if (size < 0 && errno != EINTR)
            return false;
        if (size > 0)
            text_add_bytes(text, buffer, (size_t)size);
    }
    return true;
}

bool file_read(Arena *arena, const char *path, size_t limit, Bytes *content, Error *error)
{
    int file = string_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    Text text = text_new(arena);
    int cause = file >= 0 && read_all(file, &text, limit) ? 0 : errno;
    if (file >= 0)
        close(file);
    if (cause)
        return FAIL(error, ERROR_DATA, "cannot read %s: %s", path, strerror(cause));
    if (text.size > limit)
        return FAIL(error, ERROR_DATA, "%s is too large: the limit is %zu bytes", path, limit);
    *content = text_bytes(&text);
    return true;
}

const char *file_read_typed(Arena *arena, const char *path, Error *error)
{
    Bytes bytes;
    return file_read(arena, path, TYPED_FILE_LIMIT, &bytes, error)
               ? charset_decode(arena, bytes, "")
               : NULL;
}

bool file_write_all(int file, Bytes content)
{
    while (content.size > 0) {
        ssize_t size = write(file, content.data, content.size);
        if (size < 0 && errno != EINTR)
            return false;
        if (size > 0)
            content = (Bytes){content.data + size, content.size - (size_t)size};
    }
    return true;
}

bool file_write(Arena *arena, const char *path, Bytes content, Error *error)
{
    const char *draft = string_format(arena, "%s.%d.new", path, (int)getpid());
    int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    bool written =
        file >= 0 && file_write_all(file, content) && fsync(file) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (file >= 0)
        close(file);
    if (written)
        return true;
    unlink(draft);
    return FAIL(error, ERROR_TRY_LATER, "cannot write %s: %s", path, strerror(cause));
}

bool folder_make(Arena *arena, const char *path, Error *error)
{
    char *partial = string_format(arena, "%s/", path);
    for (char *slash = partial; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            return FAIL(error, ERROR_TRY_LATER, "cannot make %s: %s", partial, strerror(errno));
        *slash = '/';
    }
    return true;
}
