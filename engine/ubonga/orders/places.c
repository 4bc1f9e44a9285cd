/* Gathers every name that might be meant, and takes the one that fits the most words. */
#include "engine/ubonga/orders/places.h"

#include <string.h>

#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/atlas.h"

typedef struct {
    const char *name;
    Square square;
    int week; /* of a mission */
} NamedPlace;

typedef LIST(NamedPlace) Places;

static const char *without_article(const char *title)
{
    if (string_starts(title, "The "))
        return title + strlen("The ");
    return string_starts(title, "A ") ? title + strlen("A ") : title;
}

static void add_missions(Arena *arena, Places *places, const Outpost *post)
{
    for (const Mission *mission = post->missions; mission < post->missions + post->mission_count;
         mission++) {
        const Incident *incident = mission->incident;
        const char *names[] = {incident->title, without_article(incident->title),
                               incident->key,   incident_kinds[incident->kind],
                               "mission",       string_format(arena, "mission %d", mission->week)};
        for (int i = 0; mission_wants_party(mission) && i < COUNT_OF(names); i++)
            PUSH(arena, *places, ((NamedPlace){names[i], mission->target, mission->week}));
    }
}

static void add_villages(Arena *arena, Places *places, const Outpost *post)
{
    for (const Village *village = post->villages; village < post->villages + post->village_count;
         village++) {
        const char *people = ubonga_peoples[village->people];
        const char *attitude = ubonga_attitudes[village->attitude];
        const char *names[] = {"village",
                               people,
                               string_format(arena, "%s village", people),
                               string_format(arena, "village %s", people),
                               string_format(arena, "village of %s", people),
                               string_format(arena, "%s village", attitude),
                               string_format(arena, "%s %s village", attitude, people)};
        for (int i = 0; i < COUNT_OF(names); i++)
            PUSH(arena, *places, ((NamedPlace){names[i], village->square, 0}));
    }
}

static Square nearest_water(Square from)
{
    Square nearest = atlas_river(from.column);
    for (int column = 1; column <= MAP_COLUMNS; column++)
        if (atlas_distance(atlas_river(column), from) < atlas_distance(nearest, from))
            nearest = atlas_river(column);
    return nearest;
}

/* How many of the next words spell the whole name: all of its words, or 0. */
static int words_of(const Reading *reading, const char *name)
{
    Words parts = lexer_split(reading->arena, name);
    for (int i = 0; i < parts.count; i++)
        if (reading->next + i >= reading->words.count ||
            !string_equal(parts.items[i].folded, reading->words.items[reading->next + i].folded))
            return 0;
    return parts.count;
}

static const NamedPlace *take_best(Reading *reading, Places places, bool by_week)
{
    const NamedPlace *best = NULL;
    Strings meanings = {0};
    int most = 1;
    EACH (const NamedPlace, place, places) {
        int words = words_of(reading, place->name);
        if (words < most)
            continue;
        if (words > most)
            meanings.count = 0;
        most = words;
        best = place;
        const char *meaning = by_week ? string_format(reading->arena, "mission %d", place->week)
                                      : string_format(reading->arena, "%d,%d", place->square.column,
                                                      place->square.row);
        if (!strings_hold(meanings, meaning))
            PUSH(reading->arena, meanings, meaning);
    }
    if (!best)
        return NULL;
    reading->next += most;
    if (meanings.count > 1)
        reading_refuse(reading, "\"%s\" could be %s", best->name,
                       string_join(reading->arena, meanings.items, meanings.count, ", ", " or "));
    return best;
}

bool places_take(Reading *reading, Square *square)
{
    static const char *const homes[] = {"Ubonga", "post", "outpost", "base"};
    Arena *arena = reading->arena;
    const Outpost *post = ubonga_post(reading->game, reading->seat);
    Places places = {0};
    for (int i = 0; i < COUNT_OF(homes); i++)
        PUSH(arena, places, ((NamedPlace){homes[i], post->site, 0}));
    PUSH(arena, places, ((NamedPlace){"river", nearest_water(*square), 0}));
    PUSH(arena, places, ((NamedPlace){"Limponi", nearest_water(*square), 0}));
    for (int i = 0; i < post->party_count; i++)
        PUSH(arena, places, ((NamedPlace){post->parties[i].name, post->parties[i].square, 0}));
    add_missions(arena, &places, post);
    add_villages(arena, &places, post);
    const NamedPlace *place = take_best(reading, places, false);
    if (place)
        *square = place->square;
    return place != NULL;
}

bool places_take_mission(Reading *reading, int *week)
{
    Places places = {0};
    add_missions(reading->arena, &places, ubonga_post(reading->game, reading->seat));
    const NamedPlace *place = take_best(reading, places, true);
    if (place)
        *week = place->week;
    return place != NULL;
}
