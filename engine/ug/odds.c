/* Works out a raid's odds round by round. The 36 throws of a round come to five results at most,
 * so only those are followed into the next. */
#include "engine/ug/odds.h"

#include "engine/ug/orders.h"
#include "engine/ug/tables.h"

enum { THROWS = UG_DIE * UG_DIE };

static void weigh_round(UgOdds *odds, const UgFight *fight, UgRound round, int64_t ways);

static int dead_of(const UgFight *fight, UgRole role, int roll)
{
    const UgSide *side = &fight->sides[role];
    int size = ug_size(side->band);
    return ug_toll(fight->game, side->seat, size, ug_doomed(size, roll)).dead;
}

static void weigh_melee(UgOdds *odds, const UgFight *fight, UgResult result, int64_t ways)
{
    odds->ends_at[UG_HAND_TO_HAND] += ways;
    odds->melee[result.winner][result.decisive] += ways;
    int food = ug_tribe(fight->game, fight->sides[UG_DEFENDER].seat)->food;
    for (UgRole role = UG_RAIDER; role <= UG_DEFENDER; role++) {
        UgSpoils spoils = ug_spoils(result, role);
        for (int die = 1; die <= UG_DIE; die++) {
            int dead = dead_of(fight, role, die + spoils.casualty_modifier);
            odds->dead[role] += ways / UG_DIE * dead;
            if (role == UG_RAIDER && dead < ug_size(fight->sides[role].band))
                odds->loot += ways / UG_DIE * ug_share(food, spoils.loot_quarters);
        }
    }
}

/* Faces of the die that kill the same number are followed once. */
static void weigh_missile_casualties(UgOdds *odds, const UgFight *fight, UgResult result,
                                     int64_t ways)
{
    UgRole loser = ug_opponent(result.winner);
    for (int die = 1, alike; die <= UG_DIE; die += alike) {
        int dead = dead_of(fight, loser, die);
        for (alike = 1; die + alike <= UG_DIE && dead_of(fight, loser, die + alike) == dead;)
            alike++;
        int64_t share = ways / UG_DIE * alike;
        UgFight after = *fight;
        UgSide *side = &after.sides[loser];
        side->band = ug_band_shrunk(side->band, dead, side->losses);
        odds->dead[loser] += share * dead;
        if (ug_size(side->band) == 0 || ug_fight_stops(fight, result))
            odds->ends_at[UG_MISSILES] += share;
        else
            weigh_round(odds, &after, UG_HAND_TO_HAND, share);
    }
}

static void weigh_result(UgOdds *odds, UgFight fight, UgRound round, UgResult result, int64_t ways)
{
    if (result.winner != UG_NOBODY)
        fight.sides[result.winner].rounds_won++;
    if (round == UG_HAND_TO_HAND)
        weigh_melee(odds, &fight, result, ways);
    else if (round == UG_MISSILES && result.decisive)
        weigh_missile_casualties(odds, &fight, result, ways);
    else if (ug_fight_stops(&fight, result))
        odds->ends_at[round] += ways;
    else if (ug_config(fight.game)->battles)
        odds->ends_at[UG_HAND_TO_HAND] += ways;
    else
        weigh_round(odds, &fight, round + 1, ways);
}

static void weigh_round(UgOdds *odds, const UgFight *fight, UgRound round, int64_t ways)
{
    int raider = ug_round_modifiers(fight, round, UG_RAIDER).total;
    int defender = ug_round_modifiers(fight, round, UG_DEFENDER).total;
    int throws[3][2] = {{0}};
    for (int throw = 0; throw < THROWS; throw ++) {
        UgResult result = ug_result(throw / UG_DIE + 1 + raider, throw % UG_DIE + 1 + defender);
        /* Posturing that doesn't end the raid leads on to the same fight, decisive or not. */
        bool tells = round != UG_POSTURING || ug_fight_stops(fight, result);
        throws[result.winner][result.decisive && tells]++;
    }
    for (UgRole winner = UG_RAIDER; winner <= UG_NOBODY; winner++) {
        for (int decisive = 0; decisive <= 1; decisive++) {
            if (throws[winner][decisive] > 0)
                weigh_result(odds, *fight, round, (UgResult){winner, decisive},
                             ways / THROWS * throws[winner][decisive]);
        }
    }
}

UgOdds ug_raid_odds(const UgFight *fight)
{
    UgOdds odds = {0};
    weigh_round(&odds, fight, UG_POSTURING, UG_ODDS_WAYS);
    return odds;
}

/* The mean of a sum over all the ways, times `scale`, to the nearest whole number. */
static int mean(int64_t sum, int scale)
{
    return (int)((sum * scale + UG_ODDS_WAYS / 2) / UG_ODDS_WAYS);
}

static void put_hundredths(Json *parent, const char *key, int hundredths)
{
    json_put_format(parent, key, "%d.%d%d", hundredths / 100, hundredths / 10 % 10,
                    hundredths % 10);
}

static void put_odds(Json *row, const UgOdds *odds)
{
    const int64_t *wins = odds->melee[UG_RAIDER];
    const int64_t *losses = odds->melee[UG_DEFENDER];
    json_put_int(row, "win", mean(wins[false] + wins[true], 100));
    json_put_int(row, "draw", mean(odds->melee[UG_NOBODY][false], 100));
    json_put_int(row, "lose", mean(losses[false] + losses[true], 100));
    json_put_int(row, "early", mean(UG_ODDS_WAYS - odds->ends_at[UG_HAND_TO_HAND], 100));
    put_hundredths(row, "loot", mean(odds->loot, 100 / UG_WHOLE_CHIT));
    put_hundredths(row, "dead", mean(odds->dead[UG_RAIDER], 100));
    put_hundredths(row, "other_dead", mean(odds->dead[UG_DEFENDER], 100));
}

/* In percent: the chance that the raid wins the melee, if its target is doing that. */
static int chance_of(UgFight fight, UgVenture venture)
{
    fight.watch.venture = venture;
    UgOdds odds = ug_raid_odds(&fight);
    const int64_t *wins = odds.melee[UG_RAIDER];
    return mean(wins[false] + wins[true], 100);
}

/* What the raid would pay, and how it would go against each thing that its target may be doing. */
static void put_stakes(Json *row, const UgFight *fight)
{
    const Game *game = fight->game;
    int raider = fight->sides[UG_RAIDER].seat;
    int target = fight->sides[UG_DEFENDER].seat;
    json_put_int(row, "renown", ug_raid_renown(game, raider, target));
    json_put_bool(row, "leader", ug_leads(game, target, raider));
    json_put_bool(row, "revenge", ug_in(ug_fame(game, raider)->grudges, target));
    json_put_bool(row, "treachery", fight->watch.betrayed);
    if (ug_config(game)->battles)
        return;
    json_put_int(row, "win_guarded", chance_of(*fight, UG_GUARD));
    json_put_int(row, "win_hunting", chance_of(*fight, UG_SHARE));
    json_put_int(row, "win_painting", chance_of(*fight, UG_PAINT));
}

static UgFight fight_between(const Game *game, int raider, const UgPlan *raider_plan, int defender,
                             const UgPlan *defender_plan)
{
    UgFight fight = ug_fight(game, raider, raider_plan, defender, defender_plan);
    fight.watch.betrayed = ug_fame(game, raider)->partner == defender;
    return fight;
}

/* The same raid the other way round. */
static void put_threat(Json *row, const UgFight *fight)
{
    json_put_int(row, "threat", chance_of(*fight, UG_AT_HOME));
    json_put_int(row, "threat_guarded", chance_of(*fight, UG_GUARD));
    json_put_int(row, "threat_painting", chance_of(*fight, UG_PAINT));
}

/* The raider who is likeliest to win, leaving aside a partner if there is anyone else. */
static const Json *worst_threat(const Json *raids)
{
    const Json *worst = NULL;
    JSON_EACH (row, raids) {
        if (!worst || json_get_bool(worst, "treachery") ||
            (!json_get_bool(row, "treachery") &&
             json_get_int(row, "threat", 0) > json_get_int(worst, "threat", 0)))
            worst = row;
    }
    return worst;
}

Json *ug_odds(const Desk *desk)
{
    const Game *game = desk->game;
    Json *json = json_object(desk->arena);
    Json *raids = json_put_array(json, "raids");
    if (desk->seat == NO_SEAT || game->turn == 0 || game->over || !ug_lives(game, desk->seat))
        return json;

    UgPlan plan = ug_plan(game, desk->seat, &desk->sheet);
    int rivals[MOST_SEATS];
    int count = ug_living(game, desk->seat, rivals);
    for (int i = 0; i < count; i++) {
        UgPlan usual = ug_plan(game, rivals[i], NULL);
        UgFight fight = fight_between(game, desk->seat, &plan, rivals[i], &usual);
        UgOdds odds = ug_raid_odds(&fight);
        Json *row = json_put_object(raids, NULL);
        json_put_string(row, "name", game->names[rivals[i]]);
        if (ug_config(game)->battles)
            json_put_int(row, "battle", mean(odds.ends_at[UG_HAND_TO_HAND], 100));
        else
            put_odds(row, &odds);
        if (ug_config(game)->campaign)
            put_stakes(row, &fight);
        if (ug_config(game)->campaign && !ug_config(game)->battles) {
            UgFight reversed = fight_between(game, rivals[i], &usual, desk->seat, &plan);
            put_threat(row, &reversed);
        }
    }
    if (ug_config(game)->campaign && !ug_config(game)->battles)
        json_put(json, "worst", worst_threat(raids));
    return json;
}
