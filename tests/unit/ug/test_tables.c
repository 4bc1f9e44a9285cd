/* Ug's printed tables, row by row, and the figures that follow from them. */
#include "engine/ug/fight.h"
#include "engine/ug/tables.h"
#include "tests/unit/ug/valley.h"

TEST(each_row_of_the_food_and_birth_tables)
{
    static const int crops[] = {0, 0, 1, 2, 3, 4, 4, 6, 7, 7};
    static const int hunting[] = {0, 0, 1, 2, 3, 4, 6, 6, 6, 6};
    static const int births[] = {0, 0, 0, 1, 1, 2, 2, 2, 3, 3};
    for (int roll = 1; roll <= 10; roll++) {
        assert_int_equal(ug_crops_row(roll)->food, crops[roll - 1]);
        assert_int_equal(ug_hunting_row(roll)->food, hunting[roll - 1]);
        assert_int_equal(ug_births_row(roll), births[roll - 1]);
        assert_int_equal(ug_crops_row(roll)->disaster, roll == 1);
        assert_int_equal(ug_hunting_row(roll)->disaster, roll == 1);
    }
    assert_true(ug_crops_row(-4)->disaster);
    assert_true(ug_hunting_row(0)->disaster);
    assert_int_equal(ug_births_row(-3), 0);
}

TEST(mean_yields_for_each_modifier)
{
    /* In 24ths: 5/12, 7/12, 5/6 and 13/12; 5/12, 2/3, 11/12 and 9/8; 2/3, 1, 4/3 and 11/6. */
    static const int crops[] = {10, 14, 20, 26};
    static const int hunting[] = {10, 16, 22, 27};
    static const int births[] = {16, 24, 32, 44};
    for (int modifier = 0; modifier <= 3; modifier++) {
        int sums[3] = {0};
        for (int die = 1; die <= UG_DIE; die++) {
            sums[0] += ug_crops_row(die + modifier)->food;
            sums[1] += ug_hunting_row(die + modifier)->food;
            sums[2] += 4 * ug_births_row(die + modifier);
        }
        assert_int_equal(sums[0], crops[modifier]);
        assert_int_equal(sums[1], hunting[modifier]);
        assert_int_equal(sums[2], births[modifier]);
    }
}

TEST(each_casualty_row_rounds_the_dead_up)
{
    static const int of_nine[] = {8, 8, 8, 7, 5, 5, 3, 0, 0, 0};
    for (int roll = -1; roll <= 8; roll++)
        assert_int_equal(ug_doomed(9, roll), of_nine[roll + 1]);
    assert_int_equal(ug_doomed(1, 1), 0);
    assert_int_equal(ug_doomed(1, 5), 1);
}

TEST(opposed_rolls_out_of_36)
{
    static const struct {
        int modifiers[2];
        int win, tie, loss, decisive_win, decisive_loss;
    } rows[] = {
        {{0, 0}, 15, 6, 15, 6, 6},
        {{1, 0}, 21, 5, 10, 9, 2},
        {{3, 0}, 30, 3, 3, 15, 0},
        {{3, 3}, 15, 6, 15, 1, 1},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int wins[3] = {0};
        int decisive[3] = {0};
        for (int throw = 0; throw < 36; throw ++) {
            UgResult result = ug_result(throw / 6 + 1 + rows[i].modifiers[0],
                                        throw % 6 + 1 + rows[i].modifiers[1]);
            wins[result.winner]++;
            decisive[result.winner] += result.decisive;
        }
        assert_int_equal(wins[UG_RAIDER], rows[i].win);
        assert_int_equal(wins[UG_NOBODY], rows[i].tie);
        assert_int_equal(wins[UG_DEFENDER], rows[i].loss);
        assert_int_equal(decisive[UG_RAIDER], rows[i].decisive_win);
        assert_int_equal(decisive[UG_DEFENDER], rows[i].decisive_loss);
    }
}

TEST(a_tie_below_zero_is_no_win)
{
    assert_int_equal(ug_result(-1, -1).winner, UG_NOBODY);
    assert_false(ug_result(-1, -1).decisive);
}

TEST(only_whole_halves_above_one_are_surplus)
{
    static const int surplus[] = {0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3};
    for (int food = 0; food < COUNT_OF(surplus); food++)
        assert_int_equal(ug_surplus(food), surplus[food]);
}

static UgBand gain_one(UgBand band, UgMix mix)
{
    bool melee = mix == UG_MIXED ? band.melee <= band.missile : mix == UG_MELEE;
    return (UgBand){band.melee + melee, band.missile + !melee};
}

static UgBand lose_one(UgBand band, UgMix mix)
{
    bool melee = mix == UG_MIXED ? band.melee > band.missile : mix == UG_MELEE;
    melee = band.missile == 0 || (melee && band.melee > 0);
    return (UgBand){band.melee - melee, band.missile - !melee};
}

TEST(arms_change_as_if_one_element_at_a_time)
{
    for (int i = 0; i < 7 * 7 * UG_MIX_COUNT; i++) {
        UgBand band = {i % 7, i / 7 % 7};
        UgMix mix = (UgMix)(i / 49);
        UgBand grown = band;
        UgBand shrunk = band;
        for (int count = 0; count <= ug_size(band); count++) {
            assert_int_equal(ug_band_grown(band, count, mix).melee, grown.melee);
            assert_int_equal(ug_band_grown(band, count, mix).missile, grown.missile);
            assert_int_equal(ug_band_shrunk(band, count, mix).melee, shrunk.melee);
            assert_int_equal(ug_band_shrunk(band, count, mix).missile, shrunk.missile);
            grown = gain_one(grown, mix);
            shrunk = lose_one(shrunk, mix);
        }
    }
}

int main(void)
{
    return RUN_TESTS(
        CASE(each_row_of_the_food_and_birth_tables), CASE(mean_yields_for_each_modifier),
        CASE(each_casualty_row_rounds_the_dead_up), CASE(opposed_rolls_out_of_36),
        CASE(a_tie_below_zero_is_no_win), CASE(only_whole_halves_above_one_are_surplus),
        CASE(arms_change_as_if_one_element_at_a_time));
}
