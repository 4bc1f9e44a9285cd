/* One river: the map, missions, the boat, gifts and relief. */
#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/boat.h"
#include "engine/ubonga/campaign/siege.h"
#include "engine/ubonga/score.h"
#include "tests/unit/ubonga/campaign/bench.h"

TEST(any_number_of_posts_stand_apart_on_charted_river)
{
    for (int seats = 1; seats <= MOST_SEATS; seats++) {
        Trial *trial = bench_start(arena, seats);
        trial_reload(trial);
        for (int seat = 0; seat < seats; seat++) {
            const Outpost *post = bench_post(trial, seat);
            assert_true(atlas_on_river(post->site));
            assert_int_equal(atlas_terrain(&post->atlas, post->site), TERRAIN_GRASS);
            assert_true(seat == 0 || post->site.column > post[-1].site.column + 1);
            assert_int_equal(ubonga_score(post).total, 0);
        }
    }
}

TEST(what_one_explores_all_know_and_only_he_scores)
{
    Trial *trial = bench_start(arena, 2);
    trial_order(trial, 1, "PARTY Scouts men 10 porters 8\nROUTE Scouts N N N N camp");
    bench_week(trial);
    assert_int_equal(atlas_terrain(&bench_post(trial, 0)->atlas, (Square){16, 7}), TERRAIN_GRASS);
    assert_int_equal(ubonga_score(bench_post(trial, 0)).counts[SCORE_EXPLORED], 0);
    assert_int_equal(ubonga_score(bench_post(trial, 1)).counts[SCORE_EXPLORED], 4);
}

/* The event befalls the second seat, and is at 8,5. */
static Trial *with_mission(Arena *arena, int event)
{
    Trial *trial = bench_start(arena, 2);
    outpost_force(trial, event);
    trial_load(trial, "event/post", 2);
    bench_week(trial);
    return trial;
}

TEST(a_mission_goes_to_whoever_gets_there_first)
{
    Trial *trial = with_mission(arena, 44);
    assert_contains(bench_report(trial, 0), "for whoever gets there first");
    trial_order(trial, 0, "MISSION 1 SEND 10");
    bench_week(trial);
    trial_order(trial, 1, "MISSION 1 SEND 10");
    while (!trial_event(trial, "mission_won", 0) && trial->game.turn < 5) {
        trial_load(trial, "*/mission/outcome", 1);
        bench_week(trial);
    }
    assert_non_null(trial_event(trial, "mission_taken", 1));
    assert_int_equal(bench_post(trial, 0)->merit, 12);
    assert_int_equal(bench_post(trial, 1)->merit, 0);
    assert_int_equal(bench_post(trial, 1)->mission_count, 0);
}

TEST(only_the_post_that_a_mission_befell_forfeits_it)
{
    Trial *trial = with_mission(arena, 44);
    while (bench_post(trial, 0)->mission_count + bench_post(trial, 1)->mission_count > 0)
        bench_week(trial);
    assert_int_equal(bench_post(trial, 0)->missions_lost, 0);
    assert_int_equal(bench_post(trial, 1)->missions_lost, 1);
}

TEST(an_escort_is_for_the_post_where_its_travellers_wait)
{
    Trial *trial = with_mission(arena, 25);
    assert_int_equal(bench_post(trial, 0)->mission_count, 0);
    assert_int_equal(bench_post(trial, 1)->mission_count, 1);
}

TEST(a_people_who_think_well_of_the_post_let_its_parties_pass)
{
    for (int regard = 0; regard <= 1; regard++) {
        Trial *trial = bench_start(arena, 1);
        for (Circle circle = CIRCLE_DINKO; circle <= CIRCLE_MBEECHI; circle++)
            bench_post(trial, 0)->affairs.regard[circle] = regard;
        trial_order(trial, 0, "PARTY Scouts men 10 porters 8\nROUTE Scouts N N camp");
        trial_load(trial, "*/day2/*/inhabitants", 1);
        trial_load(trial, "*/people", 1);
        trial_load(trial, "*/theirs/*", 8);
        bench_week(trial);
        outpost_event(trial, "meeting");
        assert_int_equal(trial_event(trial, "fight", 0) != NULL, regard == 0);
    }
}

TEST(friendly_mbeechi_do_not_attack)
{
    for (int regard = 0; regard <= 1; regard++) {
        Trial *trial = bench_start(arena, 1);
        bench_post(trial, 0)->affairs.regard[CIRCLE_MBEECHI] = regard;
        outpost_force(trial, 13);
        bench_week(trial);
        assert_int_equal(trial_event(trial, "fight", 0) != NULL, regard == 0);
    }
}

TEST(the_boat_serves_the_hungriest_first_and_the_last_goes_short)
{
    Trial *trial = bench_start(arena, 3);
    ubonga_district(&trial->game)->boat_sighted = true;
    bench_post(trial, 1)->stores.goods[GOOD_FOOD] = 2000;
    bench_post(trial, 0)->stores.goods[GOOD_FOOD] = 1000;
    bench_answer(trial, "cargo", "more");
    static const int halves[] = {3, 1, 2};
    static const int began_with[] = {1000, 2000, 1600};
    for (int seat = 0; seat < 3; seat++) {
        const Outpost *post = bench_post(trial, seat);
        assert_int_equal(post->stores.goods[GOOD_GIFTS], 24 + halves[seat] * boat_half_share.gifts);
        assert_true(post->stores.goods[GOOD_FOOD] > began_with[seat]);
    }
    assert_contains(bench_report(trial, 1), "Those before you have had part");
    assert_contains(bench_report(trial, 1), "Bear claims a share and a half");
}

TEST(men_and_stores_go_from_one_post_to_another)
{
    Trial *trial = bench_start(arena, 2);
    assert_string_equal(trial_say(trial, 0, "send wolf 3 men and 5 gifts").understood,
                        "SEND Wolf gifts 5 men 3");
    bench_week(trial);
    for (int seat = 0; seat < 2; seat++) {
        const Outpost *post = bench_post(trial, seat);
        assert_int_equal(post->stores.goods[GOOD_GIFTS], seat ? 29 : 19);
        assert_int_equal(roster_count(post, AT_POST).soldiers, seat ? 27 : 21);
        assert_int_equal(post->soldiers_lost, 0);
    }
}

TEST(two_gifts_of_men_lose_none_for_want_of_room)
{
    Trial *trial = bench_start(arena, 3);
    trial_order(trial, 0, "SEND Elk men 5");
    trial_order(trial, 1, "SEND Elk men 5");
    bench_week(trial);
    int soldiers = 0;
    for (int seat = 0; seat < 3; seat++)
        soldiers += roster_count(bench_post(trial, seat), AT_POST).soldiers;
    assert_int_equal(roster_count(bench_post(trial, 2), AT_POST).soldiers, MOST_SOLDIERS);
    assert_int_equal(soldiers, 3 * 24);
}

TEST(help_that_cannot_be_given_is_refused_with_the_reason)
{
    static const char *const cases[][2] = {
        {"SEND Wolf gifts 25", "more gifts"},      {"SEND Wolf men 7", "room for only 6"},
        {"SEND Wolf food 5 food 6", "food twice"}, {"SEND Wolf 0 food", "from 1"},
        {"SEND Bear food 5", "your own post"},     {"RELIEVE Wolf 10", "no assault on Wolf"},
        {"RELIEVE Elk 10", "comes in week 3"},     {"RELIEVE Owl 24", "23"},
        {"RELIEVE Hare 10", "days' march away"},
    };
    Trial *trial = bench_start(arena, 6);
    bench_post(trial, 2)->affairs.siege_week = 3;
    bench_post(trial, 3)->affairs.siege_week = bench_post(trial, 5)->affairs.siege_week = 1;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Verdict verdict = trial_say(trial, i == 7 ? 2 : 0, cases[i][0]);
        assert_int_equal(verdict.kind, LINE_REFUSED);
        assert_contains(verdict.note, cases[i][1]);
    }
    assert_contains(trial_say(bench_start(arena, 1), 0, "SEND Bear food 5").note, "only post");
}

TEST(a_column_draws_off_part_of_an_assault_and_goes_home)
{
    Trial *trial = bench_start(arena, 2);
    bench_post(trial, 1)->affairs.siege_week = 1;
    bench_post(trial, 1)->affairs.slavers = 160;
    int strength = arc_strength(&trial->game, bench_post(trial, 1), 1);
    assert_contains(bench_report(trial, 0), "| RELIEVE Wolf 12");
    trial_order(trial, 0, "RELIEVE Wolf 10");
    outpost_decide_fights(trial, true);
    bench_week(trial);
    int drawn = 10 * DRAWN_OFF_BY_A_SOLDIER;
    assert_int_equal(json_get_int(trial_event(trial, "fight", 1), "size", 0), strength - drawn);
    assert_int_equal(bench_post(trial, 0)->merit, 10);
    assert_contains(bench_report(trial, 0), "Wolf's garrison cheers");
    assert_int_equal(bench_post(trial, 0)->party_count, 0);
}

TEST(a_second_column_has_its_own_name_while_the_first_is_out)
{
    Trial *trial = bench_start(arena, 4);
    bench_post(trial, 2)->affairs.siege_week = 1;
    trial_order(trial, 0, "RELIEVE Elk 6\nROUTE Column3 N camp");
    outpost_decide_fights(trial, true);
    bench_week(trial);

    bench_post(trial, 2)->affairs.siege_week = 2;
    trial_order(trial, 0, "RELIEVE Elk 6\nROUTE Column3-2 S camp\nRECALL Column3");
    outpost_decide_fights(trial, true);
    bench_week(trial);
    assert_string_equal(json_get_string(outpost_event(trial, "home"), "party", ""), "Column3");
    assert_int_equal(bench_post(trial, 0)->party_count, 1);
    assert_string_equal(bench_post(trial, 0)->parties[0].name, "Column3-2");
}

int main(void)
{
    return RUN_TESTS(CASE(a_people_who_think_well_of_the_post_let_its_parties_pass),
                     CASE(any_number_of_posts_stand_apart_on_charted_river),
                     CASE(what_one_explores_all_know_and_only_he_scores),
                     CASE(a_mission_goes_to_whoever_gets_there_first),
                     CASE(only_the_post_that_a_mission_befell_forfeits_it),
                     CASE(an_escort_is_for_the_post_where_its_travellers_wait),
                     CASE(friendly_mbeechi_do_not_attack),
                     CASE(the_boat_serves_the_hungriest_first_and_the_last_goes_short),
                     CASE(men_and_stores_go_from_one_post_to_another),
                     CASE(two_gifts_of_men_lose_none_for_want_of_room),
                     CASE(help_that_cannot_be_given_is_refused_with_the_reason),
                     CASE(a_column_draws_off_part_of_an_assault_and_goes_home),
                     CASE(a_second_column_has_its_own_name_while_the_first_is_out));
}
