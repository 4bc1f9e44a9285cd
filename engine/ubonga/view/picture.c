/* The map as a picture: terrain, water, trails, villages, missions and this week's routes. It
 * shows the known country only, so that a phone can read it, and its key only what is drawn. */
#include "engine/ubonga/view/picture.h"

#include <stdlib.h>

#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/score.h"
#include "engine/ubonga/view/chart.h"

enum {
    WIDTH = 760,
    MARGIN = 38, /* for the numbers of rows and columns */
    LABEL = 20,
    WATER = 0x2f74b5,
    TRAIL = 0x7a4a1d,
    ALERT = 0xc22f1e,
    ROUTE = 0x6b2fa0,
    FAINT_INK = 0x6f675a,
};

static const Style terrain_styles[TERRAIN_COUNT] = {
    [TERRAIN_JUNGLE] = {.fill = 0x8fbf85, .pattern = PATTERN_DOTS},
    [TERRAIN_GRASS] = {.fill = 0xeadf9b},
    [TERRAIN_SWAMP] = {.fill = 0xa5cbc4, .pattern = PATTERN_WAVES},
    [TERRAIN_MOUNTAIN] = {.fill = 0xc4b4a6, .pattern = PATTERN_HATCH},
};

static const struct {
    Style style;
    const char *meaning;
} course_styles[COURSE_COUNT] = {
    [COURSE_STREAM] = {{.stroke = WATER, .width = 3}, "stream"},
    [COURSE_TRAIL] = {{.stroke = TRAIL, .width = 3, .dashed = true}, "trail"},
};

static const struct {
    Mark mark;
    Colour fill;
    const char *meaning;
} village_styles[ATTITUDE_COUNT] = {
    [ATTITUDE_HOSTILE] = {MARK_TRIANGLE, ALERT, "hostile village"},
    [ATTITUDE_INHOSPITABLE] = {MARK_DIAMOND, 0xf0a830, "inhospitable village"},
    [ATTITUDE_FRIENDLY] = {MARK_CIRCLE, 0x15703c, "friendly village"},
    [ATTITUDE_UNMET] = {MARK_DIAMOND, 0xffffff, "village not yet met"},
    [ATTITUDE_RUINED] = {MARK_CROSS, COLOUR_INK, "ruined village"},
};

typedef struct {
    Picture *picture;
    const Outpost *post;
    Window window;
    int cell;
} MapSheet;

static Pixel corner_of(const MapSheet *map, Square square)
{
    return (Pixel){MARGIN + (square.column - map->window.first.column) * map->cell,
                   MARGIN + (square.row - map->window.first.row) * map->cell};
}

static Pixel centre_of(const MapSheet *map, Square square)
{
    Pixel corner = corner_of(map, square);
    return (Pixel){corner.x + map->cell / 2, corner.y + map->cell / 2};
}

static Pixel edge_toward(const MapSheet *map, Square square, int direction)
{
    Pixel here = centre_of(map, square);
    Pixel there = centre_of(map, atlas_step(square, direction));
    return (Pixel){(here.x + there.x) / 2, (here.y + there.y) / 2};
}

static void add_to_key(const MapSheet *map, ShapeKind kind, Mark mark, Style style,
                       const char *meaning)
{
    EACH (const Shape, sample, map->picture->key)
        if (string_equal(sample->text, meaning))
            return;
    picture_key(map->picture, kind, mark, style, meaning);
}

static void draw_mark(const MapSheet *map, Pixel at, Mark mark, int size, Style style,
                      const char *meaning)
{
    picture_mark(map->picture, at, mark, size, style);
    add_to_key(map, SHAPE_MARK, mark, style, meaning);
}

static void draw_number(const MapSheet *map, Pixel at, Colour colour, int number)
{
    picture_label(map->picture, at, ALIGN_CENTRE, LABEL, colour,
                  string_format(map->picture->arena, "%d", number));
}

static void draw_ground(const MapSheet *map)
{
    Window window = map->window;
    for (int row = window.first.row; row <= window.last.row; row++) {
        Pixel left = centre_of(map, (Square){window.first.column, row});
        draw_number(map, (Pixel){MARGIN / 2, left.y}, FAINT_INK, row);
        for (int column = window.first.column; column <= window.last.column; column++) {
            Square square = {column, row};
            Biome terrain = atlas_terrain(&map->post->atlas, square);
            Style style = terrain_styles[terrain];
            style.stroke = COLOUR_FAINT;
            picture_box(map->picture, corner_of(map, square), map->cell, map->cell, style);
            add_to_key(map, SHAPE_AREA, MARK_SQUARE, style, ubonga_terrains[terrain]);
            if (atlas_land(&map->post->atlas, square)->impassable)
                draw_mark(map, centre_of(map, square), MARK_SQUARE, map->cell / 2,
                          (Style){.fill = FAINT_INK}, "impassable");
        }
    }
    for (int column = window.first.column; column <= window.last.column; column++) {
        Pixel top = centre_of(map, (Square){column, window.first.row});
        if (column % 2 == 0 || map->cell >= LABEL * 8 / 5)
            draw_number(map, (Pixel){top.x, MARGIN / 2}, FAINT_INK, column);
    }
}

static void draw_river(const MapSheet *map)
{
    Pixel points[MAP_COLUMNS + 2];
    int count = 1;
    for (int column = map->window.first.column; column <= map->window.last.column; column++)
        points[count++] = centre_of(map, atlas_river(column));
    points[0] = (Pixel){MARGIN, points[1].y};
    points[count] = (Pixel){points[count - 1].x + map->cell / 2, points[count - 1].y};
    Style style = {.stroke = WATER, .width = 7};
    picture_line(map->picture, points, count + 1, style);
    add_to_key(map, SHAPE_LINE, MARK_SQUARE, style, "Limponi River");
}

static void draw_course(const MapSheet *map, Square square, Course course)
{
    if (!atlas_has(&map->post->atlas, square, course))
        return;
    const unsigned char *ends = atlas_land(&map->post->atlas, square)->ends[course];
    Pixel points[] = {edge_toward(map, square, ends[0]), centre_of(map, square),
                      edge_toward(map, square, ends[1])};
    for (int end = 0; end < 2 && course == COURSE_STREAM; end++)
        if (atlas_on_river(atlas_step(square, ends[end])))
            points[end ? 2 : 0] = centre_of(map, atlas_step(square, ends[end]));
    picture_line(map->picture, points, COUNT_OF(points), course_styles[course].style);
    add_to_key(map, SHAPE_LINE, MARK_SQUARE, course_styles[course].style,
               course_styles[course].meaning);
}

static void draw_marches(const MapSheet *map, const Json *events, int seat)
{
    Style style = {.stroke = ROUTE, .width = 3};
    JSON_EACH (event, events) {
        if (!event_concerns(event, seat))
            continue;
        Pixel points[DAYS_IN_WEEK];
        int count = 0;
        JSON_EACH (step, json_get(event, "path")) {
            char *comma = NULL;
            Square square = {.column = (int)strtol(json_string(step), &comma, 10)};
            square.row = (int)strtol(comma + 1, NULL, 10);
            if (count < COUNT_OF(points))
                points[count++] = centre_of(map, square);
        }
        if (count < 2)
            continue;
        picture_arrow(map->picture, points, count, style);
        add_to_key(map, SHAPE_ARROW, MARK_SQUARE, style, "this week's marches");
    }
}

/* A mission's number stands above its square, so that it hides no village. */
static void draw_mission(const MapSheet *map, const Mission *mission)
{
    if (!mission_wants_party(mission))
        return;
    Pixel at = centre_of(map, mission->target);
    if (mission->arrival && !atlas_same(mission->target, mission->goal)) {
        Pixel points[] = {at, centre_of(map, mission->goal)};
        Style style = {.stroke = ALERT, .width = 3, .dashed = true};
        picture_arrow(map->picture, points, COUNT_OF(points), style);
        add_to_key(map, SHAPE_ARROW, MARK_SQUARE, style, "where a band is bound");
    }
    draw_mark(map, at, MARK_CIRCLE, map->cell + 6, (Style){.stroke = ALERT, .width = 4},
              "mission, with its number");
    Pixel tag = {at.x, at.y - map->cell / 2 - LABEL * 3 / 4};
    picture_box(map->picture, (Pixel){tag.x - LABEL * 3 / 4, tag.y - LABEL * 3 / 5}, LABEL * 3 / 2,
                LABEL * 6 / 5, (Style){.fill = ALERT});
    draw_number(map, tag, COLOUR_PAPER, mission->week);
}

static void draw_places(const MapSheet *map)
{
    const Outpost *post = map->post;
    for (const Village *village = post->villages; village < post->villages + post->village_count;
         village++) {
        Style style = {.fill = village_styles[village->attitude].fill, .stroke = COLOUR_INK};
        draw_mark(map, centre_of(map, village->square), village_styles[village->attitude].mark,
                  map->cell * 3 / 4, style, village_styles[village->attitude].meaning);
    }
    draw_mark(map, centre_of(map, post->site), MARK_STAR, map->cell * 5 / 4,
              (Style){.fill = 0xffd23c, .stroke = COLOUR_INK, .width = 2},
              atlas_same(post->site, atlas_ubonga) ? "Ubonga" : "the post");
    for (int i = 0; i < post->mission_count; i++)
        draw_mission(map, &post->missions[i]);
    for (const Party *party = post->parties; party < post->parties + post->party_count; party++) {
        Pixel at = centre_of(map, party->square);
        draw_mark(map, at, MARK_SQUARE, LABEL + 6, (Style){.fill = ROUTE, .stroke = COLOUR_PAPER},
                  "party, with its letter");
        picture_label(map->picture, at, ALIGN_CENTRE, LABEL, COLOUR_PAPER,
                      string_format(map->picture->arena, "%c", party_letter(party)));
    }
}

static void draw_neighbours(const MapSheet *map, const Game *game)
{
    for (int seat = 0; seat < game->seats; seat++) {
        Square site = ubonga_post(game, seat)->site;
        if (!atlas_same(site, map->post->site))
            draw_mark(map, centre_of(map, site), MARK_STAR, map->cell,
                      (Style){.fill = COLOUR_PAPER, .stroke = COLOUR_INK, .width = 2},
                      "neighbour's post");
    }
}

static const char *describe(Arena *arena, const char *title, const Outpost *post)
{
    Text alt = text_new(arena);
    text_addf(&alt, "%s: the post is at %d,%d, on the river. Squares explored: %d. Villages: %d.",
              title, post->site.column, post->site.row, atlas_explored(&post->atlas),
              post->village_count);
    for (const Party *party = post->parties; party < post->parties + post->party_count; party++)
        text_addf(&alt, " %s is at %d,%d.", party->name, party->square.column, party->square.row);
    for (const Mission *mission = post->missions; mission < post->missions + post->mission_count;
         mission++)
        if (mission_wants_party(mission))
            text_addf(&alt, " Mission %d is at %d,%d.", mission->week, mission->target.column,
                      mission->target.row);
    return alt.data;
}

void ubonga_draw(const Desk *desk, const Json *events, Pictures *pictures)
{
    /* A spectator is shown the map of whoever leads the league. */
    int seat = desk->seat == NO_SEAT ? ubonga_leader(desk->game) : desk->seat;
    MapSheet map = {.post = ubonga_post(desk->game, seat)};
    map.window = ubonga_window(map.post);
    int columns = map.window.last.column - map.window.first.column + 1;
    int rows = map.window.last.row - map.window.first.row + 1;
    map.cell = (WIDTH - MARGIN) / columns;
    map.picture = picture_new(desk->arena, pictures, "map", MARGIN + columns * map.cell + LABEL / 2,
                              MARGIN + rows * map.cell + 2 * LABEL);
    const char *title = string_format(desk->arena, "%s's map", desk->game->names[seat]);
    picture_label(map.picture, (Pixel){map.picture->width / 2, map.picture->height - LABEL},
                  ALIGN_CENTRE, LABEL, COLOUR_INK, title);
    map.picture->alt = describe(desk->arena, title, map.post);
    draw_ground(&map);
    draw_river(&map);
    for (Course course = 0; course < COURSE_COUNT; course++)
        for (int row = map.window.first.row; row <= map.window.last.row; row++)
            for (int column = map.window.first.column; column <= map.window.last.column; column++)
                draw_course(&map, (Square){column, row}, course);
    draw_marches(&map, events, seat);
    draw_neighbours(&map, desk->game);
    draw_places(&map);
}
