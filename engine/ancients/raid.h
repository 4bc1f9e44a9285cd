/* Fights one of Ug's raids as a small battle of Ancients, with bots leading both tribes. */
#pragma once

#include "engine/core/dice.h"

typedef struct {
    int melee; /* elements, from 0 up */
    int missile;
    int martial; /* any number: it is held to 0-3, green to elite */
} AncientsTribe;

/* In elements, before Ug's floor and its medicine man. */
typedef struct {
    int melee;
    int missile;
    int fled; /* went home when their unit routed; they are not lost */
} AncientsLosses;

typedef enum { ANCIENTS_DRAW, ANCIENTS_RAIDER_WINS, ANCIENTS_DEFENDER_WINS } AncientsWinner;

typedef struct {
    AncientsLosses raider;
    AncientsLosses defender;
    AncientsWinner winner;
    bool defenders_routed; /* the raider won, and a unit of defenders routed */

    int passes; /* through the deck */
    int volleys;
    int melees;
    int elements_per_stand; /* 1, unless a tribe is too large for the table */
} AncientsRaid;

/* Fights by that version of Ancients' rules. Every die's label begins with `label` and a slash:
 * "raid/seat2/battle/". */
AncientsRaid ancients_raid(int version, Dice *dice, const char *label, AncientsTribe raider,
                           AncientsTribe defender);
