#include "engine/ubonga/incidents/beasts.h"

#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/post/roster_actions.h"

enum { LION_KNOWN_UPTO = 4 };

static void hurt_a_soldier(const Scene *scene, Mission *mission)
{
    (void)mission;
    roster_injure(scene, roster_pick(scene, RANK_LIEUTENANT, RANK_PRIVATE, "who"));
}

static void shoot(const Scene *scene, Mission *mission, int dice)
{
    if (!stock_spend(scene, GOOD_ROUNDS, scene_d6(scene, dice, "shots", "rounds fired"))) {
        scene_event(scene, "no_rounds");
        mission_lose(scene, mission);
        return;
    }
    mission_win(scene, mission);
}

static void lion_strikes(const Scene *scene, Mission *mission)
{
    mission->target = village_for_event(scene, LION_KNOWN_UPTO);
}

static void shoot_lion(const Scene *scene, Mission *mission)
{
    shoot(scene, mission, 1);
}

static const MissionOutcome lion[] = {
    {1, "mauls", .play = hurt_a_soldier},
    {2, "kills", .goodwill = -1},
    {3, "hides", .play = NULL},
    {5, "shot", .play = shoot_lion},
    {6, "pair", shoot_lion, .points = 3, .gifts = 2},
    {0},
};

static void hurt_a_bearer(const Scene *scene, Mission *mission)
{
    (void)mission;
    roster_injure(scene, roster_pick(scene, RANK_PRIVATE, RANK_PORTER, "who"));
}

static void waste_rounds(const Scene *scene, Mission *mission)
{
    (void)mission;
    stock_spend(scene, GOOD_ROUNDS, scene_d6(scene, 3, "shots", "rounds wasted"));
}

static void shoot_crocodiles(const Scene *scene, Mission *mission)
{
    shoot(scene, mission, 6);
}

static const MissionOutcome crocodiles[] = {
    {1, "seize", .play = hurt_a_bearer},
    {3, "sink", .play = waste_rounds},
    {5, "cleared", .play = shoot_crocodiles},
    {6, "giant", shoot_crocodiles, .gifts = 3, .food = 40},
    {0},
};

/* The amount counts the squares round the village, by direction. */
static void search_next_square(const Scene *scene, Mission *mission)
{
    while (mission->amount < DIRECTIONS) {
        Square next = atlas_step(mission->home, ++mission->amount);
        if (atlas_holds(next) && !atlas_same(next, scene->post->site)) {
            mission->target = next;
            return;
        }
    }
    mission_event(scene, mission, "legend");
    mission_close(scene, mission);
}

static void face_gorilla(const Scene *scene, Mission *mission)
{
    hurt_a_soldier(scene, mission);
    mission_win(scene, mission);
}

static void bring_castaway(const Scene *scene, Mission *mission)
{
    mission_bring_home(scene, mission, 1);
}

static void learn_the_forest(const Scene *scene, Mission *mission)
{
    explore_around(scene, 2);
    mission_win(scene, mission);
}

static const MissionOutcome ape_man[] = {
    {3, "nothing", .play = search_next_square},
    {4, "gorilla", .play = face_gorilla},
    {5, "castaway", bring_castaway, .points = 3},
    {6, "guide", .play = learn_the_forest},
    {0},
};

static void search_for_ape_man(const Scene *scene, Mission *mission)
{
    if (mission->stage == STAGE_SECOND) {
        mission_roll(scene, mission);
        return;
    }
    mission->stage = STAGE_SECOND;
    mission_event(scene, mission, "village");
    search_next_square(scene, mission);
}

const Incident incident_beasts[] = {
    {15, "lion", "The man-eating lion", KIND_BEAST, .points = 12, .begin = lion_strikes,
     .reach = mission_roll, .days = 16, .searching = 2, .local = true, .men = 10, .outcomes = lion},
    {46, "crocodiles", "Crocodiles", KIND_BEAST, .points = 12, .begin = mission_at_village,
     .reach = mission_roll, .days = 16, .searching = 2, .local = true, .men = 10,
     .outcomes = crocodiles},
    {51, "ape", "The \"ape\" man", KIND_BEAST, .points = 12, .begin = mission_at_village,
     .reach = search_for_ape_man, .days = 21, .searching = 3, .local = true, .men = 10,
     .outcomes = ape_man},
    {0},
};
