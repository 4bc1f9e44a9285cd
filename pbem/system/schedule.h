/* When a game's deadlines fall: "sun 18:00", "mon,thu 20:00", "daily 07:00" or "manual". */
#pragma once

#include "pbem/system/clock.h"

typedef struct {
    unsigned days; /* bit 0 is Sunday; none for "manual" */
    int minute;    /* of the day, on the zone's wall clock */
    const char *zone;
} Schedule;

/* ERROR_USAGE, saying which part is wrong. `zone` has passed zone_find. */
bool schedule_parse(const char *text, const char *zone, Schedule *schedule, Error *error);

/* The standard spelling. */
const char *schedule_text(Arena *arena, const Schedule *schedule);

/* The first scheduled moment after `now`; 0 for "manual". A time that summer time skips falls as
 * much later as the clocks jumped, and one that it repeats falls once, the first time. */
Moment schedule_next(const Schedule *schedule, Moment now);

/* The deadline of a turn that opens at `now`: schedule_next, unless less than half of the gap that
 * leads up to that moment is left, and then the one after. 0 for "manual". */
Moment schedule_deadline(const Schedule *schedule, Moment now);
