/* Each step of a fight, with the dice loaded. test_guide.c holds the tables' figures. */
#include "engine/ubonga/combat/battle.h"
#include "engine/ubonga/combat/deploy.h"
#include "engine/ubonga/combat/fire.h"
#include "engine/ubonga/combat/melee.h"
#include "engine/ubonga/combat/movement.h"
#include "engine/ubonga/combat/rounds.h"
#include "engine/ubonga/combat/skirmish.h"
#include "engine/ubonga/post/roster_actions.h"
#include "tests/unit/ubonga/outpost.h"

enum { TWO_OF_CLUBS = 28 };

typedef struct {
    Trial *trial;
    Skirmish *skirmish;
    Scene *scene;
    Group *ours;
    Group *theirs;
} Clash;

static Group *add(Skirmish *skirmish, Side side, Troop troop, Weapon weapon, int count, int at)
{
    Group *group = skirmish_add_group(skirmish, side, troop, (Point){at, 0});
    group->has_leader = true;
    group->bearing = FACING_EAST;
    for (int i = 0; i < count; i++)
        skirmish_add_figure(skirmish, NULL, weapon);
    return group;
}

/* Four rifles against four Mbeechi, so many inches apart, with a 3 on every die. */
static Clash clash(Arena *arena, Weapon weapon, int inches)
{
    Clash made = {.trial = outpost_start(arena), .skirmish = NEW(arena, Skirmish)};
    outpost_week(made.trial, "");
    trial_load(made.trial, "*", 3);
    made.skirmish->scene = outpost_scene(made.trial, NULL);
    made.scene = &made.skirmish->scene;
    made.ours = add(made.skirmish, SIDE_OURS, TROOP_SIKH, WEAPON_RIFLE, 4, 0);
    made.theirs = add(made.skirmish, SIDE_THEIRS, TROOP_MBEECHI, weapon, 4, inches);
    return made;
}

TEST(a_sikh_rifle_hits_35_25_20_and_15_in_100_by_class)
{
    static const int percent[] = {35, 25, 20, 15};
    for (TargetClass class = CLASS_MASSED; class <= CLASS_BEHIND_WALLS; class ++) {
        int hits = 0;
        for (int face = 1; face <= 20; face++) {
            Clash fight = clash(arena, WEAPON_MUSKET, 24);
            fight.theirs->massed = class == CLASS_MASSED;
            fight.skirmish->rough = class == CLASS_PRONE;
            fight.theirs->cover = class == CLASS_BEHIND_WALLS ? COVER_BARRICADE : COVER_NONE;
            trial_load(fight.trial, "*/shot/*", face);
            skirmish_fire(fight.skirmish, fight.scene, fight.ours);
            hits += skirmish_fit(fight.theirs) == 0;
        }
        assert_int_equal(5 * hits, percent[class - 1]);
    }
}

TEST(a_quarter_of_hits_kill_and_an_ace_finds_the_leader)
{
    int killed = 0;
    for (int card = 1; card <= CARDS_IN_PACK; card++) {
        Clash fight = clash(arena, WEAPON_MUSKET, 10);
        trial_load(fight.trial, "*/shot/[234]", 20);
        trial_load(fight.trial, "*/hit/1", card);
        skirmish_fire(fight.skirmish, fight.scene, fight.ours);
        assert_int_equal(skirmish_fit(fight.theirs), 3);
        assert_int_equal(fight.theirs->figures[0].state != FIGURE_FIT, card % 13 == 1);
        for (int i = 0; i < 4; i++)
            killed += fight.theirs->figures[i].state == FIGURE_KILLED;
    }
    assert_int_equal(killed, CARDS_IN_PACK / 4);
}

TEST(fire_needs_range_and_rounds_and_a_spear_is_thrown_once_at_a_charge)
{
    Clash fight = clash(arena, WEAPON_SPEAR, 25);
    trial_load(fight.trial, "*/shot/*", 20);
    fight.scene->post->stores.goods[GOOD_ROUNDS] = 3;
    skirmish_fire(fight.skirmish, fight.scene, fight.ours);
    fight.theirs->at.x = 1;
    skirmish_fire(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(outpost_count_rolls(fight.trial, "*/shot/*"), 0);
    skirmish_fire(fight.skirmish, fight.scene, fight.ours);
    assert_int_equal(outpost_count_rolls(fight.trial, "*/shot/*"), 3);
    assert_int_equal(stock_count(fight.scene, GOOD_ROUNDS), 0);
    fight.theirs->charging = fight.ours;
    skirmish_fire(fight.skirmish, fight.scene, fight.theirs);
    skirmish_fire(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(outpost_count_rolls(fight.trial, "*/shot/*"), 3 + 4);
}

TEST(moves_are_by_the_table_with_roads_and_rough_ground)
{
    Clash fight = clash(arena, WEAPON_SPEAR, 40);
    trial_load(fight.trial, "*/inches/1", 6);
    assert_int_equal(skirmish_roll_move(fight.skirmish, fight.scene, fight.ours, false), 9);
    assert_int_equal(skirmish_roll_move(fight.skirmish, fight.scene, fight.ours, true), 12);
    fight.skirmish->rough = true;
    assert_int_equal(skirmish_roll_move(fight.skirmish, fight.scene, fight.ours, false), 3);
    assert_int_equal(skirmish_roll_move(fight.skirmish, fight.scene, fight.theirs, true), 15);
    fight.skirmish->road = true;
    assert_int_equal(skirmish_roll_move(fight.skirmish, fight.scene, fight.ours, true), 15);
    assert_int_equal(skirmish_roll_move(fight.skirmish, fight.scene, fight.theirs, false), 12);
}

TEST(spears_close_and_muskets_stop_in_range_until_we_are_at_half_strength)
{
    Clash spears = clash(arena, WEAPON_SPEAR, 20);
    skirmish_move(spears.skirmish, spears.scene, spears.theirs);
    assert_int_equal(spears.theirs->at.x, 11);
    skirmish_move(spears.skirmish, spears.scene, spears.theirs);
    assert_ptr_equal(spears.theirs->charging, spears.ours);

    Clash fight = clash(arena, WEAPON_MUSKET, 20);
    fight.ours->figures[1].state = FIGURE_WOUNDED;
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->at.x, 16);
    fight.ours->figures[2].state = FIGURE_WOUNDED;
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->at.x, 4);
}

TEST(the_leaderless_the_pinned_and_the_running_must_roll)
{
    Clash fight = clash(arena, WEAPON_SPEAR, 40);
    fight.theirs->figures[0].state = FIGURE_KILLED;
    trial_load(fight.trial, "*/leaderless/1", 5);
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->at.x, 40);

    fight.theirs->nerve = NERVE_PINNED;
    trial_load(fight.trial, "*/pinned/1", 5);
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->nerve, NERVE_PINNED);
    trial_load(fight.trial, "*/pinned/1", 4);
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->nerve, NERVE_STEADY);

    fight.theirs->nerve = NERVE_RUNNING;
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->at.x, 49);
    skirmish_move(fight.skirmish, fight.scene, fight.theirs);
    assert_int_equal(fight.theirs->nerve, NERVE_GONE);
}

static Clash charge(Arena *arena, int charger, int defender)
{
    Clash fight = clash(arena, WEAPON_SPEAR, 1);
    fight.theirs->charging = fight.ours;
    trial_load(fight.trial, "*/charger", charger);
    trial_load(fight.trial, "*/defender", defender);
    return fight;
}

TEST(a_group_that_fails_to_close_or_to_stand_is_pinned)
{
    Clash balked = charge(arena, 6, 1);
    trial_load(balked.trial, "*/close/1", 5);
    skirmish_close(balked.skirmish, balked.scene, balked.theirs);
    assert_int_equal(balked.theirs->nerve, NERVE_PINNED);

    Clash checked = charge(arena, 6, 1);
    checked.theirs->hits = 2;
    trial_load(checked.trial, "*/volley/1", 6);
    skirmish_close(checked.skirmish, checked.scene, checked.theirs);
    assert_int_equal(checked.theirs->nerve, NERVE_PINNED);

    Clash shaken = charge(arena, 6, 1);
    shaken.ours->has_leader = false;
    trial_load(shaken.trial, "*/stand/1", 5);
    skirmish_close(shaken.skirmish, shaken.scene, shaken.theirs);
    assert_int_equal(shaken.ours->nerve, NERVE_PINNED);
    assert_int_equal(shaken.skirmish->melees, 0);
}

TEST(the_loser_of_a_bout_is_killed_on_his_1_wounded_on_his_2_and_otherwise_runs)
{
    static const FigureState fates[] = {FIGURE_KILLED, FIGURE_WOUNDED, FIGURE_FIT};
    for (int face = 1; face <= 3; face++) {
        Clash fight = charge(arena, 6, face);
        skirmish_close(fight.skirmish, fight.scene, fight.theirs);
        for (int i = 0; i < 4; i++)
            assert_int_equal(fight.ours->figures[i].state, fates[face - 1]);
        assert_int_equal(fight.ours->nerve, NERVE_RUNNING);
    }
}

static void check_bout(Clash fight, Group *charger, const char *charger_note,
                       const char *defender_note)
{
    skirmish_close(fight.skirmish, fight.scene, charger);
    assert_contains(trial_roll(fight.trial, "bench/bout1/charger")->note, charger_note);
    assert_contains(trial_roll(fight.trial, "bench/bout1/defender")->note, defender_note);
}

TEST(close_combat_modifiers)
{
    Clash open = charge(arena, 3, 3);
    check_bout(open, open.theirs, "+1 = 4", "+1 = 4 against 4: nobody yields");
    Clash fort = charge(arena, 3, 3);
    fort.ours->cover = COVER_FORT;
    check_bout(fort, fort.theirs, "+0 = 3", "+2 = 5 against 3: the charger runs");
    Clash square = charge(arena, 3, 3);
    square.theirs->charging = add(square.skirmish, SIDE_OURS, TROOP_SIKH, WEAPON_RIFLE, 6, 0);
    check_bout(square, square.theirs, "+1 = 4", "+2 = 5");
    Clash bayonets = charge(arena, 3, 3);
    bayonets.ours->charging = bayonets.theirs;
    check_bout(bayonets, bayonets.ours, "+0 = 3", "+0 = 3 against 3: the defender runs");
    Clash duel = charge(arena, 3, 3);
    duel.ours->count = duel.theirs->count = 1;
    duel.ours->figures[0].man = &duel.scene->post->men[0];
    check_bout(duel, duel.theirs, "+2 = 5", "+3 = 6");
}

TEST(morale_ends_a_fight_and_cards_order_it)
{
    Clash fight = clash(arena, WEAPON_MUSKET, 16);
    trial_load(fight.trial, "*/shot/*", 20);
    trial_load(fight.trial, "*/round1/ours1/shot/1", 1);
    trial_load(fight.trial, "*/round3/theirs/major/*", 4);
    trial_load(fight.trial, "*/fire_card/1", TWO_OF_CLUBS);
    assert_true(skirmish_fight(fight.skirmish));
    assert_int_equal(fight.skirmish->rounds, 3);
    assert_true(trial_roll(fight.trial, "bench/round1/theirs2/shot/1") <
                trial_roll(fight.trial, "bench/round1/ours1/shot/1"));

    Clash mauled = clash(arena, WEAPON_MUSKET, 16);
    trial_load(mauled.trial, "*/shot/*", 20);
    trial_load(mauled.trial, "*/round1/theirs2/shot/[123]", 1);
    assert_true(skirmish_fight(mauled.skirmish));
    assert_int_equal(outpost_count_rolls(mauled.trial, "*/ours/major/1"), 1);
    assert_int_equal(outpost_count_rolls(mauled.trial, "*/ours1/critical/1"), MOST_ROUNDS);
}

TEST(wounds_are_graded_afterwards_and_medicine_may_save_a_life)
{
    static const int days[] = {3, 3, 3, 21, 21, 0};
    for (int face = 1; face <= 6; face++) {
        Clash fight = clash(arena, WEAPON_MUSKET, 16);
        Man *man = &fight.scene->post->men[9];
        trial_load(fight.trial, "*/wound", face);
        roster_wound(fight.scene, man);
        assert_int_equal(man->days_unfit, days[face - 1]);
        assert_int_equal(man->health == HEALTH_DEAD, face == 6);
        trial_load(fight.trial, "*/dose", 4);
        roster_wound(fight.scene, man + 1);
        assert_int_equal(man[1].health, face <= 3 ? HEALTH_WOUNDED : HEALTH_STRETCHER);
    }
}

TEST(a_party_deploys_by_its_posture_less_its_hunters_against_groups_of_2d6)
{
    for (Posture posture = POSTURE_DEFENSIVE; posture <= POSTURE_FORCEFUL; posture += 2) {
        Clash fight = clash(arena, WEAPON_MUSKET, 16);
        Party *party = outpost_party(fight.trial, 8, 6, (Square){5, 5});
        party->posture = posture;
        party->hunters = 2;
        trial_load(fight.trial, "*/hunter/1", 2);
        Scene scene = outpost_scene(fight.trial, party);
        battle_in_field(&scene,
                        &(Enemy){"Dinko", .troop = TROOP_DINKO, .spears = 14, .attacking = true});
        Text line = text_new(arena);
        JSON_EACH (group, json_get(outpost_event(fight.trial, "round"), "groups"))
            text_addf(&line, "%d@%d ", json_get_int(group, "fit", 0), json_get_int(group, "at", 0));
        assert_string_equal(line.data, posture == POSTURE_FORCEFUL
                                           ? "7@-6 6@-9 6@18 6@18 2@18 "
                                           : "7@0 3@-3 3@-3 6@18 6@18 2@18 ");
    }
}

TEST(when_a_fight_has_room_for_only_five_more_groups_each_kind_makes_one)
{
    Clash fight = clash(arena, WEAPON_MUSKET, 16);
    Skirmish *skirmish = fight.skirmish;
    trial_load(fight.trial, "*/size/*", 1);
    Enemy horde = {"slavers",     .rifles = 60, .baluchis = 60, .troop = TROOP_MBEECHI,
                   .muskets = 60, .bows = 30,   .spears = 20};
    deploy_enemy(skirmish, &horde, (Approach){.dice = 3});

    /* After the clash's own two groups, 73 pairs use up all but 34 of the muskets. */
    static const int last_sizes[] = {2, 34, 30, 20};
    assert_int_equal(skirmish->group_count, 78);
    for (int i = 0; i < COUNT_OF(last_sizes); i++)
        assert_int_equal(skirmish->groups[74 + i].count, last_sizes[i]);
}

int main(void)
{
    return RUN_TESTS(
        CASE(a_sikh_rifle_hits_35_25_20_and_15_in_100_by_class),
        CASE(a_quarter_of_hits_kill_and_an_ace_finds_the_leader),
        CASE(fire_needs_range_and_rounds_and_a_spear_is_thrown_once_at_a_charge),
        CASE(moves_are_by_the_table_with_roads_and_rough_ground),
        CASE(spears_close_and_muskets_stop_in_range_until_we_are_at_half_strength),
        CASE(the_leaderless_the_pinned_and_the_running_must_roll),
        CASE(a_group_that_fails_to_close_or_to_stand_is_pinned),
        CASE(the_loser_of_a_bout_is_killed_on_his_1_wounded_on_his_2_and_otherwise_runs),
        CASE(close_combat_modifiers), CASE(morale_ends_a_fight_and_cards_order_it),
        CASE(wounds_are_graded_afterwards_and_medicine_may_save_a_life),
        CASE(a_party_deploys_by_its_posture_less_its_hunters_against_groups_of_2d6),
        CASE(when_a_fight_has_room_for_only_five_more_groups_each_kind_makes_one));
}
