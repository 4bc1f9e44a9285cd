/* Points and facings as players type them: see places.h. */
#include "engine/table/places.h"

#include <string.h>

bool point_is_next(const Reading *reading)
{
    const char *word = reading_peek(reading);
    return word[0] != '\0' && strchr("-0123456789", word[0]);
}

bool read_point(Reading *reading, const Table *table, Point *point)
{
    if (!take_number(reading, &point->x) || !take_number(reading, &point->y))
        return REFUSE(reading, "expected a point in whole inches, east then north, such as 12,20");
    if (!table_holds(table, *point))
        return REFUSE(reading, "%d,%d is off the table, which runs from 0,0 to %d,%d", point->x,
                      point->y, table->width, table->depth);
    if (!table_passable(table, *point))
        return REFUSE(reading, "nobody can stand at %d,%d, which is in the %s", point->x, point->y,
                      terrain_names[table_terrain(table, *point)]);
    return true;
}

/* The facing that the word spells, with or without its hyphen, or FACING_COUNT. */
static Facing facing_spelt(const char *word)
{
    static const char *const joined[FACING_COUNT] = {
        "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest",
    };
    Facing facing = FACING_NORTH;
    while (facing < FACING_COUNT && !string_equal_any_case(word, facing_letters[facing]) &&
           !string_equal(word, facing_names[facing]) && !string_equal(word, joined[facing]))
        facing++;
    return facing;
}

bool read_facing(Reading *reading, Facing *facing)
{
    const char *first = reading_peek(reading);
    *facing = facing_spelt(first);
    if (*facing == FACING_COUNT)
        return REFUSE(reading, "expected a facing: N, NE, E, SE, S, SW, W or NW");
    reading->next++;
    Facing both =
        facing_spelt(string_format(reading->arena, "%s-%s", first, reading_peek(reading)));
    if (both != FACING_COUNT) {
        *facing = both;
        reading->next++;
    }
    return true;
}
