/* Wall clocks in named time zones, from the system's tzdata. These functions set TZ for an instant,
 * so only one thread may use them. */
#pragma once

#include <time.h>

#include "pbem/system/clock.h"

/* What a wall clock shows, as seconds since it showed the start of 1970. */
typedef int64_t WallTime;

/* The zone's proper name, from one in any letter case. ERROR_USAGE if there is none. */
const char *zone_find(Arena *arena, const char *name, Error *error);

/* Fails if a zone that was once found has since gone from the system. */
bool zone_check(const char *zone, Error *error);

/* The date and time in the zone, or in UTC if that has gone. Its tm_zone lasts until the next call.
 */
struct tm zone_calendar(const char *zone, Moment moment);

WallTime zone_wall_time(const char *zone, Moment moment);

/* When the zone's clocks show `wall`. A time that they skip falls as much later as they jumped,
 * and one that they repeat falls the first time. */
Moment zone_moment(const char *zone, WallTime wall);

/* Call this before starting a thread that reads the environment, or runs a command. */
void zone_allow_threads(void);
