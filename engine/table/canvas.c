#include "engine/table/canvas.h"

#include "base/numbers.h"

enum { LONGER_SIDE = 620, MARGIN = 24, SCALE_ROOM = 48, LABEL_SIZE = 20, GRID = 10 };
enum { COLOUR_GROUND = 0xf1eed8, COLOUR_SCALE = 0x5c5546 };

static const Style terrain_styles[TERRAIN_COUNT] = {
    [TERRAIN_HILL] = {.fill = 0xe6d3a3, .stroke = 0xa88d4f, .width = 2, .dashed = true},
    [TERRAIN_WOOD] = {.fill = 0xb2d0a0, .pattern = PATTERN_DOTS, .stroke = 0x5f8a50},
    [TERRAIN_ROUGH] = {.fill = 0xdccfb8, .pattern = PATTERN_HATCH, .stroke = 0x9c8c70},
    [TERRAIN_MARSH] = {.fill = 0xcfe0cf,
                       .pattern = PATTERN_WAVES,
                       .stroke = 0x7fa08f,
                       .dashed = true},
    [TERRAIN_WALL] = {.fill = 0x8d867a, .stroke = COLOUR_SCALE},
    [TERRAIN_BUILDING] = {.fill = 0xb9b2a6, .pattern = PATTERN_CROSS, .stroke = COLOUR_INK},
    [TERRAIN_WATER] = {.fill = 0xa9cdea, .pattern = PATTERN_WAVES, .stroke = 0x4a7fae, .width = 2},
};

Pixel canvas_pixel(const Canvas *canvas, Point point)
{
    return (Pixel){canvas->origin.x + point.x * canvas->inch,
                   canvas->origin.y - point.y * canvas->inch};
}

Pixel canvas_offset(Pixel centre, Facing facing, int ahead, int right)
{
    enum { FINE = 1000 };
    Point way = point_ahead((Point){0, 0}, facing, FINE);
    return (Pixel){centre.x + (way.x * ahead + way.y * right) / FINE,
                   centre.y - (way.y * ahead - way.x * right) / FINE};
}

void canvas_arrow(const Canvas *canvas, Point from, Point to, int short_by, Style style)
{
    Pixel tail = canvas_pixel(canvas, from);
    Pixel head = canvas_pixel(canvas, to);
    if (point_distance(from, to) * canvas->inch <= short_by)
        return;
    Point tip = point_along((Point){head.x, head.y}, (Point){tail.x, tail.y}, short_by);
    picture_arrow(canvas->picture, (Pixel[]){tail, {tip.x, tip.y}}, 2, style);
}

/* Each point owns the half inch around it. */
static void draw_rectangle(const Canvas *canvas, const Feature *feature, Style style)
{
    Pixel corner = canvas_pixel(canvas, (Point){feature->west, feature->north});
    corner.x -= canvas->inch / 2;
    corner.y -= canvas->inch / 2;
    picture_box(canvas->picture, corner, (feature->east - feature->west + 1) * canvas->inch,
                (feature->north - feature->south + 1) * canvas->inch, style);
}

static void draw_grid_line(const Canvas *canvas, Point from, Point to, bool numbered)
{
    Pixel ends[] = {canvas_pixel(canvas, from), canvas_pixel(canvas, to)};
    picture_line(canvas->picture, ends, 2, (Style){.stroke = COLOUR_FAINT, .dashed = !numbered});
    if (!numbered)
        return;
    bool upright = from.x == to.x;
    int gap = canvas->inch / 2 + 6;
    Pixel at = upright ? (Pixel){ends[0].x, ends[0].y + gap + LABEL_SIZE / 2}
                       : (Pixel){ends[0].x - gap, ends[0].y};
    picture_label(canvas->picture, at, upright ? ALIGN_CENTRE : ALIGN_RIGHT, LABEL_SIZE,
                  COLOUR_SCALE,
                  string_format(canvas->picture->arena, "%d", upright ? from.x : from.y));
}

Canvas canvas_new(Arena *arena, Pictures *pictures, const Table *table)
{
    Canvas canvas = {.inch = LONGER_SIDE / greater(table->width, table->depth)};
    canvas.origin = (Pixel){SCALE_ROOM, MARGIN + table->depth * canvas.inch};
    canvas.picture =
        picture_new(arena, pictures, "table", SCALE_ROOM + table->width * canvas.inch + MARGIN,
                    canvas.origin.y + SCALE_ROOM);

    draw_rectangle(&canvas, &(Feature){.east = table->width, .north = table->depth},
                   (Style){.fill = COLOUR_GROUND, .stroke = COLOUR_SCALE, .width = 2});
    for (int x = 0; x <= table->width; x += GRID / 2)
        draw_grid_line(&canvas, (Point){x, 0}, (Point){x, table->depth}, x % GRID == 0);
    for (int y = 0; y <= table->depth; y += GRID / 2)
        draw_grid_line(&canvas, (Point){0, y}, (Point){table->width, y}, y % GRID == 0);
    for (int i = 0; i < table->feature_count; i++)
        draw_rectangle(&canvas, &table->features[i], terrain_styles[table->features[i].kind]);
    for (Terrain kind = TERRAIN_HILL; kind < TERRAIN_COUNT; kind++)
        if (table_has(table, kind))
            picture_key(
                canvas.picture, SHAPE_AREA, MARK_SQUARE, terrain_styles[kind],
                string_format(arena, "%s: %s", terrain_names[kind], terrain_rules[kind].effect));
    return canvas;
}
