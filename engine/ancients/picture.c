#include "engine/ancients/picture.h"

#include "engine/ancients/field.h"
#include "engine/table/canvas.h"

enum { LETTER_SIZE = 20, PIP = 6, PIPS_A_ROW = 4, MOST_CORNERS = 8, CLEARANCE = 16, DISC = 30 };
enum { COLOUR_ALARM = 0xf2b705, COLOUR_BLOOD = 0xb3261e, COLOUR_TRAIL = 0x77705f };

/* One side is dark and the other pale, so that they differ without colour. */
static const struct {
    Style body;
    Colour letter;
    Colour trail;
} liveries[SIDES] = {
    {{.fill = 0x8c1d18, .stroke = COLOUR_INK, .width = 2}, 0xffffff, 0xb5655f},
    {{.fill = 0xdcecfb, .stroke = 0x134a7c, .width = 2}, 0x0d3253, 0x5b8dbb},
};

static const Style shot_style = {.stroke = COLOUR_INK, .width = 1, .dashed = true};
static const Style melee_style = {.fill = COLOUR_BLOOD, .stroke = COLOUR_PAPER};
static const Style marker_style = {.fill = COLOUR_ALARM, .stroke = COLOUR_INK};
static const Style objective_style = {.fill = 0xffffff, .stroke = COLOUR_INK, .width = 2};

/* Corners in pixels, as {to the right, ahead}. */
static const struct {
    int count;
    Pixel corners[MOST_CORNERS];
} outlines[FORMATION_COUNT] = {
    [FORMATION_LINE] = {4, {{-21, 11}, {21, 11}, {21, -11}, {-21, -11}}},
    [FORMATION_COLUMN] = {4, {{-11, 17}, {11, 17}, {11, -17}, {-11, -17}}},
    [FORMATION_PHALANX] = {4, {{-15, 13}, {15, 13}, {15, -13}, {-15, -13}}},
    [FORMATION_WEDGE] = {4, {{-5, 15}, {5, 15}, {20, -12}, {-20, -12}}},
    [FORMATION_PINCER] = {6, {{-20, 18}, {-8, 10}, {8, 10}, {20, 18}, {14, -12}, {-14, -12}}},
    [FORMATION_TESTUDO] = {6, {{-10, 13}, {10, 13}, {18, 0}, {10, -13}, {-10, -13}, {-18, 0}}},
    [FORMATION_SCHILTRON] =
        {8, {{-6, 15}, {6, 15}, {15, 6}, {15, -6}, {6, -15}, {-6, -15}, {-15, -6}, {-15, 6}}},
};

/* A pip for each stand, or each hit still to take, behind the unit. */
static void draw_strength(const Canvas *canvas, const Unit *unit, Pixel centre, int back)
{
    int pips = ancients_takes_hits(unit) ? HITS_TO_KILL - unit->hits : unit->stands;
    Style style = {.fill = liveries[unit->side].body.stroke, .stroke = COLOUR_PAPER};
    for (int i = 0; i < pips; i++) {
        int row = i / PIPS_A_ROW;
        int in_row = pips - row * PIPS_A_ROW < PIPS_A_ROW ? pips % PIPS_A_ROW : PIPS_A_ROW;
        int right = (2 * (i % PIPS_A_ROW) + 1 - in_row) * (PIP + 1) / 2;
        Pixel at = canvas_offset(centre, unit->facing, back - PIP - row * (PIP + 1), right);
        picture_mark(canvas->picture, at, MARK_CIRCLE, PIP, style);
    }
}

static void draw_body(const Canvas *canvas, const Unit *unit)
{
    Pixel centre = canvas_pixel(canvas, unit->at);
    Style body = liveries[unit->side].body;
    bool disc = ancients_takes_hits(unit);
    Pixel corners[MOST_CORNERS];
    int count = outlines[unit->formation].count;
    const Pixel *outline = outlines[unit->formation].corners;
    for (int i = 0; i < count; i++)
        corners[i] = canvas_offset(centre, unit->facing, outline[i].y, outline[i].x);

    int front = disc ? DISC / 2 - 1 : outline[1].y;
    Pixel nose[] = {canvas_offset(centre, unit->facing, front, -7),
                    canvas_offset(centre, unit->facing, front + 11, 0),
                    canvas_offset(centre, unit->facing, front, 7)};
    picture_area(canvas->picture, nose, COUNT_OF(nose), (Style){.fill = body.stroke});
    if (disc)
        picture_mark(canvas->picture, centre, MARK_CIRCLE, DISC, body);
    else
        picture_area(canvas->picture, corners, count, body);
    draw_strength(canvas, unit, centre, disc ? -DISC / 2 : outline[count / 2 + 1].y);
    if (unit->markers > 0)
        picture_mark(canvas->picture, canvas_offset(centre, unit->facing, -6, 22), MARK_DIAMOND, 16,
                     marker_style);
}

/* The letters go on last, so that no neighbour in a press can hide one. */
static void draw_units(const Canvas *canvas, const Battlefield *field)
{
    EACH (const Unit, unit, field->units) {
        if (ancients_is_fighting(unit))
            draw_body(canvas, unit);
    }
    EACH (const Unit, unit, field->units) {
        if (ancients_is_fighting(unit))
            picture_label(canvas->picture, canvas_pixel(canvas, unit->at), ALIGN_CENTRE,
                          LETTER_SIZE, liveries[unit->side].letter,
                          string_copy(canvas->picture->arena, unit->letter));
    }
}

static Point place_in(const Json *event, const char *key)
{
    return point_get(json_get(event, key));
}

static void draw_trails(const Canvas *canvas, const Json *events)
{
    JSON_EACH (event, events) {
        Point at = place_in(event, "unit");
        Style trail = {.stroke = liveries[json_get_int(event, "seat", 1) == 2].trail, .width = 2};
        if (json_get(event, "from"))
            canvas_arrow(canvas, place_in(event, "from"), at, CLEARANCE, trail);
        if (string_equal(json_get_string(event, "type", ""), "volley"))
            canvas_arrow(canvas, at, place_in(event, "target"), CLEARANCE, shot_style);
    }
}

static void draw_melees(const Canvas *canvas, const Json *events)
{
    JSON_EACH (event, events) {
        if (!json_get(event, "loser"))
            continue;
        Pixel one = canvas_pixel(canvas, place_in(event, "winner"));
        Pixel other = canvas_pixel(canvas, place_in(event, "loser"));
        picture_mark(canvas->picture, (Pixel){(one.x + other.x) / 2, (one.y + other.y) / 2},
                     MARK_CROSS, 20, melee_style);
    }
}

static void draw_key(Picture *picture, const Battlefield *field, bool has_events)
{
    for (int side = 0; side < SIDES; side++)
        picture_key(picture, SHAPE_AREA, MARK_SQUARE, liveries[side].body,
                    string_format(picture->arena, "%s, facing the point; a dot for each stand",
                                  field->scenario->armies[side]));
    bool discs = false;
    EACH (const Unit, unit, field->units)
        discs = discs || (ancients_is_fighting(unit) && ancients_takes_hits(unit));
    if (discs)
        picture_key(picture, SHAPE_MARK, MARK_CIRCLE, (Style){.stroke = COLOUR_INK, .width = 2},
                    "elephants or engines; a dot for each hit left");
    if (has_events) {
        picture_key(picture, SHAPE_ARROW, MARK_SQUARE, (Style){.stroke = COLOUR_TRAIL, .width = 2},
                    "a move");
        picture_key(picture, SHAPE_ARROW, MARK_SQUARE, shot_style, "a volley");
        picture_key(picture, SHAPE_MARK, MARK_CROSS, melee_style, "a melee");
        picture_key(picture, SHAPE_MARK, MARK_DIAMOND, marker_style, "must test morale");
    }
    if (field->scenario->aim.objective_count > 0)
        picture_key(picture, SHAPE_MARK, MARK_STAR, objective_style, "an objective");
}

static const char *describe(Arena *arena, const Battlefield *field)
{
    int units[SIDES] = {0, 0};
    EACH (Unit, unit, field->units)
        units[unit->side] += ancients_is_fighting(unit);
    return string_format(arena,
                         "The table, %d by %d inches. Units left: %s %d, %s %d. The tables below "
                         "give the place of each.",
                         field->table->width, field->table->depth, field->scenario->armies[0],
                         units[0], field->scenario->armies[1], units[1]);
}

void ancients_draw(const Desk *desk, const Json *events, Pictures *pictures)
{
    Battlefield field = ancients_field(desk->game);
    const Aim *aim = &field.scenario->aim;
    Canvas canvas = canvas_new(desk->arena, pictures, field.table);
    canvas.picture->alt = describe(desk->arena, &field);
    for (int i = 0; i < aim->objective_count; i++)
        picture_mark(canvas.picture, canvas_pixel(&canvas, aim->objectives[i].at), MARK_STAR, 26,
                     objective_style);
    draw_trails(&canvas, events);
    draw_melees(&canvas, events);
    draw_units(&canvas, &field);
    draw_key(canvas.picture, &field, events != NULL);
}
