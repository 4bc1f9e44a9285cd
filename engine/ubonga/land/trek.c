/* Dijkstra's search, run back from the goal until it reaches the party. */
#include "engine/ubonga/land/trek.h"

#include <limits.h>

enum {
    SQUARES = MAP_COLUMNS * MAP_ROWS,
    /* Costs are scaled so that a diagonal can cost a trifle more, which keeps ways straight. */
    SCALE = 32,
    HOSTILE_VILLAGE_COST = 4 * DAY_OF_MARCH,
    IMPASSABLE_COST = 10 * DAY_OF_MARCH,
};

/* A binary heap of cost * SQUARES + square, so that ties fall the same way everywhere. */
typedef struct {
    int entries[SQUARES * DIRECTIONS];
    int count;
} Frontier;

static void frontier_add(Frontier *frontier, int entry)
{
    int at = frontier->count++;
    for (; at > 0 && frontier->entries[(at - 1) / 2] > entry; at = (at - 1) / 2)
        frontier->entries[at] = frontier->entries[(at - 1) / 2];
    frontier->entries[at] = entry;
}

static int frontier_take(Frontier *frontier)
{
    int *entries = frontier->entries;
    int least = entries[0];
    int last = entries[--frontier->count];
    int at = 0;
    for (int child = 1; child < frontier->count; child = 2 * at + 1) {
        if (child + 1 < frontier->count && entries[child + 1] < entries[child])
            child++;
        if (entries[child] >= last)
            break;
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return least;
}

static int index_of(Square square)
{
    return (square.row - 1) * MAP_COLUMNS + square.column - 1;
}

static bool joined_by(const Atlas *atlas, Square from, int direction, Course course)
{
    return atlas_leads(atlas, from, course, direction) ||
           atlas_leads(atlas, atlas_step(from, direction), course, atlas_opposite(direction));
}

int trek_step_cost(const Atlas *atlas, Square from, int direction, bool afloat)
{
    Square to = atlas_step(from, direction);
    Biome terrain = atlas_terrain(atlas, to);
    if (terrain == TERRAIN_UNKNOWN)
        return DAY_OF_MARCH;
    bool by_water = afloat && ((atlas_on_river(from) && atlas_on_river(to)) ||
                               joined_by(atlas, from, direction, COURSE_STREAM));
    if (by_water || joined_by(atlas, from, direction, COURSE_TRAIL))
        return QUICK_STEP_COST;
    return explore_terrains[terrain].step_cost;
}

void trek_find(const Outpost *post, Square from, Square to, bool afloat, Way *way)
{
    *way = (Way){0};
    if (atlas_distance(from, to) <= 1) {
        way->toward[from.row - 1][from.column - 1] = (unsigned char)atlas_direction(from, to);
        return;
    }
    int best[SQUARES];
    int danger[SQUARES] = {0};
    for (int i = 0; i < SQUARES; i++)
        best[i] = INT_MAX;
    for (int i = 0; i < post->village_count; i++)
        if (post->villages[i].attitude == ATTITUDE_HOSTILE)
            danger[index_of(post->villages[i].square)] = HOSTILE_VILLAGE_COST;

    Frontier frontier;
    frontier.count = 0;
    best[index_of(to)] = 0;
    frontier_add(&frontier, index_of(to));
    while (frontier.count > 0) {
        int entry = frontier_take(&frontier);
        int index = entry % SQUARES;
        if (index == index_of(from))
            return;
        if (entry / SQUARES > best[index])
            continue;
        Square square = {index % MAP_COLUMNS + 1, index / MAP_COLUMNS + 1};
        for (int direction = 1; direction <= DIRECTIONS; direction++) {
            Square before = atlas_step(square, atlas_opposite(direction));
            if (!atlas_holds(before) || best[index_of(before)] <= best[index])
                continue;
            int step = trek_step_cost(&post->atlas, before, direction, afloat) + danger[index];
            step += atlas_land(&post->atlas, square)->impassable ? IMPASSABLE_COST : 0;
            int cost = best[index] + step * SCALE + (direction % 2 == 0);
            if (cost >= best[index_of(before)])
                continue;
            best[index_of(before)] = cost;
            way->toward[before.row - 1][before.column - 1] = (unsigned char)direction;
            frontier_add(&frontier, cost * SQUARES + index_of(before));
        }
    }
}

int trek_days(const Outpost *post, Square from, const Square *squares, int count, bool afloat)
{
    /* What the party explores on the way out, it knows on the way back. */
    Outpost ahead = *post;
    int days = 0;
    int left = 0;
    for (int i = 0; i < count; i++) {
        Way way;
        trek_find(&ahead, from, squares[i], afloat, &way);
        while (!atlas_same(from, squares[i])) {
            int direction = trek_next(&way, from);
            int cost = trek_step_cost(&ahead.atlas, from, direction, afloat);
            if (cost > left) {
                days++;
                left = DAY_OF_MARCH;
            }
            left -= cost;
            from = atlas_step(from, direction);
            if (atlas_terrain(&ahead.atlas, from) == TERRAIN_UNKNOWN)
                atlas_chart(&ahead.atlas, from, TERRAIN_JUNGLE);
        }
    }
    return days;
}
