/* How orders are read, and checked against what the post really has. */
#include <string.h>

#include "pbem/render/story.h"
#include "tests/unit/support/proofread.h"
#include "tests/unit/ubonga/outpost.h"

typedef struct {
    const char *lines;
    const char *answer;
} Exchange;

static void check_notes(Trial *trial, LineKind kind, const Exchange *exchanges, int count)
{
    for (int i = 0; i < count; i++) {
        trial_order(trial, 0, "CLEAR");
        Verdict verdict = trial_say(trial, 0, exchanges[i].lines);
        if (verdict.kind != kind || !verdict.note)
            fail_msg("%s: %s", exchanges[i].lines, verdict.note ? verdict.note : "no note");
        assert_contains(verdict.note, exchanges[i].answer);
    }
}

TEST(orders_get_a_standard_spelling_that_reads_back)
{
    static const Exchange exchanges[] = {
        {"build STOCK 8 laborers 4", "BUILD stockade 8 labourers 4"},
        {"on res send 8 fri", "ON rescue SEND 8 friendly"},
        {"party Éclaireurs leader mel porters 2, men 3",
         "PARTY Éclaireurs men 3 porters 2 leader Melville"},
        {"route éclaireurs north ne 18, 9 HOME", "ROUTE Éclaireurs N NE 18,9 home"},
        {"posture Éclaireurs friendly", "POSTURE Éclaireurs friendly gifts 4"},
        {"barter Éclaireurs 0", "BARTER Éclaireurs 0"},
    };
    Trial *trial = outpost_start(arena);
    for (int i = 0; i < COUNT_OF(exchanges); i++)
        assert_string_equal(trial_say(trial, 0, exchanges[i].lines).understood,
                            exchanges[i].answer);
    Error error;
    Sheet loaded = {0};
    assert_true(sheet_load(arena, &trial->game, 0, sheet_save(arena, &trial->desks[0].sheet),
                           &loaded, &error));
    outpost_week(trial, "");
    assert_contains(json_get_string(outpost_event(trial, "muster"), "man", ""), "Melville");
}

TEST(what_the_post_cannot_do_is_refused_with_the_numbers)
{
    static const Exchange exchanges[] = {
        {"SENTRY 24", "needs 24 soldiers, but only 23 can be had"},
        {"BUILD tower 20\nPARTY A men 6",
         "6 soldiers, but this week's other orders take 20 of the 23"},
        {"BUILD tower 1 labourers 13", "needs 13 labourers, but only 12"},
        {"PARTY A men 2 porters 21", "needs 21 porters, but the post has only 20"},
        {"PARTY A men 9 boats 5", "needs 5 boats, but the post has only 4"},
        {"PARTY A men 6 porters 2 food 200",
         "load is 218, with 180 rounds, but it can carry only 140"},
        {"PARTY A men 1 leader sergeant\nPARTY B men 1 leader sergeant", "no fit sergeant"},
        {"PARTY A men 6 food 30\nROUTE A 16,3", "13 days, so the 6 of A need 78 food, but have 30"},
        {"PARTY A men 6 food 30 rounds 0\nFORAGE A 3\nROUTE A 16,3", "only 0 rounds to hunt with"},
        {"PARTY A men 6\nROUTE A 16,1 N", "N from 16,1 is off the map"},
        {"PARTY A men 6\nROUTE A 31,4", "31,4 is off the map, which has 30 columns and 20 rows"},
        {"PARTY A men 6\nROUTE A up", "expected a step"},
        {"PARTY A men 6\nROUTE A N S N S N S N S N S N S N S N S N S N S N S N S N", "at most 24"},
        {"ON rescue SEND 8 friendly gifts 7", "offers at most 6 gifts"},
        {"PARTY A men 6\nFORAGE A 7", "only 6 soldiers"},
        {"PARTY Scouts men 6\nROUTE Scots N", "did you mean Scouts?"},
        {"PARTY A porters 6", "a party needs soldiers"},
        {"PARTY A men 2 men 3", "gives men twice"},
        {"PARTY men 6", "expected a party's name"},
        {"PARTY all men 6", "expected a party's name"},
        {"PARTY A1 men 6", "names with digits"},
        {"PARTY A men 1\nPARTY B men 1\nPARTY C men 1\nPARTY D men 1\nPARTY E men 1\nPARTY F men 1",
         "no more than 5 parties"},
        {"HUNT Scouts 2", "FORAGE"},
        {"PIER 4", "the pier is standing"},
        {"TRADE 3", "only 2 gifts this week"},
        {"MISSION 1 SEND 8", "no mission 1"},
    };
    check_notes(outpost_start(arena), LINE_REFUSED, exchanges, COUNT_OF(exchanges));
}

TEST(what_is_only_unwise_gets_a_warning)
{
    static const Exchange exchanges[] = {
        {"PARTY A men 6", "will not leave until"},
        {"ROUTE A N\nPARTY A men 14", "leaves only 9 fit soldiers"},
        {"PARTY A men 6 food 30\nFORAGE A 1\nROUTE A 16,3", "depend on hunting"},
        {"PARTY A men 6\nPOSTURE A friendly gifts 0", "always taken for an enemy"},
        {"PARTY A men 6 gifts 2\nPOSTURE A friendly", "the 2 that it carries"},
        {"SENTRY 6", "more than 5"},
        {"DRILL 3", "fewer than 4"},
        {"ON fire SEND 9", "fewer than 10"},
        {"ON fire SEND 44", "could send only 43"},
        {"ON raid SEND 24", "could send only 23"},
        {"PARTY A men 10\nON war SEND 6",
         "keeps 8 of its 13 soldiers, so this week it could send only 5"},
        {"ROUTE A N\nPARTY A men 6 rounds 59", "only 59 rounds, and a fight can take 60"},
        {"ROUTE A E\nPARTY A men 6 porters 3 boats 1", "seat only 8 of the 9"},
    };
    check_notes(outpost_start(arena), LINE_ORDER, exchanges, COUNT_OF(exchanges));
}

TEST(the_least_food_that_is_accepted_takes_a_party_to_the_end_of_its_route)
{
    Trial *trial = outpost_start(arena);
    assert_int_equal(trial_say(trial, 0, "PARTY A men 6 food 23\nROUTE A N N").kind, LINE_REFUSED);
    outpost_week(trial, "PARTY A men 6 food 24\nROUTE A N N");
    assert_int_equal(atlas_explored(&outpost_post(trial)->atlas), 2);
    assert_int_equal(outpost_count_events(trial, "turns_back"), 0);
    assert_int_equal(outpost_count_events(trial, "home"), 1);
}

/* Mission 1 is an escort, which Escort1 has; mission 2 is open; and Scouts is in camp. */
static Trial *in_week_3(Arena *arena)
{
    Trial *trial = outpost_start(arena);
    outpost_force(trial, 12);
    trial_load(trial, "*/place1/ones", 1);
    outpost_week(trial, "PARTY Scouts men 3 porters 4\nROUTE Scouts N camp\nON escort SEND 6");
    outpost_force(trial, 22);
    outpost_week(trial, "BUILD stockade 12");
    return trial;
}

TEST(orders_for_parties_in_the_field_and_for_missions)
{
    static const Exchange refused[] = {
        {"PARTY Sco men 2", "Scouts is already in the field"},
        {"MISSION 1 SEND 4", "Escort1 is already escorting"},
        {"MISSION 1 Scouts", "sets out from the post"},
        {"MISSION 2 Escort1", "has people in its care"},
        {"MISSION 2 SEND 15", "needs 15 soldiers, but the post has only 14"},
    };
    static const Exchange warned[] = {
        {"MISSION 2 SEND 3", "leaves 11 soldiers for details that ask for 12"},
        {"ROUTE Scouts 30,20 30,1\nMISSION 2 sco", "but mission 2 has only"},
    };
    Trial *trial = in_week_3(arena);
    check_notes(trial, LINE_REFUSED, refused, COUNT_OF(refused));
    check_notes(trial, LINE_ORDER, warned, COUNT_OF(warned));
    trial_load(trial, "*/mission/outcome", 4);
    outpost_week(trial, "CLEAR\nMISSION 2 scouts");
    assert_string_equal(json_get_string(outpost_event(trial, "expedition_starving"), "party", ""),
                        "Scouts");
}

TEST(a_party_without_what_its_mission_needs_gets_a_warning)
{
    Trial *trial = outpost_start(arena);
    outpost_force(trial, 44);
    outpost_week(trial, "");
    assert_null(trial_say(trial, 0, "MISSION 1 SEND 10").note);
    assert_contains(trial_say(trial, 0, "PARTY Doc men 9 porters 9 medicine 1\nMISSION 1 Doc").note,
                    "mission 1 may need 4 medicine, but Doc has 1");
}

TEST(the_report_leads_with_what_happened_and_what_needs_a_decision)
{
    const char *report = proofread_turn(in_week_3(arena), templates_open(arena, NULL), 0);
    static const char *const in_order[] = {
        "Day 7",        "The rest of the week", "For your decision", "RECALL Scouts", "The roster",
        "days of food", "In the field",         "Open missions",     "@ Ubonga",      "Your score"};
    for (int i = 0; i < COUNT_OF(in_order); i++) {
        assert_contains(report, in_order[i]);
        report = strstr(report, in_order[i]);
    }
}

TEST(a_lost_pier_needs_a_decision_only_if_nobody_is_rebuilding_it)
{
    Trial *trial = outpost_start(arena);
    Templates *templates = templates_open(arena, NULL);
    outpost_force(trial, 11);
    outpost_week(trial, "");
    assert_lacks(proofread_turn(trial, templates, 0), "rebuilding the pier");
    outpost_week(trial, "PIER 0");
    assert_contains(proofread_turn(trial, templates, 0), "PIER 4");
}

TEST(a_friendly_party_with_no_gifts_is_a_decision_even_on_its_way_home)
{
    Trial *trial = outpost_start(arena);
    outpost_week(trial, "PARTY A men 6 porters 4\nROUTE A 16,6 home\nPOSTURE A friendly");
    const char *report = proofread_turn(trial, templates_open(arena, NULL), 0);
    assert_contains(report, "bound for home");
    assert_contains(report, "POSTURE A defensive");
    trial_bot(trial, 0, "sensible");
    assert_string_equal(sheet_find(&trial->desks[0].sheet, "posture/a")->text,
                        "POSTURE A defensive");
}

TEST(one_day_of_food_is_singular)
{
    Trial *trial = in_week_3(arena);
    outpost_post(trial)->parties[0].stores.goods[GOOD_FOOD] = 7;
    const char *report = proofread_turn(trial, templates_open(arena, NULL), 0);
    assert_contains(report, "(1 day)");
    assert_lacks(report, " 1 days");
}

TEST(a_decision_on_a_mission_counts_the_enemy_even_if_they_are_baluchis)
{
    Trial *trial = outpost_start(arena);
    outpost_force(trial, 42);
    trial_load(trial, "*/baluchis/*", 3);
    outpost_week(trial, "");
    const char *report = proofread_turn(trial, templates_open(arena, NULL), 0);
    assert_contains(report, "30 strong");
}

TEST(the_example_of_building_is_of_something_not_yet_built)
{
    Trial *trial = outpost_start(arena);
    outpost_week(trial, "BUILD stockade 20");
    Templates *templates = templates_open(arena, NULL);
    const Json *data = story_data(templates, &trial->desks[0], trial->turn.events);
    const char *examples = story_part(templates, arena, &ubonga_rules, "orders", data);
    assert_contains(examples, "BUILD garden 8 labourers 6");
    assert_lacks(examples, "BUILD stockade");
}

TEST(the_picture_says_what_it_shows_and_keys_what_it_draws)
{
    Trial *trial = in_week_3(arena);
    Pictures pictures = {0};
    ubonga_rules.draw(&trial->desks[0], trial->turn.events, &pictures);
    const Picture *map = pictures.items[0];
    assert_contains(map->alt, "Scouts is at 16,10.");
    assert_contains(map->alt, "Mission 2 is at 8,5.");
    Text key = text_new(arena);
    EACH (const Shape, sample, map->key)
        text_addf(&key, "%s; ", sample->text);
    assert_contains(key.data, "this week's marches");
    assert_contains(key.data, "mission, with its number");
    assert_lacks(key.data, "mountain");
    EACH (const Shape, shape, map->shapes) {
        for (int i = 0; i < shape->point_count; i++) {
            assert_in_range(shape->points[i].x, 0, map->width);
            assert_in_range(shape->points[i].y, 0, map->height);
        }
    }
}

TEST(a_fresh_sending_turns_home_the_party_that_had_the_mission)
{
    Trial *trial = in_week_3(arena);
    Outpost *post = outpost_post(trial);
    Party *scouts = &post->parties[0];
    scouts->mission = 2;
    scouts->square = (Square){28, 19};
    scouts->stores.goods[GOOD_FOOD] = 60;
    outpost_week(trial, "CLEAR\nMISSION 2 SEND 6");
    assert_string_equal(scouts->name, "Scouts");
    assert_int_equal(scouts->mission, 0);
    assert_int_equal(scouts->route.then, THEN_HOME);
}

int main(void)
{
    return RUN_TESTS(CASE(orders_get_a_standard_spelling_that_reads_back),
                     CASE(what_the_post_cannot_do_is_refused_with_the_numbers),
                     CASE(what_is_only_unwise_gets_a_warning),
                     CASE(the_least_food_that_is_accepted_takes_a_party_to_the_end_of_its_route),
                     CASE(orders_for_parties_in_the_field_and_for_missions),
                     CASE(a_party_without_what_its_mission_needs_gets_a_warning),
                     CASE(the_report_leads_with_what_happened_and_what_needs_a_decision),
                     CASE(a_lost_pier_needs_a_decision_only_if_nobody_is_rebuilding_it),
                     CASE(a_friendly_party_with_no_gifts_is_a_decision_even_on_its_way_home),
                     CASE(one_day_of_food_is_singular),
                     CASE(a_decision_on_a_mission_counts_the_enemy_even_if_they_are_baluchis),
                     CASE(the_example_of_building_is_of_something_not_yet_built),
                     CASE(the_picture_says_what_it_shows_and_keys_what_it_draws),
                     CASE(a_fresh_sending_turns_home_the_party_that_had_the_mission));
}
