#include "engine/ubonga/incidents/wars.h"

#include "engine/ubonga/incidents/attacks.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/incidents/mission_fights.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/post/roster.h"

enum { KNOWN_UPTO = 2, NEARBY = 4, PRICE_OF_PEACE = 4, DAYS_BURNING = 2, GERMAN_FIRST_ROW = 11 };

/* For a parley: +1 if the party is the stronger, and +1 if Melville leads it. */
static int authority(const Scene *scene, const Mission *mission)
{
    Headcount count = roster_count(scene->post, scene_place(scene));
    int theirs = 2 * mission->rifles + mission->muskets + mission->spears;
    return (2 * count.fit_soldiers > theirs) + (count.fit[RANK_LIEUTENANT] > 0);
}

static void parley(const Scene *scene, Mission *mission)
{
    mission_consult(scene, mission, authority(scene, mission));
}

static void village_attacked(const Scene *scene, Mission *mission)
{
    mission->target = village_for_event(scene, KNOWN_UPTO);
    mission->muskets = scene_d6(scene, 1, "muskets", "raiders with guns");
    mission->spears = scene_d6(scene, 8, "spears", "raiders with spears");
}

static void follow_raiders(const Scene *scene, Mission *mission)
{
    if (mission->stage == STAGE_SECOND) {
        parley(scene, mission);
        return;
    }
    mission->stage = STAGE_SECOND;
    mission_event(scene, mission, "village");
    int steps = scene_d6(scene, 1, "steps", "squares to their camp");
    mission_move_to(scene, mission, locate_near(scene, mission->target, steps));
}

static const MissionOutcome raiders[] = {
    {1, "treachery", .play = mission_ambushed},
    {4, "defiance", .play = mission_battle},
    {5, "flight", .play = mission_move_on},
    {6, "surrender", mission_win, .food = 60},
    {0},
};

/* The village that the Baluchis fell on, or NULL. */
static const Village *village_raided(const Scene *scene)
{
    const Village *village = village_nearest(scene->post, scene->post->site, 0);
    if (village && atlas_distance(village->square, scene->post->site) <= NEARBY)
        return village;
    if (!scene_has(scene, UBONGA_RAIDERS_BURN_A_VILLAGE))
        return NULL;
    int steps = scene_pick(scene, NEARBY, "steps", "the squares to the village") + 1;
    return village_at(scene->post,
                      village_report(scene, locate_near(scene, scene->post->site, steps)));
}

/* The amount counts the Baluchis. */
static void baluchis_raid(const Scene *scene, Mission *mission)
{
    mission->amount = scene_d6(scene, 10, "baluchis", "Baluchis");
    mission->target = atlas_river(scene->post->site.column + 2);
    const Village *village = village_raided(scene);
    if (village)
        village_turn(scene, village->square, ATTITUDE_RUINED);
}

static void fight_baluchis(const Scene *scene, Mission *mission, int count, Surprise surprise)
{
    Enemy enemy = {.name = "Baluchis", .surprise = surprise};
    enemy.baluchis = lesser(count, MOST_WARRIORS);
    if (battle_in_field(scene, &enemy).won)
        mission_win(scene, mission);
}

static void search_downstream(const Scene *scene, Mission *mission)
{
    (void)scene;
    mission->target = atlas_river(mission->target.column + 1);
}

static void meet_column(const Scene *scene, Mission *mission)
{
    fight_baluchis(scene, mission, mission->amount, SURPRISE_NONE);
}

static void ambush_column(const Scene *scene, Mission *mission)
{
    fight_baluchis(scene, mission, mission->amount, SURPRISE_OF_THEM);
}

static void seize_boats(const Scene *scene, Mission *mission)
{
    fight_baluchis(scene, mission, scene_d6(scene, 2, "guards", "guards"), SURPRISE_OF_THEM);
}

static const MissionOutcome dhows[] = {
    {3, "nothing", .play = search_downstream},
    {4, "column", .play = meet_column},
    {5, "boats", .play = seize_boats},
    {6, "unawares", .play = ambush_column},
    {0},
};

static void invaders_enter(const Scene *scene, Mission *mission)
{
    mission->target = locate_on_edge(scene);
    mission->muskets = scene_d6(scene, 1, "muskets", "warriors with guns");
    mission->spears = scene_d6(scene, 7, "spears", "warriors with spears");
    mission_set_marching(scene, mission, scene->post->site,
                         atlas_distance(mission->target, scene->post->site));
}

static void buy_peace(const Scene *scene, Mission *mission)
{
    bool paid = stock_count(scene, GOOD_GIFTS) >= PRICE_OF_PEACE;
    json_put_int(mission_event(scene, mission, paid ? "paid" : "unpaid"), "gifts", PRICE_OF_PEACE);
    stock_spend(scene, GOOD_GIFTS, paid ? PRICE_OF_PEACE : 0);
    (paid ? mission_win : mission_attacked)(scene, mission);
}

static void invaders_attack(const Scene *scene, Mission *mission)
{
    Enemy enemy = mission_enemy(mission, SURPRISE_NONE);
    mission_lose(scene, mission);
    incident_assault(scene, &enemy, (Alarm){.alerted = true, .barricades = true});
}

static const MissionOutcome invaders[] = {
    {3, "charge", .play = mission_attacked},
    {5, "bargain", .play = buy_peace},
    {6, "settle", .play = mission_win_friends},
    {0},
};

static void war_band_reported(const Scene *scene, Mission *mission)
{
    const Village *nearest = village_nearest(scene->post, scene->post->site, 0);
    mission->home = nearest ? nearest->square
                            : village_report(scene, locate_near(scene, scene->post->site, NEARBY));
    mission->spears = scene_d6(scene, 8, "spears", "warriors with spears");
    int days = scene_d6(scene, 2, "days", "days away");
    mission->target =
        atlas_stride(mission->home, atlas_direction(scene->post->site, mission->home), days);
    mission_set_marching(scene, mission, mission->home, days);
}

static void head_off(const Scene *scene, Mission *mission)
{
    mission_event(scene, mission, "met");
    mission_attacked(scene, mission);
}

/* The amount is the column at which they came in, and so will leave. */
static void germans_enter(const Scene *scene, Mission *mission)
{
    Square last = {MAP_COLUMNS, MAP_ROWS};
    mission->home =
        village_report(scene, locate_within(scene, (Square){1, GERMAN_FIRST_ROW}, last));
    mission->amount = scene_pick(scene, MAP_COLUMNS, "entry", "their column of entry") + 1;
    mission->target = (Square){mission->amount, MAP_ROWS};
    mission->rifles = scene_d6(scene, 2, "askari", "askari, on top of 6 and two leaders") + 8;
    int days = atlas_distance(mission->target, mission->home);
    mission_set_marching(scene, mission, mission->home, days);
    mission->deadline += DAYS_BURNING + 1 + days;
}

static void germans_march(const Scene *scene, Mission *mission)
{
    mission_march(scene, mission);
    if (mission->stage != STAGE_OPEN || scene_date(scene) <= mission->arrival + DAYS_BURNING)
        return;
    Square border = {clamp(mission->amount, 1, MAP_COLUMNS), MAP_ROWS};
    mission->stage = STAGE_SECOND;
    mission_set_marching(scene, mission, border, atlas_distance(mission->target, border));
    mission_event(scene, mission, "burn");
    village_turn(scene, mission->home, ATTITUDE_RUINED);
}

static void confront_germans(const Scene *scene, Mission *mission)
{
    if (mission->stage == STAGE_OPEN) {
        parley(scene, mission);
        return;
    }
    mission_event(scene, mission, "protest");
    mission_close(scene, mission);
}

static void halt_germans(const Scene *scene, Mission *mission)
{
    (void)scene;
    ubonga_count(&mission->arrival, 1);
    ubonga_count(&mission->deadline, 1);
}

static const MissionOutcome germans[] = {
    {2, "fire", .play = mission_attacked},
    {4, "halt", .play = halt_germans},
    {6, "withdraw", .play = mission_win},
    {0},
};

const Incident incident_wars[] = {
    {24, "raiders", "A village raided", KIND_WAR, .points = 24, .begin = village_attacked,
     .reach = follow_raiders, .days = 18, .searching = 6, .local = true, .men = 14,
     .enemy = "raiders", .parleys = true, .outcomes = raiders},
    {42, "dhows", "Baluchi raiders", KIND_WAR, .points = 24, .begin = baluchis_raid,
     .reach = mission_roll, .days = 12, .searching = 4, .baluchis = true, .men = 14,
     .outcomes = dhows},
    {43, "invaders", "Invaders", KIND_WAR, .points = 18, .begin = invaders_enter, .reach = parley,
     .each_day = mission_march, .lapse = invaders_attack, .men = 14, .gifts = PRICE_OF_PEACE,
     .enemy = "warriors", .parleys = true, .outcomes = invaders},
    {65, "warband", "A war band", KIND_WAR, .points = 21, .begin = war_band_reported,
     .reach = head_off, .each_day = mission_march, .lapse = mission_lose_village, .local = true,
     .men = 14, .enemy = "warriors"},
    {66, "germans", "The Germans", KIND_WAR, .points = 24, .begin = germans_enter,
     .reach = confront_germans, .each_day = germans_march, .local = true, .burns = true, .men = 14,
     .enemy = "Germans", .parleys = true, .outcomes = germans},
    {0},
};
