#include "engine/core/picture.h"

Colour picture_seat_colour(int seat)
{
    /* From the palettes of Okabe and Ito, and of Paul Tol. */
    static const Colour colours[] = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x332288,
                                     0x56b4e9, 0x882255, 0x999933, 0x555555, 0x44aa99, 0xaa4499};
    return colours[seat % COUNT_OF(colours)];
}

Picture *picture_new(Arena *arena, Pictures *pictures, const char *name, int width, int height)
{
    Picture *picture = NEW(arena, Picture);
    *picture = (Picture){.arena = arena, .name = name, .alt = "", .width = width, .height = height};
    PUSH(arena, *pictures, picture);
    return picture;
}

static void add(Picture *picture, Shape shape, const Pixel *points, int count)
{
    shape.points = arena_copy(picture->arena, points, sizeof(Pixel) * (size_t)count);
    shape.point_count = count;
    PUSH(picture->arena, picture->shapes, shape);
}

void picture_box(Picture *picture, Pixel corner, int width, int height, Style style)
{
    Pixel corners[] = {corner,
                       {corner.x + width, corner.y},
                       {corner.x + width, corner.y + height},
                       {corner.x, corner.y + height}};
    picture_area(picture, corners, COUNT_OF(corners), style);
}

void picture_area(Picture *picture, const Pixel *points, int count, Style style)
{
    add(picture, (Shape){.kind = SHAPE_AREA, .style = style}, points, count);
}

void picture_line(Picture *picture, const Pixel *points, int count, Style style)
{
    add(picture, (Shape){.kind = SHAPE_LINE, .style = style}, points, count);
}

void picture_arrow(Picture *picture, const Pixel *points, int count, Style style)
{
    add(picture, (Shape){.kind = SHAPE_ARROW, .style = style}, points, count);
}

void picture_mark(Picture *picture, Pixel centre, Mark mark, int size, Style style)
{
    add(picture, (Shape){.kind = SHAPE_MARK, .style = style, .mark = mark, .size = size}, &centre,
        1);
}

void picture_label(Picture *picture, Pixel at, Align align, int size, Colour colour,
                   const char *text)
{
    Shape label = {.kind = SHAPE_LABEL,
                   .style = {.fill = colour},
                   .size = size,
                   .align = align,
                   .text = string_copy(picture->arena, text)};
    add(picture, label, &at, 1);
}

void picture_key(Picture *picture, ShapeKind kind, Mark mark, Style style, const char *meaning)
{
    Shape sample = {
        .kind = kind, .style = style, .mark = mark, .text = string_copy(picture->arena, meaning)};
    PUSH(picture->arena, picture->key, sample);
}
