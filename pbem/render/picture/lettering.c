/* Opens fonts with FreeType and hands them to cairo, which closes each when it has done with it. */
#include "pbem/render/picture/lettering.h"

#include <cairo-ft.h>
#include <stdlib.h>

#include "base/unicode.h"
#include "pbem/system/direction.h"

static const char *const usual_files[] = {
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",   /* Debian */
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf", /* Fedora */
    "/usr/share/fonts/TTF/DejaVuSans.ttf",               /* Arch */
    "/usr/share/fonts/dejavu/DejaVuSans.ttf",            /* Alpine */
    "/usr/local/share/fonts/dejavu/DejaVuSans.ttf",      /* FreeBSD */
};

typedef struct {
    FT_Face letters;
    cairo_font_face_t *face;
} Font;

struct Lettering {
    Arena *arena;
    Arena *scratch;
    bool started;
    LIST(Font) fonts; /* the first is the usual one */
    FcConfig *catalogue;
    LIST(int32_t) unobtainable; /* letters that no font of the system has */
};

Lettering *lettering_new(Arena *arena)
{
    Lettering *lettering = NEW(arena, Lettering);
    lettering->arena = arena;
    lettering->scratch = arena_child(arena);
    return lettering;
}

/* Each font has a FreeType library of its own, and closing that closes the font. */
static void close_library(void *library)
{
    FT_Done_FreeType(library);
}

static void release_face(void *face)
{
    cairo_font_face_destroy(face);
}

static void release_catalogue(void *catalogue)
{
    FcConfigDestroy(catalogue);
}

static bool open_font(Lettering *lettering, const char *path, int index)
{
    static const cairo_user_data_key_t library_key;
    FT_Library library = NULL;
    Font font = {0};
    if (FT_Init_FreeType(&library) != 0)
        return false;
    if (FT_New_Face(library, path, index, &font.letters) != 0 || !FT_IS_SCALABLE(font.letters)) {
        close_library(library);
        return false;
    }
    font.face = cairo_ft_font_face_create_for_ft_face(font.letters, FT_LOAD_NO_HINTING);
    cairo_font_face_set_user_data(font.face, &library_key, library, close_library);
    arena_defer(lettering->arena, release_face, font.face);
    PUSH(lettering->arena, lettering->fonts, font);
    return true;
}

static FcPattern *best_match(FcConfig *catalogue, int32_t letter)
{
    FcCharSet *letters = FcCharSetCreate();
    FcCharSetAddChar(letters, (FcChar32)letter);
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET,
                                       FcTypeCharSet, letters, (char *)NULL);
    FcConfigSubstitute(catalogue, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern *match = FcFontMatch(catalogue, wanted, &result);
    FcPatternDestroy(wanted);
    FcCharSetDestroy(letters);
    return match;
}

static bool open_font_with(Lettering *lettering, int32_t letter)
{
    if (!lettering->catalogue) {
        lettering->catalogue = FcInitLoadConfigAndFonts();
        if (!lettering->catalogue)
            return false;
        arena_defer(lettering->arena, release_catalogue, lettering->catalogue);
    }
    FcPattern *match = best_match(lettering->catalogue, letter);
    if (!match)
        return false;
    FcCharSet *letters = NULL;
    FcChar8 *path = NULL;
    int index = 0;
    FcPatternGetInteger(match, FC_INDEX, 0, &index);
    bool opened = FcPatternGetCharSet(match, FC_CHARSET, 0, &letters) == FcResultMatch &&
                  FcCharSetHasChar(letters, (FcChar32)letter) &&
                  FcPatternGetString(match, FC_FILE, 0, &path) == FcResultMatch &&
                  open_font(lettering, (const char *)path, index);
    FcPatternDestroy(match);
    return opened;
}

/* The index of the first font that has the letter; 0 if none has. */
static int font_for(Lettering *lettering, int32_t letter)
{
    for (int index = 0; index < lettering->fonts.count; index++) {
        if (FT_Get_Char_Index(lettering->fonts.items[index].letters, (FT_ULong)letter))
            return index;
    }
    EACH (const int32_t, known, lettering->unobtainable) {
        if (*known == letter)
            return 0;
    }
    if (open_font_with(lettering, letter))
        return lettering->fonts.count - 1;
    PUSH(lettering->arena, lettering->unobtainable, letter);
    return 0;
}

void lettering_choose(Lettering *lettering, cairo_t *cairo, const char *text)
{
    for (int index = 0; !lettering->started && index < COUNT_OF(usual_files); index++)
        lettering->started = open_font(lettering, usual_files[index], 0);
    lettering->started = true;

    int chosen = font_for(lettering, 'a');
    while (*text && chosen == 0)
        chosen = font_for(lettering, unicode_next(&text));
    if (lettering->fonts.count > 0)
        cairo_set_font_face(cairo, lettering->fonts.items[chosen].face);
}

const char *lettering_shape(Lettering *lettering, const char *text)
{
    arena_reset(lettering->scratch);
    return direction_as_seen(lettering->scratch, text);
}
