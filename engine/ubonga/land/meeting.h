/* The people whom a party meets on entering a square, and how they take to it. */
#pragma once

#include "engine/ubonga/scene.h"

enum { NEAR_UBONGA = 6, FOOD_FOR_A_GIFT_ABROAD = 40 };

/* The highest D10 that gives each people: near Ubonga, and beyond. */
extern const int meeting_people_upto[2][PEOPLE_COUNT];

/* The modifier for a party's strength against theirs, before any halving. */
int meeting_strength(int ours, int theirs);

/* From the party's total less theirs. */
Attitude meeting_attitude(int difference);

typedef enum { MET_NOBODY, MET_IN_PEACE, MET_AND_FED, MET_IN_BATTLE } Meeting;

Meeting meeting_play(const Scene *scene, bool first_visit);
