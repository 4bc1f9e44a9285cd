#include "engine/ubonga/incidents/rescues.h"

#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/incidents/mission_fights.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/land/village_actions.h"

enum { FAMILY = 4, HOSTAGE_WITHIN = 10 };

static void lost_at_random(const Scene *scene, Mission *mission)
{
    mission->target = locate_anywhere(scene);
}

static void bring_survivors(const Scene *scene, Mission *mission)
{
    mission_bring_home(scene, mission, scene_d6(scene, 1, "survivors", "survivors"));
}

static void lift_siege(const Scene *scene, Mission *mission)
{
    mission->spears = scene_d6(scene, 4, "spears", "besiegers");
    if (mission_fight(scene, mission, SURPRISE_OF_THEM).won)
        bring_survivors(scene, mission);
}

static void copy_maps(const Scene *scene, Mission *mission)
{
    explore_around(scene, 2);
    bring_survivors(scene, mission);
}

static const MissionOutcome expedition[] = {
    {1, "dead", mission_close, .points = 4, .gifts = 3},
    {2, "gone", .play = mission_move_on},
    {3, "besieged", .play = lift_siege},
    {5, "starving", .play = bring_survivors},
    {6, "mapping", .play = copy_maps},
    {0},
};

static void hostage_taken(const Scene *scene, Mission *mission)
{
    mission->target =
        locate_within(scene, (Square){1, 1}, (Square){HOSTAGE_WITHIN, HOSTAGE_WITHIN});
    mission->spears = scene_d6(scene, 8, "spears", "warriors");
    Village *village = village_found(scene, mission->target, PEOPLE_OTHER);
    if (village) {
        village->warriors = mission->spears;
        village->attitude = ATTITUDE_HOSTILE;
    }
}

static void storm_village(const Scene *scene, Mission *mission)
{
    Engagement battle = mission_fight(scene, mission, SURPRISE_NONE);
    mission->spears -= battle.enemy_killed;
    Village *village = village_at(scene->post, mission->home);
    if (village)
        village->warriors = mission->spears;
    if (battle.won)
        mission_bring_home(scene, mission, 1);
}

static const MissionOutcome hostage[] = {
    {1, "dead", mission_close, .points = 4},
    {3, "refused", .play = storm_village},
    {5, "dear", .amount = 6},
    {6, "cheap", .amount = 2},
    {0},
};

static void treat_with_chief(const Scene *scene, Mission *mission)
{
    int ransom = mission_consult(scene, mission, 0)->amount;
    if (ransom == 0)
        return;
    bool paid = stock_count(scene, GOOD_GIFTS) >= ransom;
    json_put_int(mission_event(scene, mission, paid ? "ransomed" : "unpaid"), "gifts", ransom);
    if (!paid) {
        storm_village(scene, mission);
        return;
    }
    stock_spend(scene, GOOD_GIFTS, ransom);
    village_turn(scene, mission->home, ATTITUDE_INHOSPITABLE);
    mission_bring_home(scene, mission, 1);
}

static void bring_family(const Scene *scene, Mission *mission)
{
    mission_bring_home(scene, mission, FAMILY);
}

static void nurse_family(const Scene *scene, Mission *mission)
{
    if (stock_spend(scene, GOOD_MEDICINE, 1)) {
        bring_family(scene, mission);
        return;
    }
    mission_event(scene, mission, "untreated");
    mission_lose(scene, mission);
}

static const MissionOutcome outcasts[] = {
    {1, "dead", mission_close, .points = 4},       {2, "gone", .play = mission_move_on},
    {3, "fevered", .play = nurse_family},          {5, "found", .play = bring_family},
    {6, "sheltered", .play = mission_win_friends}, {0},
};

const Incident incident_rescues[] = {
    {22, "expedition", "The lost expedition", KIND_RESCUE, .points = 15, .begin = lost_at_random,
     .reach = mission_roll, .days = 14, .searching = 3, .men = 10, .enemy = "warriors",
     .outcomes = expedition},
    {45, "hostage", "The hostage", KIND_RESCUE, .points = 21, .begin = hostage_taken,
     .reach = treat_with_chief, .days = 21, .men = 12, .gifts = 6, .enemy = "warriors",
     .outcomes = hostage},
    {53, "outcasts", "The outcast family", KIND_RESCUE, .points = 15, .begin = lost_at_random,
     .reach = mission_roll, .days = 14, .searching = 3, .men = 10, .medicine = 1,
     .outcomes = outcasts},
    {0},
};
