#include <stdlib.h>

#include "engine/core/dice.h"
#include "tests/unit/support/check.h"

TEST(seeds_follow_the_formula)
{
    /* From `printf %s example/turn/3 | sha256sum`. */
    Hash seed = dice_turn_seed("example", 3, 1);
    assert_string_equal(seed.hex,
                        "f18266afd0f2e4ce01646b085a66eb1201459491695c02cafcc162c75ea6ef6f");
    Hash second = dice_turn_seed("example", 3, 2);
    Hash expected = hash_string("example/turn/3/2");
    assert_string_equal(second.hex, expected.hex);
}

TEST(a_die_is_the_first_fifteen_digits_of_its_own_hash)
{
    Hash seed = hash_string("any");
    Dice dice;
    dice_start(&dice, seed.hex, arena);
    for (int sides = 1; sides <= 100; sides++) {
        Hash hash = hash_format("%s/hunt/seat%d", seed.hex, sides);
        long long number = strtoll(arena_copy(arena, hash.hex, 15), NULL, 16);
        assert_int_equal(dice_roll(&dice, sides, "hunt/seat%d", sides), 1 + number % sides);
    }
    assert_int_equal(dice.rolls.count, 100);
}

int main(void)
{
    return RUN_TESTS(CASE(seeds_follow_the_formula),
                     CASE(a_die_is_the_first_fifteen_digits_of_its_own_hash));
}
