/* Dilemmas: how they arise, how they are answered, and what comes back. */
#include <string.h>

#include "engine/ubonga/campaign/customs.h"
#include "engine/ubonga/campaign/docket.h"
#include "engine/ubonga/campaign/worth.h"
#include "tests/unit/ubonga/campaign/bench.h"

static void befriend_all(Outpost *post, int regard)
{
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++)
        regard_change(post, circle, regard - regard_of(post, circle));
}

TEST(there_are_over_thirty_dilemmas_and_each_is_well_formed)
{
    int drawn = 0;
    int returning = 0;
    for (int i = 0; catalogue_at(i); i++) {
        const Dilemma *dilemma = catalogue_at(i);
        int count = dilemma_answer_count(dilemma);
        bool returns = false;
        assert_true(i < MOST_DILEMMAS && strlen(dilemma->key) < KEY_ROOM);
        assert_ptr_equal(catalogue_find(dilemma->key), dilemma);
        assert_true(dilemma->outcome ? count == 0 : count >= 2 && dilemma->usual < count);
        for (const Answer *answer = dilemma->answers; answer < dilemma->answers + count; answer++) {
            assert_true(!answer->sequel || (catalogue_find(answer->sequel) && answer->weeks >= 2));
            returns |= answer->sequel != NULL;
        }
        drawn += dilemma->weight > 0;
        returning += returns;
    }
    assert_true(drawn >= 30);
    assert_true(returning >= 20);
}

/* Plays the answer, and at once any sequel that needs no answer, with every die of theirs alike. */
static void play_through(const Dilemma *dilemma, const Answer *answer, int face,
                         Templates *templates)
{
    Arena *arena = arena_new();
    Trial *trial = bench_start(arena, 1);
    befriend_all(bench_post(trial, 0), 2);
    outpost_decide_fights(trial, face == 1);
    trial_load(trial, "*/answer/chance", face);
    bench_answer(trial, dilemma->key, answer->word);
    outpost_event(trial, string_format(arena, "%s_%s", dilemma->key, answer->word));
    outpost_check_phrases(trial, templates);

    Affairs *affairs = &bench_post(trial, 0)->affairs;
    if (answer->sequel && catalogue_find(answer->sequel)->outcome) {
        assert_int_equal(affairs->sequels[0].week, 1 + answer->weeks);
        affairs->sequels[0].week = 2;
        befriend_all(bench_post(trial, 0), face == 1 ? 2 : -2);
        trial_load(trial, "*/sequel1/*", face);
        bench_week(trial);
        outpost_check_phrases(trial, templates);
        assert_int_equal(bench_post(trial, 0)->affairs.sequel_count, 0);
    }
    arena_free(arena);
}

TEST(each_answer_has_a_button_and_whatever_comes_of_it_has_a_phrase)
{
    Templates *templates = templates_open(arena, NULL);
    for (int i = 0; catalogue_at(i); i++) {
        const Dilemma *dilemma = catalogue_at(i);
        if (dilemma->outcome)
            continue;
        Trial *trial = bench_start(arena, 1);
        befriend_all(bench_post(trial, 0), 2);
        bench_put(trial, dilemma->key);
        const char *report = proofread_turn(trial, templates, 0);
        for (int answer = 0; answer < dilemma_answer_count(dilemma); answer++) {
            assert_contains(report,
                            string_format(arena, "| ANSWER %s", dilemma->answers[answer].word));
            play_through(dilemma, &dilemma->answers[answer], 1, templates);
            if (dilemma->answers[answer].deed || dilemma->answers[answer].sequel)
                play_through(dilemma, &dilemma->answers[answer], 6, templates);
        }
    }
}

TEST(the_report_leads_with_the_decision_and_its_terms_are_what_happens)
{
    Trial *trial = bench_start(arena, 1);
    bench_week(trial);
    bench_put(trial, "arrival");
    const char *report = bench_report(trial, 0);
    assert_true(string_starts(strstr(report, "=="), "== Week 2: your decision"));
    assert_contains(report, "(gifts -7, Dinko +1,");
    int gifts = bench_post(trial, 0)->stores.goods[GOOD_GIFTS];
    bench_answer(trial, "arrival", "chiefs");
    assert_int_equal(bench_post(trial, 0)->stores.goods[GOOD_GIFTS], gifts - 7);
    assert_int_equal(regard_of(bench_post(trial, 0), CIRCLE_DINKO), 1);
}

TEST(silence_gives_the_default_and_an_answer_does_not_stand)
{
    Trial *trial = bench_start(arena, 1);
    bench_answer(trial, "arrival", "chiefs");
    assert_null(trial_event(trial, "unanswered", 0));
    bench_put(trial, "arrival");
    bench_week(trial);
    outpost_event(trial, "unanswered");
    outpost_event(trial, "arrival_parade");
}

TEST(an_answer_beyond_the_posts_means_has_no_button_and_is_refused)
{
    Trial *trial = bench_start(arena, 1);
    bench_put(trial, "arrival");
    bench_post(trial, 0)->stores.goods[GOOD_GIFTS] = 3;
    assert_lacks(bench_report(trial, 0), "ANSWER chiefs");
    assert_contains(bench_report(trial, 0), "To answer chiefs needs more gifts.");
    assert_string_equal(trial_say(trial, 0, "ANSWER chiefs").note, "that answer needs more gifts");
    assert_contains(trial_say(trial, 0, "ANSWER pardon").note, "chiefs, headman or parade");
    bench_put(trial, "inspector");
    assert_contains(trial_say(trial, 0, "answer chiefs").note, "needs Dinko +2");
    bench_post(trial, 0)->affairs.matter = (Matter){0};
    assert_contains(trial_say(trial, 0, "ANSWER chiefs").note, "nothing awaits");
}

TEST(an_answers_word_alone_is_enough_but_a_part_of_it_is_not)
{
    Trial *trial = bench_start(arena, 1);
    bench_put(trial, "arrival");
    assert_string_equal(trial_say(trial, 0, "Parade.").understood, "ANSWER parade");
    assert_string_equal(trial_say(trial, 0, "I choose chiefs").understood, "ANSWER chiefs");
    assert_int_equal(trial_say(trial, 0, "Para").kind, LINE_PROSE);
    assert_int_equal(trial_say(trial, 0, "pardon").kind, LINE_PROSE);
}

TEST(an_answer_is_paid_for_before_a_party_is_fitted_out)
{
    Trial *trial = bench_start(arena, 1);
    bench_put(trial, "arrival");
    bench_post(trial, 0)->stores.goods[GOOD_GIFTS] = 8;
    trial_order(trial, 0, "ANSWER chiefs");
    Verdict verdict = trial_say(trial, 0, "PARTY Scouts men 10 porters 5 gifts 6");
    assert_int_equal(verdict.kind, LINE_REFUSED);
    assert_contains(verdict.note, "only 1");
}

TEST(busy_soldiers_leave_the_details_for_that_week_only)
{
    Trial *trial = bench_start(arena, 1);
    trial_order(trial, 0, "BUILD garden 15\nHUNT 4\nSENTRY 4");
    bench_answer(trial, "water", "dig");
    assert_int_equal(bench_post(trial, 0)->progress[DETAIL_GARDEN], (15 - 4) * 6);
    bench_week(trial);
    assert_int_equal(bench_post(trial, 0)->progress[DETAIL_GARDEN], (15 - 4 + 15) * 6);
}

/* True if that dilemma is raised by any face of the draw. */
static bool can_be_drawn(Trial *trial, const char *key)
{
    bool drawn = false;
    for (int face = 1; face <= 200; face++) {
        trial_load(trial, "*draw", face);
        Scene scene = outpost_scene(trial, NULL);
        docket_raise(&scene);
        drawn |= scene.post->affairs.matter.dilemma == catalogue_find(key);
        scene.post->affairs.matter = (Matter){0};
    }
    return drawn;
}

TEST(dilemmas_grow_out_of_the_posts_state_and_do_not_repeat)
{
    Trial *trial = bench_start(arena, 1);
    bench_week(trial);
    assert_false(can_be_drawn(trial, "rations"));
    assert_false(can_be_drawn(trial, "censure"));
    assert_true(can_be_drawn(trial, "runaways"));
    bench_answer(trial, "runaways", "refuse");
    bench_post(trial, 0)->stores.goods[GOOD_FOOD] = 400;
    regard_change(bench_post(trial, 0), CIRCLE_GOVERNOR, -3);
    assert_true(can_be_drawn(trial, "rations"));
    assert_true(can_be_drawn(trial, "censure"));
    assert_false(can_be_drawn(trial, "runaways"));
}

TEST(no_dilemma_is_drawn_whose_price_would_fall_after_the_last_week)
{
    for (int week = 18; week <= 19; week++) {
        Trial *trial = bench_start(arena, 1);
        bench_week(trial);
        trial->game.turn = week - 1;
        assert_int_equal(can_be_drawn(trial, "wages"), week == 18);
    }
}

TEST(a_sequel_comes_back_in_its_week_about_the_same_people)
{
    Trial *trial = bench_start(arena, 1);
    bench_answer(trial, "runaways", "shelter");
    bench_week(trial);
    trial_resolve(trial);
    assert_string_equal(bench_post(trial, 0)->affairs.matter.dilemma->key, "claimant");
    assert_contains(bench_report(trial, 0), "has come for his 4 runaways");
}

TEST(what_comes_of_an_answer_depends_on_how_things_then_stand)
{
    for (int regard = 1; regard <= 2; regard++) {
        Trial *trial = bench_start(arena, 1);
        bench_answer(trial, "rifles", "give");
        while (bench_post(trial, 0)->affairs.sequel_count > 0) {
            bench_post(trial, 0)->affairs.regard[CIRCLE_HILL] = regard;
            bench_week(trial);
        }
        assert_int_equal(trial->game.turn, 7);
        outpost_event(trial, regard == 2 ? "volleys_north" : "volleys_south");
    }
}

TEST(a_month_scores_regard_and_then_high_regard_fades)
{
    static const int before[CIRCLE_COUNT] = {6, 4, 2, -2, 1, 3};
    static const int after[CIRCLE_COUNT] = {4, 3, 2, -2, 1, 2};
    Trial *trial = bench_start(arena, 1);
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++)
        regard_change(bench_post(trial, 0), circle,
                      before[circle] - regard_of(bench_post(trial, 0), circle));
    for (int week = 1; week <= 4; week++) {
        assert_int_equal(bench_post(trial, 0)->affairs.regard_points, 0);
        bench_week(trial);
    }
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++) {
        assert_int_equal(regard_of(bench_post(trial, 0), circle), after[circle]);
    }
    assert_int_equal(bench_post(trial, 0)->affairs.regard_points, 15 + 10 + 5 - 5 + 0 + 3);
}

TEST(a_custom_yields_each_week_until_it_is_ended)
{
    Trial *trial = bench_start(arena, 1);
    bench_answer(trial, "rations", "cut");
    assert_int_equal(bench_post(trial, 0)->stores.goods[GOOD_FOOD], 1600 - 7 * 44 + 70);
    bench_answer(trial, "grumbling", "restore");
    assert_int_equal(bench_post(trial, 0)->stores.goods[GOOD_FOOD], 1600 - 14 * 44 + 70);
}

TEST(sensible_answers_one_dilemma_differently_in_different_states)
{
    int answers[2];
    for (int hungry = 0; hungry <= 1; hungry++) {
        Trial *trial = bench_start(arena, 1);
        Whim whim = whim_start("worth", 1);
        bench_post(trial, 0)->stores.goods[GOOD_FOOD] = hungry ? 130 : 3000;
        bench_put(trial, "festival");
        answers[hungry] = worth_best_answer(&trial->desks[0], &whim);
    }
    assert_int_not_equal(answers[0], answers[1]);
}

int main(void)
{
    return RUN_TESTS(CASE(an_answers_word_alone_is_enough_but_a_part_of_it_is_not),
                     CASE(no_dilemma_is_drawn_whose_price_would_fall_after_the_last_week),
                     CASE(there_are_over_thirty_dilemmas_and_each_is_well_formed),
                     CASE(each_answer_has_a_button_and_whatever_comes_of_it_has_a_phrase),
                     CASE(the_report_leads_with_the_decision_and_its_terms_are_what_happens),
                     CASE(silence_gives_the_default_and_an_answer_does_not_stand),
                     CASE(an_answer_beyond_the_posts_means_has_no_button_and_is_refused),
                     CASE(an_answer_is_paid_for_before_a_party_is_fitted_out),
                     CASE(busy_soldiers_leave_the_details_for_that_week_only),
                     CASE(dilemmas_grow_out_of_the_posts_state_and_do_not_repeat),
                     CASE(a_sequel_comes_back_in_its_week_about_the_same_people),
                     CASE(what_comes_of_an_answer_depends_on_how_things_then_stand),
                     CASE(a_month_scores_regard_and_then_high_regard_fades),
                     CASE(a_custom_yields_each_week_until_it_is_ended),
                     CASE(sensible_answers_one_dilemma_differently_in_different_states));
}
