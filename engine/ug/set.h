/* Sets of seats, or of inventions, as one bit each. */
#pragma once

#include "engine/core/rules.h"

typedef unsigned UgSet;

static inline bool ug_in(UgSet set, int member)
{
    return set >> member & 1U;
}

static inline UgSet ug_with(UgSet set, int member)
{
    return set | 1U << member;
}

static inline UgSet ug_without(UgSet set, int member)
{
    return set & ~(1U << member);
}

static inline int ug_count(UgSet set)
{
    return __builtin_popcount(set);
}

/* Its member in that place, counting from 1 at the lowest. */
int ug_member(UgSet set, int place);

/* "Bear, Wolf and Elk". */
const char *ug_names(Arena *arena, const Game *game, UgSet seats);

/* In the state, seats count from 1. NO_SEAT is 0, and an empty set is left out. */
void ug_seat_codec(Codec *codec, const char *key, int *seat);
void ug_seats_codec(Codec *codec, const char *key, UgSet *seats);
