/* Points, distances and facings on a wargames table, in whole inches. x runs east and y north from
 * the south-west corner. Every answer turns with the table, so neither side gains by rounding. */
#pragma once

#include "base/json.h"

typedef struct {
    int x;
    int y;
} Point;

/* Clockwise, 45 degrees apart. */
typedef enum {
    FACING_NORTH,
    FACING_NORTH_EAST,
    FACING_EAST,
    FACING_SOUTH_EAST,
    FACING_SOUTH,
    FACING_SOUTH_WEST,
    FACING_WEST,
    FACING_NORTH_WEST,
    FACING_COUNT,
} Facing;

extern const char *const facing_names[FACING_COUNT];   /* "north-east" */
extern const char *const facing_letters[FACING_COUNT]; /* "NE" */

/* The front and the rear each reach 45 degrees to either side, their borders included. */
typedef enum { ARC_FRONT, ARC_FLANK, ARC_REAR } Arc;

bool point_equal(Point a, Point b);

/* A point as the members "x" and "y" of an event or a view. */
void point_put(Json *object, Point point);
Point point_get(const Json *object);

/* To the nearest inch. */
int point_distance(Point a, Point b);

/* The point `inches` from `from` on the line through `through`, or a little nearer where rounding
 * would overshoot. Negative inches go the other way. It may lie off the table. */
Point point_along(Point from, Point through, int inches);

/* The same, along a facing. */
Point point_ahead(Point from, Facing facing, int inches);

/* `inches` straight away from `threat`, or along `otherwise` if that stands on the very spot. */
Point point_away(Point from, Point threat, Facing otherwise, int inches);

/* The facing nearest to the way from `from` to `to`, or `otherwise` if they are one point. */
Facing facing_towards(Point from, Point to, Facing otherwise);

/* Turned clockwise by that many eighths of a circle, which may be negative. */
Facing facing_turned(Facing facing, int eighths);

/* Where `other` lies for someone who stands `at` with that facing. */
Arc facing_arc(Point at, Facing facing, Point other);

/* A straight line visits one point for each inch of its longer axis: step 0 is `from`, and step
 * line_steps is `to`. */
int line_steps(Point from, Point to);
Point line_point(Point from, Point to, int step);
