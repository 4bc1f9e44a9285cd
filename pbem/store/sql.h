/* For this folder only: running statements. */
#pragma once

#include <sqlite3.h>
#include <stddef.h>

#include "pbem/store/store.h"

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

/* The SQL for a table of rows.h. */
typedef struct {
    const struct SqlTable *table;
    const char *select, *insert, *update;
} Spelling;

struct Store {
    Arena *arena;
    const char *path;
    sqlite3 *database;
    LIST(Prepared) prepared;
    LIST(Spelling) spellings;
    const struct Traces *sought; /* by the SQL function of erasures.c */
    bool failed;
    Error error;
};

typedef enum { SQL_END, SQL_INT, SQL_LONG, SQL_BOOL, SQL_TEXT, SQL_BLOB } SqlType;

/* What a ? stands for. Values only ever reach SQLite this way. */
typedef struct {
    SqlType type;
    int64_t number;
    Bytes bytes;
} Value;

#define NUMBER(value) ((Value){.type = SQL_LONG, .number = (value)})
#define TEXT(value) ((Value){.type = SQL_TEXT, .bytes = string_bytes(value)})
#define BLOB(value) ((Value){.type = SQL_BLOB, .bytes = (value)})
#define WITH(...) ((const Value[]){__VA_ARGS__, {.type = SQL_END}})

/* Makes SQLite's latest error the store's failure. */
void sql_fail(Store *store);

/* The statement, bound, for sql_next and then sqlite3_reset; NULL once the store has failed. */
sqlite3_stmt *sql_start(Store *store, const char *sql, const Value *values);
bool sql_next(Store *store, sqlite3_stmt *statement);
Bytes sql_column(Arena *arena, sqlite3_stmt *statement, int column);

void sql_run(Store *store, const char *sql, const Value *values);

/* For statements that act when they are prepared, or that come several at a time. */
void sql_execute(Store *store, const char *sql);

/* The first column: of the first row (0 or NULL data without one), or of every row. */
int64_t sql_number(Store *store, const char *sql, const Value *values);
Bytes sql_bytes(Store *store, Arena *arena, const char *sql, const Value *values);
Strings sql_strings(Store *store, Arena *arena, const char *sql, const Value *values);
