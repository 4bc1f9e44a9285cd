/* Sets up, saves, loads and plays a game of any rule set. */
#pragma once

#include "engine/core/rules.h"

/* Takes a game whose fields up to `options` are filled. Checks them, failing with ERROR_DATA, and
 * sets `config`. */
bool game_configure(Arena *arena, Game *game, Error *error);

/* Each gives a configured game its state. */
void game_begin(Arena *arena, Game *game);
bool game_load(Arena *arena, Game *game, const Json *state, Error *error);

Json *game_save(Arena *arena, const Game *game);

/* A turn ready to resolve, which logs its dice and events. */
Turn game_turn(Arena *arena, Game *game, const Sheet *sheets, const char *turn_seed);

/* Resolves the turn, and moves the game on to the next or to its end. */
void game_resolve(Turn *turn);

Standing *game_standings(Arena *arena, const Game *game);

/* The seat that all of `name` spells, as orders spell players; or NO_SEAT. */
int game_seat_named(Arena *arena, const Game *game, const char *name);

/* What a bot makes of a seat's standing orders. Its chance comes from `seed`, the seat and the
 * turn, so it does not depend on what other bots did. */
Sheet game_bot_orders(Arena *arena, const Game *game, int seat, const Bot *bot,
                      const Sheet *standing, const char *seed);

/* Fails with ERROR_USAGE, listing the bots that the game's version has. */
const Bot *game_bot(Arena *arena, const Game *game, const char *name, Error *error);
