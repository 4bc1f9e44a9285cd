/* How a game stands, for `pbem status` and for STATUS by mail. It holds nobody's orders. */
#pragma once

#include "pbem/match/match.h"

/* As `pbem status GAME --json` prints it, with the deadline also in words for that zone. Without
 * `addresses`, it is fit for any player to see. */
Json *overview_of_game(const Match *match, const char *zone, bool addresses);

/* As `pbem status --json` prints it: "games", "holidays", "unsent", "troubles" and "next_run". A
 * damaged game is listed with its "trouble". */
Json *overview_of_home(Host *host, Arena *arena);

/* The holidays that are not over. */
Json *overview_of_holidays(Host *host, Arena *arena);

/* The mail that has not gone out, but for what this run is about to send: of one game, or of all
 * for 0. */
Json *overview_of_queue(Host *host, Arena *arena, RowId game);

/* What is wrong in the home, leaving out other games' troubles unless `game` is 0. */
Json *overview_of_troubles(Host *host, Arena *arena, RowId game);
