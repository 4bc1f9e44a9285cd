/* Meals, hunger, the market and the supply boat. */
#include "engine/ubonga/post/supply.h"

#include "engine/ubonga/land/village.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/roster_actions.h"

const CargoRow supply_cargo[] = {
    [GOOD_FOOD] = {.dice = 1, .plus = 4, .times = 300},
    [GOOD_ROUNDS] = {.dice = 1, .times = 200},
    [GOOD_GIFTS] = {.dice = 2, .times = 1},
    [GOOD_MEDICINE] = {.dice = 1, .times = 1},
};

enum { BOAT_COMES_ON = 1, HUNGER_STRIKES_ON = 1, DAYS_SICK_FROM_HUNGER = 3, LEAST_MARKET = 2 };

static void starve(const Scene *scene, Json *event)
{
    Outpost *post = scene->post;
    int sickened = 0;
    for (int i = 0; i < post->man_count; i++) {
        Man *man = &post->men[i];
        if (man->place != scene_place(scene) || man->health == HEALTH_DEAD)
            continue;
        const char *harm = man->health == HEALTH_FIT ? "hunger lays him up" : "hunger kills him";
        bool struck = scene_chance(scene, 6, HUNGER_STRIKES_ON, harm, "hunger/man%d", i + 1);
        if (struck && man->health == HEALTH_FIT) {
            roster_sicken(man, DAYS_SICK_FROM_HUNGER);
            sickened++;
        } else if (struck) {
            roster_kill(scene, man);
            roster_event(scene, "starved", man);
        }
    }
    json_put_int(event, "sickened", sickened);
}

void supply_meal(const Scene *scene, int guests)
{
    Stores *stores = stock_at_hand(scene);
    int mouths = roster_count(scene->post, scene_place(scene)).men + guests;
    if (stock_spend(scene, GOOD_FOOD, mouths) == mouths) {
        stores->days_unfed = 0;
        return;
    }
    ubonga_count(&stores->days_unfed, 1);
    Json *event = scene_event(scene, "hunger");
    json_put_int(event, "days", stores->days_unfed);
    if (stores->days_unfed > DAYS_BEFORE_HUNGER)
        starve(scene, event);
}

int supply_days_of_food(const Outpost *post)
{
    return post->stores.goods[GOOD_FOOD] / greater(1, roster_count(post, EVERYWHERE).men);
}

int supply_market(const Outpost *post)
{
    return LEAST_MARKET + village_count_friendly(post);
}

int supply_barter(const Scene *scene, int gifts, int price)
{
    int given = stock_spend(scene, GOOD_GIFTS, gifts);
    if (given == 0)
        return 0;

    stock_gain(scene, GOOD_FOOD, given * price);
    Json *event = scene_event(scene, "trade");
    json_put_int(event, "gifts", given);
    json_put_int(event, "food", given * price);
    return given;
}

int supply_next_boat(const Game *game, int week)
{
    int first = game_has(game, UBONGA_BOAT_IN_FIRST_MONTH) ? 0 : 1;
    return greater(first, divide_up(week, WEEKS_BETWEEN_BOATS)) * WEEKS_BETWEEN_BOATS + 1;
}

int supply_boat_day(Turn *turn)
{
    District *district = ubonga_district(turn->game);
    int week = turn->game->turn;
    district->boat_due |= week == supply_next_boat(turn->game, week - 1);
    if (!district->boat_due)
        return 0;
    bool comes = dice_roll(&turn->dice, 6, "boat/comes") == BOAT_COMES_ON;
    dice_note(&turn->dice, "the supply boat comes on %d: %s", BOAT_COMES_ON,
              comes ? "it comes" : "not this week");
    if (!comes)
        return 0;
    district->boat_due = false;
    int day = dice_roll(&turn->dice, DAYS_IN_WEEK, "boat/day");
    dice_note(&turn->dice, "it comes on day %d", day);
    return day;
}

void supply_land_cargo(const Scene *scene)
{
    Scene own = scene_within(scene, "cargo");
    int landed[GOOD_BOATS];
    for (Good good = 0; good < GOOD_BOATS; good++) {
        const CargoRow *row = &supply_cargo[good];
        int pips = scene_d6(&own, row->dice, ubonga_goods[good], "on the cargo table");
        landed[good] = (pips + row->plus) * row->times / (own.post->has_pier ? 1 : 2);
        stock_gain(&own, good, landed[good]);
    }
    int privates = roster_recruit(&own, RANK_PRIVATE, scene_d6(&own, 2, "men", "privates"));
    int porters = roster_recruit(&own, RANK_PORTER, scene_d6(&own, 1, "porters", "porters"));

    Json *event = scene_event(&own, "boat");
    for (Good good = 0; good < GOOD_BOATS; good++)
        json_put_int(event, ubonga_goods[good], landed[good]);
    json_put_int(event, "privates", privates);
    json_put_int(event, "porters", porters);
    json_put_bool(event, "pier", own.post->has_pier);
}
