/* Food and ammunition, at the post or on the march: meals, hunger, the market and the
 * supply boat. */
#pragma once

#include "engine/ubonga/scene.h"

enum {
    DAYS_BEFORE_HUNGER = 3,
    FOOD_FOR_A_GIFT_AT_HOME = 30,
    WEEKS_IN_MONTH = 4,
    WEEKS_BETWEEN_BOATS = 2 * WEEKS_IN_MONTH,
};

/* Feeds the men in the scene and so many guests, or lets hunger do its work. */
void supply_meal(const Scene *scene, int guests);

/* How long the post's store would feed all its men, wherever they are. */
int supply_days_of_food(const Outpost *post);

/* The gifts that Ubonga's market will take in one week. */
int supply_market(const Outpost *post);

/* Sells as many of those gifts as are at hand, for `price` food each. Returns how many. */
int supply_barter(const Scene *scene, int gifts, int price);

/* The first week after this one in which a boat falls due. */
int supply_next_boat(const Game *game, int week);

/* Rolls for the week's boat, which serves every post. Returns its day, or 0. */
int supply_boat_day(Turn *turn);

typedef struct {
    int dice;
    int plus;
    int times;
} CargoRow;

extern const CargoRow supply_cargo[GOOD_BOATS];

void supply_land_cargo(const Scene *scene);
