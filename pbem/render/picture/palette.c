/* Chooses a palette in one pass over the pixels, and has libpng write the file. */
#include "pbem/render/picture/palette.h"

#include <limits.h>
#include <png.h>
#include <string.h>

enum {
    MOST_COLOURS = 256,
    LEAP = 8,          /* pixels compared at once */
    CELLS = 1 << 15,   /* colours that agree in five bits of each channel share a cell */
    SMALL_TABLES = 5,  /* zlib's memory level: it spends less on clearing them, and packs as well */
    NEAR_ENOUGH = 200, /* the squared distance within which a blend needs no entry of its own */
};

typedef struct {
    png_color colours[MOST_COLOURS];
    int count;
    uint16_t cells[CELLS]; /* an index plus one, or 0 until a colour of that cell is met */
} Palette;

static int nearest(const Palette *palette, png_color colour, int *distance)
{
    int best = 0;
    *distance = INT_MAX;
    for (int index = 0; index < palette->count; index++) {
        int red = colour.red - palette->colours[index].red;
        int green = colour.green - palette->colours[index].green;
        int blue = colour.blue - palette->colours[index].blue;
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
    png_color channels = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    int distance = 0;
    int index = nearest(palette, channels, &distance);
    int room = MOST_COLOURS - palette->count;
    if (room == 0 || distance <= tolerance * MOST_COLOURS / (room + MOST_COLOURS / 8))
        return index;
    palette->colours[palette->count] = channels;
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

static bool is_all(const uint32_t *pixels, uint32_t colour)
{
    uint32_t difference = 0;
    for (int index = 0; index < LEAP; index++)
        difference |= pixels[index] ^ colour;
    return difference == 0;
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

/* The indices overwrite the start of the row, as fresh memory costs more than this pass. */
static void index_row(Palette *palette, uint8_t *row, int width)
{
    const uint32_t *pixels = (const void *)row;
    for (int start = 0, end = 0; start < width; start = end) {
        uint32_t colour = pixels[start];
        while (end + LEAP <= width && is_all(pixels + end, colour))
            end += LEAP;
        while (end < width && pixels[end] == colour)
            end++;
        memset(row + start, index_of(palette, colour, NEAR_ENOUGH), (size_t)(end - start));
    }
}

static void add_to_file(png_structp writer, png_bytep data, size_t size)
{
    text_add_bytes(png_get_io_ptr(writer), data, size);
}

/* What we write is always valid, and goes to memory, so only an allocation can fail. */
static void on_failure(png_structp writer, const char *message)
{
    (void)writer;
    (void)message;
    out_of_memory();
}

/* Drawings are mostly flat colour, which the fastest level packs well without any filter. */
Bytes palette_png(Arena *arena, cairo_surface_t *surface, const Picture *picture)
{
    cairo_surface_flush(surface);
    int width = cairo_image_surface_get_width(surface);
    size_t height = (size_t)cairo_image_surface_get_height(surface);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    uint8_t *rows = cairo_image_surface_get_data(surface);

    Palette *palette = NEW(arena, Palette);
    admit_own_colours(palette, picture);
    for (size_t y = 0; y < height; y++)
        index_row(palette, rows + y * stride, width);

    Text file = text_new(arena);
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_failure, NULL);
    png_infop header = png_create_info_struct(writer);
    if (!header)
        out_of_memory();
    png_set_write_fn(writer, &file, add_to_file, NULL);
    png_set_compression_level(writer, 1);
    png_set_compression_mem_level(writer, SMALL_TABLES);
    png_set_check_for_invalid_index(writer, 0);
    png_set_IHDR(writer, header, (png_uint_32)width, (png_uint_32)height, 8, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(writer, header, palette->colours, palette->count);
    png_write_info(writer, header);
    for (size_t y = 0; y < height; y++)
        png_write_row(writer, rows + y * stride);
    png_write_end(writer, NULL);
    png_destroy_write_struct(&writer, &header);
    return text_bytes(&file);
}
