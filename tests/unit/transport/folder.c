#include "tests/unit/transport/folder.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "pbem/system/files.h"
#include "tests/unit/support/check.h"

enum { OPEN_FOLDERS = 8 };

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

const char *test_folder(Arena *arena)
{
    char *path = string_copy(arena, "/tmp/pbem-test-XXXXXX");
    assert_non_null(mkdtemp(path));
    arena_defer(arena, remove_folder, path);
    return path;
}

const char *test_file(Arena *arena, const char *folder, const char *name, const char *content)
{
    const char *path = path_from(arena, folder, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(content, file);
    assert_int_equal(fclose(file), 0);
    return path;
}
