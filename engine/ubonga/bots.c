/* How the bots choose their orders. */
#include "engine/ubonga/bots.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/incidents/deadline.h"
#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/trek.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/orders/phrases.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/supply.h"

enum {
    SAFE_GARRISON = 10,
    SCOUTS = 10,
    SCOUT_PORTERS = 5,
    SCOUTING_REACH = 5,
    AMPLE_DAYS_OF_FOOD = 35,
    LEAN_DAYS_OF_FOOD = 14,
    AMPLE_ROUNDS = 700,
    GIFTS_KEPT_BACK = 12,
};

/* False if a party that is out for so many days would miss an assault on the post. */
static bool is_home_in_time(const Desk *desk, const Outpost *post, int days)
{
    int week = post->affairs.siege_week;
    return !week || days < (week - desk->game->turn) * DAYS_IN_WEEK + ASSAULT_DAY;
}

static bool can_reach(const Desk *desk, const Outpost *post, const Mission *mission)
{
    int date = directive_date(desk->game);
    int there = deadline_soonest(post, mission, date);
    int days_out = (there - date) * 5 / 3 + mission->incident->searching;
    return there <= deadline_last_date(desk->game, mission) &&
           (mission->incident->vital || is_home_in_time(desk, post, days_out));
}

/* Sends one party a week at most, to the richest mission in reach. Returns the men sent. */
static int take_up_mission(Desk *desk, const Outpost *post)
{
    const Mission *best = NULL;
    int sent = 0;
    for (const Mission *mission = post->missions; mission < post->missions + post->mission_count;
         mission++) {
        const Incident *incident = mission->incident;
        int garrison = incident->vital ? SAFE_GARRISON / 2 : SAFE_GARRISON;
        int men = lesser(incident->men, roster_hands(post) - garrison);
        if (!mission_wants_party(mission) || party_on_mission(post, mission->week) ||
            men < (incident->vital ? 1 : incident->men - 3) || !can_reach(desk, post, mission) ||
            post->stores.goods[GOOD_MEDICINE] < incident->medicine / 2 ||
            post->stores.goods[GOOD_GIFTS] < incident->gifts / 2)
            continue;
        if (!best || incident->vital || incident->points > best->incident->points) {
            best = mission;
            sent = men;
        }
    }
    if (best)
        orders_give(desk, "MISSION %d SEND %d", best->week, sent);
    return sent;
}

static bool is_unexplored(const Outpost *post, Square square)
{
    return atlas_holds(square) && atlas_terrain(&post->atlas, square) == TERRAIN_UNKNOWN;
}

/* A short loop through unexplored country, when there is nothing better to do. */
static int scout(Desk *desk, const Outpost *post, Whim *whim)
{
    if (post->party_count > 0 || !is_home_in_time(desk, post, 2 * DAYS_IN_WEEK) ||
        !work_is_built(post, DETAIL_STOCKADE) || roster_hands(post) < SCOUTS + SAFE_GARRISON + 2 ||
        supply_days_of_food(post) < LEAN_DAYS_OF_FOOD ||
        roster_count(post, AT_POST).fit_porters < SCOUT_PORTERS)
        return 0;
    int direction = 1 + whim_below(whim, DIRECTIONS);
    Square trip[] = {atlas_stride(post->site, direction, SCOUTING_REACH - whim_below(whim, 2)),
                     atlas_stride(post->site, direction % DIRECTIONS + 1, SCOUTING_REACH - 1),
                     post->site};
    int food =
        (SCOUTS + SCOUT_PORTERS) * (trek_days(post, post->site, trip, COUNT_OF(trip), false) + 2);
    int gifts = post->stores.goods[GOOD_GIFTS] >= GIFTS_KEPT_BACK + MOST_GIFTS_OFFERED
                    ? MOST_GIFTS_OFFERED
                    : 0;
    Outfit outfit = {.men = SCOUTS,
                     .porters = SCOUT_PORTERS,
                     .goods = {[GOOD_FOOD] = food, [GOOD_ROUNDS] = AS_USUAL, [GOOD_GIFTS] = gifts},
                     .leader = RANK_PRIVATE};
    if (!is_unexplored(post, trip[0]) || muster_fault(desk->arena, post, &outfit))
        return 0;
    orders_give(desk, "PARTY Scouts men %d porters %d food %d gifts %d", SCOUTS, SCOUT_PORTERS,
                food, gifts);
    if (gifts)
        orders_give(desk, "POSTURE Scouts friendly gifts %d", gifts);
    orders_give(desk, "ROUTE Scouts %d,%d %d,%d home", trip[0].column, trip[0].row, trip[1].column,
                trip[1].row);
    return SCOUTS;
}

/* A friendly party with no gifts is always attacked, and in the open. */
static void guard_the_giftless(Desk *desk, const Outpost *post)
{
    for (const Party *party = post->parties; party < post->parties + post->party_count; party++)
        if (party->posture == POSTURE_FRIENDLY &&
            party->stores.goods[GOOD_GIFTS] < party->gifts_offered)
            orders_give(desk, "POSTURE %s defensive", party->name);
}

/* To turn back with the King of Timboli is to be dismissed. */
static void hold_vital_parties(Desk *desk, const Outpost *post)
{
    for (const Party *party = post->parties; party < post->parties + post->party_count; party++) {
        const Mission *mission = mission_of_week(post, party->mission);
        if (mission && mission->incident->vital && party->fewest > 0)
            orders_give(desk, "RETREAT %s below 0", party->name);
    }
}

static void set_details(Desk *desk, const Outpost *post, int hands)
{
    static const Detail works[] = {DETAIL_STOCKADE, DETAIL_PIER, DETAIL_GARDEN, DETAIL_TOWER,
                                   DETAIL_BARRACKS};
    int days = supply_days_of_food(post);
    int hunters = days < LEAN_DAYS_OF_FOOD ? 6 : 4;
    if (days > AMPLE_DAYS_OF_FOOD)
        hunters = post->stores.goods[GOOD_ROUNDS] > AMPLE_ROUNDS ? 2 : 0;
    orders_give(desk, "HUNT %d", work_take(&hands, hunters));
    orders_give(desk, "SENTRY %d", work_take(&hands, work_is_built(post, DETAIL_TOWER) ? 3 : 4));
    int labourers = days > LEAN_DAYS_OF_FOOD ? work_labourers(post) : 0;
    for (int i = 0; i < COUNT_OF(works); i++) {
        if (work_is_built(post, works[i]))
            continue;
        int soldiers = work_take(&hands, MOST_SOLDIERS);
        int hired = work_take(&labourers, MOST_VILLAGERS);
        if (soldiers || hired || sheet_find(&desk->sheet, ubonga_details[works[i]]))
            orders_give(desk, "BUILD %s %d labourers %d", ubonga_details[works[i]], soldiers,
                        hired);
    }
    orders_give(desk, "DRILL %d", hands >= 4 ? 4 : 0);
}

void ubonga_play_sensibly(Desk *desk, Whim *whim)
{
    const Outpost *post = ubonga_post(desk->game, desk->seat);
    if (post->fate != FATE_IN_COMMAND)
        return;
    int sent = post->party_count < MOST_PARTIES ? take_up_mission(desk, post) : 0;
    int gifts = lesser(supply_market(post), post->stores.goods[GOOD_GIFTS] - GIFTS_KEPT_BACK);
    if (gifts > 0 && supply_days_of_food(post) < LEAN_DAYS_OF_FOOD)
        orders_give(desk, "TRADE %d", gifts);
    if (sent == 0)
        sent = scout(desk, post, whim);
    guard_the_giftless(desk, post);
    if (game_has(desk->game, UBONGA_BEATEN_PARTIES_RETREAT))
        hold_vital_parties(desk, post);
    int hands = roster_hands(post) - sent;
    set_details(desk, post, hands);
    for (MissionKind kind = 0; kind < KIND_RAID; kind++) {
        int men = kind == KIND_WAR || kind == KIND_PATROL ? 13 : 10;
        bool can_spare =
            hands >= men + SAFE_GARRISON && is_home_in_time(desk, post, 4 * DAYS_IN_WEEK);
        orders_give(desk, "ON %s SEND %d", incident_kinds[kind], can_spare ? men : 0);
    }
}

static void direct_randomly(Desk *desk, const char *name, Whim *whim)
{
    static const char *const endings[] = {"", " home", " camp"};
    const Outpost *post = ubonga_post(desk->game, desk->seat);
    int column = 1 + whim_below(whim, MAP_COLUMNS);
    int row = 1 + whim_below(whim, MAP_ROWS);
    const Mission *mission =
        post->mission_count ? &post->missions[whim_below(whim, post->mission_count)] : NULL;
    switch (whim_below(whim, game_has(desk->game, UBONGA_BEATEN_PARTIES_RETREAT) ? 7 : 6)) {
    case 0:
        orders_give(desk, "RECALL %s", name);
        break;
    case 1:
        orders_give(desk, "POSTURE %s %s", name, ubonga_postures[whim_below(whim, POSTURE_COUNT)]);
        break;
    case 2:
        orders_give(desk, "%s %s %d", row % 2 ? "FORAGE" : "BARTER", name, whim_below(whim, 5));
        break;
    case 3:
        if (mission && mission_wants_party(mission))
            orders_give(desk, "MISSION %d %s", mission->week, name);
        break;
    case 6:
        orders_give(desk, "RETREAT %s below %d", name, whim_below(whim, 10));
        break;
    default:
        orders_give(desk, "ROUTE %s %d,%d%s", name, column, row,
                    endings[whim_below(whim, COUNT_OF(endings))]);
    }
}

static void form_randomly(Desk *desk, Whim *whim)
{
    static const char *const names[] = {"Ab", "Cd", "Ef"};
    static const char *const extras[] = {"", " gifts 6", " boats 2", " leader Melville",
                                         " food 90 rounds 20 medicine 2"};
    const char *name = names[whim_below(whim, COUNT_OF(names))];
    if (party_named(desk->arena, ubonga_post(desk->game, desk->seat), name))
        return;
    int men = 1 + whim_below(whim, 14);
    int porters = whim_below(whim, 12);
    orders_give(desk, "PARTY %s men %d porters %d%s", name, men, porters,
                extras[whim_below(whim, COUNT_OF(extras))]);
    for (int i = 0; i < 4; i++)
        direct_randomly(desk, name, whim);
}

void ubonga_play_randomly(Desk *desk, Whim *whim)
{
    const Outpost *post = ubonga_post(desk->game, desk->seat);
    if (post->fate != FATE_IN_COMMAND)
        return;
    Detail detail = whim_below(whim, DETAIL_COUNT);
    int men = whim_below(whim, 10);
    if (detail < DETAIL_PIER || detail == DETAIL_DRILL)
        orders_give(desk, "%s %d", ubonga_details[detail], men);
    else if (!work_is_built(post, detail))
        orders_give(desk, "BUILD %s %d labourers %d", ubonga_details[detail], men,
                    whim_below(whim, 8));
    men = whim_below(whim, 16);
    orders_give(desk, "ON %s SEND %d", incident_kinds[whim_below(whim, KIND_COUNT)], men);
    if (game_has(desk->game, UBONGA_FULLER_SENDINGS) && whim_below(whim, 8) == 0)
        orders_give(desk, "ON any SEND %d gifts 3 leader %s", men,
                    directive_leaders[whim_below(whim, RANK_PRIVATE)]);
    if (whim_below(whim, 4) == 0)
        orders_give(desk, "TRADE %d", whim_below(whim, 4));
    if (whim_below(whim, 4) == 0)
        form_randomly(desk, whim);
    for (int i = 0; i < post->party_count; i++)
        if (whim_below(whim, 3) == 0)
            direct_randomly(desk, post->parties[i].name, whim);
    for (const Mission *mission = post->missions; mission < post->missions + post->mission_count;
         mission++) {
        men = 1 + whim_below(whim, 14);
        if (mission_wants_party(mission) && !party_on_mission(post, mission->week) && men % 2)
            orders_give(desk, "MISSION %d SEND %d %s", mission->week, men,
                        ubonga_postures[whim_below(whim, POSTURE_COUNT)]);
    }
}
