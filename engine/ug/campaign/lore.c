/* The campaign's tables: house rules, tuned with `make targets`. */
#include "engine/ug/campaign/lore.h"

#include "base/numbers.h"
#include "engine/ug/tables.h"

enum {
    ON_GUARD = 3,
    CAVE_THINLY_HELD = -1,
    OFF_GUARD = -2,
    PARTNER = 1,
    TREACHERY = 2,
    WINTER_CROPS = -1,
    HEADACHE = -2,      /* for inventing two turns running */
    CROWDED_VALLEY = 7, /* tribes, from which there is more to hunt and to invent */
};

const UgPrices ug_prices = {
    .most_for_size = 12,
    .raid = 10,
    .on_the_leader = 5,
    .revenge = 6,
    .guard = 14,
    .mammoth = 16,
    .painting = 5,
    .for_each_word = 2,
    .invention = 5,
    .late_invention = 9,
    .in_season = 4,
    .wheel = 2,
    .trousers = 1,
    .mark = 2,
    .table_battle = 6,
};

const char *const ug_season_names[UG_SEASON_COUNT] = {"spring", "summer", "autumn", "winter"};

static const UgVenture in_season[UG_SEASON_COUNT] = {UG_INVENT, UG_RAID, UG_SHARE, UG_PAINT};

static const int herd_needs[UG_HERD_COUNT] = {[UG_CALF] = 1, [UG_BULL] = 2, [UG_GREAT_HERD] = 3};

static const char *const titles[UG_INVENTION_COUNT] = {
    "the wheel", "trousers",  "the dog",  "beer", "the pot",
    "the hoe",   "the spear", "the drum", "fire", "the submarine",
};

/* The invention that adds 1 to each roll. */
static const UgInvention aids[] = {
    [UG_FOR_BIRTHS] = UG_BEER,
    [UG_FOR_HUNTING] = UG_DOG,
    [UG_FOR_CROPS] = UG_HOE,
    [UG_FOR_TALK] = UG_DRUM,
};

UgSeason ug_season_of(const Game *game, int turn)
{
    return (UgSeason)(UG_WINTER - (game->turns - turn) % UG_SEASON_COUNT);
}

UgSeason ug_season(const Game *game)
{
    return ug_season_of(game, game->turn);
}

const char *ug_invention_title(UgInvention thing)
{
    return titles[thing];
}

static void modify_if_known(UgModifiers *modifiers, const Game *game, int seat, UgInvention thing)
{
    ug_modify(modifiers, ug_knows(game, seat, thing), ug_invention_names[thing]);
}

void ug_modify_by_lore(UgModifiers *modifiers, const Game *game, int seat, UgPurpose purpose)
{
    if (!ug_config(game)->campaign)
        return;
    modify_if_known(modifiers, game, seat, aids[purpose]);
    if (purpose == UG_FOR_CROPS && ug_season_of(game, game->turn + 1) == UG_WINTER &&
        !ug_knows(game, seat, UG_TROUSERS))
        ug_modify(modifiers, WINTER_CROPS, "winter");
}

int ug_food_kept(const Game *game, int seat)
{
    int spare = ug_tribe(game, seat)->food - UG_WHOLE_CHIT;
    return ug_knows(game, seat, UG_POT) ? clamp(spare, 0, UG_WHOLE_CHIT) : 0;
}

void ug_modify_attack(UgModifiers *modifiers, const Game *game, int raider, UgWatch watch)
{
    modify_if_known(modifiers, game, raider, UG_SPEAR);
    if (watch.betrayed)
        ug_modify(modifiers, TREACHERY, "treachery");
}

void ug_modify_defence(UgModifiers *modifiers, const Game *game, int raider, int defender,
                       UgWatch watch)
{
    if (!ug_config(game)->campaign)
        return;
    bool seen_coming = !ug_knows(game, raider, UG_SUBMARINE);
    if (watch.venture == UG_GUARD && seen_coming)
        ug_modify(modifiers, ON_GUARD, "on guard");
    else if (watch.venture == UG_PAINT)
        ug_modify(modifiers, OFF_GUARD, "painting");
    else if (watch.venture == UG_SHARE || watch.venture == UG_GRAB)
        ug_modify(modifiers, CAVE_THINLY_HELD, "hunters away");

    int partner = ug_fame(game, defender)->partner;
    if (partner != NO_SEAT && partner != raider && ug_lives(game, partner))
        ug_modify(modifiers, watch.partner_guards && seen_coming ? ON_GUARD : PARTNER, "partner");
    modify_if_known(modifiers, game, defender, UG_FIRE);
}

bool ug_leads(const Game *game, int seat, int rival)
{
    int renown = ug_fame(game, seat)->renown;
    for (int other = 0; other < game->seats; other++) {
        if (ug_fame(game, other)->renown > renown && ug_lives(game, other))
            return false;
    }
    return renown > ug_fame(game, rival)->renown;
}

static int paid(const Game *game, UgVenture venture, int renown)
{
    if (in_season[ug_season(game)] == venture)
        renown += ug_prices.in_season;
    return ug_is_last_winter(game) ? 3 * renown / 2 : renown;
}

int ug_raid_renown(const Game *game, int raider, int defender)
{
    int renown = ug_prices.raid;
    if (ug_leads(game, defender, raider))
        renown += ug_prices.on_the_leader;
    if (ug_in(ug_fame(game, raider)->grudges, defender))
        renown += ug_prices.revenge;
    return paid(game, UG_RAID, renown);
}

int ug_guard_renown(const Game *game)
{
    return paid(game, UG_GUARD, ug_prices.guard);
}

int ug_plain_painting(const Game *game, int seat)
{
    int words = ug_skill(ug_tribe(game, seat), UG_COMMUNICATION) + ug_knows(game, seat, UG_DRUM);
    return ug_prices.painting + greater(words, 0) * ug_prices.for_each_word;
}

int ug_painting_renown(const Game *game, int seat)
{
    int times = ug_fame(game, seat)->deed_turns > 0 ? 2 : 1;
    return paid(game, UG_PAINT, times * ug_plain_painting(game, seat));
}

int ug_invention_renown(const Game *game)
{
    bool last_year = game->turns - game->turn < UG_SEASON_COUNT;
    return paid(game, UG_INVENT, last_year ? ug_prices.late_invention : ug_prices.invention);
}

int ug_size_renown(int size)
{
    return lesser(size, ug_prices.most_for_size);
}

int ug_admiration(const Game *game, int seat)
{
    return ug_knows(game, seat, UG_WHEEL) * ug_prices.wheel +
           ug_knows(game, seat, UG_TROUSERS) * ug_prices.trousers;
}

int ug_shame(const Game *game, int seat)
{
    return ug_fame(game, seat)->marks * ug_prices.mark;
}

UgHerd ug_herd(const Game *game)
{
    int needs = lesser(herd_needs[ug_campaign(game)->herd], game->seats);
    int portions = needs + (game->seats >= CROWDED_VALLEY);
    int portion = paid(game, UG_SHARE, ug_prices.mammoth);
    return (UgHerd){
        .needs = needs,
        .renown = portions * portion,
        .food = portions * UG_WHOLE_CHIT,
        .grabbed = lesser(needs, 2) * portion,
    };
}

int ug_idea_count(const Game *game)
{
    return game->seats >= CROWDED_VALLEY ? 3 : 2;
}

UgModifiers ug_inventing_modifiers(const Game *game, int seat)
{
    UgModifiers modifiers = {0};
    for (UgSkill skill = UG_COMMUNICATION; skill <= UG_AGRICULTURE; skill++)
        ug_modify(&modifiers, ug_skill(ug_tribe(game, seat), skill), ug_skill_names[skill]);
    if (ug_fame(game, seat)->last.venture == UG_INVENT)
        ug_modify(&modifiers, HEADACHE, "headache");
    return modifiers;
}

int ug_inventing_faces(const Game *game, int seat)
{
    return clamp(UG_DIE + 1 - UG_INVENTING_ROLL + ug_inventing_modifiers(game, seat).total, 0,
                 UG_DIE);
}
