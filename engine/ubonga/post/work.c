/* Building, the pier, drill and the post's hunters. */
#include "engine/ubonga/post/work.h"

#include "engine/ubonga/orders/plan.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/supply.h"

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

bool work_is_built(const Post *post, Detail detail)
{
    if (detail == DETAIL_PIER)
        return post->has_pier;
    return work_table[detail].points > 0 && post->progress[detail] >= work_table[detail].needed;
}

int work_labourers(const Post *post)
{
    return greater(0, post->villagers / VILLAGERS_FOR_A_LABOURER + post->goodwill);
}

static int take(int *pool, int wanted)
{
    int taken = lesser(*pool, wanted);
    *pool -= taken;
    return taken;
}

Duties work_assign(const Post *post, const Gang ordered[DETAIL_COUNT])
{
    Duties duties = {.spare = roster_hands(post)};
    int labourers = lesser(work_labourers(post), post->stores.goods[GOOD_FOOD] / LABOURERS_PAY);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        if (!ordered[detail].ordered || work_is_built(post, detail))
            continue;
        duties.gangs[detail].ordered = true;
        duties.gangs[detail].soldiers = take(&duties.spare, ordered[detail].soldiers);
        duties.gangs[detail].labourers = take(&labourers, ordered[detail].labourers);
    }
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        if (!ordered[detail].ordered && !work_is_built(post, detail))
            duties.gangs[detail].soldiers = take(&duties.spare, work_table[detail].usual);
    return duties;
}

static void work_on_pier(const Scene *scene, int hands)
{
    int *days = &scene->post->progress[DETAIL_PIER];
    *days = lesser(*days + 1, work_table[DETAIL_PIER].needed);
    int bonus = hands / SOLDIERS_FOR_A_PIER_POINT;
    int total = scene_roll(scene, 6, "pier") + bonus + *days;
    SCENE_NOTE(scene, "+%d for the men, +%d for the days = %d of the %d that the pier needs", bonus,
               *days, total, PIER_TOTAL);
    if (total >= PIER_TOTAL) {
        scene->post->has_pier = true;
        *days = 0;
    }
}

/* True if the day's work finished something. */
static bool work_on(const Scene *scene, Detail detail, int hands)
{
    Post *post = scene->post;
    int needed = work_table[detail].needed;
    if (detail == DETAIL_PIER)
        work_on_pier(scene, hands);
    else
        post->progress[detail] = lesser(post->progress[detail] + hands, needed);
    if (detail == DETAIL_BOAT && post->progress[detail] == needed) {
        post->progress[detail] = 0;
        stock_gain(scene, GOOD_BOATS, 1);
        return true;
    }
    return work_is_built(post, detail);
}

void work_day(const Scene *scene)
{
    Post *post = scene->post;
    Duties duties = work_assign(post, scene->plan->gangs);
    bool finished[DETAIL_COUNT] = {false};
    int worked[DETAIL_COUNT] = {0};
    for (Detail detail = DETAIL_PIER; detail < DETAIL_COUNT; detail++) {
        const Gang *gang = &duties.gangs[detail];
        stock_spend(scene, GOOD_FOOD, gang->labourers * LABOURERS_PAY);
        worked[detail] = gang->soldiers + gang->labourers / LABOURERS_FOR_A_SOLDIER;
        finished[detail] = worked[detail] > 0 && work_on(scene, detail, worked[detail]);
    }
    if (work_is_built(post, DETAIL_GARDEN))
        stock_gain(scene, GOOD_FOOD, GARDEN_YIELD);
    Bag bag = supply_hunt(scene, duties.gangs[DETAIL_HUNT].soldiers);

    Json *event = scene_event(scene, "work");
    supply_put_bag(event, bag);
    Json *sites = json_put_array(event, "sites");
    for (Detail detail = DETAIL_PIER; detail < DETAIL_DRILL; detail++) {
        if (finished[detail]) {
            json_put_bool(scene_event(scene, "built"), ubonga_details[detail], true);
        } else if (worked[detail]) {
            Json *site = json_put_object(sites, NULL);
            json_put_string(site, "work", ubonga_details[detail]);
            json_put_int(site, "done", post->progress[detail]);
            json_put_int(site, "needed", detail == DETAIL_PIER ? 0 : work_table[detail].needed);
        }
    }
}

void work_end_week(const Scene *scene)
{
    Post *post = scene->post;
    post->drilled = post->progress[DETAIL_DRILL] >= work_table[DETAIL_DRILL].needed;
    post->progress[DETAIL_DRILL] = 0;
}
