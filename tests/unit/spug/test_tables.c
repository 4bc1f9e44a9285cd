/* The army list's printed tables, row by row. */
#include "engine/spug/battle.h"
#include "tests/unit/spug/range.h"

TEST(each_kind_has_its_rep_and_arms)
{
    static const int reps[SPUG_KIND_COUNT] = {
        [SPUG_SCOUT] = 4,      [SPUG_LEADER] = 3,   [SPUG_COMMS] = 2,   [SPUG_TROOPER] = 1,
        [SPUG_SPUGNAUGHT] = 3, [SPUG_SERGEANT] = 5, [SPUG_SOLDIER] = 4,
    };
    for (int kind = 0; kind < SPUG_KIND_COUNT; kind++)
        assert_int_equal(spug_profiles[kind].rep, reps[kind]);
    assert_int_equal(spug_profiles[SPUG_LEADER].gun, SPUG_SHOCK_PISTOL);
    assert_int_equal(spug_profiles[SPUG_LEADER].claws, 1);
    const SpugProfile *naught = &spug_profiles[SPUG_SPUGNAUGHT];
    assert_true(naught->armour == 3 && naught->claws == 2 && naught->guns == 2);
    assert_int_equal(naught->gun, SPUG_SHOCK_CANNON);
}

TEST(only_the_highest_band_of_the_head_count_applies)
{
    static const int bonuses[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4};
    for (int spugs = 0; spugs < COUNT_OF(bonuses); spugs++)
        assert_int_equal(spug_head_count_bonus(spugs), bonuses[spugs]);
}

TEST(each_weapon)
{
    static const SpugWeapon printed[] = {
        [SPUG_EXO_CLAW] = {0, 1, 0, 3},         [SPUG_SHOCK_PISTOL] = {12, 2, 0, 3},
        [SPUG_SIDE_ARM] = {24, 2, 0, 2},        [SPUG_SHOCK_RIFLE] = {36, 2, 0, 3},
        [SPUG_SHARDINA] = {12, 1, 3, 5},        [SPUG_SHOCK_CANNON] = {48, 4, 0, 5},
        [SPUG_SHOCK_MISSILES] = {72, 1, 1, 7},  [SPUG_RIFLE] = {48, 1, 0, 3},
        [SPUG_ROCKET_LAUNCHER] = {48, 1, 1, 6},
    };
    for (int weapon = 0; weapon < COUNT_OF(printed); weapon++)
        assert_memory_equal(&spug_weapons[weapon], &printed[weapon], sizeof(SpugWeapon));
}

TEST(more_dice_outgun_and_a_blast_counts_as_four)
{
    assert_true(spug_outgunned(SPUG_RIFLE, SPUG_SIDE_ARM));
    assert_false(spug_outgunned(SPUG_SHOCK_PISTOL, SPUG_SHOCK_RIFLE));
    assert_true(spug_outgunned(SPUG_SHOCK_RIFLE, SPUG_SHARDINA));
    assert_false(spug_outgunned(SPUG_SHOCK_MISSILES, SPUG_SHOCK_CANNON));
    assert_false(spug_outgunned(SPUG_SHOCK_CANNON, SPUG_SHOCK_MISSILES));
}

static int face_of_throw(void *throw, const char *label, int sides)
{
    return 1 + (string_ends(label, "/1") ? *(int *) throw / sides : *(int *) throw % sides);
}

TEST(passes_out_of_36)
{
    static const int ways[][4] = {{1, 1, 10, 25}, {3, 9, 18, 9}, {5, 25, 10, 1}, {7, 36, 0, 0}};
    Trial *trial = range_start(arena, "trooper", "soldier", "");
    for (int row = 0; row < COUNT_OF(ways); row++) {
        int counts[3] = {0};
        for (int throw = 0; throw < 36; throw ++) {
            Turn turn = {.dice = {.loaded = face_of_throw, .loaded_context = &throw}};
            SpugBattle battle = {.turn = &turn, .game = &trial->game};
            counts[spug_test(&battle, range_figure(trial, RED, 1), SPUG_FOR_COMMS, 2,
                             ways[row][0])]++;
        }
        for (int passes = 0; passes <= 2; passes++)
            assert_int_equal(counts[passes], ways[row][3 - passes]);
    }
}

TEST(the_faces_of_the_damage_check)
{
    static const struct {
        SpugKind kind;
        int impact, rep;
        const char *faces; /* Dead, Knocked, Crunched or out of the fight */
    } rows[] = {
        {SPUG_TROOPER, 3, 4, "DDKKCC"}, {SPUG_TROOPER, 5, 2, "DDDDCC"},
        {SPUG_LEADER, 7, 7, "DDDDDD"},  {SPUG_TROOPER, 1, 1, "KCCCCC"},
        {SPUG_SOLDIER, 3, 4, "DDDKCC"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        for (int die = 1; die <= SPUG_DIE; die++)
            assert_int_equal("KCD"[spug_damage(rows[i].kind, rows[i].rep, rows[i].impact, die)],
                             rows[i].faces[die - 1]);
    }
    assert_int_equal(spug_impact(SPUG_SHOCK_MISSILES, SPUG_SPUGNAUGHT), 4);
    assert_int_equal(spug_impact(SPUG_SIDE_ARM, SPUG_SPUGNAUGHT), 0);
}

TEST(the_score_to_hit)
{
    assert_int_equal(spug_score_to_hit((SpugAim){0}), 8);
    assert_int_equal(spug_score_to_hit((SpugAim){.fast = true}), 9);
    assert_int_equal(spug_score_to_hit((SpugAim){.place = 1}), 9);
    assert_int_equal(spug_score_to_hit((SpugAim){.place = 2}), 10);
    assert_int_equal(spug_score_to_hit((SpugAim){.cover = true, .fast = true, .place = 3}), 10);
}

typedef struct {
    int passes;
    unsigned traits;
    const char *does; /* Fire, Duck, Leave cover, Run, Crunched, Test again; then melee dice */
} Expected;

static void check_rows(Arena *arena, SpugCheck check, const Expected *rows, int count)
{
    for (const Expected *row = rows; row < rows + count; row++) {
        const SpugResponse *is = spug_response(check, row->passes, row->traits);
        assert_string_equal(string_format(arena, "%s%s%s%s%s%s%d", is->fires ? "F" : "",
                                          is->ducks ? "D" : "", is->leaves_cover ? "L" : "",
                                          is->runs ? "R" : "", is->crunched ? "C" : "",
                                          is->takes_received_fire ? "T" : "", is->melee_dice),
                            row->does);
    }
}

enum { ARMED = SPUG_CAN_FIRE, UNARMED = SPUG_CANNOT_FIRE, COVER = SPUG_IS_IN_COVER };

TEST(received_fire)
{
    static const Expected rows[] = {
        {2, SPUG_IS_CRUNCHED | SPUG_IS_COMMANDER | UNARMED, "0"},
        {2, SPUG_IS_COMMANDER | ARMED, "D0"},
        {2, SPUG_IS_OUTGUNNED | ARMED | COVER, "D0"},
        {2, UNARMED, "D0"},
        {2, SPUG_IS_MOVING | ARMED, "0"},
        {2, ARMED, "F0"},
        {1, SPUG_IS_CRUNCHED | UNARMED, "0"},
        {1, SPUG_IS_COMMANDER | ARMED | COVER, "D0"},
        {1, SPUG_IS_OUTGUNNED | ARMED | COVER, "F0"},
        {1, UNARMED | COVER, "D0"},
        {1, ARMED, "D0"},
        {0, SPUG_IS_CRUNCHED | UNARMED | COVER, "0"},
        {0, ARMED | COVER, "DL0"},
        {0, SPUG_IS_COMMANDER | ARMED, "C0"},
    };
    check_rows(arena, SPUG_RECEIVED_FIRE, rows, COUNT_OF(rows));
}

TEST(being_charged)
{
    static const Expected rows[] = {
        {2, ARMED | SPUG_HAS_CLAWS, "F2"},
        {2, UNARMED | SPUG_HAS_CLAWS, "2"},
        {2, UNARMED, "R2"},
        {1, ARMED | COVER, "F2"},
        {1, ARMED | SPUG_HAS_CLAWS, "R1"},
        {0, ARMED | COVER, "FR0"},
        {0, ARMED, "C0"},
    };
    check_rows(arena, SPUG_BEING_CHARGED, rows, COUNT_OF(rows));
}

TEST(surprised)
{
    static const Expected charged[] = {{2, ARMED, "FR2"}, {1, ARMED, "R1"}, {0, ARMED, "0"}};
    static const Expected fired_at[] = {{2, ARMED, "T0"}, {1, ARMED, "D0"}, {0, COVER, "C0"}};
    check_rows(arena, SPUG_SURPRISED_BY_CHARGE, charged, COUNT_OF(charged));
    check_rows(arena, SPUG_SURPRISED_BY_FIRE, fired_at, COUNT_OF(fired_at));
}

int main(void)
{
    return RUN_TESTS(CASE(each_kind_has_its_rep_and_arms),
                     CASE(only_the_highest_band_of_the_head_count_applies), CASE(each_weapon),
                     CASE(more_dice_outgun_and_a_blast_counts_as_four), CASE(passes_out_of_36),
                     CASE(the_faces_of_the_damage_check), CASE(the_score_to_hit),
                     CASE(received_fire), CASE(being_charged), CASE(surprised));
}
