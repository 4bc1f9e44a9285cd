/* Tries other orders on a past turn. The dice stay as they fell, and nothing is stored. */
#pragma once

#include "pbem/audit/record.h"

/* A player by name, as orders spell one. Fails with ERROR_USAGE, listing the players. */
bool supposing_find_seat(Arena *arena, const Game *game, const char *name, int *seat, Error *error);

/* Applies lines on top of the orders in the record. Each is "PLAYER: ORDER", or just an order for
 * `usual_seat`. Fails with ERROR_USAGE, saying why a line is refused. */
bool supposing_apply(Arena *arena, OpenRecord *opened, Strings lines, int usual_seat, Error *error);
