/* The host's own words as people say them. The lines are model-labelled. */
#include "engine/core/speech/phrases.h"
#include "pbem/system/asks.h"
#include "tests/unit/support/check.h"

static bool is_game(void *context, const char *word)
{
    (void)context;
    return phrases_hold("caves, my-game, west", word);
}

/* The line as its service will read it, or "". */
static const char *obeyed_as(Arena *arena, const char *typed)
{
    Ask ask = ask_of(&(Petitioner){arena, ANY_ASKER, is_game, NULL}, typed);
    return ask.keyword && ask.tone == TONE_PLAIN ? ask.line : "";
}

TEST(each_line_is_restated)
{
    static const char *const lines[][2] = {
        {"I'm ready", "READY"},
        {"Ready now, thanks!", "READY"},
        {"OK, we are ready to go", "READY"},
        {"that's me done, ready", "READY"},
        {"I propose we end the game", "PROPOSE END"},
        {"I'm all set", "READY"},
        {"Please wait", "WAIT"},
        {"I'm not ready yet", "WAIT"},
        {"cancel ready", "WAIT"},
        {"status please", "STATUS"},
        {"show me the status of caves", "STATUS caves"},
        {"STATUS west", "STATUS west"},
        {"Please send me the report for turn three", "REPORT 3"},
        {"resend my last report", "REPORT"},
        {"report please", "REPORT"},
        {"show my orders", "ORDERS"},
        {"odds please", "ODDS"},
        {"help please", "HELP"},
        {"Please list the games", "GAMES"},
        {"send me the rules of caves", "RULES caves"},
        {"I'd like to see the rules for my-game", "RULES my-game"},
        {"I'd like to join caves as Big Bear, thanks", "JOIN caves Big Bear"},
        {"join caves as Will", "JOIN caves Will"},
        {"Please join caves, call me Björn", "JOIN caves Björn"},
        {"join the game caves Bear please", "JOIN caves Bear"},
        {"JOIN caves The Bear", "JOIN caves The Bear"},
        {"JOIN caves Two Rivers", "JOIN caves Two Rivers"},
        {"I want to watch caves", "WATCH caves"},
        {"stop watching caves", "UNWATCH caves"},
        {"I'll be away for two turns", "AWAY 2"},
        {"away for the next 3 turns", "AWAY 3"},
        {"away one turn", "AWAY 1"},
        {"I'm away for 2 weeks", "AWAY for 2 weeks"},
        {"Sorry, we'll be on holiday 3–17 May.", "AWAY 3-17 May"},
        {"I’m back!", "BACK"},
        {"new address: den@example.org <mailto:den@example.org>", "ADDRESS den@example.org"},
        {"Please unsubscribe me", "UNSUBSCRIBE"},
        {"My time zone is America/New_York", "TIMEZONE America/New_York"},
        {"set my timezone to Europe/London please", "TIMEZONE Europe/London"},
        {"I resign", "RESIGN"},
        {"I would like to leave the game", "RESIGN"},
        {"confirm please", "CONFIRM"},
        {"Yes, I confirm", "CONFIRM"},
        {"please confirm always", "CONFIRM always"},
        {"Please pause caves", "PAUSE caves"},
        {"unpause the game caves", "RESUME caves"},
        {"extend the deadline of caves by two days", "EXTEND caves 2 days"},
        {"please extend caves 12h", "EXTEND caves 12 h"},
        {"resolve turn 3 of caves now", "RESOLVE caves 3"},
    };
    int faults = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *line = obeyed_as(arena, lines[i][0]);
        if (!string_equal(line, lines[i][1]))
            print_error("%s: \"%s\"\n", lines[i][0], line);
        faults += !string_equal(line, lines[i][1]);
    }
    assert_int_equal(faults, 0);
}

TEST(chat_asks_for_nothing)
{
    static const char *const lines[] = {
        "Are you ready",
        "I'm ready?",
        "I'm ready if Bear is",
        "I was ready",
        "Get ready!",
        "I will be ready tomorrow",
        "Bear is ready",
        "I can't wait",
        "Thanks for the help",
        "That helps",
        "Good game",
        "the report",
        "I will not resign",
        "Should I resign",
        "I watch football",
        "I'd like to join you",
        "I was away 2 turns",
        "I'm away until I mend",
        "Don't pause caves",
        "I never resign",
        "Waiting",
        "Almost ready",
        "I don't confirm",
        "> I'm ready",
        "I'd like to join caves with Bear",
    };
    int faults = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (*obeyed_as(arena, lines[i]))
            print_error("%s: %s\n", lines[i], obeyed_as(arena, lines[i]));
        faults += *obeyed_as(arena, lines[i]) != '\0';
    }
    assert_int_equal(faults, 0);
}

TEST(a_request_that_is_hedged_is_known_but_not_obeyed)
{
    static const char *const lines[][2] = {
        {"ready when you are", "READY"},       {"I'm ready whenever you are", "READY"},
        {"OK, ready if Bear is too", "READY"}, {"I'll be ready", "READY"},
        {"we need to be all set", "READY"},    {"I'll be away for turn 3", "AWAY <turns>"},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Ask ask = ask_of(&(Petitioner){arena, ANY_ASKER, is_game, NULL}, lines[i][0]);
        if (!ask.keyword || ask.tone == TONE_PLAIN)
            fail_msg("%s is %s", lines[i][0], ask.keyword ? "obeyed" : "passed over");
        assert_string_equal(ask.line, lines[i][1]);
    }
}

TEST(assent_is_told_from_other_answers)
{
    static const char *const yes[] = {"Yes please",      "yes",         "OK!",
                                      "Sure, go ahead.", "Count me in", "Yes, that was me, thanks",
                                      "I'd love to!"};
    static const char *const other[] = {
        "No thanks", "Yes?",  "Yes but not this week", "Thanks", "yes if Bear plays",
        "Not ok",    "please"};
    const char *name = NULL;
    for (int i = 0; i < COUNT_OF(yes); i++)
        assert_true(ask_is_assent(arena, yes[i], &name) && !*name);
    for (int i = 0; i < COUNT_OF(other); i++)
        assert_false(ask_is_assent(arena, other[i], &name));
    assert_true(ask_is_assent(arena, "Yes please, call me Big Bear. Thanks", &name));
    assert_string_equal(name, "Big Bear");
}

int main(void)
{
    return RUN_TESTS(CASE(each_line_is_restated), CASE(chat_asks_for_nothing),
                     CASE(a_request_that_is_hedged_is_known_but_not_obeyed),
                     CASE(assent_is_told_from_other_answers));
}
