/* A party in the field: what it can carry, where it is bound, and how it ends. */
#pragma once

#include "engine/ubonga/scene.h"

enum {
    PORTER_LOAD = 40,
    SOLDIER_LOAD = 10,
    BEARER_LOAD = 10,
    BEARERS_FOR_A_STRETCHER = 2,
    ROUNDS_IN_A_LOAD = 10,
    BOAT_LOAD = 40,
    SEATS_IN_A_BOAT = 8,
};

/* NULL if there is none. */
Party *party_numbered(const Post *post, int number);
Party *party_named(Arena *arena, const Post *post, const char *name);
Party *party_on_mission(const Post *post, int week);

/* True for one word that reads back as itself, and is neither a number nor a keyword. */
bool party_name_is_sound(Arena *arena, const char *name);

/* What goods weigh, in units of one food. */
int party_load(const int goods[GOOD_COUNT]);

/* What the fit men of that party can carry, less what its stretchers cost. */
int party_capacity(const Post *post, int number);

/* Its men, and those whom it is bringing home. */
int party_mouths(const Post *post, const Party *party);

/* True if its boats seat everyone. */
bool party_afloat(const Post *post, const Party *party);

/* True if it has people in its care, and so cannot drop its mission. */
bool party_is_escorting(const Post *post, const Party *party);

/* The square that it is making for on that date; its own, if it is camping. */
Square party_destination(const Post *post, const Party *party, int date);

/* The days to the end of its route and mission, and those and the march home together. */
int party_days_out(const Post *post, const Party *party, int date);
int party_days_in_all(const Post *post, const Party *party, int date);

/* Drops its route, and its mission too unless it is escorting. */
void party_turn_home(const Post *post, Party *party);

/* After a lost fight: half its stores are left behind, with anyone in its care. */
void party_rout(const Scene *scene);

/* Gives its men and stores back to the post. With no men left, its stores are lost. */
void party_disband(const Scene *scene);

/* Clears away the parties that have disbanded. */
void party_end_day(Post *post);
