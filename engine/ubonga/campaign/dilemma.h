/* A dilemma: when it arises, what can be answered, and what follows. It touches only the post of
 * its scene, so a bot can try an answer on a copy. */
#pragma once

#include "engine/ubonga/campaign/terms.h"

enum { MOST_ANSWERS = 3 };

/* How things stand for the week in which a dilemma would be answered. */
typedef struct {
    const Game *game;
    const Outpost *post;
    int week;
    int days_of_food;
    Matter *matter; /* in which `arises` may set the figure, the man or the people */
} Outlook;

typedef void Deed(const Scene *scene, const Matter *matter);

/* It is told as the event "<key>_<word>". */
typedef struct {
    const char *word;
    DilemmaTerms terms;
    DilemmaTerms each;  /* times the matter's figure */
    DilemmaTerms needs; /* the regard without which it cannot be given */
    Custom starts;
    Custom ends;
    Deed *deed;         /* whatever terms cannot say: a fight, a die, one man's fate */
    const char *sequel; /* the key of what comes of it, so many `weeks` later */
    int weeks;
} Answer;

struct Dilemma {
    const char *key;
    int weight;    /* its chances in the weekly draw; with none, it comes only when called for */
    int from_week; /* and not before */
    bool (*arises)(const Outlook *now); /* NULL for always. A sequel waits until it is true */
    bool recurs;
    int dice;       /* D6 for its figure */
    bool names_man; /* a private at the post, at random */

    Answer answers[MOST_ANSWERS];
    int usual;     /* the answer of a player who sends none, which is never beyond his means */
    Deed *outcome; /* for a sequel that leaves nothing to decide, in place of answers */
};

int dilemma_answer_count(const Dilemma *dilemma);

/* Lists the words of its answers, and counts them. */
int dilemma_words(const Dilemma *dilemma, const char *words[MOST_ANSWERS]);

/* The answer on the sheet, or else the usual one. */
int dilemma_chosen(const Matter *matter, const Sheet *sheet);

DilemmaTerms dilemma_terms(const Matter *matter, int answer);

/* What the post lacks to give that answer: "gifts", "Dinko +2". NULL if it can. */
const char *dilemma_lack(Arena *arena, const Outpost *post, const Matter *matter, int answer);

/* How many of its answers the post can give. */
int dilemma_open_answers(Arena *arena, const Outpost *post, const Matter *matter);

/* For `arises`: true until every building stands. */
bool dilemma_while_building(const Outlook *now);

/* The soldier concerned, if he is alive and at the post; or else NULL. */
Man *dilemma_man(const Outpost *post, const Matter *matter);

/* Puts "figure", "man" and "them", for templates. */
void dilemma_put(Json *object, Arena *arena, const Outpost *post, const Matter *matter);

/* Applies the terms, and tells of them as the event "<key>_<name>". */
void dilemma_tell(const Scene *scene, const Matter *matter, const char *name, DilemmaTerms terms);

/* True on a D6 of `upto` or less. `what` completes "on 3 or less, ...". */
bool dilemma_chance(const Scene *scene, int upto, const char *what);

/* So many soldiers go out and fall on warriors of the district. True if they win. */
bool dilemma_fight(const Scene *scene, int soldiers, const char *enemy, int warriors);

/* Lays up so many fit privates at the post. */
void dilemma_sicken(const Scene *scene, int count, int days);
