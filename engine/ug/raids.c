/* Plays the turn's raids, one after another in an order set by the dice. */
#include "engine/ug/raids.h"

#include <assert.h>

#include "engine/ug/battle.h"
#include "engine/ug/campaign/spoils.h"
#include "engine/ug/losses.h"
#include "engine/ug/omens.h"

/* So many sides that a tie, which goes to the first seated, all but never happens. */
enum { ORDER_DIE = 1000000 };

static const char *const role_names[] = {"raider", "defender"};
static const char *const round_names[UG_ROUND_COUNT] = {"posturing", "missile", "melee"};

typedef struct {
    UgPlay *play;
    UgFight fight;
    int raider;
    int defender;
    UgRound last_round;
    UgResult result; /* of the last round */
    int loot;
} Raid;

/* An event that concerns both tribes, with `role`'s as its subject. */
static Json *raid_event(const Raid *raid, const char *type, Audience audience, UgRole role)
{
    Turn *turn = raid->play->turn;
    assert(role != UG_NOBODY);
    if (!turn->events)
        return NULL;
    Json *event = turn_event(turn, type, audience, raid->fight.sides[role].seat);
    event_other(turn, event, raid->fight.sides[ug_opponent(role)].seat);
    json_put_bool(event, role_names[role], true);
    return event;
}

/* The round's winner is the subject of its event; after a tie, the raider. */
static void tell_of_round(const Raid *raid, const char *const workings[2])
{
    UgResult result = raid->result;
    bool tie = result.winner == UG_NOBODY;
    UgRole subject = tie ? UG_RAIDER : result.winner;
    const char *margin = result.decisive ? "decisive" : "won";
    const char *type = string_format(raid->play->turn->arena, "%s_%s",
                                     round_names[raid->last_round], tie ? "tied" : margin);
    Json *event = raid_event(raid, type, TOLD_TO_SEATS, subject);
    json_put_string(event, "dice", workings[subject]);
    json_put_string(event, "other_dice", workings[ug_opponent(subject)]);
}

static void roll_round(Raid *raid, UgRound round)
{
    Turn *turn = raid->play->turn;
    int totals[2];
    const char *workings[2] = {0};
    for (UgRole role = UG_RAIDER; role <= UG_DEFENDER; role++) {
        UgModifiers modifiers = ug_round_modifiers(&raid->fight, round, role);
        int die = dice_roll(&turn->dice, UG_DIE, "raid/seat%d/%s/%s", raid->raider + 1,
                            round_names[round], role_names[role]);
        totals[role] = die + modifiers.total;
        if (turn->events) {
            workings[role] = ug_working(turn->arena, die, &modifiers);
            dice_note(&turn->dice, "%s for %s, %s", round_names[round],
                      turn->game->names[raid->fight.sides[role].seat], workings[role]);
        }
    }
    raid->last_round = round;
    raid->result = ug_result(totals[UG_RAIDER], totals[UG_DEFENDER]);
    if (raid->result.winner != UG_NOBODY)
        raid->fight.sides[raid->result.winner].rounds_won++;
    if (turn->events)
        tell_of_round(raid, workings);
}

static void roll_casualties(Raid *raid, UgRole role, int modifier)
{
    UgSide *side = &raid->fight.sides[role];
    UgHarm harm = {
        .seat = side->seat,
        .enemy = raid->fight.sides[ug_opponent(role)].seat,
        .cause = "fighting",
    };
    int die = dice_roll(&raid->play->turn->dice, UG_DIE, "raid/seat%d/%s/casualties/%s",
                        raid->raider + 1, round_names[raid->last_round], role_names[role]);
    ug_casualties(raid->play, harm, die, modifier);
    side->band = ug_tribe(raid->play->game, side->seat)->band;
}

/* After posturing or missiles: true unless a decisive winner ends the fight. */
static bool goes_on(const Raid *raid)
{
    bool stops = ug_fight_stops(&raid->fight, raid->result);
    if (raid->result.decisive)
        raid_event(raid, stops ? "stopped" : "pressed_on", TOLD_TO_SEATS, raid->result.winner);
    return !stops;
}

static bool posture(Raid *raid)
{
    roll_round(raid, UG_POSTURING);
    return goes_on(raid);
}

static bool shoot(Raid *raid)
{
    roll_round(raid, UG_MISSILES);
    if (!raid->result.decisive)
        return true;
    UgRole loser = ug_opponent(raid->result.winner);
    roll_casualties(raid, loser, 0);
    return ug_size(raid->fight.sides[loser].band) > 0 && goes_on(raid);
}

static void take_loot(Raid *raid, int quarters)
{
    const Game *game = raid->play->game;
    if (quarters == 0 || !ug_lives(game, raid->raider))
        return;
    UgTribe *victim = ug_tribe(game, raid->defender);
    raid->loot = ug_share(victim->food, quarters);
    victim->food -= raid->loot;
    ug_tribe(game, raid->raider)->food += raid->loot;
    Json *event = raid_event(raid, raid->loot > 0 ? "loot" : "no_loot", TOLD_TO_SEATS, UG_RAIDER);
    if (event) {
        json_put_string(event, "food", ug_chits(raid->play->turn->arena, raid->loot));
        json_put_string(event, "left", ug_chits(raid->play->turn->arena, victim->food));
    }
}

static void fight_hand_to_hand(Raid *raid)
{
    roll_round(raid, UG_HAND_TO_HAND);
    for (UgRole role = UG_RAIDER; role <= UG_DEFENDER; role++)
        roll_casualties(raid, role, ug_spoils(raid->result, role).casualty_modifier);
    take_loot(raid, ug_spoils(raid->result, UG_RAIDER).loot_quarters);
}

static void fight_battle(Raid *raid)
{
    raid->last_round = UG_HAND_TO_HAND;
    raid->result = ug_battle(raid->play, &raid->fight);
    take_loot(raid, ug_spoils(raid->result, UG_RAIDER).loot_quarters);
}

static void sum_up(const Raid *raid, const UgFight *before)
{
    static const char *const outcomes[] = {"won", "lost", "drawn"};
    static const char *const dead_keys[] = {"dead", "other_dead"};
    Turn *turn = raid->play->turn;
    const char *outcome = outcomes[raid->result.winner];
    turn_tally(turn, "raid/%s/%s", round_names[raid->last_round], outcome);
    Json *event = raid_event(raid, "raid_summary", TOLD_AS_NEWS, UG_RAIDER);
    if (!event)
        return;
    json_put_bool(event, round_names[raid->last_round], true);
    json_put_bool(event, outcome, true);
    json_put_int(event, "quarters", raid->loot);
    json_put_string(event, "food", ug_chits(turn->arena, raid->loot));
    for (UgRole role = UG_RAIDER; role <= UG_DEFENDER; role++)
        json_put_int(event, dead_keys[role],
                     ug_size(before->sides[role].band) - ug_size(raid->fight.sides[role].band));
}

static int raids_on(const UgPlay *play, int target)
{
    int raids = 0;
    for (int seat = 0; seat < play->game->seats; seat++)
        raids += play->raided[seat] == target;
    return raids;
}

/* A raider reads of other raids only after its own, so is told here what they left. */
static void announce(const Raid *raid)
{
    Json *event = raid_event(raid, "raid", TOLD_TO_SEATS, UG_RAIDER);
    if (!event || raids_on(raid->play, raid->defender) == 0)
        return;
    const UgTribe *tribe = ug_tribe(raid->play->game, raid->defender);
    json_put_bool(event, "earlier", true);
    json_put_int(event, "elements", ug_size(tribe->band));
    json_put_int(event, "quarters", tribe->food);
    json_put_string(event, "food", ug_chits(raid->play->turn->arena, tribe->food));
}

static void play_raid(Raid *raid)
{
    UgFight before = raid->fight;
    bool campaign = ug_config(raid->play->game)->campaign;
    announce(raid);
    if (campaign)
        ug_tell_of_watch(raid->play, raid->raider, raid->defender);
    raid->play->raided[raid->raider] = raid->defender;
    if (posture(raid)) {
        if (ug_config(raid->play->game)->battles)
            fight_battle(raid);
        else if (shoot(raid))
            fight_hand_to_hand(raid);
    }
    sum_up(raid, &before);

    UgRole winner = raid->result.winner;
    const UgSide *sides = raid->fight.sides;
    if (winner != UG_NOBODY && raid->last_round != UG_POSTURING && ug_size(sides[winner].band) > 0)
        ug_end_shortages(raid->play, sides[winner].seat, sides[ug_opponent(winner)].seat);
    if (campaign)
        ug_share_spoils(raid->play, raid->raider, raid->defender,
                        winner == UG_RAIDER && raid->last_round == UG_HAND_TO_HAND);
    ug_bury(raid->play);
}

static bool target_is_full(const UgPlay *play, int target)
{
    int limit = ug_config(play->game)->raids_per_target;
    return limit > 0 && raids_on(play, target) >= limit;
}

static void set_out(UgPlay *play, int raider)
{
    int defender = ug_target(&play->plans[raider]);
    Raid raid = {
        .play = play,
        .fight =
            ug_fight(play->game, raider, &play->plans[raider], defender, &play->plans[defender]),
        .raider = raider,
        .defender = defender,
    };
    raid.fight.watch = ug_watch(play, raider, defender);
    if (!ug_lives(play->game, defender))
        raid_event(&raid, "nobody_home", TOLD_TO_SEATS, UG_RAIDER);
    else if (target_is_full(play, defender))
        raid_event(&raid, "crowded_out", TOLD_TO_ALL, UG_RAIDER);
    else
        play_raid(&raid);
}

/* Lists the raiders, highest roll first, and counts them. */
static int roll_for_order(UgPlay *play, int raiders[MOST_SEATS])
{
    Dice *dice = &play->turn->dice;
    int rolls[MOST_SEATS];
    int count = 0;
    for (int seat = 0; seat < play->game->seats; seat++) {
        if (!ug_is_doing(play, seat, UG_RAID))
            continue;
        rolls[seat] = dice_roll(dice, ORDER_DIE, "raid/seat%d/order", seat + 1);
        dice_note(dice, "when %s raids: the highest roll goes first", play->game->names[seat]);
        int place = count++;
        for (; place > 0 && rolls[raiders[place - 1]] < rolls[seat]; place--)
            raiders[place] = raiders[place - 1];
        raiders[place] = seat;
    }
    return count;
}

void ug_raids(UgPlay *play)
{
    int raiders[MOST_SEATS];
    int count = roll_for_order(play, raiders);
    for (int i = 0; i < count && !play->game->over; i++) {
        if (ug_lives(play->game, raiders[i]))
            set_out(play, raiders[i]);
    }
}
