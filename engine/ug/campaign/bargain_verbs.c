#include "engine/ug/campaign/bargain_verbs.h"

#include "engine/ug/campaign/goods.h"
#include "engine/ug/campaign/lore.h"
#include "engine/ug/phrases.h"

bool ug_read_pact(Reading *reading, Order *order)
{
    int rival = NO_SEAT;
    if (!ug_demand_play(reading))
        return false;
    ug_take_filler(reading, "with");
    if (!ug_take_filler(reading, "none") && !ug_read_rival(reading, &rival))
        return false;
    order->slot = "pact";
    order->text = string_format(reading->arena, "PACT %s",
                                rival == NO_SEAT ? "none" : reading->game->names[rival]);
    order->data = arena_copy(reading->arena, &rival, sizeof rival);
    return true;
}

static bool read_amount_of_goods(Reading *reading, UgGoods *goods)
{
    int quarters = 0;
    if (!read_quarters(reading, "food, elements or an invention", &quarters))
        return REFUSE(reading, "each side is like 1/2 food, 1 element or dog");
    if (take_keyword(reading, "elements")) {
        *goods = (UgGoods){UG_ELEMENTS, quarters / UG_WHOLE_CHIT};
        return (quarters % UG_WHOLE_CHIT == 0 && goods->amount >= 1 &&
                goods->amount <= UG_MOST_TRADED) ||
               REFUSE(reading, "a trade takes 1 or %d elements", UG_MOST_TRADED);
    }
    if (!take_keyword(reading, "food") && !take_keyword(reading, "chits") &&
        quarters % UG_WHOLE_CHIT == 0)
        return REFUSE(reading, "say what that number is of: food, or 1 or 2 elements");
    *goods = (UgGoods){UG_FOOD, quarters};
    return (quarters >= 1 && quarters <= UG_MOST_TRADED_FOOD) ||
           REFUSE(reading, "a trade takes from 1/4 to %d food",
                  UG_MOST_TRADED_FOOD / UG_WHOLE_CHIT);
}

static bool read_goods(Reading *reading, UgGoods *goods)
{
    static const char *const owners[] = {"the", "my", "our", "your", "their", "his", "her"};
    int unused = 0;
    take_choice(reading, owners, COUNT_OF(owners), &unused);
    goods->kind = UG_KNOWLEDGE;
    return take_choice(reading, ug_invention_names, UG_INVENTION_COUNT, &goods->amount) ||
           read_amount_of_goods(reading, goods);
}

static bool take_rival_named_later(Reading *reading, int *seat)
{
    bool named = take_keyword(reading, "with") || take_keyword(reading, "to") ||
                 (reading->loose && ug_names_a_tribe(reading));
    return !named || ug_read_rival(reading, seat);
}

/* "Wolf dog for fire", "dog to Wolf for fire" or "dog for fire with Wolf". */
static bool read_terms(Reading *reading, UgTrade *trade)
{
    Reading ahead = *reading;
    bool rival_first = ug_take_filler(reading, "with") || ug_names_a_tribe(reading) ||
                       !read_goods(&ahead, &trade->gives);
    if (rival_first && !ug_read_rival(reading, &trade->with))
        return false;
    if (phrases_hold("your, their, his, her", reading_peek(reading)))
        return REFUSE(reading, "name first what you give, and then what you want in return");
    if (!read_goods(reading, &trade->gives) ||
        (!rival_first && !take_rival_named_later(reading, &trade->with)))
        return false;
    if (!take_keyword(reading, "for"))
        return REFUSE(reading, "expected FOR, and then what you want in return");
    if (!read_goods(reading, &trade->gets) ||
        (trade->with == NO_SEAT && !take_rival_named_later(reading, &trade->with)))
        return false;
    return trade->with != NO_SEAT || REFUSE(reading, "name the tribe to trade with");
}

static bool check_side(Reading *reading, int giver, int taker, UgGoods goods)
{
    const Game *game = reading->game;
    if (ug_can_give(game, giver, goods))
        return ug_can_take(game, taker, goods) ||
               REFUSE(reading, "%s has %s already", game->names[taker],
                      ug_goods_told(reading->arena, goods));
    if (goods.kind == UG_ELEMENTS)
        return REFUSE(reading, "%s must keep %d elements", game->names[giver], UG_FEWEST_ELEMENTS);
    return REFUSE(reading, "%s does not have %s; name first what you give", game->names[giver],
                  ug_goods_told(reading->arena, goods));
}

static bool check_terms(Reading *reading, UgTrade trade)
{
    if (ug_is_same_for_same(trade))
        return REFUSE(reading, "the two sides must be different things");
    return check_side(reading, reading->seat, trade.with, trade.gives) &&
           check_side(reading, trade.with, reading->seat, trade.gets);
}

bool ug_read_trade(Reading *reading, Order *order)
{
    UgTrade trade = {.with = NO_SEAT};
    if (!ug_demand_play(reading))
        return false;
    if (reading->next + 1 == reading->words.count && take_keyword(reading, "none"))
        order->text = "TRADE none";
    else if (read_terms(reading, &trade) && check_terms(reading, trade))
        order->text = ug_trade_typed(reading->arena, reading->game, trade);
    else
        return false;
    order->slot = "trade";
    order->data = arena_copy(reading->arena, &trade, sizeof trade);
    return true;
}

const char *ug_pact_warning(const Desk *desk, int rival)
{
    const Game *game = desk->game;
    const UgFame *fame = ug_fame(game, desk->seat);
    if (rival == NO_SEAT)
        return fame->partner == NO_SEAT ? NULL : "that takes back an offer, but your pact stands";
    if (fame->partner != NO_SEAT && fame->partner != rival && fame->pact_turns > 1)
        return string_format(desk->arena, "if %s agrees, you jilt %s and earn a black mark",
                             game->names[rival], game->names[fame->partner]);
    if (ug_fame(game, rival)->wooing == desk->seat)
        return NULL;
    return string_format(desk->arena, "it stands once %s sends PACT %s", game->names[rival],
                         game->names[desk->seat]);
}

const char *ug_trade_warning(const Desk *desk, UgTrade trade)
{
    const Game *game = desk->game;
    if (trade.with == NO_SEAT)
        return NULL;
    UgTrade answer = ug_trade_reversed(trade, desk->seat);
    if (ug_is_same_trade(answer, ug_fame(game, trade.with)->offer))
        return NULL;
    return string_format(desk->arena, "it happens once %s sends %s", game->names[trade.with],
                         ug_trade_typed(desk->arena, game, answer));
}
