#include "pbem/store/store.h"

#include <stdio.h>
#include <string.h>

#include "pbem/store/schema.h"
#include "pbem/store/sql.h"

enum { LOCK_PATIENCE_MS = 5000 };

static void close_store(void *thing)
{
    Store *store = thing;
    EACH (const Prepared, prepared, store->prepared)
        sqlite3_finalize(prepared->statement);
    sqlite3_close(store->database);
}

static void connect_to(Store *store, int flags)
{
    /* Counting its memory takes a lock at each allocation. Only the first such call has effect. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

    /* "./" keeps a path that begins with "file:" from being read as a URI. */
    char *plain = sqlite3_mprintf("%s%s", *store->path == '/' ? "" : "./", store->path);
    if (!plain)
        out_of_memory();
    flags |= SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(plain, &store->database, flags, NULL) != SQLITE_OK)
        sql_fail(store);
    else
        sqlite3_busy_timeout(store->database, LOCK_PATIENCE_MS);
    sqlite3_free(plain);
}

Store *store_open(Arena *arena, const char *path, Error *error)
{
    Store *store = NEW(arena, Store);
    *store = (Store){.arena = arena, .path = path};
    arena_defer(arena, close_store, store);
    connect_to(store, SQLITE_OPEN_CREATE);

    /* Debian's SQLite would write zeros over each sent mail that leaves the queue. */
    sql_run(store, "PRAGMA secure_delete = FAST", NULL);
    /* What it takes to undo one step is small, and would otherwise go to a file in /var/tmp. */
    sql_run(store, "PRAGMA temp_store = MEMORY", NULL);
    return schema_migrate(store, error) ? store : NULL;
}

const char *store_fact(Store *store, Arena *arena, const char *name)
{
    Bytes value =
        sql_bytes(store, arena, "SELECT value FROM fact WHERE name = ?", WITH(TEXT(name)));
    return value.data ? value.data : "";
}

void store_set_fact(Store *store, const char *name, const char *value)
{
    sql_run(store, "INSERT OR REPLACE INTO fact VALUES (?, ?)", WITH(TEXT(name), TEXT(value)));
}

bool store_check(Store *store, Error *error)
{
    Bytes verdict = sql_bytes(store, store->arena, "PRAGMA integrity_check(1)", NULL);
    if (!store_ok(store, error))
        return false;
    if (!string_equal(verdict.data, "ok"))
        return FAIL(error, ERROR_DATA, "%s is damaged (%s); restore a backup", store->path,
                    verdict.data);
    return true;
}

bool store_copy(Store *store, const char *path, Error *error)
{
    Store copy = {.path = path};
    connect_to(&copy, SQLITE_OPEN_CREATE);
    sqlite3_backup *backup =
        copy.failed ? NULL : sqlite3_backup_init(copy.database, "main", store->database, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : SQLITE_ERROR;
    if (sqlite3_backup_finish(backup) != SQLITE_OK || result != SQLITE_DONE)
        sql_fail(&copy);
    sqlite3_close(copy.database);
    return store_ok(&copy, error);
}

bool store_copy_file(const char *from, const char *path, Error *error)
{
    Store source = {.path = from};
    connect_to(&source, 0);
    bool copied = store_ok(&source, error) && store_copy(&source, path, error);
    sqlite3_close(source.database);
    return copied;
}

bool store_is_database(const char *path)
{
    static const char magic[] = "SQLite format 3";
    char start[sizeof magic] = "";
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    size_t got = fread(start, 1, sizeof start, file);
    fclose(file);
    return got == sizeof start && memcmp(start, magic, sizeof magic) == 0;
}
