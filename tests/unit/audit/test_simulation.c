/* Simulations: their totals, and that threads change nothing. */
#include "engine/registry.h"
#include "pbem/audit/simulation.h"
#include "tests/unit/audit/sample.h"

static SimulationPlan plan_like(const Sample *sample, int games, int jobs)
{
    SimulationPlan plan = {.game = sample->game, .seed = "many", .games = games, .jobs = jobs};
    for (int seat = 0; seat < sample->game.seats; seat++)
        plan.bots[seat] = sample->bots[seat];
    return plan;
}

static void assert_same_totals(const SimulationTotals *a, const SimulationTotals *b)
{
    assert_int_equal(a->turns, b->turns);
    assert_int_equal(a->rolls, b->rolls);
    assert_memory_equal(a->seats, b->seats, sizeof a->seats);
    assert_int_equal(a->tally.entries.count, b->tally.entries.count);
    for (int i = 0; i < a->tally.entries.count; i++) {
        assert_string_equal(a->tally.entries.items[i].name, b->tally.entries.items[i].name);
        assert_int_equal(a->tally.entries.items[i].count, b->tally.entries.items[i].count);
    }
}

TEST(the_number_of_jobs_changes_nothing)
{
    for (const Rules *const *rules = all_rules; *rules; rules++) {
        Variant variant = variants_of(arena, *rules).items[0];
        Sample *sample = sample_start(arena, variant, 3, "sensible,random", "");
        SimulationPlan plan = plan_like(sample, 7, 1);
        SimulationTotals alone = simulation_run(arena, &plan);
        plan.jobs = 3;
        SimulationTotals shared = simulation_run(arena, &plan);
        assert_true(alone.turns > 0);
        assert_same_totals(&alone, &shared);
    }
}

TEST(a_simulated_game_is_the_game_that_its_seed_would_give)
{
    Variant variant = {.rules = sample_ug(arena, "", 0)->game.rules, .seats = 4};
    Sample *sample = sample_start(arena, variant, 12, "idle", "many/1");
    SimulationPlan plan = plan_like(sample, 1, 1);
    SimulationTotals totals = simulation_run(arena, &plan);

    int64_t rolls = 0;
    while (!sample->game.over) {
        sample_play(sample, 1);
        rolls += sample->turn.dice.count;
    }
    assert_int_equal(totals.turns, 12);
    assert_int_equal(totals.rolls, rolls);
    const Standing *standings = game_standings(arena, &sample->game);
    for (int seat = 0; seat < variant.seats; seat++) {
        assert_int_equal(totals.seats[seat].score, standings[seat].score);
        assert_int_equal(totals.seats[seat].wins + totals.seats[seat].draws,
                         standings[seat].rank == 1);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(the_number_of_jobs_changes_nothing),
                     CASE(a_simulated_game_is_the_game_that_its_seed_would_give));
}
