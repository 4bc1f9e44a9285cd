/* Dates as people type them. The lines are model-labelled. */
#include <string.h>

#include "pbem/system/dates.h"
#include "pbem/system/holidays.h"
#include "tests/unit/support/check.h"

/* Its first and last days, or the refusal. In Tokyo it is early on Monday 4 January 2027. */
static const char *read_span(Arena *arena, const char *text)
{
    static const char zone[] = "Asia/Tokyo";
    Moment now = 0;
    DateSpan span;
    Error error;
    assert_true(moment_parse("2027-01-03T20:00Z", "UTC", &now, &error));
    if (!date_span_parse(text, zone, now, &span, &error))
        return string_copy(arena, error.message);
    return string_format(arena, "%s %s", day_iso(arena, day_of(zone, span.begins)),
                         day_iso(arena, day_of(zone, span.ends - 1)));
}

TEST(a_date_is_read_in_any_usual_spelling)
{
    static const char *const spellings[] = {
        "2027-05-17",
        "2027/5/17",
        "17 May",
        "17th May",
        "the 17th of May",
        "17 may 2027",
        "17May",
        "17. May",
        "May 17",
        "May 17 2027",
        "May 17th, 2027",
        "May the 17th",
        "17/5",
        "5/17",
        "17/5/27",
        "05/17/2027",
        "17.5.2027",
        "17.5.",
        "17-05-2027",
        "Mon 17 May",
        "Monday, May 17",
        "Monday the 17th of May",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++)
        assert_string_equal(read_span(arena, string_format(arena, "until %s", spellings[i])),
                            "2027-01-04 2027-05-17");
}

TEST(each_span_has_its_days)
{
    static const char *const spans[][2] = {
        {"till tomorrow", "2027-01-04 2027-01-05"},
        {"until Monday", "2027-01-04 2027-01-11"},
        {"until next Thurs", "2027-01-04 2027-01-07"},
        {"until the 3rd", "2027-01-04 2027-02-03"},
        {"until the end of February", "2027-01-04 2027-02-28"},
        {"until 3.5.2027", "2027-01-04 2027-05-03"},
        {"until 2 January 2028", "2027-01-04 2028-01-02"},
        {"for two weeks", "2027-01-04 2027-01-17"},
        {"10 days", "2027-01-04 2027-01-13"},
        {"from Friday to Monday", "2027-01-08 2027-01-11"},
        {"from 3 to 17 May", "2027-05-03 2027-05-17"},
        {"3-17 May", "2027-05-03 2027-05-17"},
        {"May 3-17", "2027-05-03 2027-05-17"},
        {"between 28 Sept and 2 Oct", "2027-09-28 2027-10-02"},
        {"from 28 December until 9 January", "2027-01-04 2027-01-09"},
        {"FROM 2027-05-03 UNTIL 2027-05-17", "2027-05-03 2027-05-17"},
        {"from 3 May for a fortnight", "2027-05-03 2027-05-16"},
        {"on 14 Feb", "2027-02-14 2027-02-14"},
    };
    for (int i = 0; i < COUNT_OF(spans); i++)
        assert_string_equal(read_span(arena, spans[i][0]), spans[i][1]);
}

TEST(a_doubtful_date_is_refused_with_its_cause)
{
    static const char *const refusals[][2] = {
        {"until 3/5", "two ways"},
        {"until Tuesday 17 May", "is a Monday"},
        {"until 30 February", "not in the calendar"},
        {"until 2 January", "past"},
        {"until 2026-05-17", "past"},
        {"from 17 May to 3 May", "out of order"},
        {"from 2027-05-17 to 2027-05-03", "out of order"},
        {"from 17 to 3 May 2026", "past"},
        {"until May", "expected dates"},
        {"from 3 May", "expected dates"},
        {"2", "expected dates"},
        {"2 turns", "expected dates"},
        {"", "expected dates"},
    };
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const char *said = read_span(arena, refusals[i][0]);
        if (!strstr(said, refusals[i][1]))
            fail_msg("%s: %s", refusals[i][0], said);
    }
}

int main(void)
{
    return RUN_TESTS(CASE(a_date_is_read_in_any_usual_spelling), CASE(each_span_has_its_days),
                     CASE(a_doubtful_date_is_refused_with_its_cause));
}
