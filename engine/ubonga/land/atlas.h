/* The map: its squares and directions, the Limponi River, and what has been explored. */
#pragma once

#include "engine/ubonga/state.h"

/* Direction 1 is up the map, and the rest follow clockwise. */
enum { DIRECTIONS = 8, NORTH = 1, ROW_TEXT_ROOM = MAP_COLUMNS * 8 + 1, IMPASSABLE_SIGN = '#' };

extern const Square atlas_ubonga;

/* "N" to "NW", by direction; the first is NULL. */
extern const char *const atlas_compass[DIRECTIONS + 1];

/* A letter for each terrain, in the text map and in the state. */
extern const char atlas_terrain_letters[TERRAIN_COUNT + 1];

bool atlas_holds(Square square);
bool atlas_same(Square a, Square b);

/* A diagonal step counts as one. */
int atlas_distance(Square a, Square b);

/* The neighbour in that direction, which may be off the map. */
Square atlas_step(Square square, int direction);

/* So many steps in one direction, sliding along any edge that it meets. */
Square atlas_stride(Square square, int direction, int steps);

/* The direction of a first step from one square to another, or 0 if they are the same. */
int atlas_direction(Square from, Square to);
int atlas_opposite(int direction);

/* The river crosses each column once, and flows to the right. */
Square atlas_river(int column);
bool atlas_on_river(Square square);

/* For a square on the map. */
const Land *atlas_land(const Atlas *atlas, Square square);

/* Off the map, all is unknown. */
Biome atlas_terrain(const Atlas *atlas, Square square);
bool atlas_has(const Atlas *atlas, Square square, Course course);
bool atlas_leads(const Atlas *atlas, Square square, Course course, int direction);

/* For a square on the map. */
void atlas_chart(Atlas *atlas, Square square, Biome terrain);

/* Charts the lower river, up which the garrison came. */
void atlas_begin(Atlas *atlas);

/* How many squares have been explored since. */
int atlas_explored(const Atlas *atlas);

/* A row as text: a letter for each square or "." if unexplored, "#" if it is impassable, "~42" for
 * a stream that leaves by directions 4 and 2, and "=15" likewise for a trail. Reading is false if
 * malformed. */
void atlas_write_row(const Atlas *atlas, int row, char text[ROW_TEXT_ROOM]);
bool atlas_read_row(Atlas *atlas, int row, const char *text);

/* Puts a square as players write it: "16,11". */
void atlas_put(Json *parent, const char *key, Square square);
