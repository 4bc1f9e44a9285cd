#include "pbem/actions/pace.h"

#include "pbem/match/journal.h"
#include "pbem/notify/notices.h"

static bool act(Match *match, const char *action, const char *subject, const char *text)
{
    match_note_action(match, action, text, NULL);
    notify_players(match, NULL, subject, text);
    return true;
}

bool pace_pause(Match *match, Error *error)
{
    if (!match_require_unlocked(match, error))
        return false;
    if (match->row->pause == PAUSE_BY_MODERATOR)
        return FAIL(error, ERROR_DATA, "%s is already paused", match->row->name);
    match->row->pause = PAUSE_BY_MODERATOR;
    return act(match, "pause", "paused", "The moderator paused the game.");
}

void pace_set_deadline(Match *match, Moment deadline)
{
    Schedule schedule = match_schedule(match);
    match->row->opened = match->host->now;
    match->row->deadline = match_is_locked(match) ? 0 : schedule_past_holidays(&schedule, deadline);
    match->row->reminded = false;
    match->row->waited = false;
}

void pace_unpause(Match *match)
{
    Schedule schedule = match_schedule(match);
    Moment fair = schedule_deadline(&schedule, match->host->now);
    match->row->pause = PAUSE_NONE;
    match->row->trouble = "";
    if (match->row->deadline < fair && match->row->deadline < match->host->now + DAY)
        pace_set_deadline(match, fair);
}

bool pace_resume(Match *match, Error *error)
{
    if (!match_require_running(match, error))
        return false;
    if (!match->row->pause)
        return FAIL(error, ERROR_DATA, "%s is not paused", match->row->name);
    pace_unpause(match);
    return act(match, "resume", "play goes on", "The moderator resumed the game.");
}

bool pace_move_deadline(Match *match, Moment deadline, Error *error)
{
    if (!match_require_unlocked(match, error))
        return false;
    if (deadline <= match->host->now)
        return FAIL(error, ERROR_DATA, "%s is past; `pbem resolve` resolves a turn at once",
                    moment_words(match->arena, deadline, match->row->zone));
    pace_set_deadline(match, deadline);
    return act(match, "deadline", "a new deadline", "The moderator moved the deadline.");
}

Moment pace_later(const Match *match, int seconds)
{
    Moment deadline = match->row->deadline;
    return (deadline > match->host->now ? deadline : match->host->now) + seconds;
}

bool pace_force(Match *match, Error *error)
{
    if (!match_require_running(match, error) || !match_require_unheld(match, error))
        return false;
    if (match_is_locked(match))
        return true;

    /* It changes no order and no die, so it is only logged, and the record is as it would be. */
    const GameRow *row = match->row;
    host_log(match->host, row->name, "resolve", "The moderator had turn %d resolved.", row->turn);
    match->row->forced = true;
    return true;
}
