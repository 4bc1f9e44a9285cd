#include "pbem/actions/leap.h"

#include "pbem/actions/pace.h"
#include "pbem/actions/patience.h"
#include "pbem/match/saving.h"
#include "pbem/notify/notices.h"
#include "pbem/store/held.h"
#include "pbem/store/meters.h"
#include "pbem/store/outgoing.h"
#include "pbem/store/readings.h"

/* A shorter gap is taken for a host that was off. After one so long, the players need notice even
 * if it was. */
enum { LONGEST_OUTAGE = 180 * DAY };

typedef enum {
    LEAP_NONE,
    LEAP_BACK,
    LEAP_RETURN, /* forward, by as much as it last fell back */
    LEAP_FAR,
} Leap;

static Leap classify(const Readings *readings, Moment now)
{
    Moment gap = now - readings->latest;
    Moment fall = readings->leapt_from - readings->leapt_to;
    if (!readings->latest)
        return LEAP_NONE;
    if (gap < -CLOCK_SLACK)
        return LEAP_BACK;
    if (fall > 0 && readings->latest < readings->leapt_from && gap >= fall - CLOCK_SLACK &&
        now >= readings->leapt_from)
        return LEAP_RETURN;
    return gap > LONGEST_OUTAGE ? LEAP_FAR : LEAP_NONE;
}

static bool is_mistimed(const Match *match, Leap leap, const Readings *readings)
{
    const GameRow *row = match->row;
    Moment now = match->host->now;
    if (leap == LEAP_FAR)
        return row->deadline <= now;
    if (leap == LEAP_RETURN)
        return row->opened >= readings->leapt_to &&
               patience_is_short(match, row->opened + readings->leapt_from - readings->leapt_to);

    /* An extra period puts a deadline two periods off at most. */
    return row->opened > now + CLOCK_SLACK ||
           (row->waited && row->deadline > patience_deadline(match, patience_deadline(match, now)));
}

static bool retime_game(Host *host, Arena *arena, const char *name, Leap leap,
                        const Readings *readings)
{
    Error unused; /* a damaged game is reported when it is due */
    Match *match = match_find(host, arena, name, &unused);
    if (!match || match->row->phase != PHASE_RUNNING || !match->row->deadline ||
        match_is_locked(match) || !is_mistimed(match, leap, readings))
        return false;
    pace_set_deadline(match, patience_deadline(match, host->now));
    if (!match->row->pause && match->row->hold != HOLD_FOR_RESTORE)
        patience_tell_asked(match, "a new deadline", notice_words(match, "clock_jumped", NULL));
    match_save(match);
    return true;
}

static int retime_games(Host *host, Leap leap, const Readings *readings)
{
    Strings names = games_names(host->store, host->arena);
    Arena *arena = arena_new();
    int retimed = 0;
    for (int i = 0; i < names.count; i++) {
        retimed += retime_game(host, arena, names.items[i], leap, readings);
        arena_reset(arena);
    }
    arena_free(arena);
    return retimed;
}

static void mend(Host *host, Leap leap, const Readings *readings)
{
    outgoing_retime(host->store, host->now);
    meter_wind_back(host->store, "", host->now + CLOCK_SLACK, host->now - HOUR);
    held_shift(host->store, host->now - readings->latest);
    int retimed = retime_games(host, leap, readings);
    if (retimed == 0)
        return;
    Error error;
    error_set(&error, ERROR_TRY_LATER,
              "the clock has jumped from %s to %s, so %d open %s a new deadline; if the clock is "
              "wrong, set it right, and the next run mends that too",
              moment_iso(host->arena, readings->latest), moment_iso(host->arena, host->now),
              retimed, retimed == 1 ? "turn has" : "turns have");
    host_fault(host, &error);
    Json *data = json_object(host->arena);
    json_put_string(data, "trouble", error.message);
    if (host->settings.moderators.count)
        notify_moderator(host, "", "the clock has jumped",
                         notice_phrase(host, host->arena, NULL, "moderator_clock_jumped", data));
}

bool leap_check(Host *host)
{
    Readings readings = readings_load(host->store, host->arena);
    Leap leap = classify(&readings, host->now);
    if (leap != LEAP_NONE) {
        mend(host, leap, &readings);

        /* A clock that has come only part of the way back may yet come the rest. */
        if (leap != LEAP_FAR || host->now >= readings.leapt_from)
            readings.leapt_from = readings.latest;
        readings.leapt_to = host->now;
    }

    /* An idle run should seldom have to write. */
    if (leap != LEAP_NONE || host->now - readings.latest >= CLOCK_SLACK) {
        readings.latest = host->now;
        readings_save(host->store, &readings);
    }
    return leap != LEAP_NONE;
}
