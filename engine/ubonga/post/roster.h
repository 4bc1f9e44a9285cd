/* The men of a command: who they are, where they are, and how they sicken, heal and die. */
#pragma once

#include "engine/ubonga/scene.h"

enum { EVERYWHERE = -1, DOSE_SAVES_FROM = 4 };

/* The living men in one place. Soldiers include Melville. */
typedef struct {
    int men;
    int soldiers;
    int fit_soldiers;
    int fit_porters;
    int stretchers;
    int fit[RANK_COUNT];
} Headcount;

Headcount roster_count(const Post *post, int place);

/* The fit soldiers at the post who can be detailed or sent out: all but Melville. */
int roster_hands(const Post *post);

typedef struct {
    Man *men[MOST_MEN];
    int count;
} Squad;

/* The fit men in a place, from one rank down to another, seniors first. */
Squad roster_fit(const Post *post, int place, Rank highest, Rank lowest);

/* One of them at random, or NULL. */
Man *roster_pick(const Scene *scene, Rank highest, Rank lowest, const char *label);

/* The senior living man in a place, fit or not, or NULL. */
const Man *roster_senior(const Post *post, int place);

/* "Lt Melville", "Cpl Attar Singh" or "a porter". */
const char *roster_name(Arena *arena, const Man *man);

/* Adds as many of `count` as the roster has room for, and returns that. */
int roster_enlist(Post *post, Rank rank, int place, int count);

/* The same, in the scene's place and entered in its accounts. */
int roster_recruit(const Scene *scene, Rank rank, int count);

/* An event whose "man" is named. */
Json *roster_event(const Scene *scene, const char *type, const Man *man);

void roster_kill(const Scene *scene, Man *man);
void roster_sicken(Man *man, int days);

/* For a man who would die of wounds or fever: true if a dose of medicine pulls him through. */
bool roster_dose(const Scene *scene, const Man *man);

typedef struct {
    int upto;
    Health health;
    int days_a_pip; /* times a D6 */
} WoundRow;

extern const WoundRow roster_wounds[3];

/* Grades a wound on the table, and so may kill. */
void roster_wound(const Scene *scene, Man *man);

/* Draws a card for an accident: a heart kills, and any other wounds. Tells of it. */
void roster_injure(const Scene *scene, Man *man);

/* Ends the day: the unfit mend, and the dead leave the roster. */
void roster_end_day(const Scene *scene);

/* Fills the places of dead sergeants and corporals from the men at the post. */
void roster_promote(const Scene *scene);
