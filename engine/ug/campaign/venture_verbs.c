#include "engine/ug/campaign/venture_verbs.h"

#include "engine/ug/campaign/lore.h"
#include "engine/ug/phrases.h"

const char *ug_choice_typed(Arena *arena, const Game *game, UgChoice choice)
{
    switch (choice.venture) {
    case UG_RAID:
        return string_format(arena, "RAID %s", game->names[choice.aim]);
    case UG_INVENT:
        return string_format(arena, "INVENT %s", ug_invention_names[choice.aim]);
    case UG_SHARE:
    case UG_GRAB:
        return string_format(arena, "MAMMOTH %s", ug_venture_names[choice.venture]);
    default:
        return string_upper(arena, ug_venture_names[choice.venture]);
    }
}

static bool choose(Reading *reading, Order *order, UgChoice choice)
{
    order->slot = ug_config(reading->game)->campaign ? "venture" : "raid";
    order->text = ug_choice_typed(reading->arena, reading->game, choice);
    order->data = arena_copy(reading->arena, &choice, sizeof choice);
    return true;
}

bool ug_read_raid(Reading *reading, Order *order)
{
    UgChoice choice = {.venture = UG_RAID};
    return ug_demand_play(reading) && ug_read_rival(reading, &choice.aim) &&
           choose(reading, order, choice);
}

bool ug_read_guard(Reading *reading, Order *order)
{
    return ug_demand_play(reading) && choose(reading, order, (UgChoice){.venture = UG_GUARD});
}

bool ug_read_paint(Reading *reading, Order *order)
{
    return ug_demand_play(reading) && choose(reading, order, (UgChoice){.venture = UG_PAINT});
}

bool ug_read_mammoth(Reading *reading, Order *order)
{
    int grabs = 0;
    take_keyword(reading, "hunt");
    return ug_demand_play(reading) &&
           read_choice(reading, "share or grab", &ug_venture_names[UG_SHARE], 2, &grabs) &&
           choose(reading, order, (UgChoice){.venture = grabs ? UG_GRAB : UG_SHARE});
}

static const char *on_offer(const Reading *reading)
{
    Strings names = {0};
    for (int thing = 0; thing < UG_INVENTION_COUNT; thing++) {
        if (ug_can_invent(reading->game, reading->seat, (UgInvention)thing))
            PUSH(reading->arena, names, ug_invention_names[thing]);
    }
    if (names.count == 0)
        return "there is nothing for you to invent this turn";
    return string_format(reading->arena, "this turn you can invent %s",
                         string_join(reading->arena, names.items, names.count, ", ", " or "));
}

bool ug_read_invent(Reading *reading, Order *order)
{
    UgChoice choice = {.venture = UG_INVENT};
    if (!ug_demand_play(reading))
        return false;
    take_keyword(reading, "the");
    if (!take_choice(reading, ug_invention_names, UG_INVENTION_COUNT, &choice.aim))
        return REFUSE(reading, "%s", on_offer(reading));

    UgInvention thing = (UgInvention)choice.aim;
    if (ug_knows(reading->game, reading->seat, thing))
        return REFUSE(reading, "you have %s already; %s", ug_invention_title(thing),
                      on_offer(reading));
    if (!ug_can_invent(reading->game, reading->seat, thing))
        return REFUSE(reading, "the time is not ripe for %s; %s", ug_invention_title(thing),
                      on_offer(reading));
    return choose(reading, order, choice);
}

const char *ug_treachery_warning(const Desk *desk, int rival)
{
    if (ug_fame(desk->game, desk->seat)->partner != rival)
        return NULL;
    return string_format(desk->arena, "that breaks your pact with %s, and earns a black mark",
                         desk->game->names[rival]);
}

const char *ug_venture_warning(const Desk *desk, UgChoice choice)
{
    const Game *game = desk->game;
    if (choice.venture == UG_GRAB)
        return "a grab earns a black mark, unless you hunt alone or the hunt fails";
    if (choice.venture != UG_RAID)
        return NULL;
    if (ug_config(game)->campaign)
        return ug_treachery_warning(desk, choice.aim);
    if (ug_tribe(game, choice.aim)->food > 0)
        return NULL;
    return string_format(desk->arena, "%s has no food to take", game->names[choice.aim]);
}
