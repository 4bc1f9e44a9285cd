/* What moderators and players type: scenarios, points and facings. */
#include "base/json_text.h"
#include "engine/table/places.h"
#include "engine/table/scenario.h"
#include "tests/unit/support/check.h"

typedef struct {
    Setting setting;
    char name[12];
    Point at;
} Sample;

static void sample_codec(Codec *codec, void *item)
{
    Sample *sample = item;
    setting_codec(codec, &sample->setting);
    scenario_name_codec(codec, "name", sample->name, sizeof sample->name, "all, to");
    table_point_codec(codec, &sample->setting.table, &sample->at);
}

/* The error for a scenario with that terrain and name, or "" if it loads. */
static const char *complaint(Arena *arena, const char *terrain, const char *name)
{
    Error *error = NEW(arena, Error);
    const char *options = string_format(arena,
                                        "{\"scenario\": {\"title\": \"Ford\", \"name\": \"%s\", "
                                        "\"x\": 5, \"y\": 5, \"table\": {\"width\": 30, "
                                        "\"depth\": 24, \"terrain\": [%s]}}}",
                                        name, terrain);
    Game game = {.options = json_parse(arena, string_bytes(options), error)};
    assert_non_null(game.options);
    scenario_load(arena, &game, sample_codec, NEW(arena, Sample), error);
    return error->message;
}

#define DEPTH "\"south\": 0, \"north\": 9"
#define FEATURE(kind, w, e) "{\"kind\": \"" kind "\", \"west\": " #w ", \"east\": " #e "," DEPTH "}"

TEST(bad_terrain_is_named)
{
    assert_string_equal(complaint(arena, FEATURE("wood", 0, 30), "Left"), "");
    assert_contains(complaint(arena, FEATURE("lava", 0, 3), "Left"), "terrain[0].kind");
    assert_contains(complaint(arena, FEATURE("wood", 4, 3), "Left"), "terrain[0].east");
    assert_contains(complaint(arena, FEATURE("wood", 0, 31), "Left"), "must lie on the table");
    assert_contains(complaint(arena, FEATURE("wood", 0, 3) "," FEATURE("hill", 3, 4), "Left"),
                    "terrain[1] must not overlap terrain[0]");
    assert_contains(complaint(arena, FEATURE("water", 0, 5), "Left"), "in water");
}

TEST(a_name_must_be_one_that_orders_can_hold)
{
    assert_string_equal(complaint(arena, "", "Left-2"), "");
    assert_contains(complaint(arena, "", "Left wing"), "one word");
    assert_contains(complaint(arena, "", "2nd"), "one word");
    assert_contains(complaint(arena, "", ""), "name");
    assert_contains(complaint(arena, "", "All"), "a word in orders");
    assert_contains(complaint(arena, "", "TO"), "a word in orders");
}

static Reading reading_of(Arena *arena, const char *line)
{
    return (Reading){.arena = arena, .words = lexer_split(arena, line)};
}

TEST(points_are_read_however_they_are_typed)
{
    const Table table = {30, 24, {{TERRAIN_BUILDING, 1, 1, 2, 2}}, 1};
    const char *const good[] = {"12,20", "12 20", "12, 20", "(12,20)", "(12, 20)"};
    for (int i = 0; i < COUNT_OF(good); i++) {
        Reading reading = reading_of(arena, good[i]);
        Point point;
        assert_true(read_destination(&reading, &(Bearings){.table = &table}, &point));
        assert_true(point.x == 12 && point.y == 20 && reading_done(&reading));
    }
    const char *const bad[][2] = {{"12", "expected a point"},
                                  {"1.5,3", "whole inches"},
                                  {"12,25", "0,0 to 30,24"},
                                  {"2,2", "building"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Reading reading = reading_of(arena, bad[i][0]);
        assert_false(read_destination(&reading, &(Bearings){.table = &table}, &(Point){0}));
        assert_contains(reading.refusal, bad[i][1]);
    }
}

TEST(facings_are_read_however_they_are_typed)
{
    const char *const good[] = {"sw", "SW", "South-West", "southwest", "south west"};
    Facing facing;
    for (int i = 0; i < COUNT_OF(good); i++) {
        Reading reading = reading_of(arena, good[i]);
        assert_true(read_facing(&reading, &facing) && reading_done(&reading));
        assert_int_equal(facing, FACING_SOUTH_WEST);
    }
    Reading reading = reading_of(arena, "up");
    assert_false(read_facing(&reading, &facing));
}

int main(void)
{
    return RUN_TESTS(CASE(bad_terrain_is_named), CASE(a_name_must_be_one_that_orders_can_hold),
                     CASE(points_are_read_however_they_are_typed),
                     CASE(facings_are_read_however_they_are_typed));
}
