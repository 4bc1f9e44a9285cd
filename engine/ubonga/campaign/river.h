/* One river for all the posts: where they stand, and the one map. Each post keeps a copy of the
 * map, and hands on whatever it adds. */
#pragma once

#include "engine/ubonga/state.h"

/* The seats stand in order down the river, with Ubonga at their middle. */
Square river_site(const Game *game, int seat);

/* Puts the posts on their sites, and charts the whole river if there are several. */
void river_begin(Game *game);

void river_copy_map(Outpost *to, const Outpost *from);

/* Gives that seat's map to the others. What is new on it scores only for that seat. */
void river_share_map(const Game *game, int seat);
