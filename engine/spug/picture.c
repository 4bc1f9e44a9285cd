#include "engine/spug/picture.h"

#include "base/numbers.h"
#include "engine/spug/state.h"
#include "engine/table/canvas.h"

enum { FIGURE = 23, VEHICLE = 34, BADGE = 12, LETTER = 18, RING_POINTS = 32 };
enum { COLOUR_OBJECTIVE = 0x7a3fa0, COLOUR_FALLEN = 0x8a8274 };

static const Mark side_marks[SIDES] = {MARK_CIRCLE, MARK_SQUARE};
static const Style badge_style = {.fill = 0xffe14d, .stroke = COLOUR_INK};
static const Style fallen_style = {.fill = COLOUR_FALLEN, .stroke = COLOUR_FALLEN};
static const Style ring_style = {.stroke = COLOUR_OBJECTIVE, .width = 3, .dashed = true};

static Style ready_style(int side)
{
    return (Style){.fill = picture_seat_colour(side), .stroke = COLOUR_INK};
}

static Style hollow_style(Colour colour)
{
    return (Style){.fill = COLOUR_PAPER, .stroke = colour, .width = 3};
}

static void draw_objective(const Canvas *canvas, const SpugObjective *objective)
{
    /* Points round a square, each drawn in to the radius, make the ring. */
    enum { SIDE = RING_POINTS / 4 };
    Pixel centre = canvas_pixel(canvas, objective->at);
    Pixel ring[RING_POINTS + 1];
    for (int i = 0; i <= RING_POINTS; i++) {
        Facing facing = facing_turned(FACING_NORTH, 2 * (i / SIDE));
        Pixel far = canvas_offset(centre, facing, 100 * SIDE, 100 * (2 * (i % SIDE) - SIDE));
        Point point = point_along((Point){centre.x, centre.y}, (Point){far.x, far.y},
                                  SPUG_OBJECTIVE_RADIUS * canvas->inch + canvas->inch / 2);
        ring[i] = (Pixel){clamp(point.x, 0, canvas->picture->width),
                          clamp(point.y, 0, canvas->picture->height)};
    }
    picture_line(canvas->picture, ring, RING_POINTS + 1, ring_style);
    picture_key(canvas->picture, SHAPE_LINE, 0, ring_style,
                string_format(canvas->picture->arena, "objective: %s", objective->name));
}

static void draw_moves(const Canvas *canvas, const Json *events)
{
    bool any = false;
    JSON_EACH (event, events) {
        if (!string_equal(json_get_string(event, "type", ""), "moved"))
            continue;
        Style style = {.stroke = picture_seat_colour(json_get_int(event, "side", 1) - 1),
                       .width = 2};
        canvas_arrow(canvas, point_get(json_get(event, "from")), point_get(json_get(event, "to")),
                     FIGURE / 2, style);
        any = true;
    }
    if (any)
        picture_key(canvas->picture, SHAPE_ARROW, 0, (Style){.stroke = COLOUR_INK, .width = 2},
                    "a group's move this turn");
}

typedef struct {
    Point taken[SPUG_MOST_FIGURES]; /* in pixels */
    int count;
} Crowd;

static bool has_room(const Crowd *crowd, Point place)
{
    for (int i = 0; i < crowd->count; i++) {
        if (point_distance(crowd->taken[i], place) < FIGURE - 4)
            return false;
    }
    return true;
}

/* A mark is wider than an inch, so one that would hide another is set a little aside. */
static Pixel find_room(Crowd *crowd, const Picture *picture, Pixel wanted)
{
    enum { NUDGE = 6, TRIES = 5 * FACING_COUNT };
    Point centre = {wanted.x, wanted.y};
    Point place = centre;
    for (int tried = 0; tried < TRIES && !has_room(crowd, place); tried++) {
        place =
            point_ahead(centre, (Facing)(tried % FACING_COUNT), NUDGE * (1 + tried / FACING_COUNT));
        place.x = clamp(place.x, VEHICLE, picture->width - VEHICLE);
        place.y = clamp(place.y, VEHICLE, picture->height - VEHICLE);
    }
    crowd->taken[crowd->count++] = place;
    return (Pixel){place.x, place.y};
}

static void draw_figure(Picture *picture, const SpugFigure *figure, Pixel at)
{
    Colour colour = picture_seat_colour(figure->side);
    int size = spug_profile(figure)->vehicle ? VEHICLE : FIGURE;
    if (figure->condition == SPUG_CRUNCHED) {
        picture_mark(picture, at, MARK_TRIANGLE, size - 4, hollow_style(colour));
        return;
    }
    bool ready = figure->condition == SPUG_READY;
    Pixel nose[] = {at, canvas_offset(at, figure->facing, size / 2 + 7, 0)};
    picture_line(picture, nose, 2, (Style){.stroke = COLOUR_INK, .width = 3});
    picture_mark(picture, at, side_marks[figure->side], size,
                 ready ? ready_style(figure->side) : hollow_style(colour));
    picture_label(picture, at, ALIGN_CENTRE, LETTER, ready ? COLOUR_PAPER : COLOUR_INK,
                  string_upper(picture->arena, (char[]){figure->name[0], '\0'}));
}

/* The leaders' stars go on last, so that no neighbour hides one. */
static void draw_figures(const Canvas *canvas, const SpugState *state)
{
    Picture *picture = canvas->picture;
    Crowd crowd = {0};
    Pixel stars[SPUG_MOST_FIGURES];
    int star_count = 0;
    for (int i = 0; i < state->figure_count; i++) {
        const SpugFigure *figure = &state->figures[i];
        if (!spug_on_table(figure))
            continue;
        Pixel at = find_room(&crowd, picture, canvas_pixel(canvas, figure->at));
        draw_figure(picture, figure, at);
        if (spug_profile(figure)->leads && spug_fights(figure))
            stars[star_count++] = (Pixel){at.x + FIGURE / 2, at.y - FIGURE / 2};
    }
    for (int i = 0; i < star_count; i++)
        picture_mark(picture, stars[i], MARK_STAR, BADGE + 3, badge_style);
}

static const char *describe(Arena *arena, const Game *game)
{
    Text alt = text_new(arena);
    text_add(&alt, "The table, with north at the top.");
    for (int group = 0; group < SPUG_MOST_GROUPS; group++) {
        SpugBand band = spug_group(game, group, SPUG_DOWN);
        const SpugFigure *leader = spug_leader(game, &band);
        if (leader)
            text_addf(&alt, " %s has %d at %d,%d.", spug_group_name(game, group), band.count,
                      leader->at.x, leader->at.y);
    }
    return alt.data;
}

static void draw_key(Picture *picture, const Game *game)
{
    for (int side = 0; side < SIDES; side++) {
        const SpugForce *force = &spug_scenario(game)->forces[side];
        Text words = text_new(picture->arena);
        text_addf(&words, "%s:", force->name);
        for (int i = 0; i < force->group_count; i++)
            text_addf(&words, "%s %s", i > 0 ? "," : "", force->groups[i].name);
        picture_key(picture, SHAPE_MARK, side_marks[side], ready_style(side), words.data);
    }
    picture_key(picture, SHAPE_MARK, MARK_STAR, badge_style, "leader");
    picture_key(picture, SHAPE_MARK, MARK_CIRCLE, hollow_style(COLOUR_INK),
                "hollow: ducked or down");
    picture_key(picture, SHAPE_MARK, MARK_TRIANGLE, hollow_style(COLOUR_INK), "Crunched");
    picture_key(picture, SHAPE_MARK, MARK_CROSS, fallen_style, "dead or out of the fight");
}

void spug_draw(const Desk *desk, const Json *events, Pictures *pictures)
{
    const Game *game = desk->game;
    const SpugState *state = spug_state(game);
    const SpugFigure *end = state->figures + state->figure_count;
    Canvas canvas = canvas_new(desk->arena, pictures, spug_table(game));
    draw_key(canvas.picture, game);
    if (spug_scenario(game)->objective.points > 0)
        draw_objective(&canvas, &spug_scenario(game)->objective);
    draw_moves(&canvas, events);
    for (const SpugFigure *figure = state->figures; figure < end; figure++) {
        if (figure->condition >= SPUG_OUT)
            picture_mark(canvas.picture, canvas_pixel(&canvas, figure->at), MARK_CROSS, BADGE,
                         fallen_style);
    }
    draw_figures(&canvas, state);
    canvas.picture->alt = describe(desk->arena, game);
}
