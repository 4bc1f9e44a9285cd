/* Sites, and the sharing of the map. */
#include "engine/ubonga/campaign/river.h"

#include <string.h>

#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/village.h"

enum { COLUMNS_APART = 2 };

Square river_site(const Game *game, int seat)
{
    return atlas_river(atlas_ubonga.column + COLUMNS_APART * (seat - game->seats / 2));
}

void river_begin(Game *game)
{
    Outpost *first = ubonga_post(game, 0);
    for (int column = 1; game->seats > 1 && column < atlas_ubonga.column; column++)
        atlas_chart(&first->atlas, atlas_river(column), TERRAIN_JUNGLE);
    for (int seat = 0; seat < game->seats; seat++)
        atlas_chart(&first->atlas, river_site(game, seat), TERRAIN_GRASS);
    for (int seat = 0; seat < game->seats; seat++) {
        Outpost *post = ubonga_post(game, seat);
        post->site = river_site(game, seat);
        post->affairs.charted_by_others = atlas_explored(&first->atlas);
        if (post != first)
            river_copy_map(post, first);
    }
}

void river_copy_map(Outpost *to, const Outpost *from)
{
    to->atlas = from->atlas;
    to->village_count = from->village_count;
    memcpy(to->villages, from->villages, sizeof to->villages);
}

void river_share_map(const Game *game, int seat)
{
    const Outpost *post = ubonga_post(game, seat);
    const Outpost *next = ubonga_post(game, (seat + 1) % game->seats);
    if (memcmp(&post->atlas, &next->atlas, sizeof(Atlas)) == 0 &&
        memcmp(post->villages, next->villages, sizeof post->villages) == 0)
        return;
    int charted = atlas_explored(&post->atlas) - atlas_explored(&next->atlas);
    int befriended = village_count_friendly(post) - village_count_friendly(next);
    for (int step = 1; step < game->seats; step++) {
        Outpost *other = ubonga_post(game, (seat + step) % game->seats);
        river_copy_map(other, post);
        ubonga_count(&other->affairs.charted_by_others, charted);
        ubonga_count(&other->affairs.befriended_by_others, befriended);
    }
}
