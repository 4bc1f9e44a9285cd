/* Movement over the table. A move is worked out as the points that it passes, so that a game can
 * cut it short wherever something happens: contact, or an enemy coming into view. */
#pragma once

#include "engine/table/table.h"

enum { LONGEST_MOVE = 80 };

typedef enum {
    PATH_ARRIVED,
    PATH_SPENT,   /* the inches ran out */
    PATH_BLOCKED, /* by impassable terrain */
    PATH_AT_EDGE, /* the next step would have left the table */
} PathEnd;

/* Step 0 is the start, and step `steps` the end. Every point is passable, if the first is. */
typedef struct {
    Point points[LONGEST_MOVE + 1];
    int spent[LONGEST_MOVE + 1]; /* inches used on reaching each point */
    int steps;
    PathEnd end;
} Path;

/* Straight towards `to`, which may be off the table, for at most `inches`. Slow terrain costs
 * double, but any move at all may take one step. */
Path path_straight(const Table *table, Point from, Point to, int inches);

/* The same, but by the shortest way round buildings and water if there is one. */
Path path_round(const Table *table, Point from, Point to, int inches);

/* Straight to `to` at no cost for slow terrain: for someone who is thrown. */
Path path_thrown(const Table *table, Point from, Point to);

static inline Point path_end(const Path *path)
{
    return path->points[path->steps];
}
