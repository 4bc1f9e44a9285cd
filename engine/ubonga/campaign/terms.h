/* What an answer, a custom or a turn of luck gives and costs. The report's words and the change to
 * the post come from the same figures, so they cannot disagree. */
#pragma once

#include "engine/ubonga/scene.h"

enum {
    TERM_GOODS,
    TERM_REGARD = TERM_GOODS + GOOD_COUNT,
    TERM_OTHERS = TERM_REGARD + CIRCLE_COUNT,
    TERM_COUNT = TERM_OTHERS + 8,
};

typedef union {
    struct {
        int food, rounds, gifts, medicine, boats;         /* in the order of Good */
        int village, dinko, hill, mbeechi, governor, men; /* in the order of Circle */
        int soldiers;                                     /* who join, or leave alive */
        int porters;
        int villagers;
        int work; /* man-days on the most needed building */
        int busy; /* soldiers taken from the details for the week */
        int slavers;
        int points;
        int them; /* the regard of the people concerned, until terms_about names them */
    };
    int of[TERM_COUNT];
} DilemmaTerms;

bool terms_are_empty(DilemmaTerms terms);
DilemmaTerms terms_add(DilemmaTerms terms, DilemmaTerms more, int times);
DilemmaTerms terms_times(DilemmaTerms terms, int times);
DilemmaTerms terms_about(DilemmaTerms terms, Circle them);

/* The first thing of which the post has too little to meet them, or NULL. */
const char *terms_lack(const Outpost *post, DilemmaTerms terms);

/* Takes as much as there is of what they cost, and adds what they give. */
void terms_apply(const Scene *scene, DilemmaTerms terms);

/* "food -200, Dinko +2", or "" if they change nothing. */
const char *terms_words(Arena *arena, DilemmaTerms terms);

/* Applies them, and logs an event whose "terms" are their words. */
Json *terms_tell(const Scene *scene, const char *type, DilemmaTerms terms);

/* The building that `work` goes to, or DETAIL_COUNT if all are built. */
Detail terms_building(const Outpost *post);

/* A man leaves the command alive. */
void terms_discharge(const Scene *scene, Man *man);
