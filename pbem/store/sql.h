/* For this folder only: running statements, and moving rows to and from structs. */
#pragma once

#include <sqlite3.h>
#include <stddef.h>

#include "pbem/store/store.h"

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

struct Store {
    Arena *arena;
    const char *path;
    sqlite3 *database;
    LIST(Prepared) prepared;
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

/* The first column: of the first row (0 or NULL data without one), or of every row. */
int64_t sql_number(Store *store, const char *sql, const Value *values);
Bytes sql_bytes(Store *store, Arena *arena, const char *sql, const Value *values);
Strings sql_strings(Store *store, Arena *arena, const char *sql, const Value *values);

/* A table whose rows are structs. The first column is `RowId id`. NULL text is stored as "". */
typedef struct {
    const char *name;
    SqlType type;
    size_t offset;
} Column;

#define COLUMN(Row, field, type)                                                                   \
    {                                                                                              \
#field, type, offsetof(Row, field)                                                         \
    }

typedef struct {
    const char *name;
    size_t row_size;
    const Column *columns;
    int column_count;
} SqlTable;

/* `rest` is the SQL after "SELECT ... FROM table". */
void *rows_select(Store *store, Arena *arena, const SqlTable *table, const char *rest,
                  const Value *values, int *count);
void *row_select(Store *store, Arena *arena, const SqlTable *table, const char *rest,
                 const Value *values);

/* Inserts a row whose id is 0, and sets its id; otherwise updates it. */
void row_save(Store *store, const SqlTable *table, void *row);

bool schema_migrate(Store *store, Error *error);
