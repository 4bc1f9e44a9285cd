/* Each row of Ug's random events table. */
#include "tests/unit/ug/valley.h"

static void play_dawn(Trial *trial, UgOmen omen)
{
    valley_load_dawn(trial, omen);
    trial_resolve(trial);
}

static const char *note_of(const Trial *trial, const char *label)
{
    const Roll *roll = trial_roll(trial, label);
    assert_non_null(roll);
    return roll->note;
}

/* Bear beats the target in melee, and nobody is hurt. */
static void load_victory_over(Trial *trial, const char *target)
{
    trial_order(trial, BEAR, string_format(trial->arena, "raid %s", target));
    trial_load(trial, "raid/*", 6);
    valley_load_round(trial, BEAR, "melee", 6, 4);
}

TEST(the_tiger_mauls_the_largest_at_minus_two)
{
    Trial *trial = valley_start(arena, 3, "start=4");
    valley_tribe(trial, WOLF)->band.melee = 6;
    valley_tribe(trial, ELK)->band.melee = 6;
    valley_load_dawn(trial, UG_TIGER);
    trial_load(trial, "event/chosen/1", 2);
    trial_load(trial, "event/casualties/*", 6);
    trial_resolve(trial);
    assert_int_equal(trial_roll(trial, "event/chosen/1")->sides, 2);
    assert_int_equal(valley_size(trial, WOLF), 8);
    assert_int_equal(valley_size(trial, ELK), 4);
}

TEST(shortages_strike_two_thirds_but_spare_one)
{
    static const int struck[] = {[2] = 1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8};
    for (int seats = 2; seats <= MOST_SEATS; seats++) {
        Trial *trial = valley_start(arena, seats, "");
        play_dawn(trial, UG_FEW_MEN);
        int count = 0;
        for (int seat = 0; seat < seats; seat++)
            count += valley_tribe(trial, seat)->few_men > 0;
        assert_int_equal(count, struck[seats]);
    }
}

TEST(few_women_spoils_the_two_following_births)
{
    Trial *trial = valley_start(arena, 2, "");
    play_dawn(trial, UG_FEW_WOMEN);
    assert_lacks(note_of(trial, "births/seat2"), "-4");
    for (int turn = 1; turn <= 3; turn++) {
        play_dawn(trial, UG_PHILOSOPHER);
        assert_lacks(note_of(trial, "births/seat1"), "-4");
        check_contains(note_of(trial, "births/seat2"), "-4", turn <= 2, __FILE__, __LINE__);
    }
}

TEST(a_repeated_shortage_starts_again_without_stacking)
{
    Trial *trial = valley_start(arena, 2, "");
    play_dawn(trial, UG_FEW_WOMEN);
    play_dawn(trial, UG_FEW_WOMEN);
    assert_contains(note_of(trial, "births/seat2"), "1 -4 few womenfolk = -3");
    assert_int_equal(valley_tribe(trial, WOLF)->few_women, 2);

    play_dawn(trial, UG_FEW_MEN);
    play_dawn(trial, UG_FEW_MEN);
    assert_int_equal(valley_tribe(trial, WOLF)->few_men, 2);
    assert_int_equal(ug_skill(valley_tribe(trial, WOLF), UG_AGRICULTURE), 3);
}

TEST(few_men_shifts_skills_for_this_turn_and_the_next)
{
    Trial *trial = valley_start(arena, 2, "");
    const UgTribe *wolf = valley_tribe(trial, WOLF);
    trial_order(trial, WOLF, "shift communication martial");
    play_dawn(trial, UG_FEW_MEN);
    assert_int_equal(ug_skill(wolf, UG_COMMUNICATION), -1);
    assert_contains(note_of(trial, "hunt/seat2"), "+3 martial");

    trial_order(trial, WOLF, "shift martial agriculture");
    play_dawn(trial, UG_PHILOSOPHER);
    assert_int_equal(ug_skill(wolf, UG_MARTIAL), 3);
    play_dawn(trial, UG_PHILOSOPHER);
    assert_int_equal(ug_skill(wolf, UG_MARTIAL), 1);
}

TEST(beating_a_tribe_without_a_shortage_ends_it)
{
    Trial *trial = valley_start(arena, 2, "");
    UgTribe *bear = valley_tribe(trial, BEAR);
    bear->few_women = 2;
    bear->few_men = 2;
    valley_tribe(trial, WOLF)->few_men = 1;
    load_victory_over(trial, "wolf");
    valley_end(trial);
    assert_int_equal(bear->few_women, 0);
    assert_int_equal(bear->few_men, 2);
}

TEST(a_defender_ends_a_shortage_with_missiles_but_not_with_insults)
{
    for (int insulted = 0; insulted <= 1; insulted++) {
        Trial *trial = valley_start(arena, 2, "");
        valley_tribe(trial, WOLF)->few_men = 2;
        trial_order(trial, BEAR, "raid wolf");
        valley_load_round(trial, BEAR, "posturing", 1, insulted ? 6 : 1);
        valley_load_round(trial, BEAR, "missile", 1, 6);
        valley_end(trial);
        assert_int_equal(valley_tribe(trial, WOLF)->few_men, insulted ? 2 : 0);
    }
}

TEST(each_hero_helps_his_own_tribe_in_his_own_rolls)
{
    static const char *const labels[] = {"crops/seat1", "hunt/seat1", "raid/seat1/posturing/raider",
                                         "raid/seat1/missile/raider", "raid/seat1/melee/raider"};
    static const struct {
        UgOmen omen;
        const char *bonus;
        bool helps[5];
    } heroes[] = {
        {UG_GEOFF_UGILTON, "+2 Geoff Ugilton", {true, false, false, false, false}},
        {UG_UG_HOOD, "+2 Ug Hood", {false, false, false, true, false}},
        {UG_PHILOSOPHER, "+2 philosopher", {false, false, true, false, false}},
        {UG_SUPER_UG, "+2 SuperUg", {false, true, false, true, true}},
    };
    for (int i = 0; i < COUNT_OF(heroes); i++) {
        Trial *trial = valley_start(arena, 2, "");
        play_dawn(trial, heroes[i].omen);
        assert_lacks(note_of(trial, "crops/seat2"), "+2");
        for (int roll = 0; roll < COUNT_OF(labels); roll++) {
            if (roll == 2) {
                load_victory_over(trial, "wolf");
                valley_end(trial);
            }
            check_contains(note_of(trial, labels[roll]), heroes[i].bonus, heroes[i].helps[roll],
                           __FILE__, __LINE__);
        }
        assert_lacks(note_of(trial, "raid/seat1/missile/defender"), "+2");
    }
}

TEST(the_medicine_man_halves_losses_but_not_starvation)
{
    Trial *trial = valley_start(arena, 2, "start=10");
    valley_tribe(trial, BEAR)->skills[UG_MARTIAL] = 0;
    valley_load_dawn(trial, UG_MEDICINE_MAN);
    trial_load(trial, "hunt/seat1", 1);
    trial_resolve(trial);
    assert_int_equal(valley_number(trial, "toll", BEAR, "dead"), 3);
    assert_int_equal(valley_number(trial, "toll", BEAR, "healed"), 2);
    valley_tribe(trial, BEAR)->food = 1;
    valley_end(trial);
    assert_int_equal(valley_size(trial, BEAR), 2);
}

TEST(the_poisoner_strikes_before_the_raids_if_asked)
{
    for (int asked = 0; asked <= 1; asked++) {
        Trial *trial = valley_start(arena, 2, "start=8");
        play_dawn(trial, UG_POISONER);
        trial_order(trial, BEAR, asked ? "poison wolf" : "pass");
        trial_load(trial, "poison/seat2", 3);
        load_victory_over(trial, "wolf");
        valley_end(trial);
        check_contains(note_of(trial, "raid/seat1/missile/raider"), "+2 numbers", asked, __FILE__,
                       __LINE__);
        assert_int_equal(trial_event(trial, "poison_declined", BEAR) == NULL, asked);
    }
}

TEST(migration_spoils_every_hunt)
{
    Trial *trial = valley_start(arena, 2, "start=4");
    valley_load_dawn(trial, UG_MIGRATION);
    trial_load(trial, "hunt/seat2", 6);
    trial_resolve(trial);
    assert_int_equal(valley_size(trial, BEAR), 2);
    assert_int_equal(valley_number(trial, "hunt", WOLF, "quarters"), 1);
}

TEST(the_hurricane_strikes_every_tribe_and_its_crops)
{
    Trial *trial = valley_start(arena, 2, "start=8");
    valley_load_dawn(trial, UG_HURRICANE);
    trial_load(trial, "event/casualties/*", 5);
    trial_load(trial, "crops/seat2", 6);
    trial_resolve(trial);
    assert_int_equal(valley_size(trial, BEAR), 3);
    assert_int_equal(valley_size(trial, WOLF), 6);
    assert_non_null(trial_event(trial, "crops_failed", WOLF));
}

TEST(only_the_living_are_chosen)
{
    Trial *trial = valley_start(arena, 4, "sudden_death=yes");
    valley_tribe(trial, BEAR)->food = 0;
    play_dawn(trial, UG_SUPER_UG);
    assert_int_equal(trial_roll(trial, "event/chosen/1")->sides, 3);
    assert_true(ug_has_omen(&trial->game, WOLF, UG_SUPER_UG));
}

TEST(a_tribe_as_short_of_women_is_no_cure)
{
    Trial *trial = valley_start(arena, 2, "");
    valley_tribe(trial, BEAR)->few_women = 2;
    valley_tribe(trial, BEAR)->few_men = 2;
    valley_tribe(trial, WOLF)->few_women = 1;
    load_victory_over(trial, "wolf");
    valley_end(trial);
    assert_int_equal(valley_tribe(trial, BEAR)->few_women, 2);
    assert_int_equal(valley_tribe(trial, BEAR)->few_men, 0);
}

int main(void)
{
    return RUN_TESTS(CASE(the_tiger_mauls_the_largest_at_minus_two),
                     CASE(shortages_strike_two_thirds_but_spare_one),
                     CASE(few_women_spoils_the_two_following_births),
                     CASE(a_repeated_shortage_starts_again_without_stacking),
                     CASE(few_men_shifts_skills_for_this_turn_and_the_next),
                     CASE(beating_a_tribe_without_a_shortage_ends_it),
                     CASE(a_defender_ends_a_shortage_with_missiles_but_not_with_insults),
                     CASE(each_hero_helps_his_own_tribe_in_his_own_rolls),
                     CASE(the_medicine_man_halves_losses_but_not_starvation),
                     CASE(the_poisoner_strikes_before_the_raids_if_asked),
                     CASE(migration_spoils_every_hunt),
                     CASE(the_hurricane_strikes_every_tribe_and_its_crops),
                     CASE(only_the_living_are_chosen), CASE(a_tribe_as_short_of_women_is_no_cure));
}
