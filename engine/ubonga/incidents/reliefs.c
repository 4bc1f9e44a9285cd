#include "engine/ubonga/incidents/reliefs.h"

#include "engine/ubonga/incidents/famine.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/incidents/mission_fights.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/roster_actions.h"

enum { DAYS_SICK_FROM_PLAGUE = 7 };

static void embassy_arrives(const Scene *scene, Mission *mission)
{
    mission_at_village(scene, mission);
    mission->amount = 10 * scene_d6(scene, 2, "rations", "tens of rations");
    mission_take_along(scene, mission, 1 + divide_up(mission->amount, PORTER_LOAD));
}

/* The embassy's own porters draw the food from the post, once they have an escort. */
static void load_embassy(const Scene *scene, Mission *mission)
{
    if (mission->stage != STAGE_OPEN || !party_on_mission(scene->post, mission->week))
        return;
    Scene post = *scene;
    post.party = NULL;
    mission->pledged = stock_spend(&post, GOOD_FOOD, mission->amount);
    mission->stage = STAGE_SECOND;
    mission_event(&post, mission, "loaded");
}

static void deliver_rations(const Scene *scene, Mission *mission)
{
    load_embassy(scene, mission);
    bool enough = mission->pledged >= mission->amount;
    mission_event(scene, mission, enough ? "fed" : "short");
    (enough ? mission_win : mission_lose)(scene, mission);
}

static void take_the_blame(const Scene *scene, Mission *mission)
{
    const Village *village = village_at(scene->post, mission->home);
    mission->spears = village ? village->warriors : 0;
    village_turn(scene, mission->home, ATTITUDE_HOSTILE);
    mission_close(scene, mission);
    mission_defend(scene, mission);
}

static void gain_porters(const Scene *scene, Mission *mission)
{
    int porters = scene_d6(scene, 1, "porters", "porters");
    scene_tell(scene, "porters_join", roster_recruit(scene, RANK_PORTER, porters));
    mission_win(scene, mission);
}

static const MissionOutcome sick_chief[] = {
    {1, "blamed", .play = take_the_blame}, {2, "dies", mission_close, .points = 4},
    {3, "lingers", .play = NULL},          {5, "recovers", .play = mission_win},
    {6, "grateful", .play = gain_porters}, {0},
};

static void treat_chief(const Scene *scene, Mission *mission)
{
    if (stock_spend(scene, GOOD_MEDICINE, 1)) {
        mission_roll(scene, mission);
        return;
    }
    mission_event(scene, mission, "untreated");
    mission_lose(scene, mission);
}

static void catch_plague(const Scene *scene, Mission *mission)
{
    Squad squad = roster_fit(scene->post, scene_place(scene), RANK_PRIVATE, RANK_PORTER);
    int sick = lesser(scene_d6(scene, 1, "caught", "of the party fall sick"), squad.count);
    for (int i = 0; i < sick; i++)
        roster_sicken(squad.men[i * squad.count / sick], DAYS_SICK_FROM_PLAGUE);
    json_put_int(mission_event(scene, mission, "caught"), "count", sick);
}

/* The amount is of medicine. */
static const MissionOutcome epidemic[] = {
    {2, "few", .amount = 1},
    {4, "many", .amount = 2},
    {5, "half", .points = 3, .amount = 4},
    {6, "plague", catch_plague, .points = 3, .amount = 4},
    {0},
};

static void treat_village(const Scene *scene, Mission *mission)
{
    int needed = mission_consult(scene, mission, 0)->amount;
    bool enough = stock_spend(scene, GOOD_MEDICINE, needed) == needed;
    const Village *village = village_at(scene->post, mission->home);
    Json *event = mission_event(scene, mission, enough ? "cured" : "untreated");
    json_put_int(event, "medicine", needed);
    json_put_int(event, "population", village ? village_population(village) : 0);
    (enough ? mission_win : mission_lose)(scene, mission);
}

static void locusts_descend(const Scene *scene, Mission *mission)
{
    mission_at_village(scene, mission);
    mission->home = mission->target;
    mission->amount = 1000 * scene_d6(scene, 1, "food", "thousands of food");
    famine_seek_donor(scene, mission);
}

const Incident incident_reliefs[] = {
    {23, "embassy", "A hungry village", KIND_RELIEF, .points = 12, .begin = embassy_arrives,
     .reach = deliver_rations, .each_day = load_embassy, .days = 14, .local = true,
     .from_post = true, .men = 10},
    {31, "chief", "The sick chief", KIND_RELIEF, .points = 12, .begin = mission_at_village,
     .reach = treat_chief, .days = 12, .searching = 1, .local = true, .men = 10, .medicine = 2,
     .enemy = "warriors", .outcomes = sick_chief},
    {44, "epidemic", "A sick village", KIND_RELIEF, .points = 12, .begin = mission_at_village,
     .reach = treat_village, .days = 14, .local = true, .men = 10, .medicine = 4,
     .outcomes = epidemic},
    {52, "locusts", "Locusts", KIND_RELIEF, .points = 21, .begin = locusts_descend,
     .reach = famine_ask_donor, .each_day = famine_deliver_food, .lapse = mission_lose_village,
     .days = 35, .searching = 10, .local = true, .men = 10, .gifts = 12, .outcomes = famine_donors},
    {0},
};
