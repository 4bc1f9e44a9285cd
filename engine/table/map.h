/* The table in fixed-width text, north at the top, in under 72 columns. */
#pragma once

#include "engine/table/table.h"

typedef struct TextMap TextMap;

/* The ground, with a dot every ten inches. */
TextMap *map_new(Arena *arena, const Table *table);

/* Writes a token of one to four ASCII characters at the point or, if another token is there, as
 * near as there is room. */
void map_put(TextMap *map, Point point, const char *token);

/* Puts {"lines": [{"line"}], "key": [{"symbol", "name", "effect"}], "width", "depth"} in `parent`.
 * The key lists the kinds of terrain that this table has. */
void map_view(const TextMap *map, Json *parent, const char *key);
