/* Distances, lines, facings and arcs. */
#include <math.h>

#include "engine/table/geometry.h"
#include "tests/unit/support/check.h"

static const Point origin = {0, 0};

TEST(distance_is_the_true_length_to_the_nearest_inch)
{
    for (int x = -120; x <= 120; x++)
        for (int y = -120; y <= 120; y++)
            assert_int_equal(point_distance(origin, (Point){x, y}), lround(hypot(x, y)));
}

TEST(a_measured_move_never_overshoots_and_falls_short_by_an_inch_at_most)
{
    for (int x = -12; x <= 12; x++) {
        for (int y = 1; y <= 12; y++) {
            for (int inches = 1; inches <= 27; inches++) {
                Point end = point_along(origin, (Point){x, y}, inches);
                assert_in_range(point_distance(origin, end), inches - 1, inches);
                Point back = point_along(origin, (Point){x, y}, -inches);
                assert_true(point_equal(back, (Point){-end.x, -end.y}));
            }
        }
    }
}

TEST(going_away_from_the_same_spot_uses_the_fallback)
{
    assert_true(point_equal(point_away(origin, (Point){-3, -4}, FACING_WEST, 10), (Point){6, 8}));
    assert_true(point_equal(point_away(origin, origin, FACING_WEST, 10), (Point){-10, 0}));
}

TEST(the_nearest_facing_is_chosen)
{
    for (int x = -60; x <= 60; x++) {
        for (int y = -60; y <= 60; y++) {
            long eighths = x || y ? (lround(atan2(x, y) / (M_PI / 4)) + 8) % 8 : FACING_WEST;
            assert_int_equal(facing_towards(origin, (Point){x, y}, FACING_WEST), eighths);
        }
    }
}

TEST(turning_wraps_round)
{
    assert_int_equal(facing_turned(FACING_NORTH, -1), FACING_NORTH_WEST);
    assert_int_equal(facing_turned(FACING_WEST, 4), FACING_EAST);
    assert_int_equal(facing_turned(FACING_EAST, -18), FACING_NORTH);
}

TEST(arcs_include_their_borders_in_front_and_rear)
{
    static const Arc clockwise[] = {ARC_FRONT, ARC_FRONT, ARC_FLANK, ARC_REAR,
                                    ARC_REAR,  ARC_REAR,  ARC_FLANK, ARC_FRONT};
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        for (int turn = 0; turn < FACING_COUNT; turn++) {
            Point other = point_ahead(origin, facing_turned(facing, turn), 10);
            assert_int_equal(facing_arc(origin, facing, other), clockwise[turn]);
        }
    }
    assert_int_equal(facing_arc(origin, FACING_NORTH, (Point){10, 9}), ARC_FLANK);
}

TEST(a_line_moves_to_a_neighbour_at_each_step)
{
    Point to = {-7, 17};
    assert_int_equal(line_steps(origin, to), 17);
    for (int step = 1; step <= 17; step++)
        assert_int_equal(line_steps(line_point(origin, to, step - 1), line_point(origin, to, step)),
                         1);
    assert_true(point_equal(line_point(origin, to, 17), to));
}

int main(void)
{
    return RUN_TESTS(CASE(distance_is_the_true_length_to_the_nearest_inch),
                     CASE(a_measured_move_never_overshoots_and_falls_short_by_an_inch_at_most),
                     CASE(going_away_from_the_same_spot_uses_the_fallback),
                     CASE(the_nearest_facing_is_chosen), CASE(turning_wraps_round),
                     CASE(arcs_include_their_borders_in_front_and_rear),
                     CASE(a_line_moves_to_a_neighbour_at_each_step));
}
