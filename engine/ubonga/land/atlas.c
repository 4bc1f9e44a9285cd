/* The map's geometry, and its rows as text. */
#include "engine/ubonga/land/atlas.h"

#include <stdlib.h>
#include <string.h>

const Square atlas_ubonga = {16, 11};

const char *const atlas_compass[] = {NULL, "N", "NE", "E", "SE", "S", "SW", "W", "NW"};

static const Square offsets[DIRECTIONS + 1] = {{0, 0}, {0, -1}, {1, -1}, {1, 0},  {1, 1},
                                               {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

static const int river_rows[MAP_COLUMNS] = {15, 15, 14, 14, 13, 13, 14, 14, 13, 12,
                                            12, 13, 12, 12, 11, 11, 11, 12, 12, 13,
                                            13, 12, 12, 11, 11, 10, 10, 11, 11, 12};

const char atlas_terrain_letters[] = ".jgsm";
static const char course_signs[COURSE_COUNT] = {'~', '='};

/* The banks from Ubonga to the edge of the map. */
static const char lower_river[] = "ggjjggjjjgjjsss";

bool atlas_holds(Square square)
{
    return square.column >= 1 && square.column <= MAP_COLUMNS && square.row >= 1 &&
           square.row <= MAP_ROWS;
}

bool atlas_same(Square a, Square b)
{
    return a.column == b.column && a.row == b.row;
}

int atlas_distance(Square a, Square b)
{
    return greater(abs(a.column - b.column), abs(a.row - b.row));
}

Square atlas_step(Square square, int direction)
{
    return (Square){square.column + offsets[direction].column, square.row + offsets[direction].row};
}

Square atlas_stride(Square square, int direction, int steps)
{
    return (Square){clamp(square.column + steps * offsets[direction].column, 1, MAP_COLUMNS),
                    clamp(square.row + steps * offsets[direction].row, 1, MAP_ROWS)};
}

int atlas_direction(Square from, Square to)
{
    Square offset = {clamp(to.column - from.column, -1, 1), clamp(to.row - from.row, -1, 1)};
    int direction = DIRECTIONS;
    while (direction > 0 && !atlas_same(offsets[direction], offset))
        direction--;
    return direction;
}

int atlas_opposite(int direction)
{
    return (direction + 3) % DIRECTIONS + 1;
}

Square atlas_river(int column)
{
    int on_map = clamp(column, 1, MAP_COLUMNS);
    return (Square){on_map, river_rows[on_map - 1]};
}

bool atlas_on_river(Square square)
{
    return atlas_same(square, atlas_river(square.column));
}

const Land *atlas_land(const Atlas *atlas, Square square)
{
    return &atlas->land[square.row - 1][square.column - 1];
}

Biome atlas_terrain(const Atlas *atlas, Square square)
{
    return atlas_holds(square) ? atlas_land(atlas, square)->terrain : TERRAIN_UNKNOWN;
}

bool atlas_has(const Atlas *atlas, Square square, Course course)
{
    return atlas_holds(square) && atlas_land(atlas, square)->ends[course][0] != 0;
}

bool atlas_leads(const Atlas *atlas, Square square, Course course, int direction)
{
    if (!atlas_has(atlas, square, course))
        return false;
    const unsigned char *ends = atlas_land(atlas, square)->ends[course];
    return ends[0] == direction || ends[1] == direction;
}

void atlas_chart(Atlas *atlas, Square square, Biome terrain)
{
    atlas->land[square.row - 1][square.column - 1].terrain = (unsigned char)terrain;
}

static unsigned char terrain_lettered(char letter)
{
    return (unsigned char)(strchr(atlas_terrain_letters, letter) - atlas_terrain_letters);
}

void atlas_begin(Atlas *atlas)
{
    for (int i = 0; lower_river[i]; i++)
        atlas_chart(atlas, atlas_river(atlas_ubonga.column + i), terrain_lettered(lower_river[i]));
}

int atlas_explored(const Atlas *atlas)
{
    int known = 0;
    for (int row = 0; row < MAP_ROWS; row++)
        for (int column = 0; column < MAP_COLUMNS; column++)
            known += atlas->land[row][column].terrain != TERRAIN_UNKNOWN;
    return greater(0, known - (int)strlen(lower_river));
}

void atlas_write_row(const Atlas *atlas, int row, char text[ROW_TEXT_ROOM])
{
    int size = 0;
    int last_known = 0;
    for (int column = 0; column < MAP_COLUMNS; column++) {
        const Land *land = &atlas->land[row - 1][column];
        text[size++] = atlas_terrain_letters[land->terrain];
        if (land->impassable)
            text[size++] = IMPASSABLE_SIGN;
        for (Course course = 0; course < COURSE_COUNT; course++) {
            if (!land->ends[course][0])
                continue;
            text[size++] = course_signs[course];
            text[size++] = (char)('0' + land->ends[course][0]);
            text[size++] = (char)('0' + land->ends[course][1]);
        }
        if (land->terrain != TERRAIN_UNKNOWN)
            last_known = size;
    }
    text[last_known] = '\0';
}

bool atlas_read_row(Atlas *atlas, int row, const char *text)
{
    for (int column = 0; *text; column++) {
        if (column == MAP_COLUMNS || !strchr(atlas_terrain_letters, *text))
            return false;
        Land *land = &atlas->land[row - 1][column];
        land->terrain = terrain_lettered(*text++);
        land->impassable = land->terrain && *text == IMPASSABLE_SIGN;
        text += land->impassable;
        for (Course course = 0; course < COURSE_COUNT; course++) {
            if (*text != course_signs[course])
                continue;
            if (!land->terrain || text[1] < '1' || text[1] > '8' || text[2] < '0' || text[2] > '8')
                return false;
            land->ends[course][0] = (unsigned char)(text[1] - '0');
            land->ends[course][1] = (unsigned char)(text[2] - '0');
            text += 3;
        }
    }
    return true;
}

void atlas_put(Json *parent, const char *key, Square square)
{
    if (parent)
        json_put_format(parent, key, "%d,%d", square.column, square.row);
}
