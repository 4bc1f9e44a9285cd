/* Finds and counts villages. */
#include "engine/ubonga/land/village.h"

#include "engine/ubonga/land/atlas.h"

enum { PEOPLE_FOR_A_WARRIOR = 3 };

Village *village_at(const Outpost *post, Square square)
{
    for (int i = 0; i < post->village_count; i++)
        if (atlas_same(post->villages[i].square, square))
            return (Village *)&post->villages[i];
    return NULL;
}

bool village_is_ruin(const Outpost *post, Square square)
{
    const Village *village = village_at(post, square);
    return village && village->attitude == ATTITUDE_RUINED;
}

int village_population(const Village *village)
{
    return PEOPLE_FOR_A_WARRIOR * village->warriors;
}

bool village_is_peaceful(const Village *village)
{
    return village->attitude != ATTITUDE_HOSTILE && village->attitude != ATTITUDE_RUINED;
}

int village_count_friendly(const Outpost *post)
{
    int count = 0;
    for (int i = 0; i < post->village_count; i++)
        count += post->villages[i].attitude == ATTITUDE_FRIENDLY;
    return count;
}

Village *village_nearest(const Outpost *post, Square square, int famine)
{
    const Village *nearest = NULL;
    for (int i = 0; i < post->village_count; i++) {
        const Village *village = &post->villages[i];
        if (!village_is_peaceful(village) || (famine && village->asked_for == famine))
            continue;
        if (!nearest ||
            atlas_distance(village->square, square) < atlas_distance(nearest->square, square))
            nearest = village;
    }
    return (Village *)nearest;
}
