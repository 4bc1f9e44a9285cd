#include "engine/table/geometry.h"

#include <stdlib.h>

#include "base/numbers.h"

const char *const facing_names[FACING_COUNT] = {
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
};

const char *const facing_letters[FACING_COUNT] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

static const Point directions[FACING_COUNT] = {
    {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1},
};

/* The square root, rounded down, by Newton's method from a guess that is not too small. */
static int root_from(int64_t square, int64_t guess)
{
    while (guess * guess > square)
        guess = (guess + square / guess) / 2;
    return (int)guess;
}

/* The length of a vector in parts of an inch, rounded down. */
static int length_in_parts(int x, int y, int parts)
{
    int64_t east = (int64_t)abs(x) * parts;
    int64_t north = (int64_t)abs(y) * parts;
    int64_t guess = east > north ? east + north / 2 : north + east / 2;
    return root_from(east * east + north * north, guess);
}

/* Halves round away from zero, so that east and west are treated alike. */
static int divide_nearest(int64_t amount, int divisor)
{
    int size = (int)((2 * llabs(amount) + divisor) / (2 * (int64_t)divisor));
    return amount < 0 ? -size : size;
}

bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

void point_put(Json *object, Point point)
{
    json_put_int(object, "x", point.x);
    json_put_int(object, "y", point.y);
}

Point point_get(const Json *object)
{
    return (Point){json_get_int(object, "x", 0), json_get_int(object, "y", 0)};
}

int point_distance(Point a, Point b)
{
    return (length_in_parts(b.x - a.x, b.y - a.y, 2) + 1) / 2;
}

Point point_along(Point from, Point through, int inches)
{
    enum { PARTS = 256 };
    int east = through.x - from.x;
    int north = through.y - from.y;
    int length = length_in_parts(east, north, PARTS);
    if (length == 0)
        return from;
    for (int64_t reach = (int64_t)inches * PARTS;; reach -= inches < 0 ? -PARTS / 4 : PARTS / 4) {
        Point point = {from.x + divide_nearest(east * reach, length),
                       from.y + divide_nearest(north * reach, length)};
        if (point_distance(from, point) <= abs(inches))
            return point;
    }
}

Point point_ahead(Point from, Facing facing, int inches)
{
    Point next = {from.x + directions[facing].x, from.y + directions[facing].y};
    return point_along(from, next, inches);
}

Point point_away(Point from, Point threat, Facing otherwise, int inches)
{
    if (point_equal(from, threat))
        return point_ahead(from, otherwise, inches);
    return point_along(from, threat, -inches);
}

Facing facing_towards(Point from, Point to, Facing otherwise)
{
    int east = to.x - from.x;
    int north = to.y - from.y;
    /* 169/408 is the tangent of 22.5 degrees, more nearly than any table can tell. */
    Point way = {408 * abs(east) > 169 * abs(north) ? clamp(east, -1, 1) : 0,
                 408 * abs(north) > 169 * abs(east) ? clamp(north, -1, 1) : 0};
    for (int facing = 0; facing < FACING_COUNT; facing++)
        if (point_equal(directions[facing], way))
            return (Facing)facing;
    return otherwise;
}

Facing facing_turned(Facing facing, int eighths)
{
    return (Facing)(((int)facing + eighths % FACING_COUNT + FACING_COUNT) % FACING_COUNT);
}

Arc facing_arc(Point at, Facing facing, Point other)
{
    Point way = directions[facing];
    int ahead = (other.x - at.x) * way.x + (other.y - at.y) * way.y;
    int aside = abs((other.x - at.x) * way.y - (other.y - at.y) * way.x);
    if (ahead >= aside)
        return ARC_FRONT;
    return -ahead >= aside ? ARC_REAR : ARC_FLANK;
}

int line_steps(Point from, Point to)
{
    return greater(abs(to.x - from.x), abs(to.y - from.y));
}

Point line_point(Point from, Point to, int step)
{
    int steps = line_steps(from, to);
    if (steps == 0)
        return from;
    return (Point){from.x + divide_nearest((int64_t)(to.x - from.x) * step, steps),
                   from.y + divide_nearest((int64_t)(to.y - from.y) * step, steps)};
}
