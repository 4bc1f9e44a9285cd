/* A picture as a rule set describes it; the host draws it. Units are pixels, from the top left.
 * A phone shows about 340 of them across, so at a width of 680 no label should be under 20. */
#pragma once

#include <stdint.h>

#include "base/text.h"

typedef uint32_t Colour; /* 0xRRGGBB; zero draws nothing, so black is COLOUR_INK */
enum { COLOUR_INK = 0x1f1b16, COLOUR_PAPER = 0xfbf7ee, COLOUR_FAINT = 0xd9d2c3 };

/* Twelve colours that stay apart for most colour-blind readers; pair them with a mark. */
Colour picture_seat_colour(int seat);

/* Drawn over a fill in a darker shade, so that colour is never the only sign. */
typedef enum { PATTERN_NONE, PATTERN_DOTS, PATTERN_HATCH, PATTERN_CROSS, PATTERN_WAVES } Pattern;

typedef struct {
    Colour fill;
    Pattern pattern;
    Colour stroke;
    int width; /* of the stroke; 0 is 1 */
    bool dashed;
} Style;

typedef struct {
    int x;
    int y;
} Pixel;

typedef enum {
    MARK_CIRCLE,
    MARK_SQUARE,
    MARK_TRIANGLE,
    MARK_DIAMOND,
    MARK_STAR,
    MARK_CROSS,
    MARK_COUNT,
} Mark;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef enum { SHAPE_AREA, SHAPE_LINE, SHAPE_ARROW, SHAPE_MARK, SHAPE_LABEL } ShapeKind;

typedef struct {
    ShapeKind kind;
    Style style;
    const Pixel *points;
    int point_count;
    Mark mark;
    int size; /* a mark's width, or a label's height */
    Align align;
    const char *text;
} Shape;

typedef struct {
    Arena *arena;
    const char *name; /* what a template calls it: "map" */
    const char *alt;  /* what it shows, for those who can't see it */
    int width;
    int height;
    LIST(Shape) shapes;
    LIST(Shape) key; /* samples with their `text`, which the host lays out below the picture */
} Picture;

typedef LIST(Picture *) Pictures;

/* Adds an empty picture, on COLOUR_PAPER, to `pictures`. */
Picture *picture_new(Arena *arena, Pictures *pictures, const char *name, int width, int height);

void picture_box(Picture *picture, Pixel corner, int width, int height, Style style);
void picture_area(Picture *picture, const Pixel *points, int count, Style style);
void picture_line(Picture *picture, const Pixel *points, int count, Style style);
void picture_arrow(Picture *picture, const Pixel *points, int count, Style style);
void picture_mark(Picture *picture, Pixel centre, Mark mark, int size, Style style);

/* `at.y` is the middle of the letters. */
void picture_label(Picture *picture, Pixel at, Align align, int size, Colour colour,
                   const char *text);

/* Adds a line to the key. `mark` matters only for SHAPE_MARK. */
void picture_key(Picture *picture, ShapeKind kind, Mark mark, Style style, const char *meaning);
