/* A party in the field: what it can carry, and where it is bound. */
#pragma once

#include "engine/ubonga/state.h"

enum {
    PORTER_LOAD = 40,
    SOLDIER_LOAD = 10,
    BEARER_LOAD = 10,
    TRAVELLER_LOAD = 20, /* for one who is being escorted out from the post */
    BEARERS_FOR_A_STRETCHER = 2,
    ROUNDS_IN_A_LOAD = 10,
    BOAT_LOAD = 40,
    SEATS_IN_A_BOAT = 8,
};

/* NULL if there is none. */
Party *party_numbered(const Outpost *post, int number);
Party *party_named(Arena *arena, const Outpost *post, const char *name);
Party *party_on_mission(const Outpost *post, int week);

/* What stands for it on the map. */
char party_letter(const Party *party);

/* True for one word that reads back as itself, and is neither a number nor a keyword. */
bool party_name_is_sound(Arena *arena, const char *name);

/* What goods weigh, in units of one food. */
int party_load(const int goods[GOOD_COUNT]);

/* What the fit men and travellers of that party can carry, less what its stretchers cost. */
int party_capacity(const Outpost *post, int number);

/* The people in its care. */
int party_passengers(const Outpost *post, const Party *party);

/* Its men and its passengers. */
int party_mouths(const Outpost *post, const Party *party);

/* True if its boats seat everyone. */
bool party_afloat(const Outpost *post, const Party *party);

/* True if it has people in its care, and so cannot drop its mission. */
bool party_is_escorting(const Outpost *post, const Party *party);

/* The square that it is making for on that date; its own, if it is camping. */
Square party_destination(const Outpost *post, const Party *party, int date);

/* The days to the end of its route and mission, and those and the march home together. */
int party_days_out(const Outpost *post, const Party *party, int date);
int party_days_in_all(const Outpost *post, const Party *party, int date);

/* What it will eat before it is home. */
int party_food_needed(const Outpost *post, const Party *party, int date);

/* True if it has too few fit soldiers to go on. */
bool party_is_beaten(const Game *game, const Outpost *post, const Party *party);
