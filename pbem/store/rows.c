#include "pbem/store/rows.h"

static void read_field(Arena *arena, sqlite3_stmt *statement, int index, SqlType type, void *field)
{
    if (type == SQL_TEXT)
        *(const char **)field = sql_column(arena, statement, index).data;
    else if (type == SQL_LONG)
        *(int64_t *)field = sqlite3_column_int64(statement, index);
    else if (type == SQL_BOOL)
        *(bool *)field = sqlite3_column_int(statement, index) != 0;
    else
        *(int *)field = sqlite3_column_int(statement, index);
}

static Value field_value(SqlType type, const void *field)
{
    if (type == SQL_TEXT) {
        const char *text = *(const char *const *)field;
        return TEXT(text ? text : "");
    }
    if (type == SQL_LONG)
        return NUMBER(*(const int64_t *)field);
    return NUMBER(type == SQL_BOOL ? *(const bool *)field : *(const int *)field);
}

/* The columns from `first` on, each after `prefix`, with commas between. */
static const char *column_list(Arena *arena, const SqlTable *table, int first, const char *prefix)
{
    Text list = text_new(arena);
    for (int i = first; i < table->column_count; i++) {
        text_add(&list, i > first ? ", " : "");
        text_add(&list, prefix);
        text_add(&list, table->columns[i].name);
    }
    return list.data;
}

static Spelling spelling_of(Store *store, const SqlTable *table)
{
    EACH (const Spelling, known, store->spellings) {
        if (known->table == table)
            return *known;
    }
    Arena *arena = store->arena;
    const char *names = column_list(arena, table, 1, "");
    const char *marks = column_list(arena, table, 1, ":");
    Spelling spelling = {
        .table = table,
        .select = string_format(arena, "SELECT %s FROM %s ", column_list(arena, table, 0, ""),
                                table->name),
        .insert =
            string_format(arena, "INSERT INTO %s (%s) VALUES (%s)", table->name, names, marks),
        .update = string_format(arena, "UPDATE %s SET (%s) = (%s) WHERE id = :id", table->name,
                                names, marks),
    };
    PUSH(arena, store->spellings, spelling);
    return spelling;
}

void *rows_select(Store *store, Arena *arena, const SqlTable *table, const char *rest,
                  const Value *values, int *count)
{
    Text sql = text_new(arena);
    text_add(&sql, spelling_of(store, table).select);
    text_add(&sql, rest);
    sqlite3_stmt *statement = sql_start(store, sql.data, values);
    char *rows = NULL;
    int room = 0;
    for (*count = 0; sql_next(store, statement); ++*count) {
        rows = arena_make_room(arena, rows, table->row_size, *count, &room);
        char *row = rows + table->row_size * (size_t)*count;
        for (int i = 0; i < table->column_count; i++)
            read_field(arena, statement, i, table->columns[i].type, row + table->columns[i].offset);
    }
    sqlite3_reset(statement);
    return rows;
}

void *row_select(Store *store, Arena *arena, const SqlTable *table, const char *rest,
                 const Value *values)
{
    int count = 0;
    return rows_select(store, arena, table, rest, values, &count);
}

bool rows_equal(const SqlTable *table, const void *row, const void *other)
{
    for (int i = 0; i < table->column_count; i++) {
        const SqlColumn *column = &table->columns[i];
        Value one = field_value(column->type, (const char *)row + column->offset);
        Value two = field_value(column->type, (const char *)other + column->offset);
        if (column->type == SQL_TEXT ? !string_equal(one.bytes.data, two.bytes.data)
                                     : one.number != two.number)
            return false;
    }
    return true;
}

void row_save(Store *store, const SqlTable *table, void *row)
{
    Arena *scratch = arena_new();
    RowId *id = row;
    Value *values = NEW_ARRAY(scratch, Value, table->column_count + 1);
    for (int i = 1; i < table->column_count; i++)
        values[i - 1] = field_value(table->columns[i].type, (char *)row + table->columns[i].offset);

    if (*id) {
        values[table->column_count - 1] = NUMBER(*id);
        sql_run(store, spelling_of(store, table).update, values);
    } else {
        sql_run(store, spelling_of(store, table).insert, values);
        *id = sqlite3_last_insert_rowid(store->database);
    }
    arena_free(scratch);
}
