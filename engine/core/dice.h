/* Seeds and dice, as docs/fairness.md specifies them. A die depends on its turn's seed and its
 * label alone. A label is unique in its turn and made of fixed ASCII ids, never of names. */
#pragma once

#include <stdint.h>

#include "base/hash.h"

enum { LABEL_ROOM = 160 };

Hash dice_turn_seed(const char *game_seed, int turn, int attempt);
Hash dice_commitment(const char *turn_seed);

typedef struct {
    const char *label;
    int sides;
    int value;
    const char *note; /* what it meant, or NULL */
} Roll;

typedef struct {
    Hashing after_seed;
    int64_t count;
    Arena *arena; /* where rolls are logged; NULL logs nothing */
    LIST(Roll) rolls;

    /* For tests and exact odds: a value that replaces the die, or 0 to let it fall. */
    int (*loaded)(void *context, const char *label, int sides);
    void *loaded_context;
} Dice;

void dice_start(Dice *dice, const char *turn_seed, Arena *log_arena);

/* 1 to `sides`. Labels that use only %d and %s are the fastest. */
int dice_roll(Dice *dice, int sides, const char *label_format, ...) PRINTF_LIKE(3);

/* Says, for `replay`, what the latest die meant: "+1 martial = 5: a 3/4 chit". */
void dice_note(Dice *dice, const char *format, ...) PRINTF_LIKE(2);

/* Chance for bots. It is apart from the dice, so that a bot cannot know them. */
typedef struct {
    uint64_t state;
} Whim;

Whim whim_start(const char *game_seed, int turn);

/* 0 to count - 1. */
int whim_below(Whim *whim, int count);
