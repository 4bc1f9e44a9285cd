/* What the weekly report tells, folds away and offers. */
#include <regex.h>
#include <string.h>

#include "base/embedded.h"
#include "engine/ubonga/post/roster_actions.h"
#include "pbem/render/story.h"
#include "tests/unit/support/phrases.h"
#include "tests/unit/support/proofread.h"
#include "tests/unit/ubonga/outpost.h"

#define PLURALS                                                                                    \
    "(boats|days|gifts|labourers|men|people|porters|rounds|soldiers|squares|villagers|warriors|"   \
    "weeks)"

static const char *report_of(Trial *trial)
{
    return proofread_turn(trial, templates_open(trial->arena, NULL), 0);
}

static const char *story_of(Trial *trial)
{
    const Json *data =
        story_data(templates_open(trial->arena, NULL), &trial->desks[0], trial->turn.events);
    return json_get_string(data, "story", "");
}

TEST(routine_days_fold_into_a_line_below_what_happened)
{
    Trial *trial = outpost_start(arena);
    trial_load(trial, "evening/told", 2);
    trial_load(trial, "*/hunt/*", 4);
    trial_load(trial, "*/shots/*", 2);
    outpost_week(trial, "");
    assert_string_equal(
        story_of(trial),
        "*A quiet week*\n- The hunters bring in 180 food for 36 rounds. The stockade: 48 of 120.");

    outpost_force(trial, 21);
    outpost_decide_fights(trial, true);
    outpost_week(trial, "");
    assert_true(string_starts(story_of(trial), "*Day 7*\n- *"));
    assert_contains(strstr(story_of(trial), "A fight, won"), "The rest of the week");
    assert_int_equal(outpost_count_events(trial, "work"), 6);
}

TEST(a_march_is_told_only_when_it_leads_to_something)
{
    Trial *trial = outpost_start(arena);
    trial_load(trial, "*/day4/*/inhabitants", 1);
    outpost_decide_fights(trial, true);
    outpost_week(trial, "PARTY Scouts men 10 porters 8\nROUTE Scouts N N N N N N");
    assert_contains(story_of(trial), "*Day 4*\n- *Scouts:* went N to 16,8");
    assert_lacks(story_of(trial), "16,9");
    assert_contains(story_of(trial), "*Scouts* covers 6 squares in all, and charts 6.");
}

/* Scouts are camped near a sick village, which is mission 1. */
static Party *near_sick_village(Trial *trial)
{
    outpost_force(trial, 44);
    outpost_week(trial, "");
    Party *party = outpost_party(trial, 10, 6, (Square){9, 5});
    party->stores.goods[GOOD_FOOD] = 250;
    return party;
}

TEST(a_mission_is_offered_only_to_a_party_that_can_do_it)
{
    Trial *able = outpost_start(arena);
    near_sick_village(able);
    assert_contains(report_of(able), "MISSION 1 Scouts");
    static const Good needed[] = {GOOD_FOOD, GOOD_ROUNDS, GOOD_MEDICINE};
    for (int i = 0; i <= COUNT_OF(needed); i++) {
        Trial *trial = outpost_start(arena);
        Party *party = near_sick_village(trial);
        Squad squad = roster_fit(outpost_post(trial), party->number, RANK_PRIVATE, RANK_PRIVATE);
        for (int man = 0; i == COUNT_OF(needed) && man < 4; man++)
            roster_sicken(squad.men[man], 9);
        if (i < COUNT_OF(needed))
            party->stores.goods[needed[i]] = 1;
        assert_lacks(report_of(trial), "MISSION 1 Scouts");
    }
}

TEST(the_post_is_not_offered_a_mission_that_it_cannot_fit_out)
{
    Trial *trial = outpost_start(arena);
    outpost_force(trial, 44);
    outpost_week(trial, "");
    assert_contains(report_of(trial), "MISSION 1 SEND 10");
    outpost_post(trial)->stores.goods[GOOD_MEDICINE] = 1;
    assert_lacks(report_of(trial), "MISSION 1 SEND");
    assert_contains(report_of(trial), "spare the medicine");
}

TEST(a_map_says_whose_it_is)
{
    Trial *trial = trial_start(arena, &ubonga_rules, 3, "");
    ubonga_post(&trial->game, 2)->merit = 5;
    for (int seat = NO_SEAT; seat <= 1; seat++) {
        const char *title =
            string_format(arena, "%s's map", trial->game.names[seat == NO_SEAT ? 2 : seat]);
        Pictures pictures = {0};
        ubonga_rules.draw(&(Desk){.arena = arena, .game = &trial->game, .seat = seat}, NULL,
                          &pictures);
        assert_true(string_starts(pictures.items[0]->alt, title));
        int labels = 0;
        EACH (const Shape, shape, pictures.items[0]->shapes)
            labels += shape->text && string_equal(shape->text, title);
        assert_int_equal(labels, 1);
    }
}

static const char *headline_of(Trial *trial, Templates *templates, int seat)
{
    Desk desk = {.arena = trial->arena, .game = &trial->game, .seat = seat};
    return story_headline(templates, &desk, trial->turn.events);
}

TEST(the_report_opens_with_the_weightiest_thing_that_happened)
{
    Trial *trial = outpost_start(arena);
    Templates *templates = templates_open(arena, NULL);
    outpost_week(trial, "");
    assert_string_equal(headline_of(trial, templates, 0), "A week of building for Bear");
    outpost_force(trial, 22);
    trial_load(trial, "boat/comes", 1);
    outpost_week(trial, "");
    assert_true(string_starts(report_of(trial), ":: The lost expedition: a new mission, at 8,5"));
}

TEST(each_week_of_a_chronicle_has_a_headline_and_few_are_alike)
{
    Templates *templates = templates_open(arena, NULL);
    for (int campaign = 0; campaign <= 1; campaign++) {
        Trial *trial = trial_start(arena, &ubonga_rules, 2, campaign ? "campaign=yes" : "");
        trial->seed = "headlines";
        Strings seen = {0};
        int weeks = 0;
        for (; !trial->game.over; weeks++) {
            trial_bot(trial, 0, "sensible");
            trial_bot(trial, 1, "sensible");
            trial_resolve(trial);
            const char *headline = headline_of(trial, templates, NO_SEAT);
            assert_true(strlen(headline) > 10);
            if (!strings_hold(seen, headline))
                PUSH(arena, seen, headline);
        }
        assert_true(3 * seen.count >= 2 * weeks);
    }
}

TEST(each_headline_is_for_an_event_that_the_diary_knows)
{
    Templates *templates = templates_open(arena, NULL);
    Strings types = templates_phrase_types(templates, arena, "ubonga/headlines.txt");
    assert_true(types.count > 0);
    for (int i = 0; i < types.count; i++)
        if (!story_has_phrase(templates, arena, &ubonga_rules, types.items[i]))
            fail_msg("there is no event %s", types.items[i]);
}

static bool matches(const char *pattern, const char *text, regmatch_t found[2])
{
    regex_t compiled;
    assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED), 0);
    bool matched = regexec(&compiled, text, 2, found, 0) == 0;
    regfree(&compiled);
    return matched;
}

TEST(no_template_puts_a_plural_after_a_number_that_may_be_one)
{
    static const char *const files[] = {"decisions",
                                        "post",
                                        "report",
                                        "story",
                                        "workday",
                                        "campaign-story",
                                        "campaign-decision",
                                        "campaign-dispatch",
                                        "campaign-river",
                                        "headlines"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *text = embedded_text(string_format(arena, "templates/ubonga/%s.txt", files[i]));
        regmatch_t found[2];
        for (const char *at = text;
             matches("\\{\\{([a-z_]+)\\}\\} (more |fit )?" PLURALS, at, found);
             at += found[0].rm_eo) {
            const char *name =
                arena_copy(arena, at + found[1].rm_so, found[1].rm_eo - found[1].rm_so);
            const char *before = arena_copy(arena, at, found[0].rm_so);
            const char *guard = string_format(arena, "\\{\\{\\^%s_is_one\\}\\}[^{]*$", name);
            regmatch_t unused[2];
            if (!matches(guard, before, unused))
                fail_msg("%s.txt: %.50s", files[i], at + found[0].rm_so);
        }
    }
}

TEST(refusals_and_warnings_count_one_of_a_thing_properly)
{
    static const char *const mails[] = {
        "HUNT 1",
        "DRILL 1\nHUNT 1",
        "PARTY A men 1 porters 1",
        "PARTY A men 1 boats 1",
        "PARTY A men 1 rounds 1",
        "PARTY A men 1 rounds 1 food 99",
        "PARTY A men 1\nFORAGE A 2",
        "TRADE 2",
        "ON war SEND 5",
        "BUILD tower 0 labourers 1",
        "PARTY A men 1 food 0 rounds 1\nFORAGE A 1\nROUTE A N camp",
    };
    int ones = 0;
    for (int i = 0; i < 3 * COUNT_OF(mails); i++) {
        Trial *trial = outpost_start(arena);
        Outpost *post = outpost_post(trial);
        post->man_count = 1 + i % 3;
        post->villagers = 0;
        post->stores.goods[GOOD_GIFTS] = 1;
        post->stores.goods[GOOD_BOATS] = 0;
        const char *note = trial_say(trial, 0, mails[i / 3]).note;
        regmatch_t found[2];
        if (note && matches("(^|[^0-9])1 (fit )?" PLURALS, note, found))
            fail_msg("%s", note);
        ones += note && matches(" 1 [a-z]", note, found);
    }
    assert_true(ones >= 15);
}

TEST(quiet_evenings_differ_from_game_to_game_and_none_is_told_twice)
{
    Strings games = {0};
    for (int game = 0; game < 3; game++) {
        Trial *trial = outpost_start(arena);
        trial->seed = string_format(arena, "quiet %d", game);
        Templates *templates = templates_open(arena, NULL);
        Text told = text_new(arena);
        Text weeks = text_new(arena);
        for (int week = 1; week <= 8; week++) {
            trial_load(trial, "evening/first", 1 + 7 * game);
            outpost_week(trial, "");
            const Json *evening = trial_event(trial, "evening", NO_SEAT);
            if (!evening)
                continue;
            const char *phrase = story_phrase(templates, arena, &trial->game, 0, evening);
            assert_lacks(told.data, phrase);
            text_add(&told, phrase);
            text_addf(&weeks, "%d ", week);
        }
        const char *opening = string_format(arena, "%.40s", told.data);
        assert_false(strings_hold(games, weeks.data));
        assert_false(strings_hold(games, opening));
        PUSH(arena, games, weeks.data);
        PUSH(arena, games, opening);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(the_report_opens_with_the_weightiest_thing_that_happened),
                     CASE(each_week_of_a_chronicle_has_a_headline_and_few_are_alike),
                     CASE(each_headline_is_for_an_event_that_the_diary_knows),
                     CASE(a_map_says_whose_it_is),
                     CASE(routine_days_fold_into_a_line_below_what_happened),
                     CASE(a_march_is_told_only_when_it_leads_to_something),
                     CASE(a_mission_is_offered_only_to_a_party_that_can_do_it),
                     CASE(the_post_is_not_offered_a_mission_that_it_cannot_fit_out),
                     CASE(no_template_puts_a_plural_after_a_number_that_may_be_one),
                     CASE(refusals_and_warnings_count_one_of_a_thing_properly),
                     CASE(quiet_evenings_differ_from_game_to_game_and_none_is_told_twice));
}
