/* The arc, successors and refounding, the dispatch, and whole campaigns. */
#include "base/json_text.h"
#include "engine/core/options.h"
#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/post/work.h"
#include "engine/ubonga/score.h"
#include "tests/unit/ubonga/campaign/bench.h"

static void keep_fed(const Trial *trial)
{
    for (int seat = 0; seat < trial->game.seats; seat++)
        bench_post(trial, seat)->stores = (Stores){.goods = {2000, 2000, 10, 5, 2}};
}

TEST(five_warnings_come_and_each_post_is_assaulted_twice_with_weeks_of_notice)
{
    Trial *trial = bench_start(arena, 3);
    int warnings = 0;
    int assaults[3] = {0};
    int foretold[3] = {0};
    while (!trial->game.over) {
        int week = trial->game.turn;
        keep_fed(trial);
        outpost_decide_fights(trial, true);
        bench_week(trial);
        warnings += !!trial_event(trial, string_format(arena, "warning_%d", warnings + 1), NO_SEAT);
        assert_in_range(outpost_count_events(trial, "siege_begins"), 0, 1);
        for (int seat = 0; seat < 3; seat++) {
            foretold[seat] = trial_event(trial, "siege_foretold", seat) ? week : foretold[seat];
            if (!trial_event(trial, "siege_begins", seat))
                continue;
            assert_true(foretold[seat] && week >= foretold[seat] + 3);
            assert_int_equal(week > 21, assaults[seat]++);
        }
    }
    assert_int_equal(warnings, 5);
    assert_int_equal(assaults[0] + assaults[1] + assaults[2], 6);
}

TEST(regard_and_customs_thin_the_assault)
{
    Trial *trial = bench_start(arena, 1);
    Outpost *post = bench_post(trial, 0);
    int strength = arc_strength(&trial->game, post, 24);
    regard_change(post, CIRCLE_MBEECHI, 2);
    regard_change(post, CIRCLE_DINKO, -1);
    post->affairs.customs[CUSTOM_GUN] = true;
    assert_int_equal(arc_strength(&trial->game, post, 24), strength - 2 * 3 + 2 - 12);
}

TEST(a_fallen_post_is_refounded_at_a_cost_and_its_neighbours_suffer)
{
    Trial *trial = bench_start(arena, 2);
    bench_post(trial, 0)->affairs.siege_week = 1;
    bench_post(trial, 0)->progress[DETAIL_STOCKADE] = work_table[DETAIL_STOCKADE].needed;
    outpost_decide_fights(trial, false);
    trial_resolve(trial);
    const Outpost *post = bench_post(trial, 0);
    assert_int_equal(ubonga_score(post).points[SCORE_FALLS], -30);
    assert_false(work_is_built(post, DETAIL_STOCKADE));
    assert_false(game_standings(arena, &trial->game)[0].out);
    assert_true(bench_post(trial, 1)->affairs.slavers > FIRST_SLAVERS + SLAVERS_FOR_A_RIVER);
    trial_order(trial, 0, "ANSWER coast");
    int soldiers = roster_count(post, EVERYWHERE).soldiers;
    outpost_calm(trial);
    bench_week(trial);
    assert_true(roster_count(bench_post(trial, 0), EVERYWHERE).soldiers > soldiers);
}

TEST(a_dismissed_commander_has_a_successor_at_a_cost)
{
    Trial *trial = bench_start(arena, 1);
    regard_change(bench_post(trial, 0), CIRCLE_GOVERNOR, RECALLED_AT + 1);
    regard_change(bench_post(trial, 0), CIRCLE_DINKO, 3);
    bench_put(trial, "arrival");
    trial_order(trial, 0, "ANSWER chiefs");
    trial_resolve(trial);
    assert_contains(bench_report(trial, 0),
                    "Lt Melville is dismissed. You go on as his successor, Lt Ashdown");
    assert_int_equal(ubonga_score(bench_post(trial, 0)).points[SCORE_SUCCESSIONS], -25);
    assert_int_equal(regard_of(bench_post(trial, 0), CIRCLE_GOVERNOR), 0);
    assert_int_equal(regard_of(bench_post(trial, 0), CIRCLE_DINKO), (3 + 1) / 2);
    assert_string_equal(bench_post(trial, 0)->affairs.matter.dilemma->key, "successor");
}

TEST(a_commander_who_dies_alone_in_the_field_has_a_successor_at_the_post)
{
    Trial *trial = bench_start(arena, 1);
    trial_order(trial, 0, "PARTY Solo men 1 food 6 leader Melville\nROUTE Solo N home");
    trial_load(trial, "*/day2/*/inhabitants", 1);
    outpost_decide_fights(trial, false);
    trial_load(trial, "*/wound", 6);
    bench_week(trial);
    const Outpost *post = bench_post(trial, 0);
    assert_int_equal(post->affairs.successions, 1);
    assert_int_equal(post->party_count, 0);
    assert_int_equal(roster_count(post, AT_POST).fit[RANK_LIEUTENANT], 1);
}

TEST(the_dispatch_tells_what_was_done_and_nothing_else)
{
    Trial *trial = bench_start(arena, 1);
    bench_answer(trial, "envoy", "expel");
    bench_answer(trial, "claimant", "surrender");
    while (!trial->game.over) {
        keep_fed(trial);
        bench_post(trial, 0)->affairs.regard[CIRCLE_MBEECHI] = FRIEND_FROM;
        outpost_decide_fights(trial, true);
        bench_week(trial);
    }
    const char *report = bench_report(trial, 0);
    assert_contains(report, "The flag was never lowered. The garrison beat off 2 assaults");
    assert_contains(report, "In week 1 he threw the Jemadar's bribe in the river.");
    assert_contains(report, "In week 2 he handed free people back");
    assert_contains(report, "He is well thought of by the Mbeechi.");
    assert_lacks(report, "rubber");
}

/* Each day's holding is the day before's, plus what came in, less what went out. */
static void check_accounts(const Trial *trial, int held[][GOOD_COUNT + 1])
{
    JSON_EACH (event, trial->turn.events) {
        if (!string_equal(json_get_string(event, "type", ""), "accounts"))
            continue;
        int *own = held[json_get_int(event, "seat", 0) - 1];
        for (int i = 0; i <= GOOD_COUNT; i++) {
            const Json *account = json_get(event, i == GOOD_COUNT ? "men" : ubonga_goods[i]);
            own[i] += json_get_int(account, "in", -1) - json_get_int(account, "out", -1);
            assert_int_equal(json_get_int(account, "held", -1), own[i]);
        }
    }
}

static void play_campaign(int number, Templates *templates)
{
    static const char *const bots[] = {"sensible", "random", "idle"};
    Arena *arena = arena_new();
    int seats = 1 + number % 3;
    Trial *trials[2];
    int held[3][GOOD_COUNT + 1];
    for (int i = 0; i < 2; i++) {
        trials[i] = trial_start(arena, &ubonga_rules, seats, "campaign=yes events=4");
        trials[i]->seed = string_format(arena, "river %d", number);
    }
    for (int seat = 0; seat < seats; seat++)
        for (int i = 0; i <= GOOD_COUNT; i++)
            held[seat][i] = i == GOOD_COUNT ? 44 : bench_post(trials[0], seat)->stores.goods[i];
    while (!trials[0]->game.over) {
        for (int i = 0; i < 2; i++) {
            for (int seat = 0; seat < seats; seat++)
                trial_bot(trials[i], seat, bots[(seat + number / 3) % 3]);
            trial_resolve(trials[i]);
        }
        trial_reload(trials[1]);
        assert_null(json_difference(arena, trials[1]->turn.events, trials[0]->turn.events));
        check_accounts(trials[0], held);
        if (templates)
            proofread_turn(trials[0], templates, 0);
    }
    assert_int_equal(trials[0]->game.turn, 24);
    arena_free(arena);
}

TEST(whole_campaigns_balance_reload_and_read_well_with_every_bot)
{
    Templates *templates = templates_open(arena, NULL);
    for (int number = 0; number < 6; number++)
        play_campaign(number, number == 1 ? templates : NULL);
}

TEST(a_forged_matter_is_refused)
{
    static const char *const keys[] = {"nonesuch", "volleys"};
    Trial *trial = trial_start(arena, &ubonga_rules, 1, "campaign=yes");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Error error;
        Json *state = game_save(arena, &trial->game);
        Json *affairs = json_get(json_first(json_get(state, "posts")), "affairs");
        json_put_string(json_get(affairs, "matter"), "dilemma", keys[i]);
        Game game = trial->game;
        assert_false(game_load(arena, &game, state, &error));
        assert_contains(error.message, i ? "must have answers" : "one of the campaign's");
    }
}

TEST(without_the_option_there_is_no_campaign)
{
    Error error;
    const char *setting = "campaign=yes";
    assert_null(options_read(arena, &ubonga_rules, 1, &setting, 1, &error));
    Trial *trial = outpost_start(arena);
    assert_int_not_equal(trial_say(trial, 0, "ANSWER parade").kind, LINE_ORDER);
    assert_lacks(json_canonical(arena, game_save(arena, &trial->game)), "affairs");
}

TEST(an_order_for_a_mission_that_the_weeks_answer_has_ended_fails)
{
    Trial *trial = bench_start(arena, 1);
    outpost_force(trial, 25);
    bench_week(trial);
    Party *party =
        muster_party(bench_post(trial, 0), "Solo", &(Outfit){.men = 1, .leader = RANK_LIEUTENANT});
    party->square = (Square){16, 10};
    party->mission = 1;

    /* He is dismissed on day 1, which leaves his charge with nobody. */
    regard_change(bench_post(trial, 0), CIRCLE_GOVERNOR, RECALLED_AT + 1);
    bench_put(trial, "arrival");
    trial_order(trial, 0, "ANSWER chiefs\nMISSION 1 Solo");
    bench_week(trial);
    assert_int_equal(bench_post(trial, 0)->missions_lost, 1);
    assert_string_equal(json_get_string(outpost_event(trial, "order_fails"), "why", ""),
                        "mission 1 is over");
    assert_int_equal(outpost_count_events(trial, "party_lost"), 1);
}

int main(void)
{
    return RUN_TESTS(CASE(five_warnings_come_and_each_post_is_assaulted_twice_with_weeks_of_notice),
                     CASE(regard_and_customs_thin_the_assault),
                     CASE(a_fallen_post_is_refounded_at_a_cost_and_its_neighbours_suffer),
                     CASE(a_dismissed_commander_has_a_successor_at_a_cost),
                     CASE(a_commander_who_dies_alone_in_the_field_has_a_successor_at_the_post),
                     CASE(the_dispatch_tells_what_was_done_and_nothing_else),
                     CASE(whole_campaigns_balance_reload_and_read_well_with_every_bot),
                     CASE(a_forged_matter_is_refused),
                     CASE(without_the_option_there_is_no_campaign),
                     CASE(an_order_for_a_mission_that_the_weeks_answer_has_ended_fails));
}
