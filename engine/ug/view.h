/* What a game of Ug looks like from outside: its standings, its view and its pictures. */
#pragma once

#include "engine/ug/state.h"

void ug_standings(const Game *game, Standing *standings);
Json *ug_view(const Desk *desk);

/* "tribes", and "raids" if there were any. Both are the same for every reader. */
void ug_draw(const Desk *desk, const Json *events, Pictures *pictures);
