/* Terrain, streams, trails, ways across the map, and the people who live there. */
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/land/meeting.h"
#include "engine/ubonga/land/trek.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/party/march.h"
#include "tests/unit/ubonga/outpost.h"

static Trial *after_a_week(Arena *arena)
{
    Trial *trial = outpost_start(arena);
    outpost_week(trial, "");
    return trial;
}

static Biome explored_with(Arena *arena, Square square, int first, int second, int d10)
{
    Trial *trial = after_a_week(arena);
    trial_load(trial, "*/neighbour/1", first);
    trial_load(trial, "*/neighbour/2", second);
    trial_load(trial, "*/terrain", d10);
    Scene scene = outpost_scene(trial, NULL);
    explore_square(&scene, square, 0);
    return atlas_terrain(&scene.post->atlas, square);
}

TEST(a_new_square_is_like_the_first_known_neighbour_rolled_or_else_as_the_table_says)
{
    /* 17,12 has grass to the north and jungle to the east. */
    assert_int_equal(explored_with(arena, (Square){17, 12}, 1, 3, 10), TERRAIN_GRASS);
    assert_int_equal(explored_with(arena, (Square){17, 12}, 3, 1, 10), TERRAIN_JUNGLE);
    assert_int_equal(explored_with(arena, (Square){17, 12}, 5, 3, 10), TERRAIN_JUNGLE);
    for (int face = 1; face <= 10; face++)
        assert_int_equal(".jgsm"[explored_with(arena, (Square){1, 1}, 1, 7, face)],
                         "jjjjggggsm"[face - 1]);
}

TEST(a_stream_in_from_4_on_a_5_leaves_by_2_and_runs_on_into_the_next_square)
{
    assert_int_equal(explore_exit(4, 5), 2);
    Trial *trial = after_a_week(arena);
    trial_load(trial, "*/stream/found", 1);
    trial_load(trial, "*/stream/entry", 4);
    trial_load(trial, "*/stream/exit", 5);
    Scene scene = outpost_scene(trial, NULL);
    explore_square(&scene, (Square){5, 5}, 7);
    trial_load(trial, "*/stream/found", 10);
    trial_load(trial, "*/stream/exit", 2);
    explore_square(&scene, (Square){6, 4}, 3);
    char text[ROW_TEXT_ROOM];
    atlas_write_row(&scene.post->atlas, 5, text);
    assert_string_equal(text, "....g~42");
    atlas_write_row(&scene.post->atlas, 4, text);
    assert_string_equal(text, ".....g~61");
}

TEST(a_trail_may_end_and_no_course_leaves_the_way_the_party_came)
{
    Trial *trial = after_a_week(arena);
    trial_load(trial, "*/trail/found", 2);
    trial_load(trial, "*/trail/entry", 1);
    trial_load(trial, "*/trail/other_entry", 1);
    trial_load(trial, "*/trail/ends", 1);
    Scene scene = outpost_scene(trial, NULL);
    explore_square(&scene, (Square){1, 5}, 1);
    char text[ROW_TEXT_ROOM];
    atlas_write_row(&scene.post->atlas, 5, text);
    assert_string_equal(text, "g=20");
}

/* Follows a stream one way to its end, which must come. True if that is the river. */
static bool follow(const Atlas *atlas, Square start, int direction)
{
    for (Square square = start; direction;) {
        square = atlas_step(square, direction);
        assert_false(atlas_same(square, start));
        if (!atlas_holds(square) || atlas_on_river(square))
            return atlas_holds(square);
        assert_true(atlas_leads(atlas, square, COURSE_STREAM, atlas_opposite(direction)));
        const unsigned char *ends = atlas_land(atlas, square)->ends[COURSE_STREAM];
        direction = ends[0] == atlas_opposite(direction) ? ends[1] : ends[0];
    }
    return false;
}

TEST(on_a_whole_map_streams_join_up_and_never_loop_even_through_the_river)
{
    enum { SQUARES = MAP_COLUMNS * MAP_ROWS };
    static const int strides[] = {1, 7, 31, 61, 299, 599};
    int streams = 0;
    for (int map = 0; map < 2 * COUNT_OF(strides); map++) {
        Trial *trial = after_a_week(arena);
        trial->loaded.count = 0;
        if (map % 2)
            trial_load(trial, "*/stream/found", 1);
        Scene bench = outpost_scene(trial, NULL);
        const Atlas *atlas = &bench.post->atlas;
        for (int i = 0; i < SQUARES; i++) {
            int index = i * strides[map / 2] % SQUARES;
            Square square = {index % MAP_COLUMNS + 1, index / MAP_COLUMNS + 1};
            Scene scene = scene_within(&bench, "%d/%d", map, i);
            if (atlas_terrain(atlas, square) == TERRAIN_UNKNOWN)
                explore_square(&scene, square, 0);
        }
        for (int index = 0; index < SQUARES; index++) {
            Square square = {index % MAP_COLUMNS + 1, index / MAP_COLUMNS + 1};
            const unsigned char *ends = atlas_land(atlas, square)->ends[COURSE_STREAM];
            assert_true(follow(atlas, square, ends[0]) + follow(atlas, square, ends[1]) < 2);
            streams += ends[0] != 0;
        }
        trial_reload(trial);
    }
    assert_true(streams > 3000);
}

TEST(every_square_but_ubongas_is_one_throw_of_the_location_dice)
{
    Trial *trial = after_a_week(arena);
    Scene scene = outpost_scene(trial, NULL);
    int throws[MAP_ROWS][MAP_COLUMNS] = {{0}};
    for (int i = 0; i < 6 * 10 * 20; i++) {
        trial->loaded.count = 0;
        trial_load(trial, "*/place2/*", 1);
        trial_load(trial, "*/place1/tens", i / 200 + 1);
        trial_load(trial, "*/place1/ones", i / 20 % 10 + 1);
        trial_load(trial, "*/place1/row", i % 20 + 1);
        Square square = locate_anywhere(&scene);
        throws[square.row - 1][square.column - 1]++;
    }
    assert_int_equal(throws[10][15], 0);
    for (int i = 1; i < MAP_ROWS * MAP_COLUMNS; i++)
        if (i != 10 * MAP_COLUMNS + 15)
            assert_int_equal(throws[i / MAP_COLUMNS][i % MAP_COLUMNS], 2);
}

static int days_to(const Outpost *post, Square square, bool afloat)
{
    return trek_days(post, atlas_ubonga, &square, 1, afloat);
}

TEST(the_rates_of_march)
{
    Outpost *post = outpost_post(outpost_start(arena));
    assert_int_equal(days_to(post, (Square){12, 5}, false), 6);
    assert_int_equal(days_to(post, atlas_river(22), false), 3);
    assert_int_equal(days_to(post, atlas_river(22), true), 2);
    assert_int_equal(trek_step_cost(&post->atlas, atlas_river(27), 4, false), DAY_OF_MARCH);
    assert_true(atlas_read_row(&post->atlas, 10, "............m=73m=73m=73m=75"));
    assert_int_equal(days_to(post, (Square){14, 10}, false), 1);
}

TEST(a_way_goes_round_a_hostile_village)
{
    Outpost *post = outpost_post(outpost_start(arena));
    post->villages[post->village_count++] = (Village){.square = {16, 10}};
    Way way;
    trek_find(post, atlas_ubonga, (Square){16, 9}, false, &way);
    assert_int_not_equal(trek_next(&way, atlas_ubonga), NORTH);
    trek_find(post, atlas_ubonga, (Square){16, 10}, false, &way);
    assert_int_equal(trek_next(&way, atlas_ubonga), NORTH);
}

TEST(an_unmodified_attitude_roll_out_of_2304)
{
    int counts[ATTITUDE_COUNT] = {0};
    for (int ours = 0; ours < 36; ours++)
        for (int theirs = 0; theirs < 64; theirs++)
            counts[meeting_attitude(ours / 6 + ours % 6 - theirs / 8 - theirs % 8)]++;
    assert_int_equal(counts[ATTITUDE_HOSTILE], 1043);
    assert_int_equal(counts[ATTITUDE_INHOSPITABLE], 798);
    assert_int_equal(counts[ATTITUDE_FRIENDLY], 463);
}

/* Eight soldiers enter a new square with a village of 18, and both sides roll 6 for attitude. */
static Scene at_a_village(Trial *trial, int people, Posture posture, int gifts)
{
    Party *party = outpost_party(trial, 8, 6, (Square){14, 9});
    party->posture = posture;
    party->gifts_offered = gifts;
    trial_load(trial, "bench/*", 3);
    trial_load(trial, "*/inhabitants", 1);
    trial_load(trial, "*/people", people);
    outpost_decide_fights(trial, true);
    return outpost_scene(trial, party);
}

TEST(gifts_are_spent_and_please_only_if_the_die_is_no_higher)
{
    for (int gifts = 0; gifts <= 3; gifts++) {
        Trial *trial = after_a_week(arena);
        Scene scene = at_a_village(trial, 6, POSTURE_FRIENDLY, gifts);
        assert_int_equal(meeting_play(&scene, true), gifts == 3 ? MET_AND_FED : MET_IN_BATTLE);
        assert_int_equal(stock_count(&scene, GOOD_GIFTS), 12 - gifts);
        assert_false(json_get_bool(trial_event(trial, "fight", 0), "barricade"));
    }
}

TEST(a_village_remembers_unless_it_was_only_inhospitable)
{
    Trial *trial = after_a_week(arena);
    Scene scene = at_a_village(trial, 6, POSTURE_DEFENSIVE, 0);
    assert_int_equal(meeting_play(&scene, true), MET_IN_PEACE);
    trial_load(trial, "*/for/1", 5);
    scene.party->gifts_to_trade = 2;
    assert_int_equal(meeting_play(&scene, false), MET_AND_FED);
    assert_int_equal(stock_count(&scene, GOOD_FOOD), 100 + 2 * 40);
    trial_load(trial, "*/theirs/?", 8);
    assert_int_equal(meeting_play(&scene, false), MET_AND_FED);
    assert_int_equal(scene.post->village_count, 1);
    assert_int_equal(scene.post->villages[0].warriors, 18);
}

TEST(a_forceful_party_gets_all_of_its_strength_and_others_half)
{
    for (Posture posture = POSTURE_DEFENSIVE; posture <= POSTURE_FORCEFUL; posture += 2) {
        Trial *trial = after_a_week(arena);
        Scene scene = at_a_village(trial, 6, posture, 0);
        trial_load(trial, "*/band/*", 2);
        meeting_play(&scene, false);
        assert_true(json_get_bool(outpost_event(trial, "meeting"),
                                  posture == POSTURE_FORCEFUL ? "friendly" : "inhospitable"));
        assert_int_equal(scene.post->village_count, 0);
    }
}

TEST(the_mbeechi_get_no_gifts_and_attack_however_few_they_are)
{
    Trial *trial = after_a_week(arena);
    Scene scene = at_a_village(trial, 1, POSTURE_FRIENDLY, 6);
    trial_load(trial, "*/band/?", 1);
    assert_int_equal(meeting_play(&scene, false), MET_IN_BATTLE);
    assert_int_equal(outpost_figure(trial, "fight", "size"), 4);
    assert_int_equal(stock_count(&scene, GOOD_GIFTS), 12);
}

TEST(only_a_defensive_party_has_a_barricade)
{
    for (Posture posture = 0; posture < POSTURE_COUNT; posture++) {
        Trial *trial = after_a_week(arena);
        Scene scene = at_a_village(trial, 1, posture, 0);
        meeting_play(&scene, true);
        assert_int_equal(json_get_bool(outpost_event(trial, "fight"), "barricade"),
                         posture == POSTURE_DEFENSIVE);
    }
}

TEST(a_friendly_party_offers_its_gifts_to_a_passing_band_too)
{
    Scene scene = at_a_village(after_a_week(arena), 6, POSTURE_FRIENDLY, 4);
    assert_int_equal(meeting_play(&scene, false), MET_AND_FED);
    assert_int_equal(stock_count(&scene, GOOD_GIFTS), 8);
    assert_int_equal(scene.post->village_count, 0);
}

TEST(a_village_with_no_warriors_left_attacks_nobody)
{
    Scene scene = at_a_village(after_a_week(arena), 1, POSTURE_DEFENSIVE, 0);
    scene.post->villages[scene.post->village_count++] = (Village){.square = scene.party->square};
    assert_int_equal(meeting_play(&scene, false), MET_NOBODY);
}

TEST(inhabitants_come_before_a_mission_unless_it_is_at_a_village)
{
    enum { LOST_EXPEDITION = 22, HOSTAGE = 45 };
    static const int events[] = {LOST_EXPEDITION, HOSTAGE};
    for (int i = 0; i < COUNT_OF(events); i++) {
        Trial *trial = outpost_start(arena);
        outpost_force(trial, events[i]);
        outpost_week(trial, "");
        Mission *mission = &outpost_post(trial)->missions[0];
        Square beside = {mission->target.column, mission->target.row + 1};
        Party *party = outpost_party(trial, 8, 6, beside);
        party->mission = mission->week;
        trial_load(trial, "*/mission/outcome", 1);
        Scene scene = outpost_scene(trial, party);
        march_day(&scene);
        assert_int_equal(outpost_count_rolls(trial, "*/inhabitants"), events[i] != HOSTAGE);
        assert_int_equal(outpost_count_events(trial, "meeting"), 0);
        assert_int_equal(outpost_count_events(trial, "mission_closed"), 1);
    }
}

TEST(a_map_full_of_villages_takes_no_new_one_but_an_old_one_can_be_refounded)
{
    Trial *trial = outpost_start(arena);
    outpost_week(trial, "");
    Scene scene = outpost_scene(trial, NULL);
    scene.post->village_count = 0;
    for (int i = 0; i < MOST_VILLAGES; i++) {
        Scene own = scene_within(&scene, "village%d", i);
        Square square = {1 + i % MAP_COLUMNS, 1 + i / MAP_COLUMNS};
        assert_non_null(village_found(&own, square, PEOPLE_DINKO));
    }
    assert_null(village_found(&scene, (Square){MAP_COLUMNS, MAP_ROWS}, PEOPLE_OTHER));
    assert_int_equal(village_found(&scene, (Square){1, 1}, PEOPLE_OTHER)->people, PEOPLE_OTHER);
    assert_int_equal(scene.post->village_count, MOST_VILLAGES);
}

int main(void)
{
    return RUN_TESTS(
        CASE(a_new_square_is_like_the_first_known_neighbour_rolled_or_else_as_the_table_says),
        CASE(a_stream_in_from_4_on_a_5_leaves_by_2_and_runs_on_into_the_next_square),
        CASE(a_trail_may_end_and_no_course_leaves_the_way_the_party_came),
        CASE(on_a_whole_map_streams_join_up_and_never_loop_even_through_the_river),
        CASE(every_square_but_ubongas_is_one_throw_of_the_location_dice), CASE(the_rates_of_march),
        CASE(a_way_goes_round_a_hostile_village), CASE(an_unmodified_attitude_roll_out_of_2304),
        CASE(gifts_are_spent_and_please_only_if_the_die_is_no_higher),
        CASE(a_village_remembers_unless_it_was_only_inhospitable),
        CASE(a_forceful_party_gets_all_of_its_strength_and_others_half),
        CASE(the_mbeechi_get_no_gifts_and_attack_however_few_they_are),
        CASE(only_a_defensive_party_has_a_barricade),
        CASE(a_friendly_party_offers_its_gifts_to_a_passing_band_too),
        CASE(a_village_with_no_warriors_left_attacks_nobody),
        CASE(inhabitants_come_before_a_mission_unless_it_is_at_a_village),
        CASE(a_map_full_of_villages_takes_no_new_one_but_an_old_one_can_be_refounded));
}
