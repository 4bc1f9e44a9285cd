/* Brings the land to light: terrain by the neighbour rule, streams that never loop, and trails. */
#pragma once

#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/scene.h"

/* A day's march, in the points that a step costs. */
enum { DAY_OF_MARCH = 6 };

typedef struct {
    int found_upto;   /* on the terrain D10 */
    int step_cost;    /* once it is explored */
    int peopled_upto; /* on the inhabitants D10 */
    int range_dice;   /* D6 of inches at which a fight begins */
    bool rough;       /* in a fight */
    int game[6];      /* food, by a hunter's D6 */
} TerrainRow;

extern const TerrainRow explore_terrains[TERRAIN_COUNT];

/* The printed rule for where a stream or trail leaves a square. */
int explore_exit(int entry, int d6);

/* Explores an unknown square, which a party enters from that direction (0 if none does). */
void explore_square(const Scene *scene, Square square, int entered_from);

/* Charts the unknown squares within `reach` of the scene, and tells how many there were. */
void explore_around(const Scene *scene, int reach);
