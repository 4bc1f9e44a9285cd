/* Food is bought from one village after another, and their porters bring it in instalments. */
#include "engine/ubonga/incidents/famine.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/party/party_actions.h"

enum { DONOR_WITHIN = 5, FOOD_FOR_A_GIFT = 500, FOOD_CARRIED_A_DAY = 500 };

static void mark_asked(const Scene *scene, const Mission *mission, Square square)
{
    Village *village = village_at(scene->post, square);
    if (village)
        village->asked_for = mission->week;
}

/* The nearest village that has not been asked, or else one that the guides know of. */
void famine_seek_donor(const Scene *scene, Mission *mission)
{
    Scene own = scene_within(scene, "donor");
    Square here = scene_square(&own);
    mark_asked(&own, mission, mission->target);
    const Village *nearest = village_nearest(own.post, here, mission->week);
    if (nearest && atlas_distance(nearest->square, here) <= DONOR_WITHIN) {
        mission->target = nearest->square;
        return;
    }
    int steps = scene_pick(&own, 3, "steps", "the squares to the next village") + 1;
    mission->target = village_report(&own, locate_near(&own, here, steps));
}

/* A donor gives `food` freely, and sells more for up to `amount` gifts. */
const MissionOutcome famine_donors[] = {
    {1, "bare", .amount = 0},
    {3, "little", .amount = 2},
    {5, "plenty", .amount = 4},
    {6, "generous", .food = 1000, .amount = 4},
    {0},
};

static const Incident asking = {52, "locusts", .outcomes = famine_donors};

void famine_ask_donor(const Scene *scene, Mission *mission)
{
    const MissionOutcome *outcome = incident_roll(scene, &asking, 0);
    int wanted = greater(0, mission->amount - mission->pledged);
    int price = divide_up(greater(0, wanted - outcome->food), FOOD_FOR_A_GIFT);
    int gifts = stock_spend(scene, GOOD_GIFTS, lesser(price, outcome->amount));
    int food = lesser(wanted, outcome->food + gifts * FOOD_FOR_A_GIFT);
    mission->pledged += food;
    Json *event = incident_event(scene, &asking, outcome->name);
    json_put_int(event, "gifts", gifts);
    json_put_int(event, "food", food);
    json_put_int(event, "wanted", wanted - food);
    if (food == wanted) {
        mission->stage = STAGE_PLEDGED;
        scene->party->mission = 0;
    } else if (stock_count(scene, GOOD_GIFTS) == 0) {
        scene_event(scene, "out_of_gifts");
        famine_seek_donor(scene, mission);
        party_turn_home(scene->post, scene->party);
    } else {
        famine_seek_donor(scene, mission);
        mission_put(scene_event(scene, "next_donor"), mission);
    }
}

void famine_deliver_food(const Scene *scene, Mission *mission)
{
    if (scene_has(scene, UBONGA_RUIN_ENDS_A_MISSION) && mission_wants_party(mission) &&
        village_is_ruin(scene->post, mission->target)) {
        famine_seek_donor(scene, mission);
        mission_put(scene_event(scene, "next_donor"), mission);
    }
    int food = lesser(lesser(mission->pledged, mission->amount), FOOD_CARRIED_A_DAY);
    mission->pledged -= food;
    mission->amount -= food;
    if (food > 0) {
        Json *event = scene_event(scene, "instalment");
        mission_put(event, mission);
        json_put_int(event, "food", food);
    }
    if (mission->amount == 0)
        mission_win(scene, mission);
}
