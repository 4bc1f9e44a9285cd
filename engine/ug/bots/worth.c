#include "engine/ug/bots/worth.h"

#include "base/numbers.h"
#include "engine/ug/tables.h"

enum {
    ELEMENT_LIFE = 4, /* turns that one more element may be expected to tell for */
    LONGEST_VIEW = 12,
    CLOSE_RACE = 12, /* renown */
};

static const int each_turn[UG_INVENTION_COUNT] = {
    [UG_FIRE] = 50,  [UG_DOG] = 110, [UG_POT] = 90,  [UG_WHEEL] = 200, [UG_SUBMARINE] = 50,
    [UG_SPEAR] = 70, [UG_HOE] = 90,  [UG_DRUM] = 60, [UG_BEER] = 110,  [UG_TROUSERS] = 120,
};

static int turns_after(const Game *game)
{
    return lesser(game->turns - game->turn, LONGEST_VIEW);
}

int ug_survivors_worth(const Game *game, int size, int food)
{
    int scoring = ug_size_renown(greater(size, UG_FEWEST_ELEMENTS));
    int spare = greater(size - ug_prices.most_for_size, 0);
    int births = 35 * lesser(ug_surplus(food), 5) / (spare > 0 ? 2 : 1);
    return (UG_POINT * scoring + 50 * spare + births) * lesser(turns_after(game), ELEMENT_LIFE);
}

/* A tribe of that size that sits down to that much food: this turn's renown, and what follows. */
static int tribe_worth(const Game *game, int size, int food)
{
    int fed = greater(ug_share(size, lesser(food, UG_WHOLE_CHIT)), 1);
    return UG_POINT * ug_size_renown(fed) + ug_survivors_worth(game, fed, food);
}

int ug_change_worth(const Game *game, int seat, int elements, int quarters)
{
    const UgTribe *tribe = ug_tribe(game, seat);
    int size = ug_size(tribe->band);
    return tribe_worth(game, greater(size + elements, 1), greater(tribe->food + quarters, 0)) -
           tribe_worth(game, size, tribe->food);
}

int ug_invention_worth(const Game *game, UgInvention thing)
{
    return each_turn[thing] * turns_after(game);
}

int ug_deed_worth(const Game *game, int seat)
{
    return turns_after(game) > 0 ? greater(75 * ug_plain_painting(game, seat) - 250, 0) : 0;
}

int ug_pact_worth(const Game *game, int turns_to_run)
{
    return 150 * lesser(turns_to_run, turns_after(game));
}

int ug_mark_cost(const Game *game)
{
    int enmity = 100 * lesser(turns_after(game), 3);
    return UG_POINT * ug_prices.mark * turns_after(game) + enmity;
}

/* A winner loses about a sixth of its elements, and a loser a quarter. */
int ug_casualties_cost(const Game *game, int seat, bool wins)
{
    int size = ug_size(ug_tribe(game, seat)->band);
    int dead = divide_up(size, 4);
    int64_t cost = -ug_change_worth(game, seat, -dead, 0);
    return (int)(cost * (size + 1) / (dead * (wins ? 7 : 4)));
}

int ug_betrayal_cost(const Game *game, int seat)
{
    return ug_mark_cost(game) + UG_POINT * ug_prices.mark +
           ug_pact_worth(game, ug_fame(game, seat)->pact_turns + 1);
}

int ug_rivalry(const Game *game, int seat, int rival)
{
    int best = 0;
    for (int other = 0; other < game->seats; other++) {
        if (other != seat)
            best = greater(best, ug_fame(game, other)->renown);
    }
    int step = CLOSE_RACE + 2 * turns_after(game);
    int all = 0;
    for (int other = 0; other < game->seats; other++) {
        if (other != seat)
            all += ug_falling_weight(best - ug_fame(game, other)->renown, step);
    }
    return 100 * ug_falling_weight(best - ug_fame(game, rival)->renown, step) / greater(all, 1);
}

int ug_falling_weight(int gap, int step)
{
    int halvings = gap / step;
    int above = halvings > 12 ? 0 : 4096 >> halvings;
    return above - above * (gap % step) / (2 * step);
}
