/* The picture of the table, north at the top: ground, grid, scales and the terrain's key. A game
 * draws its troops on it. */
#pragma once

#include "engine/core/picture.h"
#include "engine/table/table.h"

typedef struct {
    Picture *picture;
    int inch;     /* in pixels */
    Pixel origin; /* of the point 0,0 */
} Canvas;

/* Adds a picture called "table". The caller sets its `alt`. */
Canvas canvas_new(Arena *arena, Pictures *pictures, const Table *table);

Pixel canvas_pixel(const Canvas *canvas, Point point);

/* The pixel that lies so many pixels ahead of `centre`, and so many to its right, for a facing. */
Pixel canvas_offset(Pixel centre, Facing facing, int ahead, int right);

/* An arrow between two points, which stops `short_by` pixels before the second. */
void canvas_arrow(const Canvas *canvas, Point from, Point to, int short_by, Style style);
