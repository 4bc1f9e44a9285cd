#include "engine/table/places.h"

#include <string.h>

static bool point_is_next(const Reading *reading)
{
    const char *word = reading_peek(reading);
    return word[0] != '\0' && strchr("-0123456789", word[0]);
}

static bool read_point(Reading *reading, const Table *table, Point *point)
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

/* Ways that depend on which way one faces, by eighths of a turn from it. */
static const char *const relative_ways[FACING_COUNT] = {
    [0] = "forward", [2] = "right", [4] = "back", [6] = "left"};

static bool refuse_destination(Reading *reading)
{
    return REFUSE(reading, "expected a point, east then north, such as 12,20, or a way and inches, "
                           "such as north 6");
}

static bool read_stride(Reading *reading, const Bearings *bearings, Point *to)
{
    int turn = 0;
    while (turn < FACING_COUNT &&
           !(relative_ways[turn] && take_exactly(reading, relative_ways[turn])))
        turn++;
    bool is_relative = turn < FACING_COUNT;
    Facing way = facing_turned(bearings->facing, turn);
    int inches = 0;
    if (!(is_relative || read_facing(reading, &way)) || !take_number(reading, &inches) ||
        inches < 1 || inches > LARGEST_TABLE)
        return refuse_destination(reading);
    if (bearings->is_scattered)
        return REFUSE(reading, "a way and inches need a line for each group");
    if (is_relative && bearings->facing != bearings->side_facing)
        return REFUSE(reading, "%s could be %s %d, as they face, or %s %d, as your side does",
                      relative_ways[turn], facing_names[way], inches,
                      facing_names[facing_turned(bearings->side_facing, turn)], inches);
    *to = table_clamp(bearings->table, point_ahead(bearings->from, way, inches));
    return true;
}

/* The landmarks, and then the middle of each piece of terrain. */
static Landmarks named_places(Arena *arena, const Bearings *bearings)
{
    Landmarks places = {0};
    EACH (const Landmark, landmark, bearings->landmarks) {
        const char *name = landmark->name;
        name += string_starts_any_case(name, "the ") ? strlen("the ") : 0;
        PUSH(arena, places, ((Landmark){name, landmark->at}));
        PUSH(arena, places, ((Landmark){"objective", landmark->at}));
    }
    for (int i = 0; i < bearings->table->feature_count; i++) {
        const Feature *feature = &bearings->table->features[i];
        Point middle = {(feature->west + feature->east) / 2, (feature->south + feature->north) / 2};
        PUSH(arena, places, ((Landmark){terrain_names[feature->kind], middle}));
    }
    return places;
}

/* The points of all places that the next words name. */
static Strings take_place(Reading *reading, const Bearings *bearings, Point *to)
{
    Strings points = {0};
    Landmarks places = named_places(reading->arena, bearings);
    Reading start = *reading;
    EACH (const Landmark, place, places) {
        Reading attempt = start;
        int unused = 0;
        if (!take_choice(&attempt, &place->name, 1, &unused))
            continue;
        *reading = attempt;
        *to = place->at;
        PUSH(reading->arena, points, string_format(reading->arena, "%d,%d", to->x, to->y));
    }
    return points;
}

bool read_destination(Reading *reading, const Bearings *bearings, Point *to)
{
    if (point_is_next(reading))
        return read_point(reading, bearings->table, to);
    Reading stride = *reading;
    if (read_stride(&stride, bearings, to)) {
        *reading = stride;
    } else {
        Strings points = take_place(reading, bearings, to);
        if (points.count == 0)
            *reading = stride;
        if (points.count > 1)
            reading_refuse(reading, "that could be at %s",
                           string_join(reading->arena, points.items, points.count, "; ", " or "));
        if (points.count != 1)
            return false;
    }
    return table_passable(bearings->table, *to) ||
           REFUSE(reading, "that would end at %d,%d, in the %s", to->x, to->y,
                  terrain_names[table_terrain(bearings->table, *to)]);
}
