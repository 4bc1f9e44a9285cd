#include "pbem/match/waiting.h"

#include "pbem/store/absences.h"

bool match_is_away(const Match *match, const SeatRow *seat)
{
    Moment now = match->host->now;
    Moment due = match->row->deadline ? match->row->deadline : now;
    return seat->away > 0 || (seat->member && !seat->wrote &&
                              absences_cover(match->host->store, seat->member, now, due));
}

bool match_expects(const Match *match, const SeatRow *seat)
{
    int limit = match->row->misses;
    bool absent =
        match_is_away(match, seat) || (!seat->wrote && limit > 0 && seat->misses >= limit);
    return match->row->phase == PHASE_RUNNING && seat->role == ROLE_PERSON && !absent &&
           !game_standings(match->arena, &match->game)[match_seat_number(match, seat)].out;
}

Strings match_awaited(const Match *match)
{
    Strings names = {0};
    EACH (const SeatRow, seat, match->seats) {
        if (!seat->wrote && match_expects(match, seat))
            PUSH(match->arena, names, seat->name);
    }
    return names;
}

bool match_all_ready(const Match *match)
{
    bool any = false;
    EACH (const SeatRow, seat, match->seats) {
        if (!seat->ready && match_expects(match, seat))
            return false;
        any = any || seat->ready;
    }
    return any;
}

bool match_done_waiting(const Match *match)
{
    EACH (const SeatRow, seat, match->seats) {
        if (seat->waiting)
            return false;
    }
    return match->row->waited && match_awaited(match).count == 0;
}

bool match_is_becalmed(const Match *match)
{
    if (match->row->deadline || match->row->reminded)
        return false;
    EACH (const SeatRow, seat, match->seats) {
        if (match_expects(match, seat))
            return false;
    }
    return true;
}

Moment match_reminder_time(const Match *match)
{
    const GameRow *row = match->row;
    if (!row->deadline || !row->remind || row->reminded)
        return NEVER;

    /* In a short turn, a day's notice would come on the heels of the report. */
    Moment halfway = row->opened + (row->deadline - row->opened) / 2;
    Moment wanted = row->deadline - row->remind;
    return wanted > row->opened ? wanted : halfway;
}
