/* pbem.db. This folder holds the program's only SQL.
 *
 * The first failure sticks: after it every query finds nothing and every write does nothing, and
 * store_commit reports it. So callers check once, at the commit, and half a job is never kept. */
#pragma once

#include <stdint.h>

#include "base/text.h"

typedef struct Store Store;
typedef int64_t RowId;

/* Opens the file, making or migrating it as needed; it closes with the arena. One from a newer
 * pbem is refused untouched. A lock or a full disk, here or later, is ERROR_TRY_LATER. */
Store *store_open(Arena *arena, const char *path, Error *error);

/* False, with the cause, once anything has failed. */
bool store_ok(const Store *store, Error *error);

typedef enum {
    FOR_READING,
    FOR_WRITING,
    FOR_NOTING, /* survives a kill but perhaps not a power cut, and is far faster */
} Purpose;

void store_begin(Store *store, Purpose purpose);
bool store_commit(Store *store, Error *error);
void store_roll_back(Store *store);

/* A step within a transaction, which can be undone alone. */
void store_step_begin(Store *store);
void store_step_end(Store *store, bool keep);

/* The home's own facts, by name. Those never set are "". */
const char *store_fact(Store *store, Arena *arena, const char *name);
void store_set_fact(Store *store, const char *name, const char *value);

/* SQLite's own check of every page. */
bool store_check(Store *store, Error *error);

/* Writes a consistent copy to a new file, while others may be writing. */
bool store_copy(Store *store, const char *path, Error *error);
