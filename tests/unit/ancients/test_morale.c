/* Both columns of the morale table, its modifiers, and each result on the table. */
#include "engine/ancients/morale.h"
#include "tests/unit/ancients/drill.h"

static const Unit regulars = {FOOT};
static const Unit barbarians = {FOOT, .people = PEOPLE_BARBARIAN};

TEST(the_table_is_as_printed)
{
    static const struct {
        Morale regulars;
        int from;
        int to;
        Morale barbarians;
    } rows[] = {
        {MORALE_ROUT, -60, 4, MORALE_ROUT},
        {MORALE_WITHDRAW_TWO, 5, 14, MORALE_ROUT},
        {MORALE_WITHDRAW_ONE, 15, 19, MORALE_WITHDRAW_TWO},
        {MORALE_STAND, 20, 24, MORALE_WITHDRAW_TWO},
        {MORALE_DEPLOY, 25, 29, MORALE_WITHDRAW_ONE},
        {MORALE_HALF_SPEED, 30, 34, MORALE_DEPLOY},
        {MORALE_WHEEL_RIGHT, 35, 39, MORALE_STAND},
        {MORALE_WHEEL_LEFT, 40, 44, MORALE_WHEEL_RIGHT},
        {MORALE_NO_EFFECT, 45, 49, MORALE_WHEEL_RIGHT},
        {MORALE_NO_EFFECT, 50, 59, MORALE_WHEEL_LEFT},
        {MORALE_NO_EFFECT, 60, 79, MORALE_NO_EFFECT},
        {MORALE_NO_EFFECT, 80, 89, MORALE_ADVANCE},
        {MORALE_ADVANCE, 90, 94, MORALE_REVENGE},
        {MORALE_REVENGE, 95, 120, MORALE_REVENGE},
    };
    const Unit elephants = {.kind = KIND_ELEPHANTS, .people = PEOPLE_BARBARIAN};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (int score = rows[i].from; score <= rows[i].to; score++) {
            assert_int_equal(ancients_morale_result(&regulars, score), rows[i].regulars);
            assert_int_equal(ancients_morale_result(&barbarians, score), rows[i].barbarians);
            assert_int_equal(ancients_morale_result(&elephants, score), rows[i].regulars);
        }
    }
}

static int chances(const Unit *unit, Morale result)
{
    int count = 0;
    for (int roll = 0; roll < 100; roll++)
        count += ancients_morale_result(unit, roll + ancients_morale_sum(unit).total) == result;
    return count;
}

TEST(the_unmodified_chances_are_the_known_ones)
{
    assert_int_equal(chances(&regulars, MORALE_ROUT), 5);
    assert_int_equal(chances(&regulars, MORALE_NO_EFFECT), 45);
    assert_int_equal(chances(&barbarians, MORALE_ROUT), 15);
    assert_int_equal(chances(&barbarians, MORALE_NO_EFFECT), 20);
    assert_int_equal(chances(&(Unit){.weight = WEIGHT_HEAVY}, MORALE_ROUT), 0);
    assert_int_equal(chances(&(Unit){.weight = WEIGHT_LIGHT}, MORALE_REVENGE), 0);
}

TEST(each_modifier_counts)
{
    static const struct {
        Unit unit;
        int modifier;
    } rows[] = {
        {{.weight = WEIGHT_LIGHT}, -5},
        {{.weight = WEIGHT_HEAVY}, 5},
        {{FOOT, .people = PEOPLE_BARBARIAN, .victorious = true}, 10},
        {{FOOT, .people = PEOPLE_BARBARIAN, .beaten = true}, -5},
        {{FOOT, .victorious = true}, 0},
        {{FOOT, .markers = 3}, -10},
        {{FOOT, .full_stands = 8, .stands = 5}, -15},
        {{.kind = KIND_ELEPHANTS, .weight = WEIGHT_HEAVY, .hits = 1}, -5},
    };
    for (int i = 0; i < COUNT_OF(rows); i++)
        assert_int_equal(ancients_morale_sum(&rows[i].unit).total, rows[i].modifier);
}

/* A phalanx at 50,50, which moves 9, is told to march east. The enemy is 21 inches to its north. */
static Trial *shaken(Arena *arena, int roll)
{
    Trial *trial = DRILL(OURS(50, 50, FOOT, .formation = FORMATION_PHALANX, .markers = 1),
                         THEIRS(50, 71, FOOT));
    drill_load(trial, "pass1/A/morale", roll);
    trial_order(trial, 0, "MOVE A TO 90,50");
    return trial;
}

TEST(each_result_is_acted_out)
{
    static const struct {
        int roll;
        Point at;
        Facing facing;
    } rows[] = {
        {0, {50, 50}, FACING_NORTH},       {5, {50, 32}, FACING_NORTH},
        {15, {50, 41}, FACING_NORTH},      {20, {50, 50}, FACING_NORTH},
        {25, {50, 50}, FACING_NORTH},      {30, {54, 50}, FACING_EAST},
        {35, {50, 50}, FACING_NORTH_EAST}, {40, {50, 50}, FACING_NORTH_WEST},
        {45, {59, 50}, FACING_EAST},       {90, {50, 59}, FACING_NORTH},
        {95, {50, 68}, FACING_NORTH},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Trial *trial = shaken(arena, rows[i].roll);
        drill_turn(trial, "");
        const Unit *unit = drill_unit(trial, 'A');
        assert_stands_at(unit, rows[i].at.x, rows[i].at.y);
        assert_int_equal(unit->facing, rows[i].facing);
        assert_int_equal(unit->fate, rows[i].roll == 0 ? FATE_ROUTED : FATE_FIGHTING);
        assert_int_equal(unit->formation, rows[i].roll == 25 ? FORMATION_LINE : FORMATION_PHALANX);
        assert_int_equal(trial_event(trial, "charge", 0) != NULL, rows[i].roll == 95);
        assert_int_equal(unit->markers, 0);
    }
}

TEST(a_withdrawal_ends_at_the_edge)
{
    Trial *trial = shaken(arena, 5);
    drill_unit(trial, 'A')->at.y = 5;
    drill_turn(trial, "");
    assert_stands_at(drill_unit(trial, 'A'), 50, 0);
    assert_int_equal(drill_unit(trial, 'A')->fate, FATE_FIGHTING);
}

static Trial *led(Arena *arena, int passes)
{
    Trial *trial = shaken(arena, 0);
    drill_scenario(trial)->wings[0].passes = passes;
    ((State *)trial->game.state)->passes[0] = passes;
    return trial;
}

TEST(a_leader_passes_so_many_tests_and_no_more)
{
    for (int passes = 1; passes <= MOST_PASSES; passes++) {
        Trial *trial = led(arena, passes);
        for (int test = 1; test <= passes + 1; test++) {
            drill_unit(trial, 'A')->markers = 1;
            drill_turn(trial, "");
            assert_int_equal(trial_roll(trial, "pass1/A/morale") == NULL, test <= passes);
        }
    }
}

TEST(a_leaders_passes_can_be_saved)
{
    Trial *trial = led(arena, 2);
    drill_turn(trial, "RALLY A off");
    assert_int_equal(drill_unit(trial, 'A')->fate, FATE_ROUTED);
    assert_int_equal(((State *)trial->game.state)->passes[0], 2);
}

TEST(revenge_reaches_no_further_than_a_move_and_nine_inches)
{
    Trial *trial = shaken(arena, 95);
    drill_unit(trial, 'N')->at.y++;
    drill_turn(trial, "");
    assert_stands_at(drill_unit(trial, 'A'), 50, 68);
    assert_null(trial_event(trial, "charge", 0));
}

int main(void)
{
    return RUN_TESTS(CASE(the_table_is_as_printed), CASE(the_unmodified_chances_are_the_known_ones),
                     CASE(each_modifier_counts), CASE(each_result_is_acted_out),
                     CASE(a_withdrawal_ends_at_the_edge),
                     CASE(a_leader_passes_so_many_tests_and_no_more),
                     CASE(a_leaders_passes_can_be_saved),
                     CASE(revenge_reaches_no_further_than_a_move_and_nine_inches));
}
