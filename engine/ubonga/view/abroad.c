/* What the templates show of parties and missions. */
#include "engine/ubonga/view/abroad.h"

#include "engine/ubonga/incidents/deadline.h"
#include "engine/ubonga/incidents/famine.h"
#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/trek.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/party/fitness.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/view/goods.h"

static void put_party(Json *entry, const Desk *desk, const Outpost *post, const Party *party)
{
    Headcount count = roster_count(post, party->number);
    int date = directive_date(desk->game);
    int days = party_days_in_all(post, party, date);
    Square bound = party_destination(post, party, date);
    const Man *leader = roster_senior(post, party->number);
    json_put_string(entry, "name", party->name);
    json_put_format(entry, "letter", "%c", party_letter(party));
    json_put_string(entry, "leader", leader ? roster_name(desk->arena, leader) : "");
    atlas_put(entry, "square", party->square);
    atlas_put(entry, "bound", bound);
    json_put_bool(entry, "homeward", atlas_same(bound, post->site));
    json_put_bool(entry, "camping", party->route.count == 0 && party->route.then == THEN_CAMP);
    json_put_int(entry, "mission", party->mission);
    json_put_int(entry, "men", count.soldiers);
    json_put_int(entry, "bearers", count.men - count.soldiers);
    json_put_int(entry, "laid_up", count.men - count.fit_soldiers - count.fit_porters);
    json_put_string(entry, "posture", ubonga_postures[party->posture]);
    json_put_int(entry, "offers", party->gifts_offered);
    json_put_int(entry, "fewest",
                 game_has(desk->game, UBONGA_BEATEN_PARTIES_RETREAT) ? party->fewest : 0);
    json_put_int(entry, "passengers", party_passengers(post, party));
    json_put_int(entry, "hunters", party->hunters);
    json_put_int(entry, "more_hunters", lesser(party->hunters + 2, count.fit_soldiers));
    json_put_int(entry, "days", days);
    ubonga_put_goods(entry, &party->stores, party_mouths(post, party));
    json_put_bool(entry, "short",
                  party->stores.goods[GOOD_FOOD] < party_food_needed(post, party, date));
    json_put_bool(entry, "giftless",
                  party->posture == POSTURE_FRIENDLY &&
                      party->stores.goods[GOOD_GIFTS] < greater(2, party->gifts_offered));
}

/* What the party would lack if the order were given, which is tried on a copy of the post. */
static Lack lack_after(const Desk *desk, const Outpost *post, const Directive *directive)
{
    Outpost *tried = arena_copy(desk->arena, post, sizeof *post);
    int date = directive_date(desk->game);
    if (directive_obey(desk->arena, tried, directive, date))
        return LACK_MEN;
    return fitness_lack(desk->game, tried, party_on_mission(tried, directive->mission), date,
                        directive->purpose == FOR_SEND);
}

/* The parties in the field that are fit to take a mission up. */
static void put_candidates(Json *entry, const Desk *desk, const Outpost *post,
                           const Mission *mission)
{
    Json *candidates = json_put_array(entry, "candidates");
    for (const Party *party = post->parties; party < post->parties + post->party_count; party++) {
        Directive order = {.purpose = FOR_ASSIGN, .mission = mission->week, .party = party->name};
        if (party->mission || lack_after(desk, post, &order))
            continue;
        Square aim = mission_aim(mission, party->square, directive_date(desk->game));
        Json *candidate = json_put_object(candidates, NULL);
        json_put_string(candidate, "name", party->name);
        json_put_int(candidate, "men", roster_count(post, party->number).fit_soldiers);
        json_put_int(candidate, "away",
                     trek_days(post, party->square, &aim, 1, party_afloat(post, party)));
    }
}

/* The party that the post could send for a mission that has none, or else what it lacks. */
static void put_offer(Json *entry, const Desk *desk, const Outpost *post, const Mission *mission)
{
    const Incident *incident = mission->incident;
    int hands = roster_hands(post);
    int men = lesser(incident->men, hands - GARRISON_KEPT_BACK);
    if (incident->vital)
        men = greater(men, divide_up(hands, 2));
    Directive order = {.purpose = FOR_SEND,
                       .mission = mission->week,
                       .sending = {.men = men, .leader = RANK_PRIVATE}};
    Lack lack = men > 0 ? lack_after(desk, post, &order) : LACK_MEN;
    json_put_int(entry, "send", lack ? 0 : men);
    json_put_int(entry, "remain", hands - men);
    json_put_string(entry, "lacks", fitness_lacks[lack]);
    json_put_bool(entry, "too_far",
                  lack == LACK_TIME ||
                      (lack && deadline_soonest(post, mission, directive_date(desk->game)) >
                                   deadline_last_date(desk->game, mission)));
    order.sending.leader = RANK_LIEUTENANT;
    json_put_bool(entry, "melville_helps",
                  !lack && incident->parleys && game_has(desk->game, UBONGA_FULLER_SENDINGS) &&
                      !lack_after(desk, post, &order));
}

static void put_mission(Json *entry, const Desk *desk, const Outpost *post, const Mission *mission)
{
    const Incident *incident = mission->incident;
    const Party *party = party_on_mission(post, mission->week);
    int date = directive_date(desk->game);
    Square aim = mission_aim(mission, post->site, date);
    int days = trek_days(post, post->site, &aim, 1, false);
    mission_put(entry, mission);
    json_put_string(entry, "party", party ? party->name : "");
    json_put_bool(entry, "waiting", !party && mission_wants_party(mission));
    json_put_bool(entry, "timed", mission_wants_party(mission));
    json_put_bool(entry, "moving", mission->arrival > 0 && mission_wants_party(mission));
    json_put_bool(entry, "famine", incident->each_day == famine_deliver_food);
    json_put_bool(entry, "vital", incident->vital);
    json_put_int(entry, "points", incident->points);
    int baluchis = incident->baluchis ? mission->amount : 0;
    json_put_int(entry, "foes", mission->rifles + mission->muskets + mission->spears + baluchis);
    json_put_int(entry, "forfeit", mission_forfeit(mission));
    json_put_int(entry, "days", days);
    json_put_int(entry, "advised", incident->men);
    json_put_int(entry, "wants_gifts", incident->gifts);
    json_put_int(entry, "wants_medicine", incident->medicine);
    json_put_bool(entry, "homeward", mission->stage == STAGE_HOMEWARD);
    if (party || !mission_wants_party(mission))
        return;
    put_offer(entry, desk, post, mission);
    put_candidates(entry, desk, post, mission);
}

void ubonga_put_abroad(Json *view, const Desk *desk, const Outpost *post)
{
    Json *parties = json_put_array(view, "parties");
    for (int i = 0; i < post->party_count; i++)
        put_party(json_put_object(parties, NULL), desk, post, &post->parties[i]);
    Json *missions = json_put_array(view, "missions");
    for (int i = 0; i < post->mission_count; i++)
        put_mission(json_put_object(missions, NULL), desk, post, &post->missions[i]);
}
