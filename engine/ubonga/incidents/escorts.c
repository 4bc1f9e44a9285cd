#include "engine/ubonga/incidents/escorts.h"

#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/incidents/mission_fights.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/land/village_actions.h"

enum { MISSIONARIES = 2, CATTLE_FOR_ONE_PAID = 6, FOOD_IN_A_COW = 30 };

static void missionaries_arrive(const Scene *scene, Mission *mission)
{
    mission->amount = scene_d6(scene, 2, "porters", "porters of their own");
    mission_take_along(scene, mission, MISSIONARIES + mission->amount);
    mission->target = village_for_event(scene, 0);
}

static int missionaries_left(const Mission *mission)
{
    return mission->passengers ? mission->passengers : MISSIONARIES;
}

static void bring_missionaries_back(const Scene *scene, Mission *mission)
{
    village_turn(scene, mission->home, ATTITUDE_INHOSPITABLE);
    mission_bring_home(scene, mission, missionaries_left(mission));
}

static void fight_for_missionaries(const Scene *scene, Mission *mission)
{
    const Village *village = village_at(scene->post, mission->home);
    mission->spears = village ? village->warriors : 0;
    village_turn(scene, mission->home, ATTITUDE_HOSTILE);
    if (mission_defend(scene, mission).won)
        mission_bring_home(scene, mission, missionaries_left(mission));
}

static void settle_missionaries(const Scene *scene, Mission *mission)
{
    mission_win(scene, mission);
    village_turn(scene, mission->home, ATTITUDE_FRIENDLY);
}

static void found_station(const Scene *scene, Mission *mission)
{
    explore_around(scene, 1);
    settle_missionaries(scene, mission);
}

static const MissionOutcome missionaries[] = {
    {1, "attacked", .play = fight_for_missionaries},
    {2, "refused", .play = bring_missionaries_back},
    {5, "welcomed", .play = settle_missionaries},
    {6, "honoured", found_station, .points = 3},
    {0},
};

static void daughter_arrives(const Scene *scene, Mission *mission)
{
    mission_take_along(scene, mission, 1);
    mission->target = locate_anywhere(scene);
}

static void bring_daughter_back(const Scene *scene, Mission *mission)
{
    mission_bring_home(scene, mission, 1);
}

static void bring_both_back(const Scene *scene, Mission *mission)
{
    mission_bring_home(scene, mission, 2);
}

static void fight_for_father(const Scene *scene, Mission *mission)
{
    mission->spears = scene_d6(scene, 4, "spears", "captors");
    if (mission_fight(scene, mission, SURPRISE_NONE).won)
        bring_both_back(scene, mission);
}

static void chart_city(const Scene *scene, Mission *mission)
{
    explore_around(scene, 1);
    bring_both_back(scene, mission);
}

static const MissionOutcome lost_city[] = {
    {2, "grave", .play = bring_daughter_back},
    {5, "clue", .play = mission_move_on},
    {7, "captive", fight_for_father, .points = 3},
    {9, "alive", bring_both_back, .points = 3},
    {10, "found", chart_city, .points = 15, .gifts = 10},
    {0},
};

static void prospectors_arrive(const Scene *scene, Mission *mission)
{
    mission->amount = scene_d6(scene, 2, "prospectors", "prospectors");
    mission_take_along(scene, mission, mission->amount);
    mission->target = locate_on_edge(scene);
}

static void be_robbed(const Scene *scene, Mission *mission)
{
    stock_spend(scene, GOOD_ROUNDS, stock_count(scene, GOOD_ROUNDS) / 2);
    mission_win(scene, mission);
}

static const MissionOutcome prospectors[] = {
    {1, "thieves", .play = be_robbed},
    {2, "brawl", mission_win, .goodwill = -2},
    {5, "pay", mission_win, .gifts = 4},
    {6, "gold", mission_win, .points = 6, .gifts = 8},
    {0},
};

static void king_arrives(const Scene *scene, Mission *mission)
{
    mission_take_along(scene, mission, 1);
    mission->target = locate_on_edge(scene);
}

static void fight_usurpers(const Scene *scene, Mission *mission)
{
    mission->spears = scene_d6(scene, 4, "spears", "rebels");
    mission_attacked(scene, mission);
}

static const MissionOutcome king[] = {
    {1, "rebels", .play = fight_usurpers},
    {2, "waits", .play = NULL},
    {5, "met", .play = mission_win},
    {6, "grateful", mission_win, .gifts = 10, .food = 100},
    {0},
};

/* Without a boat to guide them, some of the cattle are swept away. */
static void herders_arrive(const Scene *scene, Mission *mission)
{
    int herders = scene_d6(scene, 3, "herders", "herders");
    int cattle = scene_d6(scene, 6, "cattle", "cattle");
    int drowned = 0;
    if (stock_count(scene, GOOD_BOATS) == 0)
        drowned = scene_d6(scene, 1, "drowned", "cattle drowned");
    mission_take_along(scene, mission, herders);
    mission->amount = cattle - drowned;
    mission->target = village_report(
        scene, locate_within(scene, (Square){1, MAP_ROWS}, (Square){MAP_COLUMNS, MAP_ROWS}));
    Json *event = incident_event(scene, mission->incident, "cross");
    json_put_int(event, "herders", herders);
    json_put_int(event, "cattle", cattle);
    json_put_int(event, "drowned", drowned);
}

static void herders_pay(const Scene *scene, Mission *mission)
{
    int food = mission->amount / CATTLE_FOR_ONE_PAID * FOOD_IN_A_COW;
    stock_gain(scene, GOOD_FOOD, food);
    json_put_int(mission_event(scene, mission, "home"), "food", food);
    mission_win(scene, mission);
}

const Incident incident_escorts[] = {
    {12, "missionaries", "Missionaries", KIND_ESCORT, .points = 12, .begin = missionaries_arrive,
     .reach = mission_roll, .days = 18, .settles = true, .from_post = true, .men = 10,
     .enemy = "warriors", .outcomes = missionaries},
    {25, "city", "The lost explorer", KIND_ESCORT, .points = 15, .begin = daughter_arrives,
     .reach = mission_roll, .days = 21, .searching = 3, .from_post = true, .men = 10,
     .enemy = "warriors", .sides = 10, .outcomes = lost_city},
    {32, "prospectors", "Prospectors", KIND_ESCORT, .points = 15, .begin = prospectors_arrive,
     .reach = mission_roll, .days = 18, .from_post = true, .men = 10, .outcomes = prospectors},
    {33, "king", "The King of Timboli", KIND_ESCORT, .points = 24, .begin = king_arrives,
     .reach = mission_roll, .days = 28, .searching = 1, .from_post = true, .vital = true, .men = 12,
     .enemy = "rebels", .outcomes = king},
    {55, "herders", "Herders", KIND_ESCORT, .points = 12, .begin = herders_arrive,
     .reach = herders_pay, .days = 18, .local = true, .from_post = true, .men = 10},
    {0},
};
