/* Writes out rolls and amounts of food. */
#include "engine/ug/working.h"

const char *ug_working(Arena *arena, int die, const UgModifiers *modifiers)
{
    Text text = text_new(arena);
    text_addf(&text, "%d", die);
    for (int i = 0; i < modifiers->count; i++) {
        int value = modifiers->values[i];
        text_addf(&text, " %s%d %s", value > 0 ? "+" : "", value, modifiers->causes[i]);
    }
    if (modifiers->count > 0)
        text_addf(&text, " = %d", die + modifiers->total);
    return text.data;
}

static const char *chits(Arena *arena, int quarters, const char *const fractions[4],
                         const char *gap)
{
    int whole = quarters / 4;
    const char *fraction = fractions[quarters % 4];
    if (quarters % 4 == 0)
        return string_format(arena, "%d", whole);
    return whole == 0 ? fraction : string_format(arena, "%d%s%s", whole, gap, fraction);
}

const char *ug_chits(Arena *arena, int quarters)
{
    static const char *const fractions[] = {"", "¼", "½", "¾"};
    return chits(arena, quarters, fractions, "");
}

const char *ug_chits_typed(Arena *arena, int quarters)
{
    static const char *const fractions[] = {"", "1/4", "1/2", "3/4"};
    return chits(arena, quarters, fractions, " ");
}
