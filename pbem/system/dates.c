/* Each date is read as a pattern with blanks, and then the calendar is searched for it. */
#include "pbem/system/dates.h"

#include "base/ascii.h"
#include "pbem/system/holidays.h"
#include "pbem/system/scan.h"
#include "pbem/system/zone.h"

enum {
    MONTHS = 12,
    LAST_DAY = -1,
    CENTURY = 2000,
    FIRST_OF_FOUR_DIGITS = 1000,
    SEARCHED_DAYS = 2 * 366
};

/* Further off than this, a date without a year is more likely a slip for one just past. */
enum { FURTHEST_GUESS = 300 };

/* Nought is a blank. */
typedef struct {
    int year;
    int month;
    int day;
    int weekday;       /* Sunday is 1 */
    int nth_from_now;  /* today is 1 */
    bool is_ambiguous; /* as 3/5 is */
} DatePattern;

typedef struct {
    DatePattern first;
    DatePattern last;
    bool has_first;
    int days; /* in place of `last` */
} SpanPattern;

/* The place, from 1, of the word that is next; or 0. With `fewest` it may be cut short. */
static int scan_choice(const char **at, const char *const *words, int count, int fewest)
{
    for (int i = 0; i < count; i++) {
        const char *after = *at;
        if (scan_word(&after, words[i], fewest ? fewest : 1) &&
            (fewest || !words[i][after - *at])) {
            scan_char(&after, ".");
            scan_char(&after, ",");
            scan_spaces(&after);
            *at = after;
            return i + 1;
        }
    }
    return 0;
}

#define SCAN_ANY(at, ...)                                                                          \
    scan_choice(at, (const char *const[]){__VA_ARGS__},                                            \
                COUNT_OF(((const char *const[]){__VA_ARGS__})), 0)

static bool scan_month(const char **at, DatePattern *date)
{
    for (int month = 1; month <= MONTHS && !date->month; month++) {
        const char *name = month_name(month);
        date->month = scan_choice(at, &name, 1, 3) ? month : 0;
    }
    return date->month != 0;
}

/* 17, 17th or 17. */
static bool scan_day(const char **at, DatePattern *date)
{
    const char *after = *at;
    int day = 0;
    if (!scan_number(&after, 1, 2, &day) || is_digit(*after) || day == 0)
        return false;
    if (!SCAN_ANY(&after, "st", "nd", "rd", "th"))
        scan_char(&after, ".,");
    scan_spaces(&after);
    date->day = day;
    *at = after;
    return true;
}

/* 2027-05-17, 17.5.2027, 17/5/27, 5/17 and 17-05-2027. Only with dots is the day surely first. */
static bool scan_figures(const char **at, DatePattern *date)
{
    const char *after = *at;
    int parts[3] = {0};
    if (!scan_number(&after, 1, 4, &parts[0]))
        return false;
    const char mark[] = {*after, '\0'};
    int count = 1;
    while (count < 3 && scan_char(&after, mark) && scan_number(&after, 1, 4, &parts[count]))
        count++;
    bool year_first = parts[0] >= FIRST_OF_FOUR_DIGITS;
    if (!(*mark == '-' || *mark == '/' || *mark == '.') || !parts[0] || !parts[1] ||
        count < (*mark == '-' || year_first ? 3 : 2))
        return false;

    bool month_first = !year_first && *mark != '.' && parts[1] > MONTHS;
    date->year = year_first ? parts[0] : parts[2] + (count == 3 && parts[2] < 100 ? CENTURY : 0);
    date->month = month_first ? parts[0] : parts[1];
    date->day = year_first ? parts[2] : parts[month_first];
    date->is_ambiguous = !year_first && *mark != '.' && parts[0] != parts[1] &&
                         parts[0] <= MONTHS && parts[1] <= MONTHS;
    scan_spaces(&after);
    *at = after;
    return date->day != 0;
}

static bool scan_pattern(const char **at, DatePattern *date)
{
    date->nth_from_now = SCAN_ANY(at, "today", "tomorrow");
    if (date->nth_from_now)
        return true;
    SCAN_ANY(at, "next", "this");
    date->weekday = scan_choice(at, weekday_names, DAYS_IN_WEEK, 3);
    SCAN_ANY(at, "the");
    if (scan_figures(at, date))
        return true;
    if (SCAN_ANY(at, "end")) {
        SCAN_ANY(at, "of");
        date->day = LAST_DAY;
        if (!scan_month(at, date))
            return false;
    } else if (scan_month(at, date)) {
        SCAN_ANY(at, "the");
        if (!scan_day(at, date))
            return false;
    } else if (scan_day(at, date)) {
        SCAN_ANY(at, "of");
        scan_month(at, date);
    }
    if (date->month && scan_number(at, 4, 4, &date->year))
        scan_spaces(at);
    return date->day || date->weekday;
}

/* "2 weeks", "ten days", "a fortnight". */
static bool scan_length(const char **at, int *days)
{
    static const int units[] = {0, 1, 1, 7, 7, 14};
    const char *after = *at;
    SCAN_ANY(&after, "for");
    int count = SCAN_ANY(&after, "one", "two", "three", "four", "five", "six", "seven", "eight",
                         "nine", "ten");
    if (!count && !scan_number(&after, 1, 3, &count))
        count = SCAN_ANY(&after, "a");
    scan_spaces(&after);
    *days = count * units[SCAN_ANY(&after, "day", "days", "week", "weeks", "fortnight")];
    *at = *days ? after : *at;
    return *days != 0;
}

static bool scan_until(const char **at)
{
    if (!scan_char(at, "-"))
        return SCAN_ANY(at, "until", "untill", "till", "til", "to", "through", "thru", "and");
    scan_spaces(at);
    return true;
}

static bool scan_span(const char *at, SpanPattern *span)
{
    scan_spaces(&at);
    if (scan_length(&at, &span->days))
        return scan_end(&at);
    if (scan_until(&at))
        return scan_pattern(&at, &span->last) && scan_end(&at);

    bool is_open = SCAN_ANY(&at, "from", "between", "starting");
    SCAN_ANY(&at, "on");
    span->has_first = true;
    if (!scan_pattern(&at, &span->first))
        return false;
    if (scan_end(&at)) {
        /* A bare number is a number of turns. */
        span->days = 1;
        return !is_open && (span->first.month || !span->first.day || span->first.weekday);
    }
    return (scan_length(&at, &span->days) || (scan_until(&at) && scan_pattern(&at, &span->last))) &&
           scan_end(&at);
}

bool date_span_is(const char *text)
{
    return scan_span(text, &(SpanPattern){0});
}

/* Days are counted from 1970, on the wall clock. */
static struct tm calendar_of(int64_t day)
{
    struct tm at = {0};
    gmtime_r(&(time_t){(time_t)(day * DAY)}, &at);
    return at;
}

static bool falls_on(const DatePattern *date, int64_t day, int64_t today)
{
    if (date->nth_from_now)
        return day == today + date->nth_from_now - 1;
    bool ends_a_month = calendar_of(day + 1).tm_mday == 1;
    struct tm at = calendar_of(day);
    return (!date->year || date->year == at.tm_year + 1900) &&
           (!date->month || date->month == at.tm_mon + 1) &&
           (date->day == LAST_DAY ? ends_a_month : !date->day || date->day == at.tm_mday) &&
           (date->day || date->weekday == at.tm_wday + 1);
}

/* Moves `*day`, a `step` at a time, to the date. */
static bool seek(const DatePattern *date, int64_t today, int step, int64_t *day, Error *error)
{
    if (date->is_ambiguous)
        return FAIL(error, ERROR_USAGE,
                    "%d/%d can be read in two ways; name the month, as in 17 May", date->day,
                    date->month);
    int left = date->year ? SEARCHED_DAYS : FURTHEST_GUESS;
    for (; left >= 0 && !falls_on(date, *day, today); left--)
        *day += step;
    if (left < 0)
        return FAIL(error, ERROR_USAGE,
                    "a date is past, out of order, far off or not in the calendar; write one like "
                    "17 May, with its year if it is more than nine months away");
    struct tm at = calendar_of(*day);
    if (date->weekday && date->weekday != at.tm_wday + 1)
        return FAIL(error, ERROR_USAGE, "%d %s %d is a %s, not a %s", at.tm_mday,
                    month_name(at.tm_mon + 1), at.tm_year + 1900, weekday_names[at.tm_wday],
                    weekday_names[date->weekday - 1]);
    return true;
}

static bool seek_days(const SpanPattern *span, int64_t today, int64_t *first, int64_t *last,
                      Error *error)
{
    /* In "3 to 17 May" the end gives the month, and the beginning may be past. */
    if (span->has_first && span->first.day && span->last.month) {
        if (!seek(&span->last, today, 1, last, error))
            return false;
        *first = *last;
        return seek(&span->first, today, -1, first, error);
    }
    if (span->has_first && !seek(&span->first, today, 1, first, error))
        return false;
    if (span->days) {
        *last = *first + span->days - 1;
        return true;
    }

    /* "Until Monday", said on a Monday, is a week. */
    *last = *first + (span->last.weekday && !span->last.day);
    return seek(&span->last, today, 1, last, error);
}

bool date_span_parse(const char *text, const char *zone, Moment now, DateSpan *span, Error *error)
{
    SpanPattern pattern = {0};
    if (!scan_span(text, &pattern))
        return FAIL(error, ERROR_USAGE,
                    "expected dates such as UNTIL 17 May, or FROM 3 May UNTIL 17 May");
    int64_t today = day_of(zone, now);
    int64_t first = today;
    int64_t last = today;
    if (!seek_days(&pattern, today, &first, &last, error))
        return false;
    span->begins = zone_moment(zone, (first > today ? first : today) * DAY);
    span->ends = zone_moment(zone, (last + 1) * DAY);
    return true;
}
