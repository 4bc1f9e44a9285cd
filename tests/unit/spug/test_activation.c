/* Who acts, the head count and the hive, movement, Crunched Spugs, and how a battle ends. */
#include "engine/spug/score.h"
#include "tests/unit/spug/range.h"

/* Keeps the sides out of each other's sight. */
#define SCREEN "building 0 37 60 38"

static int rep_of(Trial *trial, int side, int number)
{
    return spug_rep(&trial->game, range_figure(trial, side, number));
}

TEST(the_head_count_has_crunched_spugs_but_no_scouts_or_enemies)
{
    Trial *trial = range_start(arena, "trooper leader comms scout scout", "trooper trooper", "");
    assert_int_equal(rep_of(trial, RED, 1), 2);
    assert_int_equal(rep_of(trial, RED, 4), 4);
    assert_int_equal(rep_of(trial, ABLE, 1), 1);
    range_figure(trial, RED, 2)->condition = SPUG_CRUNCHED;
    assert_int_equal(rep_of(trial, RED, 1), 2);
    range_figure(trial, RED, 2)->condition = SPUG_ESCAPED;
    assert_int_equal(rep_of(trial, RED, 1), 1);
}

TEST(a_group_acts_if_its_leaders_rep_is_at_least_the_die)
{
    for (int die = 4; die <= 5; die++) {
        Trial *trial = range_start(arena, "trooper leader trooper", "soldier", SCREEN);
        trial_order(trial, RED, "move red 32,0");
        range_activate(trial, RED);
        trial_load(trial, "*/seat1/die/*", die);
        trial_resolve(trial);
        range_assert_at(range_figure(trial, RED, 2), 32, die == 4 ? 12 : 20);
    }
}

TEST(doubles_are_rolled_again_and_the_higher_goes_first)
{
    Trial *trial = range_start(arena, "scout", "soldier", "");
    trial_load(trial, "*", 1);
    trial_load(trial, "*/fire/*", 6);
    trial_load(trial, "*/seat2/die/2", 3);
    trial_resolve(trial);
    assert_int_equal(range_count(trial, RED, "die"), 2);
    assert_int_equal(range_figure(trial, RED, 1)->condition, SPUG_DEAD);
    assert_int_equal(range_count(trial, RED, "fire"), 0);
}

TEST(each_row_of_the_comms_check)
{
    static const int trooper_reps[] = {1, 2, 5};
    for (int passes = 0; passes <= 2; passes++) {
        Trial *trial = range_start(arena, "comms trooper trooper scout", "soldier", SCREEN);
        trial_order(trial, RED, "hive on");
        range_activate(trial, RED);
        range_pass(trial, RED, "comms", passes);
        trial_resolve(trial);
        trial_reload(trial);
        assert_contains(range_note(trial, RED, "comms/1"), "at REP 3");
        assert_int_equal(rep_of(trial, RED, 2), trooper_reps[passes]);
        assert_int_equal(rep_of(trial, RED, 4), 4);

        trial_order(trial, RED, "hive off");
        range_activate(trial, RED);
        trial_resolve(trial);
        assert_int_equal(range_count(trial, RED, "comms"), 0);
        assert_int_equal(rep_of(trial, RED, 2), 2);
    }
}

TEST(the_latest_call_to_the_hive_stands)
{
    Trial *trial = range_start(arena, "comms comms trooper", "soldier", SCREEN);
    trial_order(trial, RED, "hive on");
    range_activate(trial, RED);
    range_load(trial, RED, "figure2/comms/*", 4);
    trial_resolve(trial);
    assert_int_equal(rep_of(trial, RED, 3), 1);
}

TEST(each_row_of_the_fast_move_check)
{
    static const struct {
        const char *kind;
        int normal;
        int fast[3];
    } rows[] = {{"scout", 8, {8, 12, 16}}, {"spugnaught", 12, {8, 16, 24}}};
    for (int i = 0; i < 2 * 4; i++) {
        int passes = i % 4 - 1;
        Trial *trial = range_start(arena, rows[i / 4].kind, "soldier", SCREEN);
        trial_order(trial, RED, passes < 0 ? "move red 0,20" : "move red 0,20 fast");
        range_activate(trial, RED);
        range_pass(trial, RED, "fast-move", passes);
        trial_resolve(trial);
        int inches = passes < 0 ? rows[i / 4].normal : rows[i / 4].fast[passes];
        range_assert_at(range_figure(trial, RED, 1), 30 - inches, 20);
        assert_int_equal(range_figure(trial, RED, 1)->fast, passes >= 0);
    }
}

TEST(a_fast_group_goes_at_the_pace_of_its_worst_and_keeps_together)
{
    Trial *trial = range_start(arena, "leader trooper trooper", "soldier", SCREEN);
    trial_order(trial, RED, "move red 0,20 fast");
    range_activate(trial, RED);
    range_load(trial, RED, "fast-move/2", 3);
    trial_resolve(trial);
    assert_int_equal(range_count(trial, RED, "fast-move"), 2);
    range_assert_at(range_figure(trial, RED, 1), 18, 20);
    for (int number = 2; number <= 3; number++)
        assert_in_range(point_distance(range_figure(trial, RED, number)->at, (Point){18, 20}), 1,
                        4);
}

TEST(a_straggler_rejoins_a_group_that_holds)
{
    Trial *trial = range_start(arena, "leader trooper trooper", "soldier", SCREEN);
    range_figure(trial, RED, 3)->at = (Point){30, 10};
    range_activate(trial, RED);
    trial_resolve(trial);
    range_assert_at(range_figure(trial, RED, 2), 32, 20);
    assert_in_range(point_distance(range_figure(trial, RED, 3)->at, (Point){30, 20}), 1, 4);
}

TEST(a_crunched_spug_crawls_for_the_edge_if_its_rep_allows_and_never_rallies)
{
    Trial *trial = range_start(arena, "leader trooper trooper", "soldier", SCREEN);
    SpugFigure *crunched = range_figure(trial, RED, 2);
    crunched->condition = SPUG_CRUNCHED;
    range_activate(trial, RED);
    trial_load(trial, "*/seat1/die/*", 3);
    trial_resolve(trial);
    range_assert_at(crunched, 32, 20);
    for (int y = 12; y >= 0; y -= y == 4 ? 4 : 8) {
        assert_int_equal(crunched->condition, SPUG_CRUNCHED);
        assert_int_equal(rep_of(trial, RED, 1), 4);
        range_activate(trial, RED);
        trial_resolve(trial);
        range_assert_at(crunched, 32, y);
    }
    assert_int_equal(crunched->condition, SPUG_ESCAPED);
    assert_int_equal(rep_of(trial, RED, 1), 3);
}

TEST(a_crunched_spug_takes_the_nearest_edge_that_it_can_reach)
{
    Trial *trial = range_start(arena, "leader trooper", "soldier", SCREEN " water 0 5 60 8");
    range_figure(trial, RED, 2)->condition = SPUG_CRUNCHED;
    range_activate(trial, RED);
    trial_resolve(trial);
    range_assert_at(range_figure(trial, RED, 2), 40, 20);
}

TEST(a_side_breaks_at_three_quarters_of_its_strength)
{
    for (int dead = 2; dead <= 3; dead++) {
        Trial *trial = range_start(arena, "scout", "soldier soldier soldier soldier", SCREEN);
        for (int number = 1; number <= dead; number++)
            range_figure(trial, ABLE, number)->condition = SPUG_DEAD;
        range_activate(trial, RED);
        trial_resolve(trial);
        assert_int_equal(trial->game.over, dead == 3);
        assert_int_equal(game_standings(arena, &trial->game)[RED].score, 25 * dead);
    }
}

TEST(after_the_last_turn_points_decide_and_the_objective_counts)
{
    for (int near = 0; near <= 1; near++) {
        Trial *trial = trial_start(arena, &spug_rules, SIDES, "activations=1");
        const SpugObjective *objective = &spug_scenario(&trial->game)->objective;
        trial->game.turns = 1;
        range_figure(trial, ABLE, 1)->at = (Point){objective->at.x, objective->at.y + 7 - near};
        range_activate(trial, RED);
        trial_load(trial, "*/seat1/die/*", 6);
        trial_load(trial, "*/seat2/die/*", 6);
        trial_resolve(trial);
        assert_int_equal(spug_score(&trial->game, ABLE), near ? objective->points : 0);
        assert_int_equal(spug_state(&trial->game)->outcome,
                         near ? OUTCOME_SECOND_WINS : OUTCOME_DRAW);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(the_head_count_has_crunched_spugs_but_no_scouts_or_enemies),
                     CASE(a_group_acts_if_its_leaders_rep_is_at_least_the_die),
                     CASE(doubles_are_rolled_again_and_the_higher_goes_first),
                     CASE(each_row_of_the_comms_check), CASE(the_latest_call_to_the_hive_stands),
                     CASE(each_row_of_the_fast_move_check),
                     CASE(a_fast_group_goes_at_the_pace_of_its_worst_and_keeps_together),
                     CASE(a_straggler_rejoins_a_group_that_holds),
                     CASE(a_crunched_spug_crawls_for_the_edge_if_its_rep_allows_and_never_rallies),
                     CASE(a_crunched_spug_takes_the_nearest_edge_that_it_can_reach),
                     CASE(a_side_breaks_at_three_quarters_of_its_strength),
                     CASE(after_the_last_turn_points_decide_and_the_objective_counts));
}
