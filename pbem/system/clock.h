/* Moments, and how they are written in a time zone. A zone is a tzdata name that has passed
 * zone_find. Nothing here depends on the process's own locale or zone. */
#pragma once

#include <stdint.h>

#include "base/text.h"

typedef int64_t Moment; /* seconds since 1970, UTC */
enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY };
enum { DAYS_IN_WEEK = 7, LONGEST_DURATION = 3650 * DAY };

extern const char *const weekday_names[DAYS_IN_WEEK]; /* from Sunday */
const char *month_name(int month);                    /* from 1 */

/* The time, or PBEM_NOW if that is set. A bad PBEM_NOW is ERROR_USAGE. */
bool clock_now(Moment *now, Error *error);

/* The time whatever PBEM_NOW says, for comparing with a server's clock. */
Moment clock_real(void);

/* ISO 8601, or "2027-03-28 18:00". Without an offset it is read in `zone`. ERROR_USAGE. */
bool moment_parse(const char *text, const char *zone, Moment *moment, Error *error);

const char *moment_iso(Arena *arena, Moment moment);  /* 2027-03-28T17:00:00Z */
const char *moment_mail(Arena *arena, Moment moment); /* Sun, 28 Mar 2027 17:00:00 +0000 */

/* Sunday 28 March 2027, 18:00 BST */
const char *moment_words(Arena *arena, Moment moment, const char *zone);

/* Seconds from "90m", "12h", "2d", "1w", "3 days" or "0". ERROR_USAGE. */
bool duration_parse(const char *text, int *seconds, Error *error);

/* "2 days", "1 day 6 hours", "90 minutes": for people, so rounded. */
const char *duration_words(Arena *arena, int64_t seconds);

/* For timeouts: counts steadily from no particular moment, whatever PBEM_NOW says. */
int64_t clock_milliseconds(void);
