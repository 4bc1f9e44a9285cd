#include "engine/ug/campaign/outlook.h"

#include "base/numbers.h"
#include "engine/ug/campaign/annals.h"
#include "engine/ug/campaign/goods.h"
#include "engine/ug/campaign/lore.h"
#include "engine/ug/tables.h"

/* Templates can test a flag but not a word, so a word is given as both. */
static void put_flagged(Json *json, const char *key, const char *word)
{
    Json *flags = json_put_object(json, key);
    json_put_string(flags, "word", word);
    json_put_bool(flags, word, true);
}

static void put_herd(Json *json, const Desk *desk)
{
    UgHerd herd = ug_herd(desk->game);
    put_flagged(json, "kind", ug_herd_names[ug_campaign(desk->game)->herd]);
    json_put_int(json, "needs", herd.needs);
    json_put_bool(json, "for_partners", herd.needs == 3);
    json_put_int(json, "renown", herd.renown);
    json_put_int(json, "grabbed", herd.grabbed);
    json_put_string(json, "food", ug_chits(desk->arena, herd.food));
}

static void put_inventions(Json *json, const Game *game)
{
    for (int thing = 0; thing < UG_INVENTION_COUNT; thing++) {
        bool known = false;
        for (int seat = 0; seat < game->seats; seat++)
            known = known || ug_knows(game, seat, (UgInvention)thing);
        if (known)
            put_flagged(json_put_object(json, NULL), "is", ug_invention_names[thing]);
    }
}

void ug_put_campaign(Json *json, const Desk *desk)
{
    const Game *game = desk->game;
    const UgCampaign *campaign = ug_campaign(game);
    put_flagged(json, "season", ug_season_names[ug_season(game)]);
    json_put_int(json, "in_season", ug_prices.in_season);
    json_put_int(json, "pact_length", UG_PACT_TURNS);
    json_put_int(json, "mark_price", ug_prices.mark);
    json_put_int(json, "table_stake", ug_prices.table_battle);
    json_put_bool(json, "winter_nears", game->turn + 1 == game->turns);
    json_put_bool(json_put_object(json, "lesson"), string_format(desk->arena, "turn%d", game->turn),
                  true);
    put_herd(json_put_object(json, "herd"), desk);
    put_inventions(json_put_array(json, "known"), game);
    Json *saga = json_put_array(json, "saga");
    for (int i = 0; game->over && i < campaign->annal_count; i++)
        ug_put_annal(json_put_object(saga, NULL), desk->arena, game, &campaign->annals[i]);
}

/* The venture that it tried most often beyond the valley's average. */
static UgVenture speciality(const Game *game, int seat)
{
    UgVenture best = UG_AT_HOME;
    int most = INT32_MIN;
    for (UgVenture venture = 0; venture < UG_VENTURE_COUNT; venture++) {
        int tried = ug_fame(game, seat)->tried[venture];
        int lead = tried * game->seats;
        for (int other = 0; other < game->seats; other++)
            lead -= ug_fame(game, other)->tried[venture];
        if (tried > 0 && lead > most) {
            best = venture;
            most = lead;
        }
    }
    return best;
}

static const char *epithet(const Game *game, int seat)
{
    return ug_fame(game, seat)->marks > 1 ? "faithless" : ug_venture_names[speciality(game, seat)];
}

/* `also` is for a name that a more renowned tribe has earned too. */
static void put_epithet(Json *json, const Game *game, int seat)
{
    const UgFame *fame = ug_fame(game, seat);
    bool also = false;
    for (int other = 0; other < game->seats; other++)
        also = also || (ug_score(game, other) > fame->renown &&
                        string_equal(epithet(game, other), epithet(game, seat)));
    put_flagged(json, "epithet", epithet(game, seat));
    json_put_bool(json, "also", also);
    json_put_int(json, "times",
                 fame->marks > 1 ? fame->marks : fame->tried[speciality(game, seat)]);
}

static const char *inventions_told(Arena *arena, UgSet inventions)
{
    const char *titles[UG_INVENTION_COUNT] = {0};
    int count = 0;
    for (int thing = 0; thing < UG_INVENTION_COUNT; thing++) {
        if (ug_in(inventions, thing))
            titles[count++] = ug_invention_title((UgInvention)thing);
    }
    return string_join(arena, titles, count, ", ", " and ");
}

static const char *name_or_null(const Game *game, int seat)
{
    return seat == NO_SEAT ? NULL : game->names[seat];
}

void ug_put_fame(Json *json, const Desk *desk, int seat)
{
    const Game *game = desk->game;
    const UgFame *fame = ug_fame(game, seat);
    json_put_int(json, "renown", fame->renown);
    json_put_format(json, "gained", "%+d", fame->gained);
    put_flagged(json, "last", ug_venture_names[fame->last.venture]);
    json_put_string(json, "partner", name_or_null(game, fame->partner));
    json_put_int(json, "pact_until", lesser(game->turn + fame->pact_turns - 1, game->turns));
    json_put_string(json, "inventions", inventions_told(desk->arena, fame->inventions));
    json_put_int(json, "paintings", fame->paintings);
    json_put_int(json, "marks", fame->marks);
    json_put_string(json, "grudges", ug_names(desk->arena, game, fame->grudges));
    json_put_int(json, "deed_turns", fame->deed_turns);
    json_put_bool(json, "notable",
                  fame->partner != NO_SEAT || fame->inventions || fame->marks > 0 ||
                      fame->grudges || fame->deed_turns > 0);
    if (game->over)
        put_epithet(json, game, seat);
}

static void put_ideas(Json *ideas, const Desk *desk)
{
    for (int thing = 0; thing < UG_INVENTION_COUNT; thing++) {
        if (ug_can_invent(desk->game, desk->seat, (UgInvention)thing))
            put_flagged(json_put_object(ideas, NULL), "is", ug_invention_names[thing]);
    }
}

static void put_trade(Json *json, const Desk *desk, UgTrade trade)
{
    json_put_string(json, "order", ug_trade_typed(desk->arena, desk->game, trade));
    json_put_string(json, "rival", desk->game->names[trade.with]);
    json_put_string(json, "gives", ug_goods_told(desk->arena, trade.gives));
    json_put_string(json, "gets", ug_goods_told(desk->arena, trade.gets));
}

/* For a tribe that is starving: an element for the food that it lacks, from a rival with most to
 * spare. */
static UgTrade food_for_a_hand(const Game *game, int seat, const int *rivals, int count)
{
    int lacking = UG_WHOLE_CHIT - ug_tribe(game, seat)->food;
    UgTrade best = {.with = NO_SEAT};
    for (int i = 0; i < count && ug_hunger_toll(game, seat).dead > 1; i++) {
        int spare = ug_tribe(game, rivals[i])->food - UG_WHOLE_CHIT;
        UgTrade trade = {rivals[i], {UG_ELEMENTS, 1}, {UG_FOOD, lesser(spare, lacking)}};
        if (trade.gets.amount > best.gets.amount && ug_can_trade(game, seat, trade))
            best = trade;
    }
    return best;
}

/* Open offers, and trades that could be proposed. */
static void put_trades(Json *json, const Desk *desk, const int *rivals, int count)
{
    const Game *game = desk->game;
    const UgFame *fame = ug_fame(game, desk->seat);
    Json *offers = json_put_array(json, "trade_offers");
    UgTrade idea = {.with = NO_SEAT};
    for (int i = 0; i < count; i++) {
        UgTrade offer = ug_fame(game, rivals[i])->offer;
        UgTrade swap = ug_lessons(game, desk->seat, rivals[i]);
        if (offer.with == desk->seat && ug_can_trade(game, rivals[i], offer))
            put_trade(json_put_object(offers, NULL), desk, ug_trade_reversed(offer, rivals[i]));
        if (swap.with != NO_SEAT && (idea.with == NO_SEAT || rivals[i] == fame->partner))
            idea = swap;
    }
    UgTrade relief = food_for_a_hand(game, desk->seat, rivals, count);
    if (relief.with != NO_SEAT)
        put_trade(json_put_object(json, "food_idea"), desk, relief);
    if (fame->offer.with != NO_SEAT)
        put_trade(json_put_object(json, "own_offer"), desk, fame->offer);
    else if (idea.with != NO_SEAT && json_count(offers) == 0 && !ug_is_last_winter(game))
        put_trade(json_put_object(json, "trade_idea"), desk, idea);
}

/* Those who have asked; and, if the reader is free, those who are free too. */
static void put_pacts(Json *json, const Desk *desk, const int *rivals, int count)
{
    const Game *game = desk->game;
    const UgFame *fame = ug_fame(game, desk->seat);
    Json *pacts = json_put_array(json, "pacts");
    for (int i = 0; i < count; i++) {
        const UgFame *theirs = ug_fame(game, rivals[i]);
        bool asked = theirs->wooing == desk->seat;
        bool renews = fame->partner == rivals[i];
        bool both_free = fame->pact_turns <= 1 && theirs->pact_turns <= 1;
        if (!asked &&
            (!both_free || fame->wooing == rivals[i] || (renews && ug_is_last_winter(game))))
            continue;
        Json *pact = json_put_object(pacts, NULL);
        json_put_string(pact, "rival", game->names[rivals[i]]);
        json_put_bool(pact, "asked", asked);
        json_put_bool(pact, "renews", renews);
        json_put_bool(pact, "jilts", !renews && fame->pact_turns > 1);
    }
    json_put_string(json, "wooing", name_or_null(game, fame->wooing));
}

void ug_put_choices(Json *json, const Desk *desk)
{
    const Game *game = desk->game;
    int rivals[MOST_SEATS];
    int count = ug_living(game, desk->seat, rivals);
    json_put_int(json, "guard_renown", ug_guard_renown(game));
    json_put_int(json, "painting_renown", ug_painting_renown(game, desk->seat));
    json_put_int(json, "invention_renown", ug_invention_renown(game));
    json_put_int(json, "invention_chance",
                 (100 * ug_inventing_faces(game, desk->seat) + UG_DIE / 2) / UG_DIE);
    json_put_int(json, "mark_cost", ug_prices.mark * (game->turns - game->turn + 1));
    json_put_bool(json, "headache", ug_fame(game, desk->seat)->last.venture == UG_INVENT);
    put_ideas(json_put_array(json, "ideas"), desk);
    put_pacts(json, desk, rivals, count);
    put_trades(json, desk, rivals, count);
}
