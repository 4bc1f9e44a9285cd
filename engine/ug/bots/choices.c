#include "engine/ug/bots/choices.h"

#include "engine/ug/campaign/lore.h"
#include "engine/ug/campaign/venture_verbs.h"
#include "engine/ug/orders.h"
#include "engine/ug/versions.h"

static void add(UgChoices *choices, UgVenture venture, int aim)
{
    choices->items[choices->count++] = (UgChoice){venture, aim};
}

UgChoices ug_choices(const Game *game, int seat)
{
    UgChoices choices = {0};
    if (ug_config(game)->campaign) {
        for (UgVenture venture = UG_GUARD; venture <= UG_PAINT; venture++)
            add(&choices, venture, 0);
    } else {
        add(&choices, UG_AT_HOME, 0);
    }
    for (int thing = 0; thing < UG_INVENTION_COUNT; thing++) {
        if (ug_can_invent(game, seat, (UgInvention)thing))
            add(&choices, UG_INVENT, thing);
    }
    for (int rival = 0; rival < game->seats; rival++) {
        if (rival != seat && ug_lives(game, rival))
            add(&choices, UG_RAID, rival);
    }
    return choices;
}

bool ug_is_decent(const Desk *desk, UgChoice choice)
{
    const UgFame *fame = ug_fame(desk->game, desk->seat);
    if (choice.venture != UG_RAID || choice.aim == fame->partner)
        return true;
    int asked = ug_plan(desk->game, desk->seat, &desk->sheet).pact;
    return choice.aim != (asked != NO_SEAT ? asked : fame->wooing);
}

void ug_order_choice(Desk *desk, UgChoice choice)
{
    if (choice.venture != UG_AT_HOME)
        orders_give(desk, "%s", ug_choice_typed(desk->arena, desk->game, choice));
}

int ug_best_rival(const Desk *desk, Whim *whim, UgRating *rate)
{
    int best = NO_SEAT;
    int most = 0;
    int tied = 0;
    for (int rival = 0; rival < desk->game->seats; rival++) {
        int value = rival != desk->seat && ug_lives(desk->game, rival) ? rate(desk, rival) : 0;
        if (value > most) {
            best = rival;
            most = value;
            tied = 1;
        } else if (value == most && tied > 0 && game_has(desk->game, UG_EVEN_HANDED_BOTS) &&
                   whim_below(whim, ++tied) == 0) {
            best = rival;
        }
    }
    return best;
}

void ug_pick_on(Desk *desk, Whim *whim, const char *verb, UgRating *rate)
{
    int rival = ug_best_rival(desk, whim, rate);
    if (rival != NO_SEAT)
        orders_give(desk, "%s %s", verb, desk->game->names[rival]);
}
