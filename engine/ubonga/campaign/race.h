/* The week's event on a shared river. It befalls one post, whose mission it is to win or forfeit;
 * but the neighbours hear of it, and it goes to whoever gets there. */
#pragma once

#include "engine/ubonga/day.h"

/* Plays the incident at one of the posts, whose days these are. Returns its seat. */
int race_start(const Day *days, const Incident *incident);

/* Where a post's missions lie before its parties march. */
typedef struct {
    Square targets[MOST_MISSIONS];
    Stage stages[MOST_MISSIONS];
    int count;
} Marks;

Marks race_marks(const Outpost *post);

/* Takes from the other posts each mission that this seat has got to since the marks were made. */
void race_judge(const Day *days, int seat, const Marks *marks);

/* Drops, at no cost, the neighbours' missions whose time is up. */
void race_end_day(const Scene *day);
