#include "engine/ubonga/incidents/patrols.h"

#include "engine/ubonga/combat/skirmish.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/incidents/mission_fights.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/locate.h"

enum { KILLERS_AWAY = 2, DAYS_LOADING = 3, FREED_WHO_SETTLE = 12 };

static void take_prisoners(const Scene *scene, Mission *mission, int prisoners)
{
    if (prisoners > 0)
        mission_bring_home(scene, mission, prisoners);
    else
        mission_win(scene, mission);
}

static void arrest(const Scene *scene, Mission *mission)
{
    take_prisoners(scene, mission, mission->rifles);
}

static void round_up(const Scene *scene, Mission *mission, Engagement battle)
{
    scene_tell(scene, "prisoners", battle.rifles_taken);
    take_prisoners(scene, mission, battle.rifles_taken);
}

static void fight_and_arrest(const Scene *scene, Mission *mission, Surprise surprise)
{
    Engagement battle = mission_fight(scene, mission, surprise);
    if (battle.won)
        round_up(scene, mission, battle);
}

static void shoot_it_out(const Scene *scene, Mission *mission)
{
    fight_and_arrest(scene, mission, SURPRISE_NONE);
}

static void walk_into_ambush(const Scene *scene, Mission *mission)
{
    fight_and_arrest(scene, mission, SURPRISE_OF_US);
}

static void gang(const Scene *scene, Mission *mission, int spear_dice)
{
    mission->rifles += scene_d6(scene, 1, "rifles", "whites with rifles");
    mission->spears = scene_d6(scene, spear_dice, "spears", "followers with spears");
}

static void few_poachers(const Scene *scene, Mission *mission)
{
    gang(scene, mission, 2);
    mission->target = locate_anywhere(scene);
}

static void many_poachers(const Scene *scene, Mission *mission)
{
    gang(scene, mission, 4);
    mission->target = locate_anywhere(scene);
}

static const MissionOutcome ivory_poachers[] = {
    {1, "surprised", .play = arrest},
    {6, "fight", .play = shoot_it_out},
    {0},
};

static void armed_poachers(const Scene *scene, Mission *mission)
{
    gang(scene, mission, 0);
    mission->muskets = scene_d6(scene, 2, "muskets", "followers with guns");
    mission->target = locate_anywhere(scene);
}

static const MissionOutcome gunmen[] = {
    {1, "ambush", .play = walk_into_ambush}, {2, "gone", .play = mission_move_on},
    {4, "fight", .play = shoot_it_out},      {5, "fled", mission_close, .points = 4, .gifts = 6},
    {6, "asleep", .play = arrest},           {0},
};

static void slavers_reported(const Scene *scene, Mission *mission)
{
    mission->rifles = 3;
    gang(scene, mission, 3);
    mission->target = locate_anywhere(scene);
}

static void surprise_slavers(const Scene *scene, Mission *mission)
{
    if (skirmish_test(scene, 2, skirmish_morale[TROOP_SIKH].major, "major")) {
        fight_and_arrest(scene, mission, SURPRISE_OF_THEM);
        return;
    }
    mission_event(scene, mission, "surrender");
    arrest(scene, mission);
}

static const MissionOutcome slavers[] = {
    {1, "ambush", .play = walk_into_ambush},
    {2, "gone", .play = mission_move_on},
    {4, "fight", .play = shoot_it_out},
    {6, "surprised", .play = surprise_slavers},
    {0},
};

static void villager_killed(const Scene *scene, Mission *mission)
{
    gang(scene, mission, 4);
    mission->target = atlas_stride(scene->post->site, NORTH, KILLERS_AWAY);
    scene->post->villagers = greater(0, scene->post->villagers - 1);
}

static void follow_north(const Scene *scene, Mission *mission)
{
    mission_move_to(scene, mission, atlas_stride(mission->target, NORTH, 1));
}

static void killers_escape(const Scene *scene, Mission *mission)
{
    scene_goodwill(scene, -2);
    mission_lose(scene, mission);
}

static const MissionOutcome killers[] = {
    {1, "ambush", .play = walk_into_ambush},
    {3, "tracks", .play = follow_north},
    {5, "fight", .play = shoot_it_out},
    {6, "betrayed", arrest, .goodwill = 1},
    {0},
};

static void caravan_reported(const Scene *scene, Mission *mission)
{
    gang(scene, mission, 5);
    mission->muskets = scene_d6(scene, 1, "muskets", "followers with guns");
    int below = scene_roll(scene, 10, "below");
    SCENE_NOTE(scene, "the meeting is %d squares below Ubonga", below);
    Square meeting = atlas_river(scene->post->site.column + below);
    mission->target = locate_anywhere(scene);
    mission_set_marching(scene, mission, meeting, atlas_distance(mission->target, meeting));
    mission->deadline += DAYS_LOADING;
}

/* At the river the caravan meets the Baluchis, whom the amount then counts. */
static void caravan_marches(const Scene *scene, Mission *mission)
{
    mission_march(scene, mission);
    if (mission->stage != STAGE_OPEN || !atlas_same(mission->target, mission->goal))
        return;
    mission->stage = STAGE_SECOND;
    mission->amount = scene_d6(scene, 8, "baluchis", "Baluchis");
    mission_event(scene, mission, "river");
}

static void stop_caravan(const Scene *scene, Mission *mission)
{
    Enemy enemy = mission_enemy(mission, SURPRISE_NONE);
    enemy.baluchis = lesser(mission->amount, MOST_WARRIORS);
    mission_event(scene, mission, "caught");
    Engagement battle = battle_in_field(scene, &enemy);
    if (!battle.won)
        return;
    scene->post->villagers = lesser(scene->post->villagers + FREED_WHO_SETTLE, MOST_VILLAGERS);
    json_put_int(mission_event(scene, mission, "freed"), "count", FREED_WHO_SETTLE);
    round_up(scene, mission, battle);
}

const Incident incident_patrols[] = {
    {16, "poachers", "Poachers", KIND_PATROL, .points = 15, .begin = few_poachers,
     .reach = mission_roll, .days = 16, .men = 10, .enemy = "poachers", .outcomes = ivory_poachers},
    {26, "slavers", "White slavers", KIND_PATROL, .points = 21, .begin = slavers_reported,
     .reach = mission_roll, .days = 16, .searching = 2, .men = 14, .enemy = "slavers",
     .outcomes = slavers},
    {36, "gunmen", "Poachers with guns", KIND_PATROL, .points = 18, .begin = armed_poachers,
     .reach = mission_roll, .days = 16, .searching = 2, .men = 12, .enemy = "poachers",
     .outcomes = gunmen},
    {56, "ivory", "The ivory gang", KIND_PATROL, .points = 18, .begin = many_poachers,
     .reach = mission_roll, .days = 16, .men = 12, .enemy = "poachers", .outcomes = ivory_poachers},
    {63, "killers", "A villager murdered", KIND_PATROL, .points = 15, .begin = villager_killed,
     .reach = mission_roll, .lapse = killers_escape, .days = 12, .searching = 2, .men = 12,
     .enemy = "poachers", .outcomes = killers},
    {64, "caravan", "The slave caravan", KIND_PATROL, .points = 27, .begin = caravan_reported,
     .reach = stop_caravan, .each_day = caravan_marches, .baluchis = true, .men = 14,
     .enemy = "slavers"},
    {0},
};
