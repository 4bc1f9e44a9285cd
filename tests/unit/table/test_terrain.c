/* Sight, cover and movement among each kind of terrain. */
#include "engine/table/path.h"
#include "tests/unit/support/check.h"

#define assert_at(point, east, north) assert_true(point_equal(point, (Point){east, north}))

static const Point south = {20, 10};
static const Point north = {20, 30};

/* A table with one feature, from 15,18 to 25,22, between `south` and `north`. */
static Table table_with(Terrain kind)
{
    return (Table){40, 40, {{kind, 15, 18, 25, 22}}, 1};
}

TEST(each_terrain_has_its_effects)
{
    static const struct {
        Terrain kind;
        bool sees;
        bool covers;
        int reached; /* going north from 20,10 with 20 inches */
    } rows[] = {
        {TERRAIN_OPEN, true, false, 30},     {TERRAIN_HILL, false, false, 30},
        {TERRAIN_WOOD, false, true, 25},     {TERRAIN_ROUGH, true, true, 25},
        {TERRAIN_MARSH, true, false, 25},    {TERRAIN_WALL, true, true, 25},
        {TERRAIN_BUILDING, false, true, 17}, {TERRAIN_WATER, true, false, 17},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Table table = table_with(rows[i].kind);
        assert_int_equal(table_sees(&table, south, north), rows[i].sees);
        assert_int_equal(table_covers(&table, south, (Point){20, 22}), rows[i].covers);
        Path path = path_straight(&table, south, north, 20);
        assert_at(path_end(&path), 20, rows[i].reached);
    }
}

TEST(those_on_a_hill_or_at_the_edge_of_a_wood_are_seen)
{
    Table hill = table_with(TERRAIN_HILL);
    assert_true(table_sees(&hill, south, (Point){20, 22}));
    Table wood = table_with(TERRAIN_WOOD);
    assert_true(table_sees(&wood, south, (Point){20, 20}));
    assert_false(table_sees(&wood, south, (Point){20, 21}));
}

TEST(sight_is_the_same_from_either_end)
{
    Table table = table_with(TERRAIN_BUILDING);
    for (int a = 0; a <= 40; a++)
        for (int b = 0; b <= 40; b++)
            assert_int_equal(table_sees(&table, (Point){a, 12}, (Point){b, 27}),
                             table_sees(&table, (Point){b, 27}, (Point){a, 12}));
}

TEST(a_wall_covers_only_those_close_behind_it)
{
    Table table = table_with(TERRAIN_WALL);
    assert_true(table_covers(&table, south, (Point){20, 23}));
    assert_false(table_covers(&table, north, (Point){20, 23}));
    assert_false(table_covers(&table, (Point){2, 23}, (Point){20, 23}));
    assert_false(table_covers(&table, south, (Point){20, 24}));
}

TEST(the_nearest_cover_is_found)
{
    Table table = {40, 40, {{TERRAIN_ROUGH, 15, 18, 25, 22}, {TERRAIN_ROUGH, 20, 28, 20, 28}}, 2};
    Point found = {0};
    assert_false(table_find_cover(&table, (Point){20, 14}, south, 3, false, &found));
    assert_true(table_find_cover(&table, (Point){20, 14}, south, 4, false, &found));
    assert_int_equal(found.y, 18);
    assert_true(table_find_cover(&table, (Point){20, 22}, south, 8, true, &found));
    assert_at(found, 20, 28);
}

TEST(a_path_says_why_it_ended)
{
    Table table = table_with(TERRAIN_WATER);
    assert_int_equal(path_straight(&table, south, (Point){23, 14}, 5).end, PATH_ARRIVED);
    assert_int_equal(path_straight(&table, south, (Point){23, 14}, 4).end, PATH_SPENT);
    assert_int_equal(path_straight(&table, south, north, 30).end, PATH_BLOCKED);
    Path off = path_straight(&table, south, (Point){20, -5}, 30);
    assert_int_equal(off.end, PATH_AT_EDGE);
    assert_at(path_end(&off), 20, 0);
}

TEST(one_inch_takes_one_step_even_in_a_marsh)
{
    Table table = table_with(TERRAIN_MARSH);
    assert_int_equal(path_straight(&table, (Point){20, 20}, north, 1).steps, 1);
    assert_int_equal(path_straight(&table, (Point){20, 20}, north, 0).steps, 0);
    assert_int_equal(path_thrown(&table, (Point){20, 17}, (Point){20, 22}).spent[5], 5);
}

TEST(there_is_a_way_round_a_building_between_any_two_points)
{
    Table table = table_with(TERRAIN_BUILDING);
    for (int a = 10; a <= 30; a++) {
        for (int b = 10; b <= 30; b++) {
            Path path = path_round(&table, (Point){a, 17}, (Point){b, 25}, 30);
            assert_int_equal(path.end, PATH_ARRIVED);
            assert_at(path_end(&path), b, 25);
            for (int step = 0; step <= path.steps; step++)
                assert_true(table_passable(&table, path.points[step]));
        }
    }
}

TEST(a_river_from_edge_to_edge_stops_a_move_at_its_bank)
{
    Table table = {40, 40, {{TERRAIN_WATER, 0, 18, 40, 22}}, 1};
    Path path = path_round(&table, south, north, 30);
    assert_int_equal(path.end, PATH_BLOCKED);
    assert_at(path_end(&path), 20, 17);
}

TEST(the_nearest_edge_is_found)
{
    Table table = table_with(TERRAIN_OPEN);
    assert_int_equal(table_nearest_edge(&table, south), FACING_SOUTH);
    assert_int_equal(table_nearest_edge(&table, (Point){3, 30}), FACING_WEST);
    assert_at(table_edge_point(&table, south, FACING_EAST), 40, 10);
}

int main(void)
{
    return RUN_TESTS(
        CASE(each_terrain_has_its_effects), CASE(those_on_a_hill_or_at_the_edge_of_a_wood_are_seen),
        CASE(sight_is_the_same_from_either_end), CASE(a_wall_covers_only_those_close_behind_it),
        CASE(the_nearest_cover_is_found), CASE(a_path_says_why_it_ended),
        CASE(one_inch_takes_one_step_even_in_a_marsh),
        CASE(there_is_a_way_round_a_building_between_any_two_points),
        CASE(a_river_from_edge_to_edge_stops_a_move_at_its_bank), CASE(the_nearest_edge_is_found));
}
