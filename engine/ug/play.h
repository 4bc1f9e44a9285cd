/* One turn of Ug being resolved. Each phase that can kill may end a game of sudden death, after
 * which no other is played. */
#pragma once

#include "engine/ug/plan.h"
#include "engine/ug/tables.h"
#include "engine/ug/working.h"

/* What has come of one tribe's turn in the campaign, so far. */
typedef struct {
    int earned;    /* renown, which is scored as the turn ends */
    int painted;   /* what its new painting is worth, while it has it */
    bool invented; /* and still has the thing */
    bool has_deed;
    bool betrays; /* its raid is on the tribe that was its partner */
    bool tested;  /* it was on guard, and somebody came */
} UgDoings;

typedef struct {
    Turn *turn;
    Game *game;
    const UgPlan *plans;             /* by seat */
    int raided[MOST_SEATS];          /* the seat that each tribe has really raided, or NO_SEAT */
    bool few_women_next[MOST_SEATS]; /* just struck: the shortage starts after these births */
    UgDoings doings[MOST_SEATS];
    UgAnnal headline; /* the best so far */
} UgPlay;

/* True for a living tribe that chose that venture. NO_SEAT does nothing. */
static inline bool ug_is_doing(const UgPlay *play, int seat, UgVenture venture)
{
    return seat != NO_SEAT && play->plans[seat].choice.venture == venture &&
           ug_lives(play->game, seat);
}

/* Logs a public event about two tribes, or returns NULL if nobody will read it. */
static inline Json *ug_event_between(const UgPlay *play, const char *type, int seat, int other)
{
    Json *event = turn_event(play->turn, type, TOLD_TO_ALL, seat);
    event_other(play->turn, event, other);
    return event;
}
