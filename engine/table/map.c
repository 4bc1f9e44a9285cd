#include "engine/table/map.h"

#include <limits.h>
#include <string.h>

#include "base/numbers.h"

enum { MOST_COLUMNS = 61, MOST_ROWS = 61, GRID = 10 };

struct TextMap {
    Arena *arena;
    const Table *table;
    int column_inches;
    int row_inches; /* twice as many, since a letter is twice as tall as it is wide */
    int columns;
    int rows;
    char cells[MOST_ROWS][MOST_COLUMNS + 1]; /* row 0 is the south edge */
    bool taken[MOST_ROWS][MOST_COLUMNS];
};

static int column_of(const TextMap *map, int x)
{
    return (x + map->column_inches / 2) / map->column_inches;
}

static int row_of(const TextMap *map, int y)
{
    return (y + map->row_inches / 2) / map->row_inches;
}

TextMap *map_new(Arena *arena, const Table *table)
{
    TextMap *map = NEW(arena, TextMap);
    map->arena = arena;
    map->table = table;
    map->column_inches = divide_up(table->width, MOST_COLUMNS - 1);
    map->row_inches = 2 * map->column_inches;
    map->columns = column_of(map, table->width) + 1;
    map->rows = row_of(map, table->depth) + 1;
    for (int row = 0; row < map->rows; row++)
        memset(map->cells[row], ' ', (size_t)map->columns);
    for (int y = 0; y <= table->depth; y += GRID)
        for (int x = 0; x <= table->width; x += GRID)
            map->cells[row_of(map, y)][column_of(map, x)] = '.';
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        for (int row = row_of(map, feature->south); row <= row_of(map, feature->north); row++)
            for (int x = feature->west; x <= feature->east; x++)
                map->cells[row][column_of(map, x)] = terrain_rules[feature->kind].symbol;
    }
    return map;
}

/* Tokens of several letters keep a space between them, or they could not be told apart. */
static bool has_room(const TextMap *map, int row, int column, int length)
{
    int gap = length > 1;
    int end = lesser(column + length + gap, map->columns);
    for (int i = greater(column - gap, 0); i < end; i++)
        if (map->taken[row][i])
            return false;
    return true;
}

void map_put(TextMap *map, Point point, const char *token)
{
    int length = (int)strlen(token);
    int best = INT_MAX;
    int best_row = 0;
    int best_column = 0;
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column + length <= map->columns; column++) {
            int east = column + (length - 1) / 2 - column_of(map, point.x);
            int north = 2 * (row - row_of(map, point.y));
            if (east * east + north * north < best && has_room(map, row, column, length)) {
                best = east * east + north * north;
                best_row = row;
                best_column = column;
            }
        }
    }
    for (int i = 0; i < length; i++) {
        map->cells[best_row][best_column + i] = token[i];
        map->taken[best_row][best_column + i] = true;
    }
}

static void add_line(Json *lines, const char *line)
{
    json_put_string(json_put_object(lines, NULL), "line", line);
}

static const char *border(const TextMap *map)
{
    Text text = text_new(map->arena);
    text_add(&text, "    +");
    for (int column = 0; column < map->columns; column++)
        text_add_char(&text, '-');
    text_add_char(&text, '+');
    return text.data;
}

static const char *ruler(const TextMap *map)
{
    enum { MARGIN = 5 };
    Text text = text_new(map->arena);
    for (int x = 0; x <= map->table->width; x += GRID) {
        while ((int)text.size < MARGIN + column_of(map, x))
            text_add_char(&text, ' ');
        text_addf(&text, "%d", x);
    }
    return text.data;
}

static const char *row_label(const TextMap *map, int row)
{
    for (int y = 0; y <= map->table->depth; y += GRID)
        if (row_of(map, y) == row)
            return string_format(map->arena, "%d", y);
    return "";
}

void map_view(const TextMap *map, Json *parent, const char *key)
{
    Json *view = json_put_object(parent, key);
    json_put_int(view, "width", map->table->width);
    json_put_int(view, "depth", map->table->depth);

    Json *lines = json_put_array(view, "lines");
    add_line(lines, border(map));
    for (int row = map->rows - 1; row >= 0; row--)
        add_line(lines,
                 string_format(map->arena, "%3s |%s|", row_label(map, row), map->cells[row]));
    add_line(lines, border(map));
    add_line(lines, ruler(map));

    Json *entries = json_put_array(view, "key");
    for (Terrain kind = TERRAIN_HILL; kind < TERRAIN_COUNT; kind++) {
        if (!table_has(map->table, kind))
            continue;
        Json *entry = json_put_object(entries, NULL);
        json_put_format(entry, "symbol", "%c", terrain_rules[kind].symbol);
        json_put_string(entry, "name", terrain_names[kind]);
        json_put_string(entry, "effect", terrain_rules[kind].effect);
    }
}
