/* What the programs for the targets share: whole campaigns, played in memory. */
#pragma once

#include "engine/core/game.h"

/* How many games the program's first argument asks for. A bad one ends the program. */
int campaign_games(int argc, char **argv, int usual);

/* The newest rules of that name, with `campaign=yes` and the usual turns. It has no state yet. */
Game campaign_configured(Arena *arena, const char *rules_name, int seats);

/* Gives one turn's orders, at a desk for each seat. */
typedef void CampaignPlayers(void *context, Desk *desks, Whim *whim);

/* Begins the game and plays it to its end. */
void campaign_play(Arena *arena, Game *game, const char *seed, CampaignPlayers *players,
                   void *context);
