#include "engine/ubonga/incidents/disasters.h"

#include "engine/ubonga/incidents/famine.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/plan.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/roster_actions.h"

enum {
    FLOODED_FOOD_A_PIP = 10,
    FATAL_HEART_FROM = 9,
    FIREFIGHTERS_FOR_A_POINT = 10,
    FIREFIGHTERS_FOR_A_RISK = 5,
    DAYS_SICK_IF_SAVED = 21,
};

static void flood(const Scene *scene, Mission *mission)
{
    Outpost *post = scene->post;
    int boats = stock_spend(scene, GOOD_BOATS, scene_d6(scene, 1, "boats", "boats lost"));
    int food = stock_spend(scene, GOOD_FOOD,
                           FLOODED_FOOD_A_PIP * scene_d6(scene, 1, "food", "tens of food lost"));
    int villagers = 0;
    if (scene_chance(scene, 6, 1, "villagers drown", "village"))
        villagers = lesser(scene_d6(scene, 1, "villagers", "villagers lost"), post->villagers);
    post->villagers -= villagers;
    post->has_pier = false;
    post->progress[DETAIL_PIER] = 0;

    Json *event = incident_event(scene, mission->incident, "begins");
    json_put_int(event, "boats", boats);
    json_put_int(event, "food", food);
    json_put_int(event, "villagers", villagers);
    if (!scene_chance(scene, 6, 1, "a private drowns", "private"))
        return;
    Man *man = roster_pick(scene, RANK_PRIVATE, RANK_PRIVATE, "who");
    if (man) {
        roster_kill(scene, man);
        roster_event(scene, "flood_drowns", man);
    }
}

/* For a sergeant, a corporal or Melville: the days that he is sick, or none if it kills. */
static const MissionOutcome river_fever[] = {
    {2, "fatal", .amount = 0},
    {6, "grave", .amount = 14},
    {12, "mild", .amount = 5},
    {0},
};

static const MissionOutcome blackwater_fever[] = {
    {2, "fatal", .amount = 0},
    {5, "relapsing", .amount = 21},
    {9, "grave", .amount = 10},
    {12, "mild", .amount = 3},
    {0},
};

static void catch_fever(const Scene *scene, const Incident *incident, Card card)
{
    bool numbered = card.value != CARD_ACE && card.value < CARD_JACK;
    Man *man = NULL;
    if (numbered)
        man = roster_pick(scene, RANK_PRIVATE, RANK_PRIVATE, "who");
    else if (card.value == CARD_ACE)
        man = roster_pick(scene, RANK_LIEUTENANT, RANK_LIEUTENANT, "who");
    else
        man = roster_pick(scene, RANK_SERGEANT, RANK_CORPORAL, "who");
    if (!man)
        return;
    int days = card.heart && card.value >= FATAL_HEART_FROM ? 0 : card.value;
    if (!numbered)
        days = incident_roll(scene, incident, 0)->amount;
    /* The printed cards kill outright; medicine helps only on the lost table. */
    bool saved = !numbered && days == 0 && roster_dose(scene, man);
    if (saved)
        days = DAYS_SICK_IF_SAVED;
    if (days == 0)
        roster_kill(scene, man);
    else
        roster_sicken(man, days);
    Json *event = roster_event(scene, "fever_case", man);
    json_put_int(event, "days", days);
    json_put_bool(event, "saved", saved);
}

static void fever(const Scene *outer, Mission *mission)
{
    incident_event(outer, mission->incident, "begins");
    int pack[CARDS_IN_PACK];
    for (int i = 0; i < CARDS_IN_PACK; i++)
        pack[i] = i + 1;
    int cards = scene_d6(outer, 1, "cards", "cards to draw");
    for (int drawn = 0; drawn < cards; drawn++) {
        Scene scene = scene_within(outer, "case%d", drawn + 1);
        int left = CARDS_IN_PACK - drawn;
        int place = scene_roll(&scene, left, "card") - 1;
        Card card = scene_card(pack[place]);
        SCENE_NOTE(&scene, "the %s of %s", card.value_name, card.suit_name);
        pack[place] = pack[left - 1];
        catch_fever(&scene, mission->incident, card);
    }
}

static void burn_village(const Scene *scene, Mission *mission, int share)
{
    scene->post->villagers -= scene->post->villagers / share;
    scene->post->progress[DETAIL_GARDEN] = 0;
    scene->post->progress[DETAIL_TOWER] = 0;
    mission->home = scene->post->site;
    mission->target = scene->post->site;
    famine_seek_donor(scene, mission);
}

static void burn_everything(const Scene *scene, Mission *mission)
{
    stock_spend(scene, GOOD_FOOD, stock_count(scene, GOOD_FOOD) / 2);
    scene->post->progress[DETAIL_BARRACKS] = 0;
    scene->post->progress[DETAIL_STOCKADE] /= 2;
    burn_village(scene, mission, 4);
}

static void burn_half(const Scene *scene, Mission *mission)
{
    burn_village(scene, mission, 8);
}

static void scorch(const Scene *scene, Mission *mission)
{
    (void)mission;
    stock_spend(scene, GOOD_FOOD, stock_count(scene, GOOD_FOOD) / 10);
}

static const MissionOutcome fires[] = {
    {1, "total", burn_everything, .amount = 6000},
    {3, "half", burn_half, .amount = 3000},
    {6, "scorched", .play = scorch},
    {10, "saved", .points = 4, .goodwill = 1},
    {0},
};

/* Porters are sent first, then soldiers from the most junior up. */
static Squad firefighters(const Scene *scene)
{
    Squad all = roster_fit(scene->post, AT_POST, RANK_SERGEANT, RANK_PORTER);
    Squad squad = {0};
    while (all.count > 0 && squad.count < scene->plan->responses[KIND_FIRE].men)
        squad.men[squad.count++] = all.men[--all.count];
    return squad;
}

static void fire(const Scene *scene, Mission *mission)
{
    const Incident *incident = mission->incident;
    int direction = scene_roll(scene, DIRECTIONS, "wind");
    SCENE_NOTE(scene, "the fire comes from the %s", atlas_compass[direction]);
    Squad squad = firefighters(scene);
    Json *event = incident_event(scene, incident, "alarm");
    json_put_string(event, "direction", atlas_compass[direction]);
    json_put_int(event, "count", squad.count);

    for (int five = 0; five < squad.count / FIREFIGHTERS_FOR_A_RISK; five++) {
        Scene own = scene_within(scene, "five%d", five + 1);
        if (!scene_chance(&own, 6, 1, "one of five firefighters is hurt", "casualty"))
            continue;
        int which = scene_pick(&own, FIREFIGHTERS_FOR_A_RISK, "who", "which man");
        roster_injure(&own, squad.men[five * FIREFIGHTERS_FOR_A_RISK + which]);
    }
    const MissionOutcome *outcome = fires;
    if (squad.count >= FEWEST_FIREFIGHTERS)
        outcome = incident_roll(scene, incident,
                                (squad.count - FEWEST_FIREFIGHTERS) / FIREFIGHTERS_FOR_A_POINT);
    json_put_int(incident_event(scene, incident, outcome->name), "points", outcome->points);
    scene_merit(scene, outcome->points);
    scene_goodwill(scene, outcome->goodwill);
    mission->amount = outcome->amount;
    if (outcome->play)
        outcome->play(scene, mission);
}

static void ubonga_starves(const Scene *scene, Mission *mission)
{
    scene->post->villagers /= 2;
    scene_goodwill(scene, -2);
    mission_lose(scene, mission);
}

const Incident incident_disasters[] = {
    {11, "flood", "Flood", KIND_NONE, .begin = flood},
    {14, "fever", "River fever", KIND_NONE, .begin = fever, .dice = 2, .outcomes = river_fever},
    {35, "blackwater", "Blackwater fever", KIND_NONE, .begin = fever, .dice = 2,
     .outcomes = blackwater_fever},
    {41, "fire", "Forest fire", KIND_RELIEF, .points = 24, .begin = fire, .reach = famine_ask_donor,
     .each_day = famine_deliver_food, .lapse = ubonga_starves, .days = 35, .searching = 12,
     .men = 10, .gifts = 12, .sides = 10, .outcomes = fires},
    {0},
};
