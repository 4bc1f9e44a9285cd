/* Raids fought as battles of Ancients. Each is checked against the same battle fought alone. */
#include "base/json_text.h"
#include "base/numbers.h"
#include "engine/ancients/raid.h"
#include "engine/ancients/rules.h"
#include "engine/ug/odds.h"
#include "tests/unit/support/proofread.h"
#include "tests/unit/ug/valley.h"

enum { BATTLES = 60, FOOD = 16 };

static Trial *start_raid(Arena *arena, int number, const char *options)
{
    Trial *trial = valley_start(arena, 2, string_format(arena, "combat=ancients %s", options));
    trial->seed = string_format(arena, "battle %d", number);
    valley_tribe(trial, WOLF)->food = FOOD;
    trial_order(trial, BEAR, "raid wolf");
    trial_load(trial, "raid/seat1/posturing/*", 3);
    return trial;
}

static AncientsRaid fought_alone(const Trial *trial, AncientsTribe raider, AncientsTribe defender)
{
    Dice dice;
    dice_start(&dice, dice_turn_seed(trial->seed, 1, 1).hex, NULL);
    return ancients_raid(ancients_rules.version, &dice, "raid/seat1/battle", raider, defender);
}

TEST(stands_lost_are_elements_lost_and_a_winning_raider_takes_food)
{
    bool seen[FOOD] = {false};
    for (int number = 0; number < BATTLES; number++) {
        Trial *trial = start_raid(arena, number, "start=9 sudden_death=yes");
        AncientsRaid battle =
            fought_alone(trial, (AncientsTribe){5, 4, 1}, (AncientsTribe){5, 4, 1});
        valley_end(trial);
        int loot = battle.winner != ANCIENTS_RAIDER_WINS ? 0 : battle.defenders_routed ? 12 : 8;
        seen[loot] = true;
        assert_int_equal(valley_number(trial, "raid_summary", BEAR, "quarters"), loot);
        assert_int_equal(valley_tribe(trial, BEAR)->band.melee, 5 - battle.raider.melee);
        assert_int_equal(valley_tribe(trial, BEAR)->band.missile, 4 - battle.raider.missile);
        assert_int_equal(valley_size(trial, WOLF),
                         9 - battle.defender.melee - battle.defender.missile);
        assert_null(trial_roll(trial, "raid/seat1/melee/raider"));
    }
    assert_true(seen[0] && seen[8] && seen[12]);
}

TEST(the_medicine_man_halves_the_lost_and_home_ground_raises_the_grade)
{
    for (int number = 0; number < BATTLES; number++) {
        Trial *trial = start_raid(arena, number, "start=9 defender_bonus=yes");
        valley_set_omen(trial, UG_MEDICINE_MAN, WOLF);
        AncientsLosses lost =
            fought_alone(trial, (AncientsTribe){5, 4, 1}, (AncientsTribe){5, 4, 2}).defender;
        valley_end(trial);
        assert_int_equal(valley_size(trial, WOLF), 9 - divide_up(lost.melee + lost.missile, 2));
        assert_in_range(valley_tribe(trial, WOLF)->band.melee, 5 - lost.melee, 5);
        assert_in_range(valley_tribe(trial, WOLF)->band.missile, 4 - lost.missile, 4);
    }
}

TEST(a_tribe_keeps_one_element)
{
    int close_calls = 0;
    for (int number = 0; number < BATTLES; number++) {
        Trial *trial = start_raid(arena, number, "start=1");
        valley_end(trial);
        assert_int_equal(valley_size(trial, BEAR), 1);
        assert_int_equal(valley_size(trial, WOLF), 1);
        close_calls += trial_event(trial, "clung_on", NO_SEAT) != NULL;
    }
    assert_true(close_calls > 0);
}

TEST(posturing_can_still_end_the_raid)
{
    Trial *trial = start_raid(arena, 0, "start=5");
    valley_load_round(trial, BEAR, "posturing", 1, 6);
    valley_end(trial);
    assert_int_equal(trial->turn.dice.count, 3);
}

TEST(the_odds_claim_only_the_chance_of_a_battle)
{
    Trial *trial = start_raid(arena, 0, "start=5");
    assert_string_equal(json_canonical(arena, ug_odds(&trial->desks[BEAR])),
                        "{\"raids\":[{\"battle\":89,\"name\":\"Wolf\"}]}");
    trial_resolve(trial);
    const char *report = proofread_turn(trial, templates_open(arena, NULL), BEAR);
    assert_contains(report, "Comes to a battle");
    assert_lacks(report, "Win %");
}

/* With these dice, neither side ever breaks. */
TEST(an_undecided_battle_is_broken_off_after_twelve_passes)
{
    for (int version = 1; version <= ug_rules.version; version++) {
        Trial *trial = start_raid(arena, 0, "start=5");
        trial->game.version = version;
        trial_load(trial, "raid/seat1/battle/*", 4);
        trial_load(trial, "raid/seat1/battle/*/morale", 50);
        valley_end(trial);

        const Roll *last = &trial->turn.dice.rolls.items[trial->turn.dice.rolls.count - 1];
        assert_contains(last->label, "/battle/pass12/");
        assert_non_null(trial_event(trial, "battle_drawn", BEAR));
    }
}

int main(void)
{
    return RUN_TESTS(CASE(stands_lost_are_elements_lost_and_a_winning_raider_takes_food),
                     CASE(the_medicine_man_halves_the_lost_and_home_ground_raises_the_grade),
                     CASE(a_tribe_keeps_one_element), CASE(posturing_can_still_end_the_raid),
                     CASE(the_odds_claim_only_the_chance_of_a_battle),
                     CASE(an_undecided_battle_is_broken_off_after_twelve_passes));
}
