/* Every outcome of events 12, 25, 32, 33 and 55, and of 22, 45 and 53. */
#include "tests/unit/ubonga/errand.h"

TEST(event_12_missionaries)
{
    CHECK_TABLE(12, 0, {1, "missionaries_attacked", ENDS_HOMEWARD, .enemy = 24, .passengers = 14},
                {2, "missionaries_refused", ENDS_HOMEWARD, .passengers = 14},
                {5, "missionaries_welcomed", ENDS_WON, .merit = 12, .goodwill = 1},
                {6, "missionaries_honoured", ENDS_WON, .merit = 15, .goodwill = 1});
    static const Attitude attitudes[] = {ATTITUDE_HOSTILE, ATTITUDE_INHOSPITABLE,
                                         ATTITUDE_FRIENDLY};
    for (int face = 1; face <= 3; face++) {
        Errand errand = errand_outcome(arena, 12, face);
        assert_int_equal(errand_attitude(&errand), attitudes[face - 1]);
        assert_int_equal(errand.mission->amount, 12);
    }
    assert_int_equal(outpost_figure(errand_outcome(arena, 12, 6).trial, "charted", "count"), 8);
    assert_int_equal(errand_neglect(arena, 12).post->merit, -4);
}

TEST(event_25_the_lost_explorer)
{
    CHECK_TABLE(25, 0, {2, "city_grave", ENDS_HOMEWARD, .passengers = 1},
                {5, "city_clue", .ends = ENDS_MOVED},
                {7, "city_captive", ENDS_HOMEWARD, .merit = 3, .enemy = 24, .passengers = 2},
                {9, "city_alive", ENDS_HOMEWARD, .merit = 3, .passengers = 2},
                {10, "city_found", ENDS_HOMEWARD, .merit = 15, .passengers = 2, .gifts = 10});
    assert_int_equal(errand_neglect(arena, 25).post->merit, -5);
}

TEST(event_32_prospectors)
{
    CHECK_TABLE(32, 0, {1, "prospectors_thieves", ENDS_WON, .merit = 15, .goodwill = 1},
                {2, "prospectors_brawl", ENDS_WON, .merit = 15, .goodwill = -1},
                {5, "prospectors_pay", ENDS_WON, .merit = 15, .goodwill = 1, .gifts = 4},
                {6, "prospectors_gold", ENDS_WON, .merit = 21, .goodwill = 1, .gifts = 8});
    Errand robbed = errand_outcome(arena, 32, 1);
    assert_square(robbed.mission->target, 8, 1);
    assert_int_equal(robbed.party->stores.goods[GOOD_ROUNDS], 200);
    assert_int_equal(errand_neglect(arena, 32).post->merit, -5);
}

TEST(event_33_the_king_of_timboli)
{
    CHECK_TABLE(
        33, 0, {1, "king_rebels", ENDS_WON, .merit = 24, .goodwill = 1, .enemy = 24},
        {2, "king_waits", .ends = ENDS_OPEN}, {5, "king_met", ENDS_WON, .merit = 24, .goodwill = 1},
        {6, "king_grateful", ENDS_WON, .merit = 24, .goodwill = 1, .gifts = 10, .food = 100});
    Errand beaten = errand_start(arena, 33);
    outpost_decide_fights(beaten.trial, false);
    errand_play(&beaten, 1);
    assert_int_equal(beaten.post->fate, FATE_DISMISSED);

    Errand neglected = errand_neglect(arena, 33);
    assert_int_equal(neglected.post->fate, FATE_DISMISSED);
    assert_true(neglected.trial->game.over);
}

TEST(event_55_herders)
{
    Errand errand = errand_outcome(arena, 55, 1);
    errand_check(&errand,
                 &(Expected){0, "herders_home", ENDS_WON, .merit = 12, .goodwill = 1, .food = 180});
    assert_square(errand.mission->target, 8, MAP_ROWS);
    assert_int_equal(errand_attitude(&errand), ATTITUDE_FRIENDLY);
    Errand neglected = errand_neglect(arena, 55);
    assert_int_equal(errand_attitude(&neglected), ATTITUDE_INHOSPITABLE);

    Trial *boatless = outpost_start(arena);
    outpost_post(boatless)->stores.goods[GOOD_BOATS] = 0;
    trial_load(boatless, "*/event/*/[0-9]", 5);
    outpost_force(boatless, 55);
    outpost_week(boatless, "");
    assert_int_equal(outpost_figure(boatless, "herders_begins", "amount"), 30 - 5);
}

TEST(event_22_the_lost_expedition)
{
    CHECK_TABLE(22, 0, {1, "expedition_dead", ENDS_CLOSED, .merit = 4, .gifts = 3},
                {2, "expedition_gone", .ends = ENDS_MOVED},
                {3, "expedition_besieged", ENDS_HOMEWARD, .enemy = 24, .passengers = 6},
                {5, "expedition_starving", ENDS_HOMEWARD, .passengers = 6},
                {6, "expedition_mapping", ENDS_HOMEWARD, .passengers = 6});
    assert_int_equal(outpost_figure(errand_outcome(arena, 22, 6).trial, "charted", "count"), 24);
    assert_int_equal(errand_neglect(arena, 22).post->merit, -5);
}

TEST(event_45_the_hostage)
{
    CHECK_TABLE(45, 0, {1, "hostage_dead", ENDS_CLOSED, .merit = 4},
                {3, "hostage_refused", ENDS_HOMEWARD, .enemy = 48, .passengers = 1},
                {5, "hostage_dear", ENDS_HOMEWARD, .passengers = 1, .gifts = -6},
                {6, "hostage_cheap", ENDS_HOMEWARD, .passengers = 1, .gifts = -2});
    Errand poor = errand_start(arena, 45);
    assert_square(poor.mission->target, 8, 5);
    poor.party->stores.goods[GOOD_GIFTS] = 5;
    errand_play(&poor, 4);
    errand_check(&poor,
                 &(Expected){0, "hostage_unpaid", ENDS_HOMEWARD, .enemy = 48, .passengers = 1});
    assert_int_equal(errand_attitude(&poor), ATTITUDE_HOSTILE);
    assert_int_equal(errand_neglect(arena, 45).post->merit, -7);
}

TEST(event_53_the_outcast_family)
{
    CHECK_TABLE(53, 0, {1, "outcasts_dead", ENDS_CLOSED, .merit = 4},
                {2, "outcasts_gone", .ends = ENDS_MOVED},
                {3, "outcasts_fevered", ENDS_HOMEWARD, .passengers = 4, .medicine = -1},
                {5, "outcasts_found", ENDS_HOMEWARD, .passengers = 4},
                {6, "outcasts_sheltered", ENDS_WON, .merit = 15, .goodwill = 1});
    assert_int_equal(village_count_friendly(errand_outcome(arena, 53, 6).post), 1);
    Errand bare = errand_start(arena, 53);
    bare.party->stores.goods[GOOD_MEDICINE] = 0;
    errand_play(&bare, 3);
    errand_check(&bare, &(Expected){0, "outcasts_untreated", ENDS_LOST, -5, .goodwill = -1});
    assert_int_equal(errand_neglect(arena, 53).post->merit, -5);
}

TEST(the_rescued_eat_on_the_way_and_count_when_home_even_after_the_deadline)
{
    Errand errand = errand_outcome(arena, 53, 4);
    assert_int_equal(errand.ledger.spent[GOOD_FOOD], 14 + 6 + 4);
    errand.mission->deadline = 1;
    errand.party->stores.goods[GOOD_FOOD] = 300;
    outpost_calm(errand.trial);
    outpost_week(errand.trial, "");
    assert_int_equal(errand.post->merit, 0);
    outpost_week(errand.trial, "");
    assert_int_equal(errand.post->merit, 15);
    assert_int_equal(errand.post->party_count, 0);
}

TEST(a_mission_is_lost_with_the_last_man_of_its_escort_but_not_of_a_search)
{
    static const struct {
        int event;
        bool is_escort;
    } missions[] = {{32, true}, {22, false}};
    for (int i = 0; i < COUNT_OF(missions); i++) {
        Errand errand = errand_start(arena, missions[i].event);
        for (Man *man = errand.post->men; man < errand.post->men + errand.post->man_count; man++)
            man->health = man->place == AT_POST ? man->health : HEALTH_DEAD;
        errand_play(&errand, 6);

        outpost_event(errand.trial, "party_lost");
        assert_int_equal(errand.ledger.spent[GOOD_FOOD], 100);
        assert_int_equal(errand.mission->stage, missions[i].is_escort ? STAGE_CLOSED : STAGE_OPEN);
        assert_int_equal(errand.post->missions_lost, missions[i].is_escort);
        assert_int_equal(errand.post->merit, missions[i].is_escort ? -5 : 0);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(event_12_missionaries), CASE(event_25_the_lost_explorer),
                     CASE(event_32_prospectors), CASE(event_33_the_king_of_timboli),
                     CASE(event_55_herders), CASE(event_22_the_lost_expedition),
                     CASE(event_45_the_hostage), CASE(event_53_the_outcast_family),
                     CASE(the_rescued_eat_on_the_way_and_count_when_home_even_after_the_deadline),
                     CASE(a_mission_is_lost_with_the_last_man_of_its_escort_but_not_of_a_search));
}
