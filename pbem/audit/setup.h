/* Reads what a game was set up with, from a record or a saved practice game. */
#pragma once

#include "engine/core/game.h"

/* Both kinds of document have "rules" and "turns", but each has its own words for these. */
typedef struct {
    const char *version;
    const char *names;
    const char *options;
} SetupKeys;

/* Gives a configured game, whose names and options lie in the document. Fails with ERROR_DATA. */
bool setup_read(Arena *arena, const Json *document, SetupKeys keys, Game *game, Error *error);
