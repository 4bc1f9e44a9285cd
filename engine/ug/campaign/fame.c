/* Starts, saves and loads the campaign's part of the state. */
#include "engine/ug/campaign/fame.h"

const char *const ug_venture_names[UG_VENTURE_COUNT] = {
    "home", "raid", "guard", "share", "grab", "paint", "invent",
};

const char *const ug_invention_names[UG_INVENTION_COUNT] = {
    "wheel", "trousers", "dog", "beer", "pot", "hoe", "spear", "drum", "fire", "submarine",
};

const char *const ug_herd_names[UG_HERD_COUNT] = {"calf", "bull", "great_herd"};

const char *const ug_news_names[UG_NEWS_COUNT] = {
    "quiet",     "pact",    "painting",   "trampled",  "repulse",      "raid",         "mammoth",
    "invention", "ambush",  "new_leader", "art_theft", "idea_theft",   "table_battle", "jilting",
    "squabble",  "revenge", "grab",       "betrayal",  "double_cross",
};

static const char *const goods_names[UG_GOODS_COUNT] = {"food", "elements", "invention"};

void ug_campaign_begin(UgCampaign *campaign)
{
    for (UgFame *fame = campaign->fames; fame < campaign->fames + MOST_SEATS; fame++)
        *fame = (UgFame){.partner = NO_SEAT, .wooing = NO_SEAT, .offer.with = NO_SEAT};
}

static void inventions_codec(Codec *codec, void *item)
{
    UgSet *set = item;
    for (int thing = 0; thing < UG_INVENTION_COUNT; thing++) {
        bool held = ug_in(*set, thing);
        codec_optional(codec, !held);
        codec_bool(codec, ug_invention_names[thing], &held);
        if (held)
            *set = ug_with(*set, thing);
    }
}

static void goods_codec(Codec *codec, void *item)
{
    UgGoods *goods = item;
    CODEC_ENUM(codec, "kind", &goods->kind, goods_names);
    if (goods->kind == UG_KNOWLEDGE)
        CODEC_ENUM(codec, "thing", &goods->amount, ug_invention_names);
    else
        codec_int(codec, "amount", &goods->amount, 1,
                  goods->kind == UG_FOOD ? UG_MOST_TRADED_FOOD : UG_MOST_TRADED);
}

static void bargains_codec(Codec *codec, UgFame *fame)
{
    ug_seat_codec(codec, "partner", &fame->partner);
    codec_int(codec, "pact_turns", &fame->pact_turns, 0, UG_PACT_TURNS);
    codec_require(codec, (fame->partner == NO_SEAT) == (fame->pact_turns == 0),
                  "a pact must have a partner and turns to run");
    ug_seat_codec(codec, "offers_pact_to", &fame->wooing);
    ug_seat_codec(codec, "offers_trade_to", &fame->offer.with);
    if (fame->offer.with != NO_SEAT) {
        codec_object(codec, "gives", goods_codec, &fame->offer.gives);
        codec_object(codec, "gets", goods_codec, &fame->offer.gets);
    }
    codec_int(codec, "marks", &fame->marks, 0, 3 * MOST_TURNS);
    ug_seats_codec(codec, "grudges", &fame->grudges);
}

static void habits_codec(Codec *codec, UgFame *fame)
{
    int count = UG_VENTURE_COUNT;
    CODEC_ENUM(codec, "last", &fame->last.venture, ug_venture_names);
    if (fame->last.venture == UG_RAID) {
        ug_seat_codec(codec, "last_target", &fame->last.aim);
        codec_require(codec, fame->last.aim != NO_SEAT, "a raid must have a target");
    } else if (fame->last.venture == UG_INVENT) {
        CODEC_ENUM(codec, "last_thing", &fame->last.aim, ug_invention_names);
    }
    codec_int(codec, "streak", &fame->streak, 0, MOST_TURNS);
    codec_ints(codec, "tried", fame->tried, &count, count, count, 0, MOST_TURNS);
}

static void fame_codec(Codec *codec, void *item)
{
    UgFame *fame = item;
    codec_int(codec, "renown", &fame->renown, 0, UG_MOST_RENOWN);
    codec_int(codec, "gained", &fame->gained, -UG_MOST_RENOWN, UG_MOST_RENOWN);
    codec_object(codec, "inventions", inventions_codec, &fame->inventions);
    codec_int(codec, "paintings", &fame->paintings, 0, MOST_TURNS);
    codec_int(codec, "deed_turns", &fame->deed_turns, 0, UG_FRESH_TURNS);
    if (fame->deed_turns > 0)
        CODEC_ENUM(codec, "deed", &fame->deed, ug_venture_names);
    bargains_codec(codec, fame);
    habits_codec(codec, fame);
}

static void annal_codec(Codec *codec, void *item)
{
    UgAnnal *annal = item;
    const Game *game = codec_context(codec);
    codec_int(codec, "turn", &annal->turn, 1, game->turns);
    CODEC_ENUM(codec, "news", &annal->news, ug_news_names);
    ug_seats_codec(codec, "doers", &annal->doers);
    ug_seats_codec(codec, "others", &annal->others);
    if (annal->news == UG_NEWS_INVENTION || annal->news == UG_NEWS_IDEA_THEFT)
        CODEC_ENUM(codec, "thing", &annal->thing, ug_invention_names);
}

void ug_campaign_codec(Codec *codec, void *item)
{
    UgCampaign *campaign = item;
    const Game *game = codec_context(codec);
    int seats = game->seats;
    CODEC_ENUM(codec, "herd", &campaign->herd, ug_herd_names);
    codec_object(codec, "ideas", inventions_codec, &campaign->ideas);
    codec_list(codec, "tribes", fame_codec, campaign->fames, sizeof(UgFame), &seats, seats, seats);
    codec_list(codec, "annals", annal_codec, campaign->annals, sizeof(UgAnnal),
               &campaign->annal_count, 0, UG_MOST_ANNALS);

    for (int seat = 0; seat < seats && codec_ok(codec); seat++) {
        const UgFame *fame = &campaign->fames[seat];
        codec_require(codec,
                      fame->partner != seat && fame->wooing != seat && fame->offer.with != seat,
                      "a tribe cannot bargain with itself");
        codec_require(codec,
                      fame->partner == NO_SEAT || campaign->fames[fame->partner].partner == seat,
                      "partners must name each other");
    }
}
