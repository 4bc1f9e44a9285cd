/* Moments, zones and durations. The figures for moments are from GNU date. */
#include <stdlib.h>

#include "pbem/system/clock.h"
#include "pbem/system/zone.h"
#include "tests/unit/support/check.h"

static const Moment sunday = 1806253200; /* 2027-03-28T17:00:00Z, the first day of summer time */

TEST(a_moment_is_read_in_each_spelling)
{
    static const char *const spellings[] = {
        "2027-03-28T17:00:00Z",      "2027-03-28t17:00z",           "20270328T170000Z",
        "2027-03-28T18:00:00+01:00", "2027-03-28 11:30:00 -0530",   "2027-03-28T19:00+02",
        "2027-03-28 17:00 UTC",      "2027-03-28T17:00:00.999999Z", " 2027-03-28  18:00\n",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Moment moment = 0;
        Error error;
        assert_true(moment_parse(spellings[i], "Europe/London", &moment, &error));
        assert_int_equal(moment, sunday);
    }
}

TEST(dates_round_trip_through_leap_years)
{
    for (Moment moment = 0; moment < 4200000000; moment += 29 * DAY + 3671) {
        Moment read = 0;
        Error error;
        assert_true(moment_parse(moment_iso(arena, moment), "Asia/Tokyo", &read, &error));
        assert_int_equal(read, moment);
    }
}

TEST(what_is_no_moment_is_refused)
{
    static const char *const texts[] = {
        "",
        "tomorrow",
        "2027-02-29 12:00",
        "2100-02-29 12:00",
        "2027-13-01 12:00",
        "2027-03-00 12:00",
        "2027-01-99 12:00",
        "2027-00-01 12:00",
        "2027-03-28 24:00",
        "2027-03-28 18:60",
        "2027-03-28 18:00:",
        "2027-03-28 18",
        "2027-03-28 18:00 pm",
        "2027-03-28T18:00+1",
        "28/03/2027 18:00",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Moment moment = 0;
        Error error;
        assert_false(moment_parse(texts[i], "UTC", &moment, &error));
        assert_int_equal(error.kind, ERROR_USAGE);
        assert_contains(error.message, "2027-03-28 18:00 or");
    }
}

TEST(moments_are_written_the_same_in_any_process_zone)
{
    setenv("TZ", "right/Pacific/Chatham", 1);
    assert_string_equal(moment_iso(arena, sunday), "2027-03-28T17:00:00Z");
    assert_string_equal(moment_mail(arena, sunday), "Sun, 28 Mar 2027 17:00:00 +0000");
    assert_string_equal(moment_words(arena, sunday, "UTC"), "Sunday 28 March 2027, 17:00 UTC");
    assert_string_equal(moment_words(arena, sunday, "Europe/London"),
                        "Sunday 28 March 2027, 18:00 BST");
    assert_string_equal(moment_words(arena, sunday, "Asia/Kathmandu"),
                        "Sunday 28 March 2027, 22:45 UTC+0545");
    assert_string_equal(getenv("TZ"), "right/Pacific/Chatham");
    unsetenv("TZ");
}

TEST(pbem_now_replaces_the_clock)
{
    Moment now = 0;
    Error error;
    setenv("PBEM_NOW", "2027-03-28T17:00:00", 1);
    assert_true(clock_now(&now, &error));
    assert_int_equal(now, sunday);

    setenv("PBEM_NOW", "soon", 1);
    assert_false(clock_now(&now, &error));
    assert_contains(error.message, "PBEM_NOW: \"soon\"");

    unsetenv("PBEM_NOW");
    Moment before = clock_real();
    assert_true(clock_now(&now, &error));
    assert_in_range(now, before, clock_real());
}

TEST(a_zone_is_found_in_any_letter_case)
{
    Error error;
    assert_string_equal(zone_find(arena, "utc", &error), "UTC");
    assert_string_equal(zone_find(arena, "Europe/London", &error), "Europe/London");
    assert_string_equal(zone_find(arena, " america/new york ", &error), "America/New_York");
    assert_string_equal(zone_find(arena, "AMERICA/ARGENTINA/SALTA", &error),
                        "America/Argentina/Salta");
}

TEST(an_unknown_zone_is_refused_with_a_mend)
{
    static const struct {
        const char *name;
        const char *mend;
    } cases[] = {
        {"Europe/Londn", "did you mean Europe/London?"},
        {"tokyo", "did you mean Asia/Tokyo?"},
        {"GMT+2", "such as"},
        {"Europe", "such as"},
        {"", "such as"},
        {"localtime", "such as"},
        {"zone.tab", "such as"},
        {"Europe/../UTC", "no time zone"},
        {"right/UTC", "no time zone"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(zone_find(arena, cases[i].name, &error));
        assert_int_equal(error.kind, ERROR_USAGE);
        assert_contains(error.message, cases[i].mend);
    }
}

TEST(durations_are_read_and_worded)
{
    static const struct {
        const char *text;
        int seconds;
        const char *words;
    } cases[] = {
        {"0", 0, "0 minutes"},
        {"1 min", MINUTE, "1 minute"},
        {"60m", HOUR, "1 hour"},
        {"90m", 90 * MINUTE, "90 minutes"},
        {"12H", 12 * HOUR, "12 hours"},
        {"23h 45m", DAY - 15 * MINUTE, "1 day"},
        {"1d6h", 30 * HOUR, "1 day 6 hours"},
        {" 3 days ", 3 * DAY, "3 days"},
        {"1w", WEEK, "7 days"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int seconds = -1;
        Error error;
        assert_true(duration_parse(cases[i].text, &seconds, &error));
        assert_int_equal(seconds, cases[i].seconds);
        assert_string_equal(duration_words(arena, seconds), cases[i].words);
    }
}

TEST(what_is_no_duration_is_refused)
{
    static const char *const texts[] = {"",     "3",       "d",          "-1d",
                                        "1.5h", "1 month", "999999999w", "99999999999d"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        int seconds = 0;
        Error error;
        assert_false(duration_parse(texts[i], &seconds, &error));
        assert_int_equal(error.kind, ERROR_USAGE);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(a_moment_is_read_in_each_spelling),
                     CASE(dates_round_trip_through_leap_years), CASE(what_is_no_moment_is_refused),
                     CASE(moments_are_written_the_same_in_any_process_zone),
                     CASE(pbem_now_replaces_the_clock), CASE(a_zone_is_found_in_any_letter_case),
                     CASE(an_unknown_zone_is_refused_with_a_mend),
                     CASE(durations_are_read_and_worded), CASE(what_is_no_duration_is_refused));
}
