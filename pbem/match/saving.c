#include "pbem/match/saving.h"

#include "pbem/audit/beacon.h"
#include "pbem/match/waiting.h"
#include "pbem/store/absences.h"
#include "pbem/store/outgoing.h"

static Moment next_look(const Match *match)
{
    const GameRow *row = match->row;
    if (row->consented)
        return 0;
    if (row->phase == PHASE_OPEN && row->starts_by)
        return row->starts_by;
    if (match_is_locked(match))
        return row->hold == HOLD_FOR_RESTORE ? NEVER : beacon_time(row->lock_round);
    if (row->phase != PHASE_RUNNING || (row->pause && !row->forced))
        return NEVER;
    if (row->hold && !row->forced)
        return row->hold == HOLD_FOR_MAIL ? match->host->now + FIRST_WAIT : NEVER;
    if (row->forced || match_all_ready(match) || match_done_waiting(match) ||
        match_is_becalmed(match))
        return 0;
    Moment next = match_reminder_time(match);
    Moment departure = absences_next_in(match->host->store, row->id, match->host->now);
    next = departure && departure < next ? departure : next;
    return row->deadline && row->deadline < next ? row->deadline : next;
}

void match_save(Match *match)
{
    match->row->wake = next_look(match);
    games_save(match->host->store, match->row);
    EACH (SeatRow, seat, match->seats) {
        int number = match_seat_number(match, seat);
        match->saved[number] = match_vouched(match, seat);
        seat->receipts = match->saved[number].number;
        if (!seats_equal(seat, &match->stored[number]))
            seats_save(match->host->store, seat);
        match->stored[number] = *seat;
    }
}
