/* Reads and writes moments and durations, in English whatever the locale. */
#include "pbem/system/clock.h"

#include <stdlib.h>
#include <time.h>

#include "pbem/system/scan.h"
#include "pbem/system/zone.h"

const char *const weekday_names[DAYS_IN_WEEK] = {
    "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
};

static const char *const month_names[] = {
    "January", "February", "March",     "April",   "May",      "June",
    "July",    "August",   "September", "October", "November", "December",
};

static const struct {
    const char *plural;
    int seconds;
} units[] = {{"minutes", MINUTE}, {"mins", MINUTE}, {"hours", HOUR},
             {"hrs", HOUR},       {"days", DAY},    {"weeks", WEEK}};

enum { FIRST_YEAR = 1970 };

const char *month_name(int month)
{
    return month_names[month - 1];
}

Moment clock_real(void)
{
    return time(NULL);
}

bool clock_now(Moment *now, Error *error)
{
    const char *given = getenv("PBEM_NOW");
    if (given && *given)
        return moment_parse(given, "UTC", now, error) || FAIL_IN(error, "PBEM_NOW");
    *now = clock_real();
    return true;
}

/* 2027-03-28, as the midnight that begins it. */
static bool scan_date(const char **at, WallTime *midnight)
{
    int year = 0;
    int month = 0;
    int day = 0;
    if (!scan_number(at, 4, 4, &year))
        return false;
    bool dashes = scan_char(at, "-");
    if (!scan_number(at, 2, 2, &month) || scan_char(at, "-") != dashes ||
        !scan_number(at, 2, 2, &day))
        return false;

    /* timegm carries a date that does not exist into another month. */
    struct tm date = {.tm_year = year - 1900, .tm_mon = month - 1, .tm_mday = day};
    *midnight = timegm(&date);
    return year >= FIRST_YEAR && date.tm_mon == month - 1;
}

/* 18:00, 18:00:30 or 18:00:30.25, with or without the colons. A fraction is dropped. */
static bool scan_time(const char **at, int *seconds)
{
    int hour = 0;
    int minute = 0;
    int second = 0;
    if (!scan_number(at, 1, 2, &hour))
        return false;
    scan_char(at, ":");
    if (!scan_number(at, 2, 2, &minute))
        return false;
    bool colon = scan_char(at, ":");
    if (scan_number(at, 2, 2, &second)) {
        int fraction = 0;
        if (scan_char(at, ".,") && !scan_number(at, 1, 9, &fraction))
            return false;
    } else if (colon) {
        return false;
    }
    *seconds = hour * HOUR + minute * MINUTE + second;
    return hour < 24 && minute < 60 && second < 60;
}

/* Z, UTC, +01, +0100 or +01:00. */
static bool scan_offset(const char **at, int *seconds)
{
    *seconds = 0;
    if (scan_word(at, "Z", 1) || scan_word(at, "UTC", 3))
        return true;
    int sign = **at == '-' ? -1 : 1;
    int hour = 0;
    int minute = 0;
    if (!scan_char(at, "+-") || !scan_number(at, 2, 2, &hour))
        return false;
    bool colon = scan_char(at, ":");
    if (!scan_number(at, 2, 2, &minute) && colon)
        return false;
    *seconds = sign * (hour * HOUR + minute * MINUTE);
    return hour < 24 && minute < 60;
}

/* A date alone is the midnight that begins it. */
static bool scan_moment(const char **at, const char *zone, Moment *moment)
{
    WallTime midnight = 0;
    int seconds = 0;
    int offset = 0;
    scan_spaces(at);
    if (!scan_date(at, &midnight))
        return false;
    if (!scan_end(at)) {
        scan_char(at, "Tt");
        if (!scan_time(at, &seconds))
            return false;
    }
    if (scan_end(at))
        *moment = zone_moment(zone, midnight + seconds);
    else if (scan_offset(at, &offset) && scan_end(at))
        *moment = midnight + seconds - offset;
    else
        return false;
    return true;
}

bool moment_parse(const char *text, const char *zone, Moment *moment, Error *error)
{
    const char *at = text;
    return scan_moment(&at, zone, moment) ||
           FAIL(error, ERROR_USAGE,
                "\"%s\" is not a date and time; write one like 2027-03-28 18:00 or "
                "2027-03-28T17:00:00Z",
                text);
}

const char *moment_iso(Arena *arena, Moment moment)
{
    struct tm at = zone_calendar("UTC", moment);
    return string_format(arena, "%04d-%02d-%02dT%02d:%02d:%02dZ", at.tm_year + 1900, at.tm_mon + 1,
                         at.tm_mday, at.tm_hour, at.tm_min, at.tm_sec);
}

const char *moment_mail(Arena *arena, Moment moment)
{
    struct tm at = zone_calendar("UTC", moment);
    return string_format(arena, "%.3s, %02d %.3s %d %02d:%02d:%02d +0000",
                         weekday_names[at.tm_wday], at.tm_mday, month_names[at.tm_mon],
                         at.tm_year + 1900, at.tm_hour, at.tm_min, at.tm_sec);
}

const char *moment_words(Arena *arena, Moment moment, const char *zone)
{
    struct tm at = zone_calendar(zone, moment);
    /* A zone without a short name has one like "-03". */
    bool numbered = at.tm_zone[0] == '+' || at.tm_zone[0] == '-';
    return string_format(arena, "%s %d %s %d, %02d:%02d %s%s", weekday_names[at.tm_wday],
                         at.tm_mday, month_names[at.tm_mon], at.tm_year + 1900, at.tm_hour,
                         at.tm_min, numbered ? "UTC" : "", at.tm_zone);
}

/* A number and its unit, in seconds; or -1. Nought needs no unit. */
static int64_t scan_span(const char **at)
{
    int amount = 0;
    scan_spaces(at);
    if (!scan_number(at, 1, 9, &amount))
        return -1;
    scan_spaces(at);
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (scan_word(at, units[i].plural, 1))
            return (int64_t)amount * units[i].seconds;
    }
    return amount == 0 ? 0 : -1;
}

bool duration_parse(const char *text, int *seconds, Error *error)
{
    const char *at = text;
    int64_t total = 0;
    do {
        int64_t span = scan_span(&at);
        if (span < 0)
            return FAIL(error, ERROR_USAGE,
                        "\"%s\" is not a length of time; write one like 90m, 12h, 2d or 1w", text);
        total += span;
        if (total > LONGEST_DURATION)
            return FAIL(error, ERROR_USAGE, "\"%s\" is too long a time; the most is %d days", text,
                        LONGEST_DURATION / DAY);
    } while (!scan_end(&at));
    *seconds = (int)total;
    return true;
}

static const char *counted(Arena *arena, long long count, const char *unit)
{
    return string_format(arena, "%lld %s%s", count, unit, count == 1 ? "" : "s");
}

const char *duration_words(Arena *arena, int64_t seconds)
{
    int64_t minutes = seconds < 0 ? 0 : (seconds + MINUTE / 2) / MINUTE;
    if (minutes < 120 && minutes != 60)
        return counted(arena, minutes, "minute");
    int64_t hours = (seconds + HOUR / 2) / HOUR;
    if (hours < 24)
        return counted(arena, hours, "hour");
    const char *days = counted(arena, hours / 24, "day");
    if (hours % 24 == 0)
        return days;
    return string_format(arena, "%s %s", days, counted(arena, hours % 24, "hour"));
}

int64_t clock_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
