/* A stream or trail only ever grows into unexplored squares that no other end points at, so it
 * cannot meet itself; and a stream joins the river at one end at most. */
#include "engine/ubonga/land/explore.h"

const TerrainRow explore_terrains[] = {
    [TERRAIN_UNKNOWN] = {.step_cost = DAY_OF_MARCH, .range_dice = 4},
    [TERRAIN_JUNGLE] = {.found_upto = 4,
                        .step_cost = 3,
                        .peopled_upto = 1,
                        .range_dice = 3,
                        .rough = true,
                        .game = {0, 0, 0, 5, 10, 20}},
    [TERRAIN_GRASS] = {.found_upto = 8,
                       .step_cost = 3,
                       .peopled_upto = 2,
                       .range_dice = 6,
                       .game = {0, 0, 5, 10, 15, 30}},
    [TERRAIN_SWAMP] = {.found_upto = 9,
                       .step_cost = 6,
                       .peopled_upto = 1,
                       .range_dice = 4,
                       .rough = true,
                       .game = {0, 0, 0, 0, 5, 10}},
    [TERRAIN_MOUNTAIN] = {.found_upto = 10,
                          .step_cost = 6,
                          .peopled_upto = 1,
                          .range_dice = 4,
                          .rough = true,
                          .game = {0, 0, 0, 5, 10, 20}},
};

/* A new course is found on a D10 of this or less. */
static const int course_upto[COURSE_COUNT] = {[COURSE_STREAM] = 1, [COURSE_TRAIL] = 2};

static const char *const course_names[COURSE_COUNT] = {"stream", "trail"};

enum { TRAIL_ENDS_ON = 1 };

/* A course being laid through one square. */
typedef struct {
    const Atlas *atlas;
    Square square;
    Course course;
    int entry;  /* the end already known, or 0 */
    int barred; /* the way that the party came, or 0 */
} Laying;

int explore_exit(int entry, int d6)
{
    return (entry + d6) % DIRECTIONS + 1;
}

static Biome roll_terrain(const Scene *scene, Square square)
{
    Biome terrain = TERRAIN_UNKNOWN;
    for (int die = 1; die <= 2; die++) {
        int direction = scene_roll(scene, DIRECTIONS, "neighbour/%d", die);
        Biome beside = atlas_terrain(&scene->post->atlas, atlas_step(square, direction));
        SCENE_NOTE(scene, "the square to the %s of %d,%d is %s", atlas_compass[direction],
                   square.column, square.row, ubonga_terrains[beside]);
        if (terrain == TERRAIN_UNKNOWN)
            terrain = beside;
    }
    if (terrain != TERRAIN_UNKNOWN)
        return terrain;
    int face = scene_roll(scene, 10, "terrain");
    while (face > explore_terrains[terrain].found_upto)
        terrain++;
    SCENE_NOTE(scene, "the terrain table: %s", ubonga_terrains[terrain]);
    return terrain;
}

/* The direction of a neighbour whose course runs into this square, or 0. */
static int pointed_at_from(const Atlas *atlas, Square square, Course course)
{
    for (int direction = 1; direction <= DIRECTIONS; direction++)
        if (atlas_leads(atlas, atlas_step(square, direction), course, atlas_opposite(direction)))
            return direction;
    return 0;
}

static bool stream_meets_river(const Atlas *atlas, Square square, int direction)
{
    for (int steps = 0; direction && steps < MAP_COLUMNS * MAP_ROWS; steps++) {
        square = atlas_step(square, direction);
        if (atlas_on_river(square))
            return true;
        if (!atlas_has(atlas, square, COURSE_STREAM))
            return false;
        const unsigned char *ends = atlas_land(atlas, square)->ends[COURSE_STREAM];
        direction = ends[0] == atlas_opposite(direction) ? ends[1] : ends[0];
    }
    return false;
}

/* True if a diagonal step would cut across water that runs along the other diagonal. */
static bool crosses_water(const Atlas *atlas, Square square, int direction)
{
    if (direction % 2)
        return false;
    Square left = atlas_step(square, direction - 1);
    Square right = atlas_step(square, direction % DIRECTIONS + 1);
    return (atlas_on_river(left) && atlas_on_river(right)) ||
           atlas_leads(atlas, left, COURSE_STREAM, atlas_direction(left, right)) ||
           atlas_leads(atlas, right, COURSE_STREAM, atlas_direction(right, left));
}

static bool may_leave_by(const Laying *laying, int direction)
{
    Square next = atlas_step(laying->square, direction);
    if (direction == laying->entry || direction == laying->barred)
        return false;
    if (laying->course == COURSE_STREAM) {
        if (crosses_water(laying->atlas, laying->square, direction))
            return false;
        if (atlas_on_river(next))
            return !stream_meets_river(laying->atlas, laying->square, laying->entry);
    }
    return atlas_terrain(laying->atlas, next) == TERRAIN_UNKNOWN &&
           !pointed_at_from(laying->atlas, next, laying->course);
}

/* The direction rolled if it is legal, or else a random one that is, or else 0. */
static int legal_direction(const Scene *scene, const Laying *laying, int rolled, const char *label)
{
    if (may_leave_by(laying, rolled))
        return rolled;
    int legal[DIRECTIONS] = {0};
    int count = 0;
    for (int direction = 1; direction <= DIRECTIONS; direction++)
        if (may_leave_by(laying, direction))
            legal[count++] = direction;
    return legal[scene_pick(scene, count, label, "that way is barred; of the open ways")];
}

static int roll_entry(const Scene *scene, const Laying *laying)
{
    if (!scene_chance(scene, 10, course_upto[laying->course],
                      laying->course == COURSE_STREAM ? "there is a stream" : "there is a trail",
                      "found"))
        return 0;
    int rolled = scene_roll(scene, DIRECTIONS, "entry");
    SCENE_NOTE(scene, "it comes from the %s", atlas_compass[rolled]);
    return legal_direction(scene, laying, rolled, "other_entry");
}

static int roll_exit(const Scene *scene, const Laying *laying)
{
    if (laying->course == COURSE_TRAIL &&
        scene_chance(scene, 6, TRAIL_ENDS_ON, "the trail ends", "ends"))
        return 0;
    int rolled = explore_exit(laying->entry, scene_roll(scene, 6, "exit"));
    SCENE_NOTE(scene, "in from the %s, out to the %s", atlas_compass[laying->entry],
               atlas_compass[rolled]);
    return legal_direction(scene, laying, rolled, "other_exit");
}

static void lay_course(const Scene *outer, Square square, Course course, int entered_from)
{
    if (course == COURSE_STREAM && atlas_on_river(square))
        return;
    Scene scene = scene_within(outer, "%s", course_names[course]);
    Atlas *atlas = &scene.post->atlas;
    Laying laying = {atlas, square, course, pointed_at_from(atlas, square, course), entered_from};
    if (!laying.entry)
        laying.entry = roll_entry(&scene, &laying);
    if (!laying.entry)
        return;
    int leaves_by = roll_exit(&scene, &laying);
    unsigned char *ends = atlas->land[square.row - 1][square.column - 1].ends[course];
    ends[0] = (unsigned char)laying.entry;
    ends[1] = (unsigned char)leaves_by;
}

void explore_square(const Scene *scene, Square square, int entered_from)
{
    atlas_chart(&scene->post->atlas, square, roll_terrain(scene, square));
    for (Course course = 0; course < COURSE_COUNT; course++)
        lay_course(scene, square, course, entered_from);
}

void explore_around(const Scene *scene, int reach)
{
    Square centre = scene_square(scene);
    int charted = 0;
    for (int row = centre.row - reach; row <= centre.row + reach; row++) {
        for (int column = centre.column - reach; column <= centre.column + reach; column++) {
            Square square = {column, row};
            if (!atlas_holds(square) || atlas_terrain(&scene->post->atlas, square))
                continue;
            Scene there = scene_within(scene, "chart/%d-%d", column, row);
            explore_square(&there, square, 0);
            charted++;
        }
    }
    scene_tell(scene, "charted", charted);
}
