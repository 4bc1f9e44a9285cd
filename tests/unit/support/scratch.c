#include "tests/unit/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/unit/support/check.h"

enum { OPEN_FOLDERS = 8 };

static int delete_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void delete_folder(void *path)
{
    nftw(path, delete_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(Arena *arena)
{
    const char *parent = getenv("TMPDIR");
    char *path = string_format(arena, "%s/pbem-test-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(path));
    arena_defer(arena, delete_folder, path);
    return path;
}
