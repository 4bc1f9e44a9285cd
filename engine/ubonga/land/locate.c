#include "engine/ubonga/land/locate.h"

#include "engine/ubonga/land/atlas.h"

enum { MOST_REROLLS = 4 };

static Square away_from_post(const Scene *scene, Square square)
{
    return atlas_same(square, scene->post->site) ? atlas_step(square, NORTH) : square;
}

Square locate_anywhere(const Scene *scene)
{
    Square square = scene->post->site;
    for (int try = 1; try <= MOST_REROLLS && atlas_same(square, scene->post->site); try++) {
        int tens = (scene_roll(scene, 6, "place%d/tens", try) - 1) / 2 * 10;
        SCENE_NOTE(scene, "the column's tens: %d", tens);
        square.column = tens + scene_roll(scene, 10, "place%d/ones", try);
        SCENE_NOTE(scene, "column %d", square.column);
        square.row = scene_roll(scene, MAP_ROWS, "place%d/row", try);
        SCENE_NOTE(scene, "row %d", square.row);
    }
    return away_from_post(scene, square);
}

Square locate_within(const Scene *scene, Square first, Square last)
{
    Square square = first;
    square.column += scene_pick(scene, last.column - first.column + 1, "column", "the column");
    square.row += scene_pick(scene, last.row - first.row + 1, "row", "the row");
    return away_from_post(scene, square);
}

Square locate_on_edge(const Scene *scene)
{
    static const struct {
        const char *name;
        Square first;
        Square last;
    } sides[] = {
        {"top", {1, 1}, {MAP_COLUMNS, 1}},
        {"bottom", {1, MAP_ROWS}, {MAP_COLUMNS, MAP_ROWS}},
        {"left", {1, 1}, {1, MAP_ROWS}},
        {"right", {MAP_COLUMNS, 1}, {MAP_COLUMNS, MAP_ROWS}},
    };
    static const int side_by_face[6] = {0, 0, 1, 1, 2, 3};
    int side = side_by_face[scene_roll(scene, 6, "side") - 1];
    SCENE_NOTE(scene, "the side of the map: %s", sides[side].name);
    return locate_within(scene, sides[side].first, sides[side].last);
}

Square locate_near(const Scene *scene, Square square, int steps)
{
    int direction = scene_roll(scene, DIRECTIONS, "direction");
    SCENE_NOTE(scene, "the direction: %s", atlas_compass[direction]);
    Square near = atlas_stride(square, direction, steps);
    if (atlas_same(near, square))
        near = atlas_stride(square, atlas_opposite(direction), steps);
    return away_from_post(scene, near);
}
