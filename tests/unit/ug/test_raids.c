/* Ug's raids, round by round, and several in one turn. */
#include "tests/unit/ug/valley.h"

/* Bear raids Wolf, both with food to spare. Every round is a tie and every casualty roll a 6, until
 * a test says otherwise. */
static Trial *start_raid(Arena *arena, int seats, const char *options)
{
    Trial *trial = valley_start(arena, seats, options);
    for (int seat = 0; seat < seats; seat++)
        valley_tribe(trial, seat)->food = 17;
    trial_order(trial, BEAR, "raid wolf");
    trial_load(trial, "raid/*", 6);
    return trial;
}

TEST(a_decisive_posturer_may_end_the_raid)
{
    static const struct {
        const char *bear, *wolf;
        int raider_die, defender_die;
        bool ends;
    } cases[] = {
        {"pass", "pass", 6, 1, false},         {"raiding stop", "pass", 6, 1, true},
        {"pass", "pass", 1, 6, true},          {"pass", "defending press", 1, 6, false},
        {"raiding stop", "pass", 3, 1, false}, {"pass", "pass", 1, 3, false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial *trial = start_raid(arena, 2, "");
        trial_order(trial, BEAR, cases[i].bear);
        trial_order(trial, WOLF, cases[i].wolf);
        valley_load_round(trial, BEAR, "posturing", cases[i].raider_die, cases[i].defender_die);
        valley_end(trial);
        assert_int_equal(trial_roll(trial, "raid/seat1/missile/raider") == NULL, cases[i].ends);
    }
}

TEST(rounds_won_numbers_and_home_ground_add_up)
{
    Trial *trial = start_raid(arena, 2, "defender_bonus=yes");
    valley_tribe(trial, BEAR)->band = (UgBand){.melee = 1, .missile = 3};
    valley_tribe(trial, WOLF)->band = (UgBand){.melee = 4, .missile = 1};
    valley_load_round(trial, BEAR, "posturing", 6, 1);
    valley_load_round(trial, BEAR, "melee", 6, 1);
    valley_end(trial);
    assert_string_equal(valley_text(trial, "posturing_decisive", BEAR, "other_dice"),
                        "1 +1 communication = 2");
    assert_string_equal(valley_text(trial, "missile_won", BEAR, "dice"),
                        "6 +1 martial +1 round won +2 numbers = 10");
    assert_string_equal(valley_text(trial, "missile_won", BEAR, "other_dice"),
                        "6 +1 martial +1 at home = 8");
    assert_string_equal(valley_text(trial, "melee_won", BEAR, "dice"),
                        "6 +1 martial +2 rounds won = 9");
    assert_string_equal(valley_text(trial, "melee_won", BEAR, "other_dice"),
                        "1 +1 martial +3 numbers +1 at home = 6");
}

TEST(arms_are_counted_again_after_missile_casualties)
{
    Trial *trial = start_raid(arena, 2, "start=8");
    trial_order(trial, WOLF, "losses melee");
    valley_load_round(trial, BEAR, "missile", 6, 1);
    trial_load(trial, "*/missile/casualties/defender", 5);
    valley_end(trial);
    assert_int_equal(valley_number(trial, "toll", WOLF, "dead_melee"), 2);
    assert_null(trial_roll(trial, "raid/seat1/missile/casualties/raider"));
    assert_contains(valley_text(trial, "melee_won", BEAR, "dice"), "+2 numbers");
}

TEST(missiles_bring_no_loot)
{
    Trial *trial = start_raid(arena, 2, "");
    trial_order(trial, BEAR, "raiding stop");
    valley_load_round(trial, BEAR, "missile", 6, 1);
    valley_end(trial);
    assert_null(trial_roll(trial, "raid/seat1/melee/raider"));
    assert_int_equal(valley_tribe(trial, WOLF)->food, 17);
}

TEST(each_melee_result_has_its_casualties_and_loot)
{
    /* Both roll 3 for casualties, or 4 where that tells 0 from +1. */
    static const struct {
        int raider_die, defender_die, casualty_die, bear_left, wolf_left, loot;
    } cases[] = {
        {6, 1, 3, 6, 2, 13}, {6, 5, 4, 6, 4, 9}, {3, 3, 4, 4, 4, 0},
        {5, 6, 4, 4, 6, 0},  {1, 6, 3, 2, 6, 0}, {3, 1, 4, 6, 4, 9},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Trial *trial = start_raid(arena, 2, "start=8");
        valley_load_round(trial, BEAR, "melee", cases[i].raider_die, cases[i].defender_die);
        trial_load(trial, "*/casualties/*", cases[i].casualty_die);
        valley_end(trial);
        assert_int_equal(valley_size(trial, BEAR), cases[i].bear_left);
        assert_int_equal(valley_size(trial, WOLF), cases[i].wolf_left);
        assert_int_equal(valley_tribe(trial, BEAR)->food, 17 + cases[i].loot);
        assert_int_equal(valley_tribe(trial, WOLF)->food, 17 - cases[i].loot);
    }
}

TEST(mutual_raids_are_two_fights_in_the_order_rolled)
{
    for (int wolf_first = 0; wolf_first <= 1; wolf_first++) {
        Trial *trial = start_raid(arena, 2, "");
        trial_order(trial, WOLF, "raid bear");
        trial_load(trial, "raid/seat2/order", wolf_first ? 7 : 6);
        trial_load(trial, "*/melee/defender", 5);
        valley_end(trial);
        assert_int_equal(valley_tribe(trial, wolf_first ? WOLF : BEAR)->food, 13);
        assert_int_equal(valley_tribe(trial, wolf_first ? BEAR : WOLF)->food, 21);
    }
}

TEST(raids_per_target_turns_latecomers_away)
{
    Trial *trial = start_raid(arena, 3, "raids_per_target=1");
    trial_order(trial, ELK, "raid wolf");
    trial_order(trial, WOLF, "give bear 1 unless raided\ngive elk 1 unless raided");
    trial_load(trial, "raid/seat3/order", 7);
    valley_end(trial);
    assert_non_null(trial_event(trial, "raid", ELK));
    assert_null(trial_event(trial, "raid", BEAR));
    assert_non_null(trial_event(trial, "crowded_out", BEAR));
    assert_int_equal(valley_tribe(trial, BEAR)->food, 21);
    assert_int_equal(valley_tribe(trial, ELK)->food, 17);
}

TEST(the_dead_neither_raid_nor_are_raided)
{
    Trial *trial = start_raid(arena, 3, "sudden_death=yes");
    trial_order(trial, WOLF, "raid elk");
    trial_order(trial, ELK, "raid wolf");
    valley_load_round(trial, BEAR, "missile", 6, 1);
    trial_load(trial, "*/missile/casualties/defender", 5);
    valley_end(trial);
    assert_null(trial_roll(trial, "raid/seat1/melee/raider"));
    assert_null(trial_event(trial, "raid", WOLF));
    assert_non_null(trial_event(trial, "nobody_home", ELK));
}

TEST(one_raid_leaves_the_dice_of_another_alone)
{
    int faces[2];
    for (int busy = 0; busy <= 1; busy++) {
        Trial *trial = valley_start(arena, 4, "");
        trial_order(trial, BEAR, busy ? "raid wolf" : "pass");
        trial_order(trial, OWL, "raid elk");
        trial_resolve(trial);
        faces[busy] = trial_roll(trial, "raid/seat4/order")->value;
    }
    assert_int_equal(faces[0], faces[1]);
}

TEST(a_raider_who_dies_winning_takes_no_loot)
{
    Trial *trial = valley_start(arena, 3, "sudden_death=yes");
    trial_order(trial, BEAR, "raid wolf");
    valley_load_round(trial, BEAR, "posturing", 3, 3);
    valley_load_round(trial, BEAR, "missile", 3, 3);
    valley_load_round(trial, BEAR, "melee", 4, 3);
    trial_load(trial, "*/casualties/raider", 1);
    trial_load(trial, "*/casualties/defender", 6);
    valley_end(trial);
    assert_int_equal(valley_size(trial, BEAR), 0);
    assert_int_equal(valley_tribe(trial, WOLF)->food, UG_WHOLE_CHIT);
}

int main(void)
{
    return RUN_TESTS(
        CASE(a_decisive_posturer_may_end_the_raid), CASE(rounds_won_numbers_and_home_ground_add_up),
        CASE(arms_are_counted_again_after_missile_casualties), CASE(missiles_bring_no_loot),
        CASE(each_melee_result_has_its_casualties_and_loot),
        CASE(mutual_raids_are_two_fights_in_the_order_rolled),
        CASE(raids_per_target_turns_latecomers_away), CASE(the_dead_neither_raid_nor_are_raided),
        CASE(one_raid_leaves_the_dice_of_another_alone),
        CASE(a_raider_who_dies_winning_takes_no_loot));
}
