/* Turns of games that bots have played, as starting points for the fuzzers. */
#pragma once

#include "pbem/audit/record.h"
#include "tests/fuzz/harness.h"

/* The records of some turns of some games: one with the usual options, and one for each choice and
 * switch. The same program always makes the same ones. */
Json *samples_play(Arena *arena, const Rules *rules);

/* Does all that the host does with a seat's desk short of wording it: review, view, odds, draw. */
void samples_view(Arena *arena, const Game *game, int seat, Sheet sheet, const Json *events);

/* Checks that the game's state can be saved and loaded again. */
void samples_reload(Arena *arena, Game *game);
