#include "tests/targets/ug/team.h"

#include "engine/ug/bots/forecast.h"
#include "engine/ug/campaign/goods.h"
#include "engine/ug/orders.h"

/* Takes it as certain that the seat will make that choice. */
static void foresee(UgForecast *forecast, int seat, UgChoice choice)
{
    forecast->intents[seat] = (UgIntent){0};
    ug_add_chance(&forecast->intents[seat], choice, UG_SURE);
}

static bool is_loyal(UgChoice choice, int partner)
{
    return choice.venture != UG_GRAB && (choice.venture != UG_RAID || choice.aim != partner);
}

static int value_of(const UgWeighing *weighing, UgChoice choice)
{
    int i = 0;
    while (weighing->choices.items[i].venture != choice.venture ||
           weighing->choices.items[i].aim != choice.aim)
        i++;
    return weighing->values[i];
}

/* The second's best loyal answer to what the first has said that it will do. */
static UgChoice answer(UgForecast *forecast, UgChoice first, int *value)
{
    foresee(forecast, 0, first);
    UgWeighing weighing = ug_weigh(forecast, 1);
    int best = 0;
    for (int i = 1; i < weighing.choices.count; i++) {
        if (is_loyal(weighing.choices.items[i], 0) && weighing.values[i] > weighing.values[best])
            best = i;
    }
    *value = weighing.values[best];
    return weighing.choices.items[best];
}

static void choose_together(Desk *desks, Whim *whim, UgForecast *forecast)
{
    UgChoices choices = ug_choices(desks[0].game, 0);
    UgWeighing pairs = {0};
    int value = 0;
    for (int i = 0; i < choices.count; i++) {
        if (!is_loyal(choices.items[i], 1))
            continue;
        foresee(forecast, 1, answer(forecast, choices.items[i], &value));
        UgWeighing own = ug_weigh(forecast, 0);
        pairs.values[pairs.choices.count] = value + value_of(&own, choices.items[i]);
        pairs.choices.items[pairs.choices.count++] = choices.items[i];
    }
    UgChoice first = ug_sensible_choice(&pairs, whim);
    ug_order_choice(&desks[0], first);
    ug_order_choice(&desks[1], answer(forecast, first, &value));
}

void team_orders(Desk *desks, Whim *whim, UgForecast *forecast)
{
    const Game *game = desks[0].game;
    for (int seat = 0; seat < 2; seat++) {
        Desk *desk = &desks[seat];
        UgTrade swap = ug_lessons(game, seat, 1 - seat);
        orders_give(desk, "PACT %s", game->names[1 - seat]);
        if (swap.with != NO_SEAT)
            orders_give(desk, "%s", ug_trade_typed(desk->arena, game, swap));
        if (ug_plan(game, seat, &desk->sheet).poison == 1 - seat)
            orders_apply(desk, &(const char *){"CANCEL POISON"}, 1);
    }
    choose_together(desks, whim, forecast);
}
