#include "engine/table/path.h"

#include <limits.h>

#include "base/numbers.h"

enum { MOST_CORNERS = 2 + 4 * MOST_FEATURES, START = 0, GOAL = 1 };

/* Adds a straight leg to the path, and says how it ended. */
static PathEnd add_leg(const Table *table, Path *path, Point to, int inches, bool slowed)
{
    Point from = path_end(path);
    int spent = path->spent[path->steps];
    int gone = 0;
    for (int step = 1; step <= line_steps(from, to); step++) {
        Point point = line_point(from, to, step);
        int stride = point_distance(from, point) - gone;
        const TerrainRule *rule = &terrain_rules[table_terrain(table, point)];
        gone += stride;
        spent += slowed && rule->slow ? 2 * stride : stride;
        if (path->steps == 0 && inches > 0)
            spent = lesser(spent, inches);
        if (spent > inches || path->steps == LONGEST_MOVE)
            return PATH_SPENT;
        if (!table_holds(table, point))
            return PATH_AT_EDGE;
        if (rule->impassable)
            return PATH_BLOCKED;
        path->steps++;
        path->points[path->steps] = point;
        path->spent[path->steps] = spent;
    }
    return PATH_ARRIVED;
}

Path path_straight(const Table *table, Point from, Point to, int inches)
{
    Path path = {.points = {from}};
    path.end = add_leg(table, &path, to, inches, true);
    return path;
}

Path path_thrown(const Table *table, Point from, Point to)
{
    Path path = {.points = {from}};
    path.end = add_leg(table, &path, to, INT_MAX, false);
    return path;
}

typedef struct {
    Point at;
    int to_goal; /* INT_MAX until a way is known */
    int next;
    bool settled;
} Corner;

/* A shortest way bends only just outside the corners of obstacles. */
static int list_corners(const Table *table, Point from, Point to, Corner *corners)
{
    corners[START] = (Corner){.at = from, .to_goal = INT_MAX};
    corners[GOAL] = (Corner){.at = to};
    int count = 2;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        for (int corner = 0; corner < 4 && terrain_rules[feature->kind].impassable; corner++) {
            Point at = {corner % 2 ? feature->east + 1 : feature->west - 1,
                        corner / 2 ? feature->north + 1 : feature->south - 1};
            if (table_passable(table, at))
                corners[count++] = (Corner){.at = at, .to_goal = INT_MAX};
        }
    }
    return count;
}

/* Dijkstra's search, from the goal back to the start. */
static bool find_way(const Table *table, Corner *corners, int count)
{
    for (int nearest = GOAL; nearest != START;) {
        corners[nearest].settled = true;
        const Corner via = corners[nearest];
        int next_nearest = START;
        for (int i = 0; i < count; i++) {
            Corner *corner = &corners[i];
            if (corner->settled)
                continue;
            int length = via.to_goal + point_distance(corner->at, via.at);
            if (length < corner->to_goal && table_way_clear(table, corner->at, via.at)) {
                corner->to_goal = length;
                corner->next = nearest;
            }
            if (corner->to_goal < corners[next_nearest].to_goal)
                next_nearest = i;
        }
        nearest = next_nearest;
    }
    return corners[START].to_goal != INT_MAX;
}

Path path_round(const Table *table, Point from, Point to, int inches)
{
    Corner corners[MOST_CORNERS];
    if (table_way_clear(table, from, to) ||
        !find_way(table, corners, list_corners(table, from, to, corners)))
        return path_straight(table, from, to, inches);

    Path path = {.points = {from}, .end = PATH_ARRIVED};
    for (int at = START; at != GOAL && path.end == PATH_ARRIVED; at = corners[at].next)
        path.end = add_leg(table, &path, corners[corners[at].next].at, inches, true);
    return path;
}
