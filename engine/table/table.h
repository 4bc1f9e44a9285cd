/* The table and its terrain: what is where, what can be seen from where, and what gives cover.
 * All terrain effects are house rules. */
#pragma once

#include "engine/core/codec.h"
#include "engine/table/geometry.h"

enum { SMALLEST_TABLE = 24, LARGEST_TABLE = 120, MOST_FEATURES = 24 };

/* How many inches of a wood a line of sight can pass through. */
enum { WOOD_SIGHT = 3 };

typedef enum {
    TERRAIN_OPEN,
    TERRAIN_HILL,
    TERRAIN_WOOD,
    TERRAIN_ROUGH,
    TERRAIN_MARSH,
    TERRAIN_WALL,
    TERRAIN_BUILDING,
    TERRAIN_WATER,
    TERRAIN_COUNT,
} Terrain;

typedef enum {
    SIGHT_CLEAR,
    SIGHT_CREST, /* hides those on either side of it from each other, but nobody on it */
    SIGHT_DENSE, /* see WOOD_SIGHT */
    SIGHT_SOLID,
} Sight;

typedef struct {
    bool slow; /* each inch costs two */
    bool impassable;
    bool covers;  /* those in it */
    bool shields; /* those just behind it */
    Sight sight;
    char symbol;        /* on the text map */
    const char *effect; /* for a key: "slow, cover" */
} TerrainRule;

extern const char *const terrain_names[TERRAIN_COUNT];
extern const TerrainRule terrain_rules[TERRAIN_COUNT];

/* A rectangle of terrain, its borders included. */
typedef struct {
    Terrain kind;
    int west;
    int south;
    int east;
    int north;
} Feature;

/* Its points run from 0,0 to width,depth. Features do not overlap. */
typedef struct {
    int width;
    int depth;
    Feature features[MOST_FEATURES];
    int feature_count;
} Table;

/* For a Table: {"width", "depth", "terrain": [{"kind", "west", "south", "east", "north"}]}. */
void table_codec(Codec *codec, void *item);

/* The fields "x" and "y", which must name a point that someone can stand on. */
void table_point_codec(Codec *codec, const Table *table, Point *point);

bool table_holds(const Table *table, Point point);

/* On the table and not impassable. */
bool table_passable(const Table *table, Point point);

Terrain table_terrain(const Table *table, Point point);

/* Whether there is terrain of that kind anywhere. */
bool table_has(const Table *table, Terrain kind);

/* The nearest point on the table. */
Point table_clamp(const Table *table, Point point);

/* The nearest point on an edge, which is FACING_NORTH, _EAST, _SOUTH or _WEST. */
Point table_edge_point(const Table *table, Point from, Facing edge);
Facing table_nearest_edge(const Table *table, Point from);

/* Whether terrain leaves a line of sight. It is the same from either end. */
bool table_sees(const Table *table, Point from, Point to);

/* Whether `target` is in cover from someone at `from`: in covering terrain, or next to a wall or
 * building on the side towards them. */
bool table_covers(const Table *table, Point from, Point target);

/* The nearest point within `inches` of `from`, and reached in a straight line, that is covered or
 * hidden from `threat`. With `elsewhere`, it is not in or beside the cover that `from` has. */
bool table_find_cover(const Table *table, Point from, Point threat, int inches, bool elsewhere,
                      Point *found);

/* Whether the straight line touches nothing impassable. */
bool table_way_clear(const Table *table, Point from, Point to);
