#include "engine/ug/bots/prospects.h"

#include <string.h>

#include "base/numbers.h"
#include "engine/ug/bots/worth.h"
#include "engine/ug/fight.h"
#include "engine/ug/tables.h"

/* The chance of winning the melee, by the raider's edge in tenths. It is fitted to the exact
 * odds, which would cost `simulate` more than all the rest of the turn. */
static int melee_chance(int edge)
{
    static const int by_edge[] = {0, 10, 45, 125, 260, 435, 635, 795, 905, 965, 995, 1000};
    int place = clamp(edge + 50, 0, 109);
    return by_edge[place / 10] +
           (by_edge[place / 10 + 1] - by_edge[place / 10]) * (place % 10) / 10;
}

/* The chance that the raider is not talked out of it. */
static int pressing_chance(int raider_words, int defender_words)
{
    int stops = 0;
    for (int die = 1; die <= UG_DIE; die++)
        stops += clamp(UG_DIE + defender_words - 2 * (die + raider_words), 0, UG_DIE);
    return UG_SURE - UG_SURE * stops / (UG_DIE * UG_DIE);
}

static int readiness(const UgFight *fight, UgWatch watch)
{
    UgModifiers modifiers; /* zeroing its arrays too would slow `simulate` */
    modifiers.total = modifiers.count = 0;
    ug_modify_defence(&modifiers, fight->game, fight->sides[UG_RAIDER].seat,
                      fight->sides[UG_DEFENDER].seat, watch);
    return modifiers.total;
}

static int numbers_edge(const Game *game, int more)
{
    return ug_numbers_bonus(game, more) - ug_numbers_bonus(game, -more);
}

static void reckon_chances(UgProspect *prospect, const UgFight *fight)
{
    const UgBand *ours = &fight->sides[UG_RAIDER].band;
    const UgBand *theirs = &fight->sides[UG_DEFENDER].band;
    int words = ug_round_modifiers(fight, UG_POSTURING, UG_RAIDER).total;
    int their_words = ug_round_modifiers(fight, UG_POSTURING, UG_DEFENDER).total;
    int pressing = pressing_chance(words, their_words);
    int edge = 10 * (ug_round_modifiers(fight, UG_HAND_TO_HAND, UG_RAIDER).total -
                     ug_round_modifiers(fight, UG_HAND_TO_HAND, UG_DEFENDER).total +
                     readiness(fight, (UgWatch){0})) -
               2 * numbers_edge(fight->game, ours->melee - theirs->melee) +
               3 * numbers_edge(fight->game, ours->missile - theirs->missile) +
               2 * (words - their_words);
    for (UgVenture venture = 0; venture < UG_VENTURE_COUNT; venture++)
        prospect->chances[venture] = ug_part_of(
            pressing, melee_chance(edge - 10 * readiness(fight, (UgWatch){.venture = venture})));
    prospect->chance_if_covered = ug_part_of(
        pressing, melee_chance(edge - 10 * readiness(fight, (UgWatch){.partner_guards = true})));
}

static UgProspect prospect_of(const Game *game, int raider, int target)
{
    UgFight fight = {
        .game = game,
        .sides = {{.seat = raider, .band = ug_tribe(game, raider)->band},
                  {.seat = target, .band = ug_tribe(game, target)->band}},
        .watch.betrayed = ug_fame(game, raider)->partner == target,
    };
    int loot = ug_share(ug_tribe(game, target)->food, 2);
    UgProspect prospect = {
        .cost = ug_casualties_cost(game, raider, false),
        .harm = ug_casualties_cost(game, target, false) - ug_casualties_cost(game, target, true) -
                ug_change_worth(game, target, -1, -loot),
        .rivalry = ug_rivalry(game, raider, target),
    };
    prospect.gain = UG_POINT * ug_raid_renown(game, raider, target) + ug_deed_worth(game, raider) +
                    ug_change_worth(game, raider, 1, loot) + prospect.cost -
                    ug_casualties_cost(game, raider, true);
    if (fight.watch.betrayed)
        prospect.cost += ug_betrayal_cost(game, raider);
    reckon_chances(&prospect, &fight);
    return prospect;
}

void ug_size_up(UgForecast *forecast, const Game *game)
{
    forecast->game = game;
    forecast->guard = UG_POINT * ug_guard_renown(game);
    memset(forecast->intents, 0, sizeof forecast->intents);
    for (int raider = 0; raider < game->seats; raider++) {
        forecast->paintings[raider] = UG_POINT * ug_painting_renown(game, raider);
        for (int target = 0; target < game->seats; target++) {
            bool possible = raider != target && ug_lives(game, raider) && ug_lives(game, target);
            forecast->prospects[raider][target] =
                possible ? prospect_of(game, raider, target) : (UgProspect){0};
        }
    }
}
