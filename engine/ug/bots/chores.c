/* A bot cannot read letters, so it judges a tribe by what it has done: it keeps faith with those
 * who have, and never bargains with one that has wronged it. */
#include "engine/ug/bots/chores.h"

#include "engine/ug/bots/choices.h"
#include "engine/ug/bots/worth.h"
#include "engine/ug/campaign/goods.h"

enum { RUNAWAY_LEAD = 25 };

static const char *const builds[] = {"1 1 1", "0 2 1", "0 1 2", "1 2 0", "1 0 2",
                                     "2 0 1", "2 1 0", "3 0 0", "0 0 3"};

static int as_victim(const Desk *desk, int rival)
{
    const UgFame *fame = ug_fame(desk->game, desk->seat);
    if (fame->partner == rival)
        return 0;
    return 1 + ug_fame(desk->game, rival)->renown +
           (ug_in(fame->grudges, rival) ? RUNAWAY_LEAD : 0);
}

static bool trusts(const Desk *desk, int rival)
{
    const UgFame *ours = ug_fame(desk->game, desk->seat);
    const UgFame *theirs = ug_fame(desk->game, rival);
    bool running_away =
        ug_leads(desk->game, rival, desk->seat) && theirs->renown > ours->renown + RUNAWAY_LEAD;
    return !ug_in(ours->grudges, rival) && theirs->marks <= ours->marks + 1 && !running_away;
}

static bool is_free(const UgFame *fame)
{
    return fame->pact_turns <= 1;
}

/* Best is an old partner, then one who has asked, then anyone free whom it hasn't just asked. */
static int as_partner(const Desk *desk, int rival)
{
    const UgFame *ours = ug_fame(desk->game, desk->seat);
    const UgFame *theirs = ug_fame(desk->game, rival);
    bool absent = theirs->last.venture == UG_AT_HOME && theirs->streak > 1;
    if (!trusts(desk, rival) || absent)
        return 0;
    if (ours->partner == rival)
        return 4;
    if (theirs->wooing == desk->seat)
        return 3;
    if (ours->wooing != NO_SEAT || theirs->partner != NO_SEAT)
        return 0;
    return theirs->marks == 0 ? 2 : 1;
}

static int goods_worth(const Game *game, int seat, UgGoods goods, int sign)
{
    if (goods.kind == UG_KNOWLEDGE)
        return sign > 0 ? ug_invention_worth(game, (UgInvention)goods.amount) : 0;
    int amount = sign * goods.amount;
    return ug_change_worth(game, seat, goods.kind == UG_ELEMENTS ? amount : 0,
                           goods.kind == UG_FOOD ? amount : 0);
}

static int trade_gain(const Game *game, int seat, UgTrade trade)
{
    return goods_worth(game, seat, trade.gets, 1) + goods_worth(game, seat, trade.gives, -1);
}

/* What a trade does for the seat, less what it does for a rival. It wants a fair part of the gain.
 */
static int trade_value(const Game *game, int seat, UgTrade trade)
{
    if (trade.with == NO_SEAT || !ug_can_trade(game, seat, trade))
        return 0;
    int theirs = trade_gain(game, trade.with, ug_trade_reversed(trade, seat));
    int rivalry = ug_rivalry(game, seat, trade.with);
    return trade_gain(game, seat, trade) - theirs * (rivalry + 30) / 130;
}

static int as_seller(const Desk *desk, int rival)
{
    UgTrade offer = ug_fame(desk->game, rival)->offer;
    if (offer.with != desk->seat || !trusts(desk, rival))
        return 0;
    return trade_value(desk->game, desk->seat, ug_trade_reversed(offer, rival));
}

/* It teaches only a partner unasked. */
static void trade(Desk *desk, Whim *whim)
{
    const Game *game = desk->game;
    const UgFame *fame = ug_fame(game, desk->seat);
    int seller = ug_best_rival(desk, whim, as_seller);
    UgTrade terms = {.with = NO_SEAT};
    if (seller != NO_SEAT)
        terms = ug_trade_reversed(ug_fame(game, seller)->offer, seller);
    else if (fame->partner != NO_SEAT && fame->offer.with == NO_SEAT)
        terms = ug_lessons(game, desk->seat, fame->partner);
    if (trade_value(game, desk->seat, terms) > 0)
        orders_give(desk, "%s", ug_trade_typed(desk->arena, game, terms));
}

void ug_campaign_chores(Desk *desk, Whim *whim)
{
    const Game *game = desk->game;
    if (game->turn == 0) {
        orders_give(desk, "SKILLS %s", builds[whim_below(whim, COUNT_OF(builds))]);
        orders_give(desk, "START melee");
        orders_give(desk, "BIRTHS melee");
        orders_give(desk, "LOSSES missile");
        return;
    }
    if (ug_has_omen(game, desk->seat, UG_POISONER))
        ug_pick_on(desk, whim, "POISON", as_victim);
    if (is_free(ug_fame(game, desk->seat)))
        ug_pick_on(desk, whim, "PACT", as_partner);
    trade(desk, whim);
}
