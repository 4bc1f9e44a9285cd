/* That there is theft is the author's. Its figures are house rules. */
#include "engine/ubonga/wild/theft.h"
#include "engine/ubonga/plan.h"
#include "engine/ubonga/post/roster.h"

enum { THIEF_COMES_ON = 1, SOLDIERS_FOR_A_PICKET = 4, STOCKADE_SENTRIES = 1 };

const LootRow theft_loot[] = {{3, GOOD_FOOD, 10}, {5, GOOD_ROUNDS, 10}, {6, GOOD_GIFTS, 1}};

static int watchers(const Scene *scene)
{
    if (scene->party)
        return roster_count(scene->post, scene_place(scene)).fit_soldiers / SOLDIERS_FOR_A_PICKET;
    return work_assign(scene->post, scene->plan->gangs).gangs[DETAIL_SENTRY].soldiers +
           (work_is_built(scene->post, DETAIL_STOCKADE) ? STOCKADE_SENTRIES : 0);
}

void theft_play(const Scene *day)
{
    if (!day->weather)
        return;
    Scene scene = scene_within(day, "theft");
    if (!scene_chance(&scene, 20, THIEF_COMES_ON, "a thief comes", "thief"))
        return;
    int eyes = lesser(watchers(&scene), MOST_USEFUL_SENTRIES);
    if (scene_chance(&scene, 6, eyes, "he is seen", "seen")) {
        scene_event(&scene, "thief_seen");
        return;
    }
    int face = scene_roll(&scene, 6, "loot");
    const LootRow *row = theft_loot;
    while (face > row->upto)
        row++;
    SCENE_NOTE(&scene, "he is after %s", ubonga_goods[row->good]);
    int taken = stock_spend(&scene, row->good,
                            row->times * scene_d6(&scene, 1, "amount", "on the theft table"));
    if (taken > 0)
        json_put_int(scene_event(&scene, "theft"), ubonga_goods[row->good], taken);
}
