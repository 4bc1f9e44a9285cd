/* Chooses a palette in one pass over the pixels, and has libpng write the file. */
#include "pbem/report/picture/palette.h"

#include <assert.h>
#include <limits.h>
#include <png.h>

enum {
    MOST_COLOURS = 256,
    CELLS = 1 << 15,   /* colours that agree in five bits of each channel share a cell */
    NEAR_ENOUGH = 200, /* the squared distance within which a blend needs no entry of its own */
};

typedef struct {
    uint8_t colours[MOST_COLOURS][3];
    int count;
    uint16_t cells[CELLS]; /* an index plus one, or 0 until a colour of that cell is met */
} Palette;

static int nearest(const Palette *palette, const uint8_t *colour, int *distance)
{
    int best = 0;
    *distance = INT_MAX;
    for (int index = 0; index < palette->count; index++) {
        int red = colour[0] - palette->colours[index][0];
        int green = colour[1] - palette->colours[index][1];
        int blue = colour[2] - palette->colours[index][2];
        int squares = red * red + green * green + blue * blue;
        if (squares < *distance) {
            *distance = squares;
            best = index;
        }
    }
    return best;
}

/* The fuller the palette, the further a colour must be from the others to join it. */
static int admit(Palette *palette, Colour colour, int tolerance)
{
    uint8_t channels[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    int distance = 0;
    int index = nearest(palette, channels, &distance);
    int room = MOST_COLOURS - palette->count;
    if (room == 0 || distance <= tolerance * MOST_COLOURS / (room + MOST_COLOURS / 8))
        return index;
    for (int channel = 0; channel < COUNT_OF(channels); channel++)
        palette->colours[palette->count][channel] = channels[channel];
    return palette->count++;
}

static uint8_t index_of(Palette *palette, Colour colour, int tolerance)
{
    uint16_t *cell =
        &palette->cells[(colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f)];
    if (!*cell)
        *cell = (uint16_t)(admit(palette, colour, tolerance) + 1);
    return (uint8_t)(*cell - 1);
}

static void admit_own_colours(Palette *palette, const Picture *picture)
{
    index_of(palette, COLOUR_PAPER, 0);
    index_of(palette, COLOUR_INK, 0);
    EACH (const Shape, shape, picture->shapes) {
        index_of(palette, shape->style.fill, 0);
        index_of(palette, shape->style.stroke, 0);
    }
}

static void index_row(Palette *palette, const uint32_t *pixels, size_t width, uint8_t *indices)
{
    uint32_t last = ~pixels[0];
    uint8_t index = 0;
    for (size_t x = 0; x < width; x++) {
        if (pixels[x] != last) {
            last = pixels[x];
            index = index_of(palette, last, NEAR_ENOUGH);
        }
        indices[x] = index;
    }
}

Bytes palette_png(Arena *arena, cairo_surface_t *surface, const Picture *picture)
{
    cairo_surface_flush(surface);
    size_t width = (size_t)cairo_image_surface_get_width(surface);
    size_t height = (size_t)cairo_image_surface_get_height(surface);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface) / sizeof(uint32_t);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);

    Palette *palette = NEW(arena, Palette);
    admit_own_colours(palette, picture);
    uint8_t *indices = arena_alloc(arena, width * height);
    for (size_t y = 0; y < height; y++)
        index_row(palette, pixels + y * stride, width, indices + y * width);

    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)width,
        .height = (png_uint_32)height,
        .format = PNG_FORMAT_RGB_COLORMAP,
        .flags = PNG_IMAGE_FLAG_FAST,
        .colormap_entries = (png_uint_32)palette->count,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *file = arena_alloc(arena, size + 1);
    bool written = png_image_write_to_memory(&image, file, &size, 0, indices, 0, palette->colours);
    assert(written);
    return (Bytes){file, size};
}
