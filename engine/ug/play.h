/* One turn of Ug being resolved, and its phases. Each phase that can kill may end a game of sudden
 * death, after which no other is played. */
#pragma once

#include "engine/ug/orders.h"
#include "engine/ug/tables.h"
#include "engine/ug/working.h"

typedef struct {
    Turn *turn;
    Game *game;
    const UgPlan *plans;             /* by seat */
    int raided[MOST_SEATS];          /* the seat that each tribe has really raided, or NO_SEAT */
    bool few_women_next[MOST_SEATS]; /* just struck: the shortage starts after these births */
} UgPlay;

/* The turn whose orders are in hand ends with these. */
void ug_poison(UgPlay *play);
void ug_raids(UgPlay *play);
void ug_gifts(UgPlay *play);
void ug_death(UgPlay *play);

/* The next begins with these. */
void ug_omen(UgPlay *play);
void ug_births(UgPlay *play);
void ug_hunting(UgPlay *play);
void ug_crops(UgPlay *play);

/* A tribe's losses in the making. */
typedef struct {
    int seat;
    int enemy;         /* in a raid; otherwise NO_SEAT */
    const char *cause; /* the flag that tells the story what did it: "tiger" */
} UgHarm;

/* Takes the dead from the tribe, as its LOSSES order says, and tells of it. Returns the event. */
Json *ug_suffer(UgPlay *play, UgHarm harm, UgToll toll);

/* The same, when it is already settled which arms the dead come from. */
Json *ug_suffer_by_arm(UgPlay *play, UgHarm harm, UgToll toll, UgBand survivors);

/* Applies a die that has just been rolled on the casualty table. */
void ug_casualties(UgPlay *play, UgHarm harm, int die, int modifier);

/* Closes a step in which tribes may have died out: those that did have fallen together. Ends the
 * game if fewer than two are left. */
void ug_bury(UgPlay *play);

/* Ends the shortages of a tribe that has beaten one without them. */
void ug_end_shortages(UgPlay *play, int winner, int loser);
