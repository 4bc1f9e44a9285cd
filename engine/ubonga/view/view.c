/* Gathers what the templates show: men, stores, work, villages, the score and the league. */
#include "engine/ubonga/view/view.h"

#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/supply.h"
#include "engine/ubonga/score.h"
#include "engine/ubonga/view/abroad.h"
#include "engine/ubonga/view/chart.h"
#include "engine/ubonga/view/goods.h"
#include "engine/ubonga/wild/weather.h"

enum {
    LOW_DAYS_OF_FOOD = 21,
    LOW_ROUNDS = 400,
    FEW_SPARE_MEN = 4,
    SCOUTS = 10,
    SCOUT_PORTERS = 6,
    NEAREST_RING = 4,
    SCOUTING_RINGS = 5,
    FOOD_A_HUNTER_WEEK = 60,
};

static void put_league(Json *view, const Desk *desk)
{
    const Game *game = desk->game;
    Standing standings[MOST_SEATS];
    ubonga_standings(game, standings);
    json_put_bool(view, "is_league", game->seats > 1 || desk->seat == NO_SEAT);
    Json *league = json_put_array(view, "league");
    for (int rank = 1; rank <= game->seats; rank++) {
        for (int seat = 0; seat < game->seats; seat++) {
            if (standings[seat].rank != rank)
                continue;
            const Outpost *post = ubonga_post(game, seat);
            Json *row = json_put_object(league, NULL);
            json_put_int(row, "rank", rank);
            json_put_string(row, "name", game->names[seat]);
            json_put_int(row, "points", standings[seat].score);
            json_put_int(row, "weeks", post->weeks_held);
            json_put_int(row, "won", post->missions_won);
            json_put_string(row, "fate", ubonga_fates[post->fate]);
        }
    }
}

static void put_roster(Json *view, Arena *arena, const Outpost *post)
{
    Json *groups[] = {json_put_object(view, "soldiers"), json_put_object(view, "porters")};
    Json *unfit = json_put_array(view, "unfit");
    int counts[2][3] = {{0}};
    for (const Man *man = post->men; man < post->men + post->man_count; man++) {
        int column = man->health != HEALTH_FIT ? 2 : man->place != AT_POST;
        counts[man->rank == RANK_PORTER][column] += man->rank != RANK_LIEUTENANT;
        const Party *party = party_numbered(post, man->place);
        if (man->rank == RANK_LIEUTENANT && party)
            json_put_string(view, "melville_with", party->name);
        if (man->health == HEALTH_FIT || man->rank == RANK_PORTER)
            continue;
        Json *entry = json_put_object(unfit, NULL);
        json_put_string(entry, "man", roster_name(arena, man));
        json_put_bool(entry, ubonga_healths[man->health], true);
        json_put_int(entry, "days", man->days_unfit);
        json_put_string(entry, "with", party ? party->name : "");
    }
    for (int i = 0; i < 2; i++) {
        json_put_int(groups[i], "home", counts[i][0]);
        json_put_int(groups[i], "away", counts[i][1]);
        json_put_int(groups[i], "laid_up", counts[i][2]);
        json_put_int(groups[i], "dead", i ? post->porters_lost : post->soldiers_lost);
    }
}

/* Enough hunters to feed the post, if that is more than it has and they can be had; or else 0. */
static int hunters_advised(const Outpost *post, const Plan *plan)
{
    int wanted = divide_up(roster_count(post, AT_POST).men * DAYS_IN_WEEK, FOOD_A_HUNTER_WEEK);
    wanted = lesser(wanted, roster_hands(post));
    return wanted > work_assign(post, plan->gangs).gangs[DETAIL_HUNT].soldiers ? wanted : 0;
}

static void put_stores(Json *view, const Game *game, const Outpost *post, const Plan *plan)
{
    const int *goods = post->stores.goods;
    Json *stores = json_put_object(view, "stores");
    ubonga_put_goods(stores, &post->stores, roster_count(post, AT_POST).men);
    json_put_bool(stores, "food_low", json_get_int(stores, "days_of_food", 0) < LOW_DAYS_OF_FOOD);
    json_put_bool(stores, "rounds_low", goods[GOOD_ROUNDS] < LOW_ROUNDS);
    json_put_int(stores, "market", lesser(supply_market(post), goods[GOOD_GIFTS]));
    json_put_int(stores, "more_hunters", hunters_advised(post, plan));
    json_put_bool(stores, "hunting",
                  work_assign(post, plan->gangs).gangs[DETAIL_HUNT].soldiers > 0);
    json_put_int(stores, "price", FOOD_FOR_A_GIFT_AT_HOME);
    int next_boat = supply_next_boat(game, game->turn - 1);
    json_put_bool(stores, "boat_due", ubonga_district(game)->boat_due || next_boat == game->turn);
    json_put_int(stores, "boat_week", next_boat <= game->turns ? next_boat : 0);
}

/* The most urgent building still to do, and the gang that it could have. */
static void put_next_work(Json *view, const Outpost *post, const Duties *duties,
                          int spare_labourers)
{
    static const Detail by_urgency[] = {DETAIL_STOCKADE, DETAIL_GARDEN, DETAIL_TOWER,
                                        DETAIL_BARRACKS};
    for (int i = 0; i < COUNT_OF(by_urgency); i++) {
        const Gang *gang = &duties->gangs[by_urgency[i]];
        if (work_is_built(post, by_urgency[i]))
            continue;
        json_put_string(view, "next_work", ubonga_details[by_urgency[i]]);
        json_put_int(view, "next_men", gang->soldiers + duties->spare);
        json_put_int(view, "next_labourers", gang->labourers + spare_labourers);
        return;
    }
}

static void put_works(Json *view, const Outpost *post, const Plan *plan)
{
    Duties duties = work_assign(post, plan->gangs);
    Json *details = json_put_array(view, "details");
    Json *built = json_put_array(view, "built");
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        const Gang *gang = &duties.gangs[detail];
        bool is_building = detail > DETAIL_PIER && detail < DETAIL_DRILL;
        if (work_is_built(post, detail)) {
            json_put_string(built, NULL, ubonga_details[detail]);
        } else if (gang->soldiers || gang->labourers || gang->ordered || post->progress[detail]) {
            Json *row = json_put_object(details, NULL);
            json_put_bool(row, ubonga_details[detail], true);
            json_put_int(row, "men", gang->soldiers);
            json_put_int(
                row, "asked",
                plan->gangs[detail].soldiers > gang->soldiers ? plan->gangs[detail].soldiers : 0);
            json_put_int(row, "hired", gang->labourers);
            json_put_int(row, "done", post->progress[detail]);
            json_put_int(row, "needed", is_building ? work_table[detail].needed : 0);
        }
    }
    json_put_int(view, "spare", duties.spare);
    int labourers = work_labourers(post);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        labourers -= duties.gangs[detail].labourers;
    json_put_int(view, "spare_labourers", labourers);
    put_next_work(view, post, &duties, labourers);
    json_put_bool(view, "drilling", duties.gangs[DETAIL_DRILL].soldiers > 0);
    const Gang *pier = &duties.gangs[DETAIL_PIER];
    json_put_bool(view, "pier_neglected", !post->has_pier && !pier->soldiers && !pier->labourers);
    json_put_int(view, "pier_men", lesser(work_table[DETAIL_PIER].usual, roster_hands(post)));
    json_put_bool(view, "drilled", post->drilled);
}

static void put_villages(Json *view, const Outpost *post)
{
    Json *lists = json_put_array(view, "villages");
    for (Attitude attitude = 0; attitude < ATTITUDE_COUNT; attitude++) {
        Json *squares = NULL;
        for (int i = 0; i < post->village_count; i++) {
            if (post->villages[i].attitude != attitude)
                continue;
            if (!squares) {
                Json *list = json_put_object(lists, NULL);
                json_put_string(list, "attitude", ubonga_attitudes[attitude]);
                squares = json_put_array(list, "squares");
            }
            Json *entry = json_put_object(squares, NULL);
            atlas_put(entry, "square", post->villages[i].square);
            json_put_string(entry, "people", ubonga_peoples[post->villages[i].people]);
            json_put_int(entry, "population",
                         attitude == ATTITUDE_RUINED ? 0 : village_population(&post->villages[i]));
            json_put_bool(entry, "later", json_count(squares) > 1);
        }
    }
}

static void put_score(Json *view, const Outpost *post)
{
    Score score = ubonga_score(post);
    Json *object = json_put_object(view, "score");
    json_put_int(object, "total", score.total);
    for (ScorePart part = 0; part < SCORE_COUNT; part++) {
        Json *entry = json_put_object(object, ubonga_score_table[part].name);
        json_put_int(entry, "count", score.counts[part]);
        json_put_int(entry, "points", score.points[part]);
    }
    int buildings = 0;
    for (Detail detail = DETAIL_STOCKADE; detail < DETAIL_COUNT; detail++)
        buildings += work_is_built(post, detail);
    json_put_int(object, "buildings", buildings);
    json_put_int(object, "won", post->missions_won);
    json_put_int(object, "lost", post->missions_lost);
}

/* A square worth exploring, if the men can be spared; each week looks a different way first. */
static void put_scouting(Json *view, const Outpost *post, int week)
{
    if (post->party_count > 0 || roster_hands(post) < 2 * SCOUTS ||
        roster_count(post, AT_POST).fit_porters < SCOUT_PORTERS)
        return;
    for (int i = 0; i < SCOUTING_RINGS * DIRECTIONS; i++) {
        Square square =
            atlas_stride(post->site, (week + i) % DIRECTIONS + 1, NEAREST_RING + i / DIRECTIONS);
        if (atlas_terrain(&post->atlas, square) == TERRAIN_UNKNOWN) {
            atlas_put(view, "unexplored", square);
            return;
        }
    }
}

/* True if the view holds anything that templates/ubonga/decisions.txt would raise. */
static bool needs_decision(const Json *view)
{
    const Json *stores = json_get(view, "stores");
    bool needed = json_get_bool(stores, "food_low") || json_get_bool(stores, "rounds_low") ||
                  json_get_bool(view, "men_idle") || json_get_bool(view, "pier_neglected");
    JSON_EACH (mission, json_get(view, "missions"))
        needed |= json_get_bool(mission, "waiting");
    JSON_EACH (party, json_get(view, "parties"))
        needed |= json_get_bool(party, "short") || json_get_bool(party, "giftless") ||
                  json_get_bool(party, "camping");
    return needed;
}

static void put_command(Json *view, const Desk *desk, const Outpost *post)
{
    Plan plan = directive_plan(&desk->sheet);
    json_put_bool(view, "in_command", post->fate == FATE_IN_COMMAND);
    json_put_bool(view, "deciding", post->fate == FATE_IN_COMMAND && !desk->game->over);
    json_put_int(view, "villagers", post->villagers);
    json_put_format(view, "goodwill", post->goodwill ? "%+d" : "%d", post->goodwill);
    json_put_string(view, "month", weather_month(desk->game->turn)->name);
    json_put_bool(view, "hazards", json_get_bool(desk->game->options, "hazards"));
    json_put_bool(view, "fuller_orders", game_has(desk->game, UBONGA_FULLER_SENDINGS));
    put_roster(view, desk->arena, post);
    put_stores(view, desk->game, post, &plan);
    put_works(view, post, &plan);
    put_villages(view, post);
    put_score(view, post);
    ubonga_put_abroad(view, desk, post);
    put_scouting(view, post, desk->game->turn);
    bool could_work = json_get(view, "next_work") || !json_get_bool(view, "drilling") ||
                      json_get(view, "unexplored");
    json_put_bool(view, "men_idle", could_work && json_get_int(view, "spare", 0) >= FEW_SPARE_MEN);
    json_put_bool(view, "all_well", !needs_decision(view));
    atlas_put(view, "site", post->site);
    ubonga_put_chart(json_put_array(view, "chart"), desk);
}

Json *ubonga_view(const Desk *desk)
{
    Json *view = json_object(desk->arena);
    put_league(view, desk);
    json_put_string(view, "leader", desk->game->names[ubonga_leader(desk->game)]);
    if (desk->seat != NO_SEAT)
        put_command(json_put_object(view, "post"), desk, ubonga_post(desk->game, desk->seat));
    return view;
}
