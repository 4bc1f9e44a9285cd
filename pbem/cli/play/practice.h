/* One person's game against bots. It needs no mail and no database, and is kept in one file. */
#pragma once

#include "engine/core/game.h"

typedef struct {
    Arena *arena;
    Game game;
    int seat; /* the person's */
    const char *seed;
    const Bot *bot; /* plays the other seats */

    Desk desk;                /* the person's orders for the open turn */
    Sheet sheets[MOST_SEATS]; /* every seat's standing orders */
    Turn last;                /* its events are NULL until a turn has been played */
    Json *history;            /* for each turn played, every seat's orders */

    /* One holds the open turn and the other the last, so memory does not grow with the game. */
    Arena *turn_arenas[2];
} Practice;

/* Takes a practice whose fields up to `bot` are filled, and whose game is configured. */
void practice_begin(Practice *practice);

/* What the sensible bot would order in the person's place. */
Sheet practice_advice(const Practice *practice, Arena *arena);

/* Resolves the open turn with the orders on the desk, and the bots'. */
void practice_resolve(Practice *practice);

/* What the game was set up with. Two practices with the same settings are the same game. */
Json *practice_settings(Arena *arena, const Practice *practice);

/* Fails with ERROR_TRY_LATER. */
bool practice_save(const Practice *practice, Arena *arena, const char *path, Error *error);

/* Fills a practice that has not begun, by playing the saved turns again. Fails with ERROR_DATA. */
bool practice_load(Practice *practice, Arena *arena, const char *path, Error *error);
