/* What tribes can trade, and how it is spelt. */
#pragma once

#include "engine/ug/state.h"

/* True if the tribe has those goods to give, and if it can take them. */
bool ug_can_give(const Game *game, int seat, UgGoods goods);
bool ug_can_take(const Game *game, int seat, UgGoods goods);

/* The same trade, as the other tribe would order it. */
static inline UgTrade ug_trade_reversed(UgTrade trade, int seat)
{
    return (UgTrade){.with = seat, .gives = trade.gets, .gets = trade.gives};
}

bool ug_is_same_trade(UgTrade one, UgTrade other);

/* Food for food, or elements for elements. */
static inline bool ug_is_same_for_same(UgTrade trade)
{
    return trade.gives.kind == trade.gets.kind && trade.gives.kind != UG_KNOWLEDGE;
}

/* True if each of the two tribes could keep its side of the trade. */
bool ug_can_trade(const Game *game, int seat, UgTrade trade);

/* The best inventions that two tribes could teach each other, or no trade. */
UgTrade ug_lessons(const Game *game, int seat, int rival);

/* As a report says it, "½ food" or "the dog", and as an order spells it. */
const char *ug_goods_told(Arena *arena, UgGoods goods);
const char *ug_trade_typed(Arena *arena, const Game *game, UgTrade trade);
