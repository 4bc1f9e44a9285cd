#include "engine/ug/campaign/goods.h"

#include "engine/ug/campaign/lore.h"

bool ug_can_give(const Game *game, int seat, UgGoods goods)
{
    const UgTribe *tribe = ug_tribe(game, seat);
    if (goods.kind == UG_KNOWLEDGE)
        return ug_knows(game, seat, (UgInvention)goods.amount);
    if (goods.kind == UG_FOOD)
        return tribe->food >= goods.amount;
    return ug_size(tribe->band) - goods.amount >= UG_FEWEST_ELEMENTS;
}

bool ug_can_take(const Game *game, int seat, UgGoods goods)
{
    return goods.kind != UG_KNOWLEDGE || !ug_knows(game, seat, (UgInvention)goods.amount);
}

static bool is_same_goods(UgGoods one, UgGoods other)
{
    return one.kind == other.kind && one.amount == other.amount;
}

bool ug_is_same_trade(UgTrade one, UgTrade other)
{
    return one.with == other.with && is_same_goods(one.gives, other.gives) &&
           is_same_goods(one.gets, other.gets);
}

bool ug_can_trade(const Game *game, int seat, UgTrade trade)
{
    return ug_lives(game, seat) && ug_lives(game, trade.with) &&
           ug_can_give(game, seat, trade.gives) && ug_can_take(game, trade.with, trade.gives) &&
           ug_can_give(game, trade.with, trade.gets) && ug_can_take(game, seat, trade.gets);
}

UgTrade ug_lessons(const Game *game, int seat, int rival)
{
    UgSet ours = ug_fame(game, seat)->inventions & ~ug_fame(game, rival)->inventions;
    UgSet theirs = ug_fame(game, rival)->inventions & ~ug_fame(game, seat)->inventions;
    if (!ours || !theirs)
        return (UgTrade){.with = NO_SEAT};
    return (UgTrade){
        rival, {UG_KNOWLEDGE, __builtin_ctz(ours)}, {UG_KNOWLEDGE, __builtin_ctz(theirs)}};
}

static const char *goods_typed(Arena *arena, UgGoods goods)
{
    if (goods.kind == UG_KNOWLEDGE)
        return ug_invention_names[goods.amount];
    if (goods.kind == UG_FOOD)
        return string_format(arena, "%s food", ug_chits_typed(arena, goods.amount));
    return string_format(arena, "%d element%s", goods.amount, goods.amount == 1 ? "" : "s");
}

const char *ug_goods_told(Arena *arena, UgGoods goods)
{
    if (goods.kind == UG_FOOD)
        return string_format(arena, "%s food", ug_chits(arena, goods.amount));
    return goods.kind == UG_KNOWLEDGE ? ug_invention_title((UgInvention)goods.amount)
                                      : goods_typed(arena, goods);
}

const char *ug_trade_typed(Arena *arena, const Game *game, UgTrade trade)
{
    return string_format(arena, "TRADE %s %s FOR %s", game->names[trade.with],
                         goods_typed(arena, trade.gives), goods_typed(arena, trade.gets));
}
