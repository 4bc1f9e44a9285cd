/* Shares the men out among the details. */
#include "engine/ubonga/post/work.h"

#include "engine/ubonga/post/roster.h"

const WorkRow work_table[] = {
    [DETAIL_SENTRY] = {.usual = 4},
    [DETAIL_HUNT] = {.usual = 3},
    [DETAIL_PIER] = {.needed = PIER_TOTAL, .usual = 4},
    [DETAIL_STOCKADE] = {.needed = 120, .usual = 8, .points = 5},
    [DETAIL_TOWER] = {.needed = 30, .points = 2},
    [DETAIL_BARRACKS] = {.needed = 60, .points = 3},
    [DETAIL_GARDEN] = {.needed = 240, .points = 5},
    [DETAIL_BOAT] = {.needed = 40},
    [DETAIL_DRILL] = {.needed = 24},
};

enum { VILLAGERS_FOR_A_LABOURER = 4 };

bool work_is_built(const Outpost *post, Detail detail)
{
    if (detail == DETAIL_PIER)
        return post->has_pier;
    return work_table[detail].points > 0 && post->progress[detail] >= work_table[detail].needed;
}

int work_labourers(const Outpost *post)
{
    return greater(0, post->villagers / VILLAGERS_FOR_A_LABOURER + post->goodwill);
}

int work_take(int *pool, int wanted)
{
    int taken = lesser(*pool, wanted);
    *pool -= taken;
    return taken;
}

Duties work_assign(const Outpost *post, const Gang ordered[DETAIL_COUNT])
{
    Duties duties = {.spare = greater(0, roster_hands(post) - post->affairs.busy)};
    int labourers = lesser(work_labourers(post), post->stores.goods[GOOD_FOOD] / LABOURERS_PAY);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        if (!ordered[detail].ordered || work_is_built(post, detail))
            continue;
        duties.gangs[detail].ordered = true;
        duties.gangs[detail].soldiers = work_take(&duties.spare, ordered[detail].soldiers);
        duties.gangs[detail].labourers = work_take(&labourers, ordered[detail].labourers);
    }
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        if (!ordered[detail].ordered && !work_is_built(post, detail))
            duties.gangs[detail].soldiers = work_take(&duties.spare, work_table[detail].usual);
    return duties;
}
