#include "engine/ubonga/incidents/attacks.h"

#include "engine/ubonga/plan.h"
#include "engine/ubonga/post/work.h"

enum { POINTS_FOR_HOLDING = 6, AMBUSHED_PRIVATES = 5, AMBUSH_BEYOND = 24, LOOT_A_PIP = 20 };

enum { UNIT_AT_POST, UNIT_AT_VILLAGE, UNIT_AT_STORES, UNIT_AIMS };

static const MissionOutcome night_raiders[] = {
    {3, "post", .amount = 0},
    {5, "village", .amount = 0},
    {6, "stores", .amount = 0},
    {0},
};

static void hold(const Scene *scene)
{
    scene_merit(scene, POINTS_FOR_HOLDING);
    if (scene->post->fate != FATE_IN_COMMAND)
        return;
    scene_tell(scene, "held", POINTS_FOR_HOLDING);
    turn_event(scene->turn, "news_of_defence", TOLD_AS_NEWS, scene->seat);
}

void incident_assault(const Scene *scene, const Enemy *enemy, Alarm alarm)
{
    if (battle_at_post(scene, enemy, alarm).won)
        hold(scene);
    else
        scene_defeat(scene, FATE_OVERRUN);
}

/* Raiders who beat the garrison take a quarter of the stores, and go. */
static Engagement raid(const Scene *scene, const Enemy *enemy, Alarm alarm)
{
    Engagement battle = battle_at_post(scene, enemy, alarm);
    if (battle.won && !battle.boats_taken)
        hold(scene);
    if (battle.won)
        return battle;
    Json *event = scene_event(scene, "sacked");
    for (Good good = 0; good < GOOD_BOATS; good++)
        json_put_int(event, ubonga_goods[good],
                     stock_spend(scene, good, stock_count(scene, good) / 4));
    scene_goodwill(scene, -1);
    return battle;
}

static Enemy mbeechi(int muskets)
{
    return (Enemy){.name = "Mbeechi", .troop = TROOP_MBEECHI, .muskets = muskets};
}

static void announce(const Scene *scene, const Mission *mission, const Enemy *enemy)
{
    json_put_int(incident_event(scene, mission->incident, "begins"), "count", enemy_size(enemy));
}

static void dawn_attack(const Scene *scene, Mission *mission)
{
    Enemy enemy = mbeechi(scene_d6(scene, 5, "muskets", "Mbeechi"));
    announce(scene, mission, &enemy);
    incident_assault(scene, &enemy, (Alarm){.alerted = battle_warning(scene), .asleep = true});
}

static void baluchi_attack(const Scene *scene, Mission *mission)
{
    Enemy enemy = {.name = "Baluchis", .baluchis = scene_d6(scene, 10, "baluchis", "Baluchis")};
    announce(scene, mission, &enemy);
    incident_assault(scene, &enemy, (Alarm){.alerted = true});
}

static void raid_village(const Scene *scene, const Incident *incident, int raiders)
{
    Enemy enemy = mbeechi(raiders);
    int sally = scene->plan->responses[KIND_RAID].men;
    if (sally > 0 && battle_in_village(scene, &enemy, sally).won) {
        incident_event(scene, incident, "foiled");
        scene_goodwill(scene, 1);
        return;
    }
    int taken = lesser(scene_d6(scene, 2, "taken", "villagers taken"), scene->post->villagers);
    scene->post->villagers -= taken;
    scene_goodwill(scene, -2);
    json_put_int(incident_event(scene, incident, "captives"), "count", taken);
}

static void raid_stores(const Scene *scene, const Incident *incident, bool warned)
{
    int stolen = 0;
    if (!warned && !work_is_built(scene->post, DETAIL_STOCKADE))
        stolen = stock_spend(scene, GOOD_FOOD,
                             LOOT_A_PIP * scene_d6(scene, 3, "loot", "twenties of food"));
    json_put_int(incident_event(scene, incident, "theft"), "food", stolen);
}

static void night_raid(const Scene *scene, Mission *mission)
{
    const Incident *incident = mission->incident;
    Enemy all = mbeechi(scene_d6(scene, 5, "muskets", "Mbeechi"));
    announce(scene, mission, &all);
    bool warned = battle_warning(scene);
    int raiders[UNIT_AIMS] = {0};
    for (int unit = 1, left = all.muskets; left > 0; unit++) {
        Scene own = scene_within(scene, "unit%d", unit);
        int size = lesser(left, scene_d6(&own, 2, "size", "raiders in the unit"));
        raiders[incident_roll(&own, incident, 0) - night_raiders] += size;
        left -= size;
    }
    for (int aim = 0; aim < UNIT_AIMS; aim++) {
        if (raiders[aim] == 0 || scene->post->fate != FATE_IN_COMMAND)
            continue;
        json_put_int(incident_event(scene, incident, night_raiders[aim].name), "count",
                     raiders[aim]);
        Enemy enemy = mbeechi(raiders[aim]);
        if (aim == UNIT_AT_POST)
            raid(scene, &enemy, (Alarm){.alerted = warned, .asleep = true, .at_night = true});
        else if (aim == UNIT_AT_VILLAGE)
            raid_village(scene, incident, raiders[aim]);
        else
            raid_stores(scene, incident, warned);
    }
}

static void ambush(const Scene *scene, Mission *mission)
{
    Enemy enemy = mbeechi(scene_d6(scene, 5, "muskets", "Mbeechi"));
    announce(scene, mission, &enemy);
    Alarm alarm = {
        .alerted = true,
        .asleep = true,
        .caught_outside = AMBUSHED_PRIVATES,
        .inches = AMBUSH_BEYOND + scene_d6(scene, 5, "inches", "inches out, on top of 24"),
        .sally = scene->plan->responses[KIND_RAID].men,
    };
    raid(scene, &enemy, alarm);
}

static void boat_raid(const Scene *scene, Mission *mission)
{
    Enemy enemy = mbeechi(scene_d6(scene, 8, "muskets", "Mbeechi"));
    announce(scene, mission, &enemy);
    Engagement battle = raid(scene, &enemy, (Alarm){.alerted = true, .for_boats = true});
    int taken = stock_spend(scene, GOOD_BOATS, battle.won ? battle.boats_taken : MOST_STOCK);
    if (taken > 0)
        json_put_int(incident_event(scene, mission->incident, "taken"), "count", taken);
}

static void combined_attack(const Scene *scene, Mission *mission)
{
    Enemy enemy = mbeechi(scene_d6(scene, 6, "muskets", "Mbeechi with guns"));
    enemy.name = "Mbeechi and Baluchis";
    enemy.spears = scene_d6(scene, 6, "spears", "Mbeechi with spears");
    enemy.baluchis = scene_d6(scene, 6, "baluchis", "Baluchis");
    announce(scene, mission, &enemy);
    incident_assault(scene, &enemy, (Alarm){.alerted = true, .barricades = true});
}

const Incident incident_attacks[] = {
    {13, "dawn", "Mbeechi attack at dawn", KIND_NONE, .begin = dawn_attack},
    {21, "landing", "Baluchi attack", KIND_NONE, .begin = baluchi_attack},
    {34, "night", "Night raid", KIND_RAID, .begin = night_raid, .outcomes = night_raiders},
    {54, "ambush", "Mbeechi ambush", KIND_RAID, .begin = ambush},
    {61, "boats", "Raid on the boats", KIND_NONE, .begin = boat_raid},
    {62, "combined", "Combined attack", KIND_NONE, .begin = combined_attack},
    {0},
};
