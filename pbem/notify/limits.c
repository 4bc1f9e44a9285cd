#include "pbem/notify/limits.h"

#include "pbem/store/agenda.h"
#include "pbem/store/meters.h"

static const char meter[] = "sent";

/* Moments are whole seconds, so two that are a minute apart may really be less. */
enum { FULL_MINUTE = MINUTE + 1 };

bool limits_are_set(const Host *host)
{
    return host->settings.per_minute || host->settings.per_day;
}

void limits_count_sent(Host *host, Moment now)
{
    if (limits_are_set(host))
        meter_add(host->store, meter, now);
}

static Moment free_at(const Host *host, int limit, int seconds, Moment now)
{
    Moment oldest = limit ? meter_nth_latest(host->store, meter, limit) : 0;
    return oldest && oldest + seconds > now ? oldest + seconds : now;
}

Moment limits_free_at(const Host *host, Moment now)
{
    now = free_at(host, host->settings.per_day, DAY, now);
    return free_at(host, host->settings.per_minute, FULL_MINUTE, now);
}

void limits_forget_future(Host *host)
{
    meter_wind_back(host->store, meter, host->now + FULL_MINUTE, host->now - FULL_MINUTE);
}

Moment limits_next_run(const Host *host, Moment after)
{
    return agenda_next(host->store, after, limits_free_at(host, 0));
}
