#include "engine/table/table.h"

#include <stdlib.h>

#include "base/numbers.h"

const char *const terrain_names[TERRAIN_COUNT] = {
    "open", "hill", "wood", "rough", "marsh", "wall", "building", "water",
};

const TerrainRule terrain_rules[TERRAIN_COUNT] = {
    [TERRAIN_OPEN] = {.symbol = ' ', .effect = "no effect"},
    [TERRAIN_HILL] = {.sight = SIGHT_CREST, .symbol = '^', .effect = "hides what is behind it"},
    [TERRAIN_WOOD] = {.slow = true,
                      .covers = true,
                      .sight = SIGHT_DENSE,
                      .symbol = '%',
                      .effect = "half speed, cover, blocks sight"},
    [TERRAIN_ROUGH] = {.slow = true, .covers = true, .symbol = ':', .effect = "half speed, cover"},
    [TERRAIN_MARSH] = {.slow = true, .symbol = '"', .effect = "half speed"},
    [TERRAIN_WALL] = {.slow = true, .shields = true, .symbol = '=', .effect = "cover behind it"},
    [TERRAIN_BUILDING] = {.impassable = true,
                          .shields = true,
                          .sight = SIGHT_SOLID,
                          .symbol = '#',
                          .effect = "impassable, blocks sight"},
    [TERRAIN_WATER] = {.impassable = true, .symbol = '~', .effect = "impassable"},
};

/* True if the point is in the feature, or no more than `margin` outside it. */
static bool feature_near(const Feature *feature, Point point, int margin)
{
    return point.x >= feature->west - margin && point.x <= feature->east + margin &&
           point.y >= feature->south - margin && point.y <= feature->north + margin;
}

static bool features_overlap(const Feature *a, const Feature *b)
{
    return a->west <= b->east && b->west <= a->east && a->south <= b->north && b->south <= a->north;
}

static void feature_codec(Codec *codec, void *item)
{
    Feature *feature = item;
    CODEC_ENUM(codec, "kind", &feature->kind, terrain_names);
    codec_int(codec, "west", &feature->west, 0, LARGEST_TABLE);
    codec_int(codec, "south", &feature->south, 0, LARGEST_TABLE);
    codec_int(codec, "east", &feature->east, feature->west, LARGEST_TABLE);
    codec_int(codec, "north", &feature->north, feature->south, LARGEST_TABLE);
}

void table_codec(Codec *codec, void *item)
{
    Table *table = item;
    codec_int(codec, "width", &table->width, SMALLEST_TABLE, LARGEST_TABLE);
    codec_int(codec, "depth", &table->depth, SMALLEST_TABLE, LARGEST_TABLE);
    codec_optional(codec, table->feature_count == 0);
    codec_list(codec, "terrain", feature_codec, table->features, sizeof(Feature),
               &table->feature_count, 0, MOST_FEATURES);
    for (int i = 0; i < table->feature_count && codec_ok(codec); i++) {
        const Feature *feature = &table->features[i];
        codec_require(codec, table_holds(table, (Point){feature->east, feature->north}),
                      "terrain[%d] must lie on the table", i);
        for (int j = 0; j < i; j++)
            codec_require(codec, !features_overlap(feature, &table->features[j]),
                          "terrain[%d] must not overlap terrain[%d]", i, j);
    }
}

void table_point_codec(Codec *codec, const Table *table, Point *point)
{
    codec_int(codec, "x", &point->x, 0, table->width);
    codec_int(codec, "y", &point->y, 0, table->depth);
    codec_require(codec, table_passable(table, *point),
                  "x and y must not lie in a building or in water");
}

bool table_holds(const Table *table, Point point)
{
    return point_equal(point, table_clamp(table, point));
}

bool table_passable(const Table *table, Point point)
{
    return table_holds(table, point) && !terrain_rules[table_terrain(table, point)].impassable;
}

Terrain table_terrain(const Table *table, Point point)
{
    for (int i = 0; i < table->feature_count; i++)
        if (feature_near(&table->features[i], point, 0))
            return table->features[i].kind;
    return TERRAIN_OPEN;
}

bool table_has(const Table *table, Terrain kind)
{
    for (int i = 0; i < table->feature_count; i++)
        if (table->features[i].kind == kind)
            return true;
    return false;
}

Point table_clamp(const Table *table, Point point)
{
    return (Point){clamp(point.x, 0, table->width), clamp(point.y, 0, table->depth)};
}

Point table_edge_point(const Table *table, Point from, Facing edge)
{
    return table_clamp(table, point_ahead(from, edge, LARGEST_TABLE));
}

Facing table_nearest_edge(const Table *table, Point from)
{
    Facing nearest = FACING_NORTH;
    for (Facing edge = FACING_EAST; edge < FACING_COUNT; edge += 2)
        if (line_steps(from, table_edge_point(table, from, edge)) <
            line_steps(from, table_edge_point(table, from, nearest)))
            nearest = edge;
    return nearest;
}

/* How many of the line's points are in the feature. */
static int steps_inside(const Feature *feature, Point from, Point to)
{
    Feature bounds = {.west = lesser(from.x, to.x),
                      .south = lesser(from.y, to.y),
                      .east = greater(from.x, to.x),
                      .north = greater(from.y, to.y)};
    if (!features_overlap(feature, &bounds))
        return 0;

    /* Only the steps level with the feature, along the line's longer axis, can be in it. */
    int steps = line_steps(from, to);
    bool across = steps == abs(to.x - from.x);
    int start = across ? from.x : from.y;
    int way = (across ? to.x : to.y) < start ? -1 : 1;
    int one_end = way * ((across ? feature->west : feature->south) - start);
    int other_end = way * ((across ? feature->east : feature->north) - start);
    int last = lesser(greater(one_end, other_end), steps);
    int inside = 0;
    for (int step = greater(lesser(one_end, other_end), 0); step <= last; step++)
        inside += feature_near(feature, line_point(from, to, step), 0);
    return inside;
}

static bool line_is_clear(const Table *table, Point from, Point to)
{
    int through_woods = 0;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        Sight sight = terrain_rules[feature->kind].sight;
        if (sight == SIGHT_CLEAR)
            continue;
        if (sight == SIGHT_CREST &&
            (feature_near(feature, from, 0) || feature_near(feature, to, 0)))
            continue;
        int inside = steps_inside(feature, from, to);
        if (sight == SIGHT_DENSE)
            through_woods += inside;
        else if (inside > 0)
            return false;
    }
    return through_woods <= WOOD_SIGHT;
}

bool table_sees(const Table *table, Point from, Point to)
{
    /* A line that grazes a corner rounds differently from each end. */
    return line_is_clear(table, from, to) || line_is_clear(table, to, from);
}

bool table_covers(const Table *table, Point from, Point target)
{
    if (terrain_rules[table_terrain(table, target)].covers)
        return true;
    /* Each neighbouring point shields against what is less than 45 degrees from it. */
    Point threat = {from.x - target.x, from.y - target.y};
    for (int east = -1; east <= 1; east++) {
        for (int north = -1; north <= 1; north++) {
            Point beside = {target.x + east, target.y + north};
            if (east * threat.x + north * threat.y > abs(north * threat.x - east * threat.y) &&
                terrain_rules[table_terrain(table, beside)].shields)
                return true;
        }
    }
    return false;
}

bool table_way_clear(const Table *table, Point from, Point to)
{
    for (int i = 0; i < table->feature_count; i++)
        if (terrain_rules[table->features[i].kind].impassable &&
            steps_inside(&table->features[i], from, to) > 0)
            return false;
    return true;
}

static bool share_cover(const Table *table, Point a, Point b)
{
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        const TerrainRule *rule = &terrain_rules[feature->kind];
        if ((rule->covers || rule->shields) && feature_near(feature, a, 1) &&
            feature_near(feature, b, 1))
            return true;
    }
    return false;
}

bool table_find_cover(const Table *table, Point from, Point threat, int inches, bool elsewhere,
                      Point *found)
{
    int best = inches + 1;
    for (int north = -inches; north <= inches; north++) {
        for (int east = -inches; east <= inches; east++) {
            Point point = {from.x + east, from.y + north};
            int distance = point_distance(from, point);
            if (distance > lesser(best, inches) || !table_passable(table, point))
                continue;
            if (distance == best && point_distance(threat, point) <= point_distance(threat, *found))
                continue;
            if (elsewhere && (distance == 0 || share_cover(table, from, point)))
                continue;
            if ((table_covers(table, threat, point) || !table_sees(table, threat, point)) &&
                table_way_clear(table, from, point)) {
                best = distance;
                *found = point;
            }
        }
    }
    return best <= inches;
}
