/* The exact odds of a raid, from the same rules as the fight. */
#pragma once

#include "engine/ug/fight.h"

/* A raid rolls at most eight dice that bear on any one figure: two in each round, and one for
 * casualties after each of the last two. Every figure is a sum over all their 6^8 ways to fall. */
enum { UG_ODDS_WAYS = 36 * 36 * 36 * 6 * 6 };

typedef struct {
    int64_t ends_at[UG_ROUND_COUNT];
    int64_t melee[3][2]; /* by winner, and whether decisive */
    int64_t loot;        /* in quarters */
    int64_t dead[2];     /* by role */
} UgOdds;

/* Where raids are battles, only `ends_at` is known: a battle has too many ways to go. */
UgOdds ug_raid_odds(const UgFight *fight);

/* The odds of each raid that the desk's tribe could make, as things stand. The rival is taken to
 * have given no orders, since its real ones are not yet public. */
Json *ug_odds(const Desk *desk);
