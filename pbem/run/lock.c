#include "pbem/run/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "pbem/system/files.h"

enum { LOCK_TRIES = 400, LOCK_PAUSE_MICROSECONDS = 25 * 1000 };

const char *lock_path(Arena *arena, const char *home, LockKind kind)
{
    return path_from(arena, home, kind == LOCK_READING ? "pbem.lock" : "pbem.sending");
}

bool lock_try_once(const char *home, LockKind kind, int *lock, Error *error)
{
    Arena *arena = arena_new();
    const char *path = lock_path(arena, home, kind);
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    *lock = file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0 ? file : LOCK_BUSY;
    bool worked = *lock != LOCK_BUSY || errno == EWOULDBLOCK ||
                  FAIL(error, ERROR_TRY_LATER, "cannot %s %s: %s", file < 0 ? "open" : "lock", path,
                       strerror(errno));
    if (file >= 0 && *lock == LOCK_BUSY)
        close(file);
    arena_free(arena);
    return worked;
}

bool lock_try(const char *home, LockKind kind, int *lock, Error *error)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (!lock_try_once(home, kind, lock, error))
            return false;
        if (*lock != LOCK_BUSY)
            break;
        usleep(LOCK_PAUSE_MICROSECONDS);
    }
    return true;
}

bool lock_take(const char *home, LockKind kind, int *lock, Error *error)
{
    return lock_try(home, kind, lock, error) &&
           (*lock != LOCK_BUSY ||
            FAIL(error, ERROR_TRY_LATER, "another run is at work in %s; try again", home));
}

void lock_free(int lock)
{
    if (lock != LOCK_BUSY)
        close(lock);
}
