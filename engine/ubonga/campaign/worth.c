/* Prices are in tenths of a point. */
#include "engine/ubonga/campaign/worth.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/boat.h"
#include "engine/ubonga/campaign/customs.h"
#include "engine/ubonga/campaign/docket.h"
#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/plan.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/supply.h"
#include "engine/ubonga/post/work.h"

enum {
    TRIES = 4,
    SAFE_PASSAGE = 9,
    HOPED_OF_NEIGHBOURS = 45,
    POINT = 10,
    FOOD_HUNTED_A_WEEK = 200
};

/* The price of a month at each regard from -6 up, for a circle whose two steps score 3. It is
 * smoother than the score, since regard will move before it is scored. */
static const int month_of_regard[2 * MOST_REGARD + 1] = {-84, -68, -55, -39, -26, -10, 0,
                                                         10,  26,  34,  46,  50,  56};

/* The risk in the governor's regard, by its steps above a recall. */
static const int near_recall[] = {600, 200, 60};

/* The first `needed` are worth the most, as many again a half, and the rest a sixth. `price` is for
 * a hundred. */
static int worth_of_stock(int amount, int needed, int price)
{
    int spare = clamp(amount - needed, 0, needed);
    int surplus = greater(0, amount - 2 * needed);
    return (6 * lesser(amount, needed) + 3 * spare + surplus) * price / 600;
}

static int worth_of_stores(const Game *game, const Outpost *post, int weeks_left)
{
    const int *goods = post->stores.goods;
    int eaten = roster_count(post, EVERYWHERE).men * DAYS_IN_WEEK;
    int weeks_ahead = lesser(weeks_left, 6);
    int food_needed = eaten + weeks_ahead * greater(0, eaten - FOOD_HUNTED_A_WEEK) / 2;
    bool fight_ahead = arc_assault_is_ahead(game, post);
    int later = worth_of_stock(goods[GOOD_GIFTS], 12, 1800) +
                worth_of_stock(goods[GOOD_MEDICINE], 3, 2500) +
                worth_of_stock(goods[GOOD_BOATS], 1, 800);
    int food = lesser(goods[GOOD_FOOD], eaten * (weeks_left + 1));
    return worth_of_stock(food, food_needed, 40) +
           worth_of_stock(goods[GOOD_ROUNDS], 150 + 35 * lesser(weeks_left, 10), 30) * fight_ahead +
           later * weeks_ahead / 6;
}

/* Each slaver costs more, the more of them there are for each rifle. */
static int worth_of_danger(const Game *game, const Outpost *post)
{
    if (!arc_assault_is_ahead(game, post))
        return 0;
    int weeks_left = game->turns - game->turn;
    int rifles = 0;
    for (const Man *man = post->men; man < post->men + post->man_count; man++)
        rifles += man->rank != RANK_PORTER && man->health != HEALTH_DEAD &&
                  man->days_unfit <= weeks_left * DAYS_IN_WEEK;
    rifles += 2 * lesser(0, regard_of(post, CIRCLE_MEN));
    int strength =
        arc_strength(game, post, game->turns) - (game->seats > 1 ? HOPED_OF_NEIGHBOURS : 0);
    /* With months to go, there will be other chances to thin them. */
    strength = greater(0, strength - weeks_left);
    return -strength - 45 * strength * strength / (greater(rifles, 4) * greater(rifles, 4));
}

static int worth_of_regard(const Game *game, const Outpost *post)
{
    int months = divide_up(game->turns - game->turn + 1, WEEKS_IN_MONTH);
    bool is_last_week = game->turn == game->turns;
    int worth = 0;
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++) {
        int regard = regard_of(post, circle);
        worth += is_last_week ? POINT * regard_points(circle, regard)
                              : month_of_regard[regard + MOST_REGARD] * regard_points(circle, 2) *
                                    (2 * months + 1) / 9;
    }
    for (Circle circle = CIRCLE_DINKO; circle <= CIRCLE_MBEECHI; circle++)
        worth += regard_of(post, circle) > 0 ? SAFE_PASSAGE * (months - 1) : 0;
    int from_recall = regard_of(post, CIRCLE_GOVERNOR) - RECALLED_AT;
    return worth - (from_recall < COUNT_OF(near_recall) ? near_recall[greater(0, from_recall)] : 0);
}

static int worth_of_men(const Outpost *post, int weeks_left)
{
    Headcount count = roster_count(post, EVERYWHERE);
    int man_days = 0;
    for (Detail detail = DETAIL_STOCKADE; detail <= DETAIL_GARDEN; detail++)
        man_days +=
            work_is_built(post, detail) ? work_table[detail].needed : post->progress[detail];
    int hands = (count.fit_soldiers + count.soldiers) * 6 + lesser(count.fit_porters, 12) * 5 +
                lesser(count.fit_porters, 20);
    int short_handed = greater(0, post->affairs.busy - greater(0, roster_hands(post) - 8));
    int idled = post->affairs.busy * (terms_building(post) == DETAIL_COUNT ? 1 : 2);
    return (hands + man_days / 2) * lesser(weeks_left, 12) / 12 - idled - 2 * short_handed;
}

/* It changes the post, by adding what its customs and the boat have still to bring. */
static int worth_of_post(const Scene *scene)
{
    const Game *game = scene->turn->game;
    Outpost *post = scene->post;
    int weeks_left = game->turns - game->turn;
    for (Custom custom = 0; custom < CUSTOM_COUNT; custom++) {
        int weeks = custom == CUSTOM_SHORT_RATIONS ? lesser(weeks_left, 5) : weeks_left * 2 / 3;
        if (post->affairs.customs[custom])
            terms_apply(scene, terms_times(customs_table[custom].weekly, weeks));
    }
    terms_apply(scene, terms_times(boat_half_share, post->affairs.boat_halves));
    return POINT * (post->merit - 2 * post->soldiers_lost) + worth_of_regard(game, post) +
           worth_of_stores(game, post, weeks_left) + worth_of_men(post, weeks_left) +
           worth_of_danger(game, post);
}

static int best_answer(const Scene *scene, const Matter *matter, bool with_sequel, int *best_worth);

static int try_answer(const Scene *before, const Matter *matter, int answer, bool with_sequel)
{
    Outpost post = *before->post;
    Scene scene = *before;
    scene.post = &post;
    post.affairs.sequel_count = 0;
    docket_settle(&scene, matter, answer);
    if (!with_sequel || post.affairs.sequel_count == 0)
        return worth_of_post(&scene);
    Matter sequel = post.affairs.sequels[0];
    if (sequel.dilemma->outcome) {
        sequel.dilemma->outcome(&scene, &sequel);
        return worth_of_post(&scene);
    }
    int worth = 0;
    best_answer(&scene, &sequel, false, &worth);
    return worth;
}

static int best_answer(const Scene *scene, const Matter *matter, bool with_sequel, int *best_worth)
{
    int best = -1;
    for (int answer = 0; answer < dilemma_answer_count(matter->dilemma); answer++) {
        const Answer *row = &matter->dilemma->answers[answer];
        if (dilemma_lack(scene->turn->arena, scene->post, matter, answer))
            continue;
        int tries = with_sequel && (row->deed || row->sequel) ? TRIES : 1;
        int sum = 0;
        for (int i = 0; i < tries; i++)
            sum += try_answer(scene, matter, answer, with_sequel);
        if (best < 0 || sum / tries > *best_worth) {
            best = answer;
            *best_worth = sum / tries;
        }
    }
    return best;
}

static int invent_die(void *whim, const char *label, int sides)
{
    (void)label;
    return 1 + whim_below(whim, sides);
}

int worth_best_answer(const Desk *desk, Whim *whim)
{
    Game game = *desk->game;
    Outpost post = *ubonga_post(&game, desk->seat);
    post.affairs.boat_halves = ubonga_district(&game)->boat_sighted * HALVES_IN_A_SHARE;
    Turn turn = {.arena = desk->arena, .game = &game};
    dice_start(&turn.dice, "", NULL);
    turn.dice.loaded = invent_die;
    turn.dice.loaded_context = whim;
    Plan plan = {0};
    Ledger ledger = {0};
    Scene scene = {.turn = &turn,
                   .seat = desk->seat,
                   .post = &post,
                   .plan = &plan,
                   .ledger = &ledger,
                   .day = 1};
    int worth = 0;
    return best_answer(&scene, &post.affairs.matter, true, &worth);
}
