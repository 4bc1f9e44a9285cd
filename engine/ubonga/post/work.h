/* The work details at the post: what each needs, and who is on it. */
#pragma once

#include "engine/ubonga/state.h"

enum {
    FIRST_WORK_DAY = 2,
    PIER_TOTAL = 15,
    SOLDIERS_FOR_A_PIER_POINT = 4,
    LABOURERS_FOR_A_SOLDIER = 2,
    LABOURERS_PAY = 1, /* in food, each day */
    GARDEN_YIELD = 10, /* on each work day */
    TOWER_SENTRIES = 2,
    MOST_USEFUL_SENTRIES = 5,
};

typedef struct {
    int needed; /* man-days; for drill, in one week; for the pier, the most days */
    int usual;  /* the soldiers whom the sergeant details when there is no order */
    int points; /* once built */
} WorkRow;

extern const WorkRow work_table[DETAIL_COUNT];

typedef struct {
    bool ordered;
    int soldiers;
    int labourers;
} Gang;

typedef struct {
    Gang gangs[DETAIL_COUNT];
    int spare;
} Duties;

bool work_is_built(const Outpost *post, Detail detail);

/* How many villagers will work for the post. */
int work_labourers(const Outpost *post);

/* Takes as many as there are of those wanted out of a pool of hands, and returns that. */
int work_take(int *pool, int wanted);

/* Shares out the fit men at the post: first to the details ordered, and then to the sergeant's. */
Duties work_assign(const Outpost *post, const Gang ordered[DETAIL_COUNT]);
