/* Outcomes, standings and tallies. */
#include "engine/table/victory.h"
#include "tests/unit/support/check.h"

TEST(defeats_and_scores_give_outcomes)
{
    assert_int_equal(outcome_of_defeats(false, false), OUTCOME_OPEN);
    assert_int_equal(outcome_of_defeats(false, true), OUTCOME_FIRST_WINS);
    assert_int_equal(outcome_of_defeats(true, false), OUTCOME_SECOND_WINS);
    assert_int_equal(outcome_of_defeats(true, true), OUTCOME_DRAW);
    assert_int_equal(outcome_of_scores(15, 10, 5), OUTCOME_FIRST_WINS);
    assert_int_equal(outcome_of_scores(14, 10, 5), OUTCOME_DRAW);
    assert_int_equal(outcome_of_scores(10, 15, 5), OUTCOME_SECOND_WINS);
}

TEST(the_outcome_outranks_the_score)
{
    static const int ranks[][SIDES] = {[OUTCOME_OPEN] = {2, 1},
                                       [OUTCOME_FIRST_WINS] = {1, 2},
                                       [OUTCOME_SECOND_WINS] = {2, 1},
                                       [OUTCOME_DRAW] = {1, 1}};
    for (Outcome outcome = OUTCOME_OPEN; outcome <= OUTCOME_DRAW; outcome++) {
        Standing standings[SIDES];
        outcome_standings(outcome, (int[]){3, 8}, standings);
        assert_int_equal(standings[0].rank, ranks[outcome][0]);
        assert_int_equal(standings[1].rank, ranks[outcome][1]);
        assert_int_equal(standings[1].score, 8);
    }
}

TEST(a_declared_outcome_ends_the_game_and_is_tallied)
{
    const char *const names[] = {NULL, "win/1", "win/2", "draw"};
    for (Outcome outcome = OUTCOME_FIRST_WINS; outcome <= OUTCOME_DRAW; outcome++) {
        Game game = {0};
        Tally tally = {.arena = arena};
        outcome_declare(&(Turn){.arena = arena, .game = &game, .tally = &tally}, outcome);
        assert_true(game.over);
        assert_string_equal(tally.entries.items[0].name, names[outcome]);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(defeats_and_scores_give_outcomes), CASE(the_outcome_outranks_the_score),
                     CASE(a_declared_outcome_ends_the_game_and_is_tallied));
}
