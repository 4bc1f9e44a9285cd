#include "pbem/actions/deletion.h"

#include "pbem/notify/mailing.h"

/* Someone whom the moderator seated has heard nothing of the game yet, and need not now. */
static void tell_joiners(const Match *match)
{
    Mailing mailing = {.kind = "deleted",
                       .priority = PRIORITY_NOTICE,
                       .subject = string_format(match->arena, "%s is off", match->row->name),
                       .data = json_object(match->arena)};
    json_put_string(mailing.data, "name", match->row->name);
    EACH (const SeatRow, seat, match->seats) {
        mailing.to = seat->address;
        if (seat->role == ROLE_PERSON && outgoing_any_to(match->host->store, seat->id))
            mailing_queue(match->host, match->arena, &mailing);
    }
}

static bool has_reports_to_send(const Match *match)
{
    OutgoingRows unsent = outgoing_unsent(match->host->store, match->arena);
    EACH (const OutgoingRow, mail, unsent) {
        if (mail->game == match->row->id && mail->state == OUTGOING_QUEUED &&
            mail->priority == PRIORITY_REPORT)
            return true;
    }
    return false;
}

bool deletion_of_game(const Match *match, Error *error)
{
    const GameRow *row = match->row;
    Host *host = match->host;
    if (row->phase == PHASE_RUNNING)
        return FAIL(error, ERROR_DATA,
                    "%s is running, and its players are owed its result and its seed; `pbem end "
                    "%s` ends it, and then it can be deleted",
                    row->name, row->name);
    if (row->phase == PHASE_FINISHED && has_reports_to_send(match))
        return FAIL(error, ERROR_DATA,
                    "%s's last reports have not all gone out; wait for a run, or see `pbem outbox`",
                    row->name);
    if (row->phase == PHASE_OPEN)
        tell_joiners(match);
    games_delete(host->store, row);
    host_log(host, "", "delete", "The moderator deleted %s.", row->name);
    return true;
}
