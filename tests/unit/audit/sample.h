/* Games that bots play and a moderator mends, recorded as the host records them. Every call asserts
 * that it worked. */
#pragma once

#include "pbem/audit/record.h"
#include "tests/unit/support/check.h"

/* One way to set a game up. */
typedef struct {
    const Rules *rules;
    int seats;
    const char *option; /* "name=value", or NULL */
} Variant;

typedef LIST(Variant) Variants;

/* The fewest and the most seats with the usual options, then each option changed in each way. */
Variants variants_of(Arena *arena, const Rules *rules);

typedef struct {
    Arena *arena;
    Game game;
    const char *seed;
    const Bot *bots[MOST_SEATS];
    int rounds; /* turns played, corrected ones too: it varies the bots' whims */
    Sheet sheets[MOST_SEATS];
    LIST(Json *) records;
    Json *superseded;
    Json *actions; /* for the next record */
    int attempt;   /* at the open turn */
    Turn turn;     /* the last one resolved */
} Sample;

/* `bots` is a list such as "sensible,random", which is repeated round the table. */
Sample *sample_start(Arena *arena, Variant variant, int turns, const char *bots, const char *seed);

/* The two halves of a turn, and then whole turns, up to `most` or the game's end. */
void sample_order(Sample *sample);
void sample_resolve(Sample *sample);
void sample_play(Sample *sample, int most);

/* Resolves the last turn again, with other orders. */
void sample_correct(Sample *sample);

/* Takes the last turn back. */
void sample_reopen(Sample *sample);

void sample_call_off(Sample *sample);
Json *sample_export(const Sample *sample);

/* Ug for three bots, over set-up and four turns, played for at most `played` of those five. */
Sample *sample_ug(Arena *arena, const char *seed, int played);
