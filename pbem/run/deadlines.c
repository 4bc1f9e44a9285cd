#include "pbem/run/deadlines.h"

#include "pbem/actions/founding.h"
#include "pbem/actions/locking.h"
#include "pbem/actions/patience.h"
#include "pbem/actions/rounds.h"
#include "pbem/match/sheets.h"
#include "pbem/match/waiting.h"
#include "pbem/notify/mailing.h"
#include "pbem/notify/notices.h"

static bool remind(Match *match, Error *error)
{
    match->row->reminded = true;
    Strings unasked = patience_unasked(match);
    EACH (const SeatRow, seat, match->seats) {
        if (seat->wrote || !match_expects(match, seat) || strings_hold(unasked, seat->name))
            continue;
        Desk desk;
        if (!match_desk(match, seat, &desk, error))
            return false;
        Mailing mailing = {
            .kind = "reminder",
            .priority = PRIORITY_NOTICE,
            .subject = string_format(match->arena, "turn %d is nearly due", match->row->turn),
            .data = json_object(match->arena),
            .match = match,
            .seat = seat};
        json_put_string(mailing.data, "left",
                        duration_words(match->arena, match->row->deadline - match->host->now));
        mailing_put_orders(mailing.data, &desk);
        mailing_queue(match->host, match->arena, &mailing);
    }
    return true;
}

static bool all_silent(const Match *match)
{
    EACH (const SeatRow, seat, match->seats) {
        if (seat->wrote)
            return false;
    }
    return match_people(match) > 1 && match_awaited(match).count > 0;
}

/* Gives the turn its one extra period, if nobody has written and that is not already past. */
static bool wait_a_period(Match *match)
{
    GameRow *row = match->row;
    Schedule schedule = match_schedule(match);
    Moment later = schedule_deadline(&schedule, row->deadline);
    if (row->waited || later <= match->host->now || !all_silent(match))
        return false;

    row->waited = true;
    row->deadline = later;
    const char *subject = string_format(match->arena, "turn %d waits", row->turn);
    const char *deadline = moment_words(match->arena, later, row->zone);
    notify_players(match, NULL, subject,
                   notice_words_with(match, "nobody_wrote", "deadline", deadline));
    notify_moderator(match->host, row->name, subject,
                     notice_words_with(match, "moderator_nobody_wrote", "deadline", deadline));
    return true;
}

/* `resolve` waits for nothing, but the moderator should know what it passed over. */
static void warn_of_unasked(const Match *match)
{
    Strings names = patience_unasked(match);
    if (names.count == 0)
        return;
    const char *players = string_join(match->arena, names.items, names.count, ", ", " or ");
    const char *text = notice_words_with(match, "played_unseen", "players", players);
    if (match->host->settings.moderators.count)
        host_warn("%s", text);
    notify_moderator(match->host, match->row->name, "a turn played unseen", text);
}

/* Every way in which a turn comes to be played passes through here. */
static bool is_due(Match *match)
{
    GameRow *row = match->row;
    if (row->forced) {
        warn_of_unasked(match);
        return true;
    }
    if (row->hold == HOLD_FOR_RESTORE)
        return false;
    bool all_written = match_awaited(match).count == 0;
    Moment due = row->deadline + (all_written || row->waited ? 0 : row->grace);
    bool early = match_all_ready(match) || match_done_waiting(match);
    if (!row->pause && (early || (row->deadline && match->host->now >= due)))
        return !patience_holds(match) && (early || !wait_a_period(match));
    if (row->pause || (row->hold && patience_unasked(match).count == 0))
        row->hold = HOLD_NONE;
    return false;
}

bool deadlines_attend(Match *match, Error *error)
{
    GameRow *row = match->row;
    Moment now = match->host->now;
    if (row->phase != PHASE_RUNNING)
        return row->phase != PHASE_OPEN || founding_attend(match, error);

    /* A run that comes too late for the reminder doesn't send it. */
    if (row->deadline && now >= row->deadline)
        row->reminded = true;
    if (is_due(match)) {
        if (match_is_fair(match))
            return locking_lock(match, error);
        if (!round_resolve(match, error))
            return false;
        match->host->progress.resolved++;
        return true;
    }
    if (row->hold == HOLD_FOR_RESTORE)
        return true;
    if (!row->pause && match_is_becalmed(match)) {
        row->reminded = true;
        notify_moderator(match->host, row->name, "nobody to wait for",
                         notice_words(match, "becalmed", NULL));
    }
    return row->pause || now < match_reminder_time(match) || remind(match, error);
}
