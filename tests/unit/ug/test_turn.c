/* The rest of a turn of Ug: set-up, food, gifts, hunger, and how a game ends. */
#include "tests/unit/ug/valley.h"

static int rank_of(Trial *trial, int seat)
{
    return game_standings(trial->arena, &trial->game)[seat].rank;
}

TEST(set_up_takes_its_orders_and_plays_only_the_dawn)
{
    Trial *trial = trial_start(arena, &ug_rules, 2, "start=5");
    trial_order(trial, BEAR, "skills 0 0 3\nstart missile\nbirths melee");
    valley_load_dawn(trial, UG_PHILOSOPHER);
    trial_load(trial, "births/seat1", 6);
    trial_resolve(trial);
    const UgTribe *bear = valley_tribe(trial, BEAR);
    assert_int_equal(bear->band.missile, 5);
    assert_int_equal(bear->band.melee, 2);
    assert_int_equal(bear->food, 4 + 2);
    assert_int_equal(valley_tribe(trial, WOLF)->band.melee, 3);
    assert_int_equal(valley_tribe(trial, WOLF)->band.missile, 2);
    assert_int_equal(trial->game.turn, 1);
}

TEST(the_last_turn_has_no_dawn)
{
    Trial *trial = valley_start(arena, 2, "");
    valley_end(trial);
    assert_true(trial->game.over);
    assert_int_equal(trial->turn.dice.count, 0);
}

TEST(a_disaster_voids_only_its_own_tables_food)
{
    Trial *trial = valley_start(arena, 2, "start=5");
    valley_tribe(trial, BEAR)->skills[UG_AGRICULTURE] = 0;
    valley_load_dawn(trial, UG_PHILOSOPHER);
    trial_load(trial, "crops/seat1", 1);
    trial_resolve(trial);
    assert_int_equal(valley_size(trial, BEAR), 2);
    assert_int_equal(valley_tribe(trial, BEAR)->food, 2);
}

TEST(the_fed_are_rounded_up_and_one_always_lives)
{
    static const int left[] = {1, 2, 3, 4, 5, 5};
    for (int food = 0; food < COUNT_OF(left); food++) {
        Trial *trial = valley_start(arena, 2, "start=5");
        valley_tribe(trial, BEAR)->food = food;
        valley_end(trial);
        assert_int_equal(valley_size(trial, BEAR), left[food]);
    }
}

TEST(surplus_is_counted_after_gifts_and_never_stored)
{
    Trial *trial = valley_start(arena, 2, "");
    valley_tribe(trial, BEAR)->food = 11;
    trial_order(trial, BEAR, "give wolf 1 1/4");
    valley_load_dawn(trial, UG_PHILOSOPHER);
    trial_resolve(trial);
    assert_string_equal(valley_text(trial, "no_birth", BEAR, "dice"), "1 +1 surplus = 2");
    assert_string_equal(valley_text(trial, "no_birth", WOLF, "dice"), "1 +2 surplus = 3");
    assert_int_equal(valley_tribe(trial, WOLF)->food, 5);
}

TEST(gifts_are_paid_in_seat_order_and_not_out_of_gifts)
{
    Trial *trial = valley_start(arena, 4, "");
    trial_order(trial, BEAR, "give wolf 1");
    trial_order(trial, WOLF, "give owl 3/4\ngive elk 3/4");
    valley_end(trial);
    static const int food[] = {0, 4, 7, 5};
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(valley_tribe(trial, seat)->food, food[seat]);
    assert_int_equal(valley_number(trial, "gift_short", WOLF, "quarters"), 1);
}

TEST(only_a_conditional_gift_is_withheld_from_a_raider)
{
    for (int conditional = 0; conditional <= 1; conditional++) {
        Trial *trial = valley_start(arena, 2, "");
        trial_order(trial, BEAR, "raid wolf");
        trial_order(trial, WOLF, conditional ? "give bear 1 unless raided" : "give bear 1");
        valley_load_round(trial, BEAR, "posturing", 1, 6);
        valley_end(trial);
        assert_int_equal(valley_tribe(trial, WOLF)->food, conditional ? 4 : 0);
    }
}

TEST(a_tie_goes_to_the_larger_sum_and_is_then_shared)
{
    Trial *trial = valley_start(arena, 4, "start=2");
    valley_tribe(trial, WOLF)->total = 1;
    valley_tribe(trial, ELK)->total = 1;
    valley_tribe(trial, OWL)->total = 9;
    valley_tribe(trial, OWL)->food = 0;
    valley_end(trial);
    static const int ranks[] = {3, 1, 1, 4};
    for (int seat = 0; seat < 4; seat++)
        assert_int_equal(rank_of(trial, seat), ranks[seat]);
    assert_int_equal(valley_tribe(trial, OWL)->total, 10);
}

TEST(in_sudden_death_the_last_tribe_standing_wins_at_once)
{
    Trial *trial = valley_start(arena, 2, "sudden_death=yes");
    valley_set_omen(trial, UG_POISONER, BEAR);
    valley_tribe(trial, BEAR)->food = 0;
    trial_order(trial, BEAR, "poison wolf");
    trial_load(trial, "poison/*", 5);
    trial_resolve(trial);
    assert_true(trial->game.over);
    assert_int_equal(rank_of(trial, BEAR), 1);
    assert_int_equal(rank_of(trial, WOLF), 2);
    assert_true(game_standings(arena, &trial->game)[WOLF].out);
    trial_reload(trial);
}

TEST(the_first_casualty_row_spares_one_even_in_sudden_death)
{
    Trial *trial = valley_start(arena, 2, "sudden_death=yes start=3");
    valley_set_omen(trial, UG_POISONER, BEAR);
    trial_order(trial, BEAR, "poison wolf");
    trial_load(trial, "poison/*", 1);
    valley_end(trial);
    assert_int_equal(valley_size(trial, WOLF), 1);
}

TEST(tribes_that_fall_last_together_share_the_win)
{
    Trial *trial = valley_start(arena, 3, "sudden_death=yes");
    valley_tribe(trial, BEAR)->food = 0;
    valley_load_dawn(trial, UG_PHILOSOPHER);
    trial_resolve(trial);
    assert_false(trial->game.over);
    valley_tribe(trial, WOLF)->food = 0;
    valley_tribe(trial, WOLF)->total = 50;
    valley_tribe(trial, ELK)->food = 0;
    trial_resolve(trial);
    assert_true(trial->game.over);
    assert_int_equal(rank_of(trial, BEAR), 3);
    assert_int_equal(rank_of(trial, WOLF), 1);
    assert_int_equal(rank_of(trial, ELK), 1);
}

TEST(history_is_a_window_on_the_latest_turns)
{
    Trial *trial = valley_start(arena, 2, "");
    UgTribe *bear = valley_tribe(trial, BEAR);
    trial->game.turns = 40;
    for (int turn = 1; turn <= 30; turn++) {
        bear->band = (UgBand){.melee = turn};
        trial_resolve(trial);
    }
    assert_int_equal(bear->history_count, UG_HISTORY_TURNS);
    assert_int_equal(bear->history[0], 31 - UG_HISTORY_TURNS);
    assert_int_equal(bear->history[UG_HISTORY_TURNS - 1], 30);
}

static void refuses_to_load(Trial *trial, const char *why)
{
    Error error;
    Game copy = trial->game;
    assert_false(game_load(trial->arena, &copy, game_save(trial->arena, &trial->game), &error));
    assert_contains(error.message, why);
}

TEST(states_that_play_cannot_reach_are_refused)
{
    Trial *trial = valley_start(arena, 2, "sudden_death=yes");
    UgTribe *bear = valley_tribe(trial, BEAR);
    bear->band = (UgBand){0};
    refuses_to_load(trial, "must have elements until it falls");
    bear->fell = 1;
    refuses_to_load(trial, "must end with the last tribe");
    bear->skills[UG_MARTIAL] = 3;
    refuses_to_load(trial, "skills must sum to 3");
}

int main(void)
{
    return RUN_TESTS(CASE(set_up_takes_its_orders_and_plays_only_the_dawn),
                     CASE(the_last_turn_has_no_dawn),
                     CASE(a_disaster_voids_only_its_own_tables_food),
                     CASE(the_fed_are_rounded_up_and_one_always_lives),
                     CASE(surplus_is_counted_after_gifts_and_never_stored),
                     CASE(gifts_are_paid_in_seat_order_and_not_out_of_gifts),
                     CASE(only_a_conditional_gift_is_withheld_from_a_raider),
                     CASE(a_tie_goes_to_the_larger_sum_and_is_then_shared),
                     CASE(in_sudden_death_the_last_tribe_standing_wins_at_once),
                     CASE(the_first_casualty_row_spares_one_even_in_sudden_death),
                     CASE(tribes_that_fall_last_together_share_the_win),
                     CASE(history_is_a_window_on_the_latest_turns),
                     CASE(states_that_play_cannot_reach_are_refused));
}
