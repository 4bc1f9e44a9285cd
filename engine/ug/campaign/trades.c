#include "engine/ug/campaign/trades.h"

#include "engine/ug/campaign/goods.h"
#include "engine/ug/losses.h"

static void deliver(UgPlay *play, int from, int to, UgGoods goods)
{
    const Game *game = play->game;
    if (goods.kind == UG_KNOWLEDGE) {
        ug_fame(game, to)->inventions = ug_with(ug_fame(game, to)->inventions, goods.amount);
    } else if (goods.kind == UG_ELEMENTS) {
        ug_hand_over(play, from, to, goods.amount);
    } else {
        ug_tribe(game, from)->food -= goods.amount;
        ug_tribe(game, to)->food += goods.amount;
    }
}

static void tell_of_trade(const UgPlay *play, const char *type, Audience audience, int seat,
                          UgTrade trade)
{
    Json *event = turn_event(play->turn, type, audience, seat);
    if (!event)
        return;
    event_other(play->turn, event, trade.with);
    json_put_string(event, "gives", ug_goods_told(play->turn->arena, trade.gives));
    json_put_string(event, "gets", ug_goods_told(play->turn->arena, trade.gets));
}

static void exchange(UgPlay *play, int seat, UgTrade trade)
{
    if (!ug_can_trade(play->game, seat, trade)) {
        tell_of_trade(play, "trade_failed", TOLD_TO_SEATS, seat, trade);
        return;
    }
    deliver(play, seat, trade.with, trade.gives);
    deliver(play, trade.with, seat, trade.gets);
    tell_of_trade(play, "trade", TOLD_TO_ALL, seat, trade);
    turn_tally(play->turn, "trade");
}

/* True if the seat's order is the other side of `terms`, which its rival has put forward. */
static bool answers(const UgPlay *play, int seat, UgTrade terms)
{
    return ug_is_same_trade(ug_trade_reversed(play->plans[seat].trade, seat), terms);
}

/* An offer gives way to its maker's next, but not to its maker's taking up someone else's. */
static bool offer_stands(const UgPlay *play, int seat)
{
    const UgPlan *plan = &play->plans[seat];
    if (plan->trade.with == NO_SEAT)
        return !plan->withdraws_trade;
    return answers(play, seat, ug_fame(play->game, plan->trade.with)->offer);
}

/* Returns false if the order is a new offer, which nobody has matched. */
static bool settle(UgPlay *play, int seat)
{
    UgTrade trade = play->plans[seat].trade;
    if (answers(play, seat, play->plans[trade.with].trade)) {
        if (seat < trade.with)
            exchange(play, seat, trade);
        return true;
    }
    if (!answers(play, seat, ug_fame(play->game, trade.with)->offer))
        return false;
    if (offer_stands(play, trade.with))
        exchange(play, seat, trade);
    else
        tell_of_trade(play, "trade_failed", TOLD_TO_SEATS, seat, trade);
    return true;
}

void ug_make_trades(UgPlay *play)
{
    const Game *game = play->game;
    UgSet unanswered = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (play->plans[seat].trade.with != NO_SEAT && !settle(play, seat))
            unanswered = ug_with(unanswered, seat);
    }
    for (int seat = 0; seat < game->seats; seat++) {
        UgTrade *offer = &ug_fame(game, seat)->offer;
        *offer = ug_in(unanswered, seat) ? play->plans[seat].trade : (UgTrade){.with = NO_SEAT};
        if (offer->with != NO_SEAT)
            tell_of_trade(play, "trade_offered", TOLD_TO_SEATS, seat, *offer);
    }
}
