/* The text map and the picture's ground. */
#include <string.h>

#include "engine/table/canvas.h"
#include "engine/table/map.h"
#include "tests/unit/support/check.h"

static Json *view_of(Arena *arena, const TextMap *map)
{
    Json *parent = json_object(arena);
    map_view(map, parent, "map");
    return json_get(parent, "map");
}

static const char *text_of(Arena *arena, const TextMap *map)
{
    Text text = text_new(arena);
    JSON_EACH (line, json_get(view_of(arena, map), "lines"))
        text_addf(&text, "%s\n", json_get_string(line, "line", ""));
    return text.data;
}

TEST(the_map_shows_terrain_tokens_and_scales)
{
    const Table table = {24, 24, {{TERRAIN_WOOD, 2, 18, 5, 20}}, 1};
    TextMap *map = map_new(arena, &table);
    map_put(map, (Point){10, 10}, "A^");
    map_put(map, (Point){10, 10}, "b<");
    map_put(map, (Point){24, 24}, "Cv");
    assert_string_equal(text_of(arena, map), "    +-------------------------+\n"
                                             "    |                       Cv|\n"
                                             "    |                         |\n"
                                             " 20 |. %%%%    .         .    |\n"
                                             "    |  %%%%                   |\n"
                                             "    |                         |\n"
                                             "    |                         |\n"
                                             "    |                         |\n"
                                             " 10 |.         A^        .    |\n"
                                             "    |          b<             |\n"
                                             "    |                         |\n"
                                             "    |                         |\n"
                                             "    |                         |\n"
                                             "  0 |.         .         .    |\n"
                                             "    +-------------------------+\n"
                                             "     0         10        20\n");
    const Json *key = json_get(view_of(arena, map), "key");
    assert_int_equal(json_count(key), 1);
    assert_string_equal(json_get_string(json_first(key), "name", ""), "wood");
}

TEST(every_table_fits_the_page_and_its_picture)
{
    for (int width = SMALLEST_TABLE; width <= LARGEST_TABLE; width++) {
        const Table table = {width, LARGEST_TABLE, {{TERRAIN_HILL, 0, 0, width, LARGEST_TABLE}}, 1};
        Strings lines = string_lines(arena, text_of(arena, map_new(arena, &table)));
        EACH (const char *, line, lines)
            assert_in_range(strlen(*line), 0, 71);
        Canvas canvas = canvas_new(arena, &(Pictures){0}, &table);
        Pixel corner = canvas_pixel(&canvas, (Point){width, LARGEST_TABLE});
        assert_in_range(corner.x, 1, canvas.picture->width - 1);
        assert_in_range(corner.y, 1, canvas.picture->height - 1);
        assert_int_equal(canvas.picture->key.count, 1);
    }
}

TEST(offsets_turn_with_the_facing)
{
    Pixel north = canvas_offset((Pixel){100, 100}, FACING_NORTH, 10, 4);
    assert_true(north.x == 104 && north.y == 90);
    Pixel east = canvas_offset((Pixel){100, 100}, FACING_EAST, 10, 4);
    assert_true(east.x == 110 && east.y == 104);
}

int main(void)
{
    return RUN_TESTS(CASE(the_map_shows_terrain_tokens_and_scales),
                     CASE(every_table_fits_the_page_and_its_picture),
                     CASE(offsets_turn_with_the_facing));
}
