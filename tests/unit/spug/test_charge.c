/* Charges and melee, acted out on the table. */
#include "tests/unit/spug/range.h"

/* Red's one figure is ordered to charge Able's, 6 inches to the north. */
static Trial *charging(Arena *arena, const char *red, const char *able, const char *terrain)
{
    Trial *trial = range_start(arena, red, able, terrain);
    range_figure(trial, RED, 1)->at.y = 34;
    trial_order(trial, RED, "charge red able");
    range_activate(trial, RED);
    return trial;
}

TEST(a_group_out_of_reach_closes_in_and_fires)
{
    Trial *trial = charging(arena, "scout", "soldier", "");
    range_figure(trial, RED, 1)->at.y = 30;
    trial_resolve(trial);
    range_assert_at(range_figure(trial, RED, 1), 30, 38);
    assert_int_equal(range_count(trial, RED, "charge"), 0);
    assert_int_equal(range_count(trial, RED, "fire"), 2);
}

TEST(a_charge_needs_two_passes)
{
    Trial *trial = charging(arena, "scout", "soldier", "");
    range_pass(trial, RED, "charge", 1);
    trial_resolve(trial);
    range_assert_at(range_figure(trial, RED, 1), 30, 34);
    assert_non_null(trial_event(trial, "hung_back", NO_SEAT));
    assert_int_equal(range_count(trial, RED, "fire"), 2);
}

TEST(the_charged_fire_and_then_the_one_who_passes_fewer_takes_damage)
{
    for (int loser = RED; loser <= ABLE; loser++) {
        Trial *trial = charging(arena, "scout", "soldier", "");
        range_load(trial, loser, "melee/3", 6);
        trial_resolve(trial);
        assert_int_equal(range_count(trial, ABLE, "fire"), 1);
        assert_int_equal(range_count(trial, RED, "fire"), 0);
        assert_int_equal(range_count(trial, RED, "melee"), 4);
        assert_contains(range_note(trial, loser, "damage/1"), "Impact 1");
        assert_int_equal(range_count(trial, other_side(loser), "damage"), 0);
    }
}

TEST(a_tied_melee_does_not_go_on_for_ever)
{
    Trial *trial = charging(arena, "scout", "soldier", "");
    trial_resolve(trial);
    range_assert_at(range_figure(trial, RED, 1), 30, 39);
    assert_int_equal(range_count(trial, RED, "melee"), 6 * 2);
    assert_non_null(trial_event(trial, "melee_tied", NO_SEAT));
}

TEST(fire_can_stop_a_charge)
{
    Trial *trial = charging(arena, "scout", "soldier", "");
    range_pass(trial, RED, "received-fire", 1);
    trial_resolve(trial);
    range_assert_at(range_figure(trial, RED, 1), 30, 34);
    assert_int_equal(range_count(trial, RED, "melee"), 0);
}

TEST(a_runner_is_caught_only_if_the_chargers_move_reaches)
{
    for (int cornered = 0; cornered <= 1; cornered++) {
        Trial *trial = charging(arena, "scout", "soldier", cornered ? "water 20 44 40 45" : "");
        range_pass(trial, ABLE, "being-charged", 1);
        trial_resolve(trial);
        range_assert_at(range_figure(trial, ABLE, 1), 30, cornered ? 43 : 48);
        range_assert_at(range_figure(trial, RED, 1), 30, 42);
        assert_int_equal(range_count(trial, ABLE, "melee"), cornered);
    }
}

TEST(passing_nothing_in_the_open_crunches_a_spug_and_routs_a_human)
{
    for (int human = 0; human <= 1; human++) {
        Trial *trial = charging(arena, "scout", human ? "soldier" : "scout", "");
        range_pass(trial, ABLE, "being-charged", 0);
        trial_resolve(trial);
        assert_int_equal(range_figure(trial, ABLE, 1)->condition, human ? SPUG_OUT : SPUG_CRUNCHED);
        assert_int_equal(range_count(trial, RED, "melee"), 0);
    }
}

TEST(a_charge_from_out_of_sight_surprises_and_may_meet_no_dice)
{
    Trial *trial = charging(arena, "leader", "soldier", "hill 20 37 40 37");
    range_pass(trial, ABLE, "surprised", 0);
    trial_resolve(trial);
    assert_int_equal(range_count(trial, ABLE, "being-charged"), 0);
    assert_int_equal(range_count(trial, ABLE, "melee"), 0);
    assert_contains(range_note(trial, ABLE, "damage/1"), "Impact 3 at REP 4: dead");
}

TEST(a_spugnaught_strikes_with_both_claws_and_is_never_charged)
{
    Trial *trial = charging(arena, "spugnaught", "soldier", "");
    range_figure(trial, ABLE, 1)->condition = SPUG_DOWN;
    range_load(trial, ABLE, "damage/1", 4);
    trial_resolve(trial);
    assert_int_equal(range_count(trial, ABLE, "damage"), 2);

    trial = charging(arena, "leader", "spugnaught", "");
    assert_contains(trial->desks[RED].sheet.items[0].warning, "cannot pierce");
    trial_resolve(trial);
    assert_int_equal(range_count(trial, RED, "charge"), 0);
}

TEST(of_those_who_cannot_fire_only_the_clawed_stand_and_no_leader_die_helps)
{
    for (int clawed = 0; clawed <= 1; clawed++) {
        Trial *trial = charging(arena, "scout", clawed ? "leader" : "scout", "");
        range_figure(trial, ABLE, 1)->condition = SPUG_DUCKED;
        trial_resolve(trial);
        range_assert_at(range_figure(trial, ABLE, 1), 30, clawed ? 40 : 48);
        assert_int_equal(range_count(trial, ABLE, "leader-die"), 0);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(a_group_out_of_reach_closes_in_and_fires),
                     CASE(a_charge_needs_two_passes),
                     CASE(the_charged_fire_and_then_the_one_who_passes_fewer_takes_damage),
                     CASE(a_tied_melee_does_not_go_on_for_ever), CASE(fire_can_stop_a_charge),
                     CASE(a_runner_is_caught_only_if_the_chargers_move_reaches),
                     CASE(passing_nothing_in_the_open_crunches_a_spug_and_routs_a_human),
                     CASE(a_charge_from_out_of_sight_surprises_and_may_meet_no_dice),
                     CASE(a_spugnaught_strikes_with_both_claws_and_is_never_charged),
                     CASE(of_those_who_cannot_fire_only_the_clawed_stand_and_no_leader_die_helps));
}
