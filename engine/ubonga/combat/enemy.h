/* Who is fought, and what comes of it. */
#pragma once

#include "engine/ubonga/combat/tables.h"

typedef enum { SURPRISE_NONE, SURPRISE_OF_US, SURPRISE_OF_THEM } Surprise;

typedef struct {
    const char *name;
    int rifles; /* Europeans and askari */
    int baluchis;
    Troop troop; /* of the rest */
    int muskets;
    int bows;
    int spears;
    Surprise surprise; /* in the field */
    bool attacking;    /* they, and not the party, start the fight */
} Enemy;

typedef struct {
    bool won;
    int enemy_killed;
    int soldiers_hit;
    int rifles_taken;
    int passengers_killed;
    int boats_taken;
} Engagement;

static inline int enemy_size(const Enemy *enemy)
{
    return enemy->rifles + enemy->baluchis + enemy->muskets + enemy->bows + enemy->spears;
}
