/* Schedules, above all where the clocks change. */
#include "pbem/system/schedule.h"
#include "tests/unit/support/check.h"

typedef struct {
    const char *schedule;
    const char *zone;
    const char *now;
    const char *expected;
} Case;

static Schedule parsed(const char *text, const char *zone)
{
    Schedule schedule;
    Error error;
    assert_true(schedule_parse(text, zone, &schedule, &error));
    return schedule;
}

static void check_cases(Arena *arena, Moment (*find)(const Schedule *, Moment), const Case *cases,
                        int count)
{
    for (int i = 0; i < count; i++) {
        Schedule schedule = parsed(cases[i].schedule, cases[i].zone);
        Moment now = 0;
        Error error;
        assert_true(moment_parse(cases[i].now, "UTC", &now, &error));
        assert_string_equal(moment_iso(arena, find(&schedule, now)), cases[i].expected);
    }
}

TEST(a_schedule_has_one_standard_spelling)
{
    static const char *const spellings[][2] = {
        {"sun 18:00", "sun 18:00"},
        {" Thursday , MON 8:05 ", "mon,thu 08:05"},
        {"fri-mon 23:59", "mon,fri,sat,sun 23:59"},
        {"mon-sun 00:00", "daily 00:00"},
        {"Daily 07:00", "daily 07:00"},
        {"MANUAL", "manual"},
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        Schedule schedule = parsed(spellings[i][0], "UTC");
        assert_string_equal(schedule_text(arena, &schedule), spellings[i][1]);
    }
}

TEST(a_bad_schedule_is_told_which_part_is_wrong)
{
    static const char *const faults[][2] = {
        {"", "needs days"},
        {"18:00", "needs days"},
        {"sonday 18:00", "needs days"},
        {"mon, 18:00", "needs days"},
        {"sun", "needs a time"},
        {"sun 24:00", "needs a time"},
        {"sun 18:60", "needs a time"},
        {"sun 6pm", "needs a time"},
        {"sun 6:00 pm", "too much"},
        {"manual 18:00", "too much"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Schedule schedule;
        Error error;
        assert_false(schedule_parse(faults[i][0], "UTC", &schedule, &error));
        assert_int_equal(error.kind, ERROR_USAGE);
        assert_contains(error.message, faults[i][1]);
    }
}

TEST(the_next_moment_keeps_to_the_wall_clock)
{
    static const Case cases[] = {
        {"sun 18:00", "UTC", "2027-03-21 17:59:59", "2027-03-21T18:00:00Z"},
        {"sun 18:00", "UTC", "2027-03-21 18:00", "2027-03-28T18:00:00Z"},
        {"sun 18:00", "Europe/London", "2027-03-21 18:00", "2027-03-28T17:00:00Z"},
        {"sun 18:00", "Europe/London", "2027-10-24 17:00", "2027-10-31T18:00:00Z"},
        {"mon,thu 20:00", "America/New_York", "2027-03-12 01:00", "2027-03-16T00:00:00Z"},
        {"mon 00:30", "Pacific/Kiritimati", "2027-03-21 00:00", "2027-03-21T10:30:00Z"},
        {"sun 18:00", "Europe/London", "2050-07-01 00:00", "2050-07-03T17:00:00Z"},
    };
    check_cases(arena, schedule_next, cases, COUNT_OF(cases));
}

TEST(a_skipped_time_falls_later_and_a_repeated_one_once)
{
    static const Case cases[] = {
        {"daily 01:30", "Europe/London", "2027-03-27 12:00", "2027-03-28T01:30:00Z"},
        {"daily 01:30", "Europe/London", "2027-10-30 12:00", "2027-10-31T00:30:00Z"},
        {"daily 01:30", "Europe/London", "2027-10-31 00:30", "2027-11-01T01:30:00Z"},
        {"sun 02:30", "America/New_York", "2027-03-13 12:00", "2027-03-14T07:30:00Z"},
        /* Lord Howe's clocks jump half an hour; Samoa's once jumped a whole Friday. */
        {"sun 02:15", "Australia/Lord_Howe", "2027-10-01 00:00", "2027-10-02T15:45:00Z"},
        {"fri 18:00", "Pacific/Apia", "2011-12-30 12:00", "2011-12-31T04:00:00Z"},
    };
    check_cases(arena, schedule_next, cases, COUNT_OF(cases));
}

TEST(a_daily_schedule_falls_once_on_each_day_of_the_year)
{
    static const char *const zones[] = {"Europe/Dublin",   "America/Santiago",
                                        "America/Havana",  "Africa/Casablanca",
                                        "Pacific/Chatham", "Antarctica/Troll"};
    static const char *const times[] = {"daily 00:00", "daily 01:30", "daily 02:50", "daily 23:30"};
    for (int i = 0; i < COUNT_OF(zones) * COUNT_OF(times); i++) {
        Schedule schedule = parsed(times[i % COUNT_OF(times)], zones[i / COUNT_OF(times)]);
        Moment first = schedule_next(&schedule, 1736000000); /* early in January 2025 */
        Moment moment = first;
        for (int day = 0; day < 365; day++) {
            Moment next = schedule_next(&schedule, moment);
            assert_in_range(next - moment, 22 * HOUR, 26 * HOUR);
            moment = next;
        }
        assert_int_equal(moment - first, 365 * DAY);
    }
}

TEST(a_deadline_is_at_least_half_a_gap_away)
{
    static const Case cases[] = {
        {"sun 18:00", "UTC", "2027-03-21 18:00", "2027-03-28T18:00:00Z"},
        {"sun 18:00", "UTC", "2027-03-25 06:00", "2027-03-28T18:00:00Z"},
        {"sun 18:00", "UTC", "2027-03-25 06:01", "2027-04-04T18:00:00Z"},
        {"mon,tue 12:00", "UTC", "2027-03-22 12:05", "2027-03-23T12:00:00Z"},
        {"daily 07:00", "UTC", "2027-03-22 20:00", "2027-03-24T07:00:00Z"},
    };
    check_cases(arena, schedule_deadline, cases, COUNT_OF(cases));
}

TEST(a_manual_game_has_no_deadline)
{
    Schedule schedule = parsed("manual", "UTC");
    assert_int_equal(schedule_next(&schedule, 1736000000), 0);
    assert_int_equal(schedule_deadline(&schedule, 1736000000), 0);
}

int main(void)
{
    return RUN_TESTS(CASE(a_schedule_has_one_standard_spelling),
                     CASE(a_bad_schedule_is_told_which_part_is_wrong),
                     CASE(the_next_moment_keeps_to_the_wall_clock),
                     CASE(a_skipped_time_falls_later_and_a_repeated_one_once),
                     CASE(a_daily_schedule_falls_once_on_each_day_of_the_year),
                     CASE(a_deadline_is_at_least_half_a_gap_away),
                     CASE(a_manual_game_has_no_deadline));
}
