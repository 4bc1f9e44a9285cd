#include "engine/ug/bots/random.h"

#include "engine/ug/bots/choices.h"
#include "engine/ug/campaign/goods.h"
#include "engine/ug/orders.h"
#include "engine/ug/table_battles.h"

static bool one_in(Whim *whim, int count)
{
    return whim_below(whim, count) == 0;
}

static int any_seat(const Desk *desk, Whim *whim)
{
    int rivals[MOST_SEATS];
    int count = ug_living(desk->game, desk->seat, rivals);
    return rivals[whim_below(whim, count)];
}

static const char *any_rival(const Desk *desk, Whim *whim)
{
    return desk->game->names[any_seat(desk, whim)];
}

static const char *any_mix(Whim *whim)
{
    return ug_mix_names[whim_below(whim, UG_MIX_COUNT)];
}

static void change_any_standing_order(Desk *desk, Whim *whim)
{
    bool first = one_in(whim, 2);
    int from = whim_below(whim, UG_SKILL_COUNT);
    switch (whim_below(whim, 3)) {
    case 0:
        orders_give(desk, "%s %s", first ? "BIRTHS" : "LOSSES", any_mix(whim));
        break;
    case 1:
        orders_give(desk, "%s %s", first ? "RAIDING" : "DEFENDING",
                    ug_stance_names[whim_below(whim, UG_STANCE_COUNT)]);
        break;
    default:
        orders_give(desk, "SHIFT %s %s", ug_skill_names[from],
                    ug_skill_names[(from + 1 + first) % UG_SKILL_COUNT]);
    }
}

static UgGoods any_goods(Whim *whim)
{
    UgGoodsKind kind = (UgGoodsKind)whim_below(whim, UG_GOODS_COUNT);
    if (kind == UG_KNOWLEDGE)
        return (UgGoods){kind, whim_below(whim, UG_INVENTION_COUNT)};
    return (UgGoods){kind, 1 + whim_below(whim, UG_MOST_TRADED)};
}

/* It often answers an offer, since two tribes would hardly ever hit on one bargain by chance. */
static void strike_any_bargain(Desk *desk, Whim *whim)
{
    const Game *game = desk->game;
    int rival = any_seat(desk, whim);
    const UgFame *theirs = ug_fame(game, rival);
    if (theirs->wooing == desk->seat || one_in(whim, 3))
        orders_give(desk, "PACT %s", game->names[rival]);

    UgTrade trade = {.with = rival, .gives = any_goods(whim)};
    trade.gets = any_goods(whim);
    if (theirs->offer.with == desk->seat)
        trade = ug_trade_reversed(theirs->offer, rival);
    if (ug_can_trade(game, desk->seat, trade) && !ug_is_same_for_same(trade))
        orders_give(desk, "%s", ug_trade_typed(desk->arena, game, trade));
}

static void make_any_choice(Desk *desk, Whim *whim)
{
    UgChoices choices = ug_choices(desk->game, desk->seat);
    if (!one_in(whim, 12))
        ug_order_choice(desk, choices.items[whim_below(whim, choices.count)]);
}

static void claim_any_battle(Desk *desk, Whim *whim)
{
    const Game *game = desk->game;
    int rival = any_seat(desk, whim);
    if (!ug_table_bar(desk->arena, game, desk->seat) && !ug_table_bar(desk->arena, game, rival))
        orders_give(desk, "BATTLE %s %s", game->names[rival],
                    ug_outcome_names[whim_below(whim, UG_OUTCOME_COUNT)]);
}

void ug_play_random(Desk *desk, Whim *whim)
{
    if (!ug_lives(desk->game, desk->seat))
        return;
    if (one_in(whim, 4))
        change_any_standing_order(desk, whim);
    if (desk->game->turn == 0) {
        int skills[UG_SKILL_COUNT] = {0};
        for (int point = 0; point < UG_SKILL_POINTS; point++)
            skills[whim_below(whim, UG_SKILL_COUNT)]++;
        orders_give(desk, "SKILLS %d %d %d", skills[0], skills[1], skills[2]);
        orders_give(desk, "START %s", any_mix(whim));
        return;
    }
    if (ug_config(desk->game)->campaign) {
        make_any_choice(desk, whim);
        strike_any_bargain(desk, whim);
    } else if (one_in(whim, 2)) {
        orders_give(desk, "RAID %s", any_rival(desk, whim));
    }
    if (ug_config(desk->game)->table_battles && one_in(whim, 2))
        claim_any_battle(desk, whim);
    if (one_in(whim, 4)) {
        const char *taker = any_rival(desk, whim);
        const char *amount = ug_chits_typed(desk->arena, 1 + whim_below(whim, UG_WHOLE_CHIT));
        orders_give(desk, "GIVE %s %s%s", taker, amount, one_in(whim, 2) ? " UNLESS RAIDED" : "");
    }
    if (ug_has_omen(desk->game, desk->seat, UG_POISONER) && !one_in(whim, 4))
        orders_give(desk, "POISON %s", any_rival(desk, whim));
}
