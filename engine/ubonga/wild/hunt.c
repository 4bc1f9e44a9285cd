/* When a hunter meets something is the author's rule. What he meets is a house rule. */
#include "engine/ubonga/wild/hunt.h"
#include "engine/ubonga/combat/tables.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/post/roster_actions.h"

enum { MEETS_UPTO = 2, BUFFALO_FOOD = 40, HONEY_FOOD = 10, GIFTS_IN_A_TUSK = 1 };

typedef enum { MET_SNAKE, MET_BUFFALO, MET_LEOPARD, MET_HYENAS, MET_TUSK, MET_HONEY } Met;

const char *const hunt_encounters[] = {"snake", "buffalo", "leopard", "hyenas", "tusk", "honey"};

static bool stops_buffalo(const Scene *scene)
{
    int upto = skirmish_firing[WEAPON_RIFLE].hits[CLASS_MASSED - 1];
    bool hit = false;
    for (int shot = 1; shot <= 2 && !hit; shot++)
        hit = scene_chance(scene, 20, upto, "the buffalo falls", "shot/%d", shot);
    return hit;
}

/* Returns what is left of the hunter's `food`. */
static int meet_something(const Scene *outer, int hunter, int food)
{
    Scene scene = scene_within(outer, "hunter%d", hunter);
    bool meets = scene_chance(&scene, 6, MEETS_UPTO, "he meets something", "meets");
    Man *man = meets ? roster_pick(&scene, RANK_SERGEANT, RANK_PRIVATE, "who") : NULL;
    if (!man)
        return food;
    Met met = scene_roll(&scene, 6, "what") - 1;
    SCENE_NOTE(&scene, "the hunting encounter: %s", hunt_encounters[met]);
    Json *event = roster_event(&scene, "hunter_meets", man);
    json_put_bool(event, hunt_encounters[met], true);
    switch (met) {
    case MET_SNAKE:
        roster_sicken(man, scene_d6(&scene, 1, "days", "days sick"));
        return food;
    case MET_BUFFALO:
        if (stops_buffalo(&scene)) {
            json_put_int(event, "food", BUFFALO_FOOD);
            return food + BUFFALO_FOOD;
        }
        roster_hurt(&scene, man);
        return 0;
    case MET_LEOPARD:
        return 0;
    case MET_HYENAS:
        return food / 2;
    case MET_TUSK:
        stock_gain(&scene, GOOD_GIFTS, GIFTS_IN_A_TUSK);
        return food;
    default:
        return food + HONEY_FOOD;
    }
}

Bag hunt_play(const Scene *scene, int hunters)
{
    int soldiers = roster_count(scene->post, scene_place(scene)).fit_soldiers;
    Bag bag = {.hunters = lesser(hunters, soldiers)};
    int kept_back = stock_count(scene, GOOD_FOOD) > 0 ? soldiers * ROUNDS_KEPT_BACK : 0;
    if (bag.hunters > 0 && stock_count(scene, GOOD_ROUNDS) <= kept_back)
        return (Bag){.saving_rounds = true};

    Biome terrain = atlas_terrain(&scene->post->atlas, scene_square(scene));
    for (int hunter = 1; hunter <= bag.hunters; hunter++) {
        int face = scene_roll(scene, 6, "hunt/%d", hunter);
        bool rain = scene->weather && scene->weather->rain;
        int food = explore_terrains[terrain].game[greater(1, face - rain) - 1];
        SCENE_NOTE(scene, "hunting in %s%s: %d food", ubonga_terrains[terrain],
                   rain ? ", -1 for rain" : "", food);
        bag.food += face == 6 && scene->weather ? meet_something(scene, hunter, food) : food;
    }
    int dice = divide_up(bag.food, FOOD_FOR_A_D6_OF_ROUNDS);
    bag.rounds = stock_spend(scene, GOOD_ROUNDS, scene_d6(scene, dice, "shots", "rounds fired"));
    stock_gain(scene, GOOD_FOOD, bag.food);
    return bag;
}

void hunt_put_bag(Json *event, Bag bag)
{
    json_put_int(event, "hunters", bag.hunters);
    json_put_int(event, "food", bag.food);
    json_put_int(event, "rounds", bag.rounds);
    json_put_bool(event, "saving_rounds", bag.saving_rounds);
}
