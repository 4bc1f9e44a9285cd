/* For this folder only: moving rows to and from structs. */
#pragma once

#include "pbem/store/sql.h"

/* A table whose rows are structs. The first column is `RowId id`. NULL text is stored as "". */
typedef struct {
    const char *name;
    SqlType type;
    size_t offset;
} SqlColumn;

#define COLUMN(Row, field, type)                                                                   \
    {                                                                                              \
#field, type, offsetof(Row, field)                                                         \
    }

typedef struct SqlTable {
    const char *name;
    size_t row_size;
    const SqlColumn *columns;
    int column_count;
} SqlTable;

/* `rest` is the SQL after "SELECT ... FROM table". */
void *rows_select(Store *store, Arena *arena, const SqlTable *table, const char *rest,
                  const Value *values, int *count);
void *row_select(Store *store, Arena *arena, const SqlTable *table, const char *rest,
                 const Value *values);

bool rows_equal(const SqlTable *table, const void *row, const void *other);

/* Inserts a row whose id is 0, and sets its id; otherwise updates it. */
void row_save(Store *store, const SqlTable *table, void *row);
