#include "pbem/actions/patience.h"

#include "pbem/match/saving.h"
#include "pbem/match/waiting.h"
#include "pbem/notify/notices.h"

/* NULL if the seat is owed none, or was asked so long ago that the queue has forgotten it. Someone
 * who has written had their mail, though their address has changed since. */
static const OutgoingRow *asking_mail(const Match *match, const SeatRow *seat)
{
    if (seat->role != ROLE_PERSON)
        return NULL;
    return outgoing_asking(match->host->store, match->arena, seat->id, match->row->round,
                           seat->wrote ? "" : seat->address);
}

Strings patience_unasked(const Match *match)
{
    Strings names = {0};
    EACH (const SeatRow, seat, match->seats) {
        const OutgoingRow *mail = asking_mail(match, seat);
        if (mail && mail->state == OUTGOING_QUEUED)
            PUSH(match->arena, names, seat->name);
    }
    return names;
}

/* True if an address is dead, and the notice of that has gone to no moderator. */
static bool has_untold_death(const Match *match)
{
    EACH (const SeatRow, seat, match->seats) {
        const OutgoingRow *mail = asking_mail(match, seat);
        const OutgoingRow *notice =
            mail && mail->state != OUTGOING_SENT
                ? outgoing_by_id(match->host->store, match->arena, mail->told_by)
                : NULL;
        if (notice && notice->state <= OUTGOING_FAILED &&
            !outgoing_copy_sent(match->host->store, notice))
            return true;
    }
    return false;
}

Moment patience_deadline(const Match *match, Moment asked)
{
    Schedule schedule = match_schedule(match);
    Moment scheduled = schedule_deadline(&schedule, asked);
    Moment given = match->row->deadline - match->row->opened;
    return scheduled ? scheduled
                     : schedule_past_holidays(&schedule, asked + (given < WEEK ? given : WEEK));
}

bool patience_is_short(const Match *match, Moment asked)
{
    const GameRow *row = match->row;
    return row->deadline && row->deadline - asked < (row->deadline - row->opened) / 2 &&
           row->deadline < patience_deadline(match, asked);
}

void patience_tell_asked(const Match *match, const char *subject, const char *text)
{
    EACH (const SeatRow, seat, match->seats) {
        const OutgoingRow *mail = asking_mail(match, seat);
        if (seat->role == ROLE_PERSON && (!mail || mail->state == OUTGOING_SENT))
            notify_player(match, seat, subject, text);
    }
}

static void put_deadline_back(Match *match, Moment asked, const char *notice)
{
    GameRow *row = match->row;

    /* Once the first deadline is past, there is no need to wait for those who have written. */
    row->waited |= asked >= row->deadline;
    row->deadline = patience_deadline(match, asked);
    row->reminded = false;
    if (!row->pause)
        patience_tell_asked(match, string_format(match->arena, "turn %d waits", row->turn), notice);
}

bool patience_holds(Match *match)
{
    GameRow *row = match->row;
    Strings unasked = patience_unasked(match);
    bool is_news = row->hold != HOLD_FOR_MAIL;
    row->hold = unasked.count > 0 || has_untold_death(match) ? HOLD_FOR_MAIL : HOLD_NONE;
    if (unasked.count == 0)
        return row->hold == HOLD_FOR_MAIL;

    const char *whose =
        string_format(match->arena, "%s's",
                      string_join(match->arena, unasked.items, unasked.count, "'s, ", "'s and "));
    if (row->deadline && row->deadline <= match->host->now)
        put_deadline_back(match, match->host->now,
                          notice_words_with(match, "report_unsent", "whose", whose));
    if (is_news)
        notify_moderator(match->host, row->name,
                         string_format(match->arena, "turn %d waits", row->turn),
                         notice_words_with(match, "moderator_report_unsent", "whose", whose));
    return true;
}

bool patience_awaits(Host *host, Arena *arena, const OutgoingRow *mail, Moment now)
{
    if (!mail->asks || !games_moved_on(host->store, mail->game, now - MINUTE, mail->deadline))
        return false;
    Error unused; /* a damaged game is reported when it is due */
    GameRow *row = games_by_id(host->store, arena, mail->game);
    const Match *match =
        row && row->round == mail->asks ? match_load(host, arena, row, &unused) : NULL;
    const SeatRow *seat = match ? match_seat_by_id(match, mail->seat) : NULL;
    const OutgoingRow *best = seat ? asking_mail(match, seat) : NULL;
    return best && best->state != OUTGOING_SENT;
}

void patience_give_time(Host *host, Arena *arena, const OutgoingRow *mail)
{
    Error unused;
    GameRow *row = games_by_id(host->store, arena, mail->game);
    Match *match = row ? match_load(host, arena, row, &unused) : NULL;
    SeatRow *seat = match ? match_seat_by_id(match, mail->seat) : NULL;
    if (!seat)
        return;
    bool is_away = match_is_away(match, seat);
    if (!is_away && patience_is_short(match, mail->sent))
        put_deadline_back(match, mail->sent,
                          notice_words_with(match, "report_late", "player", seat->name));
    else if (row->deadline != mail->deadline && !row->pause)
        notify_player(match, seat, "a new deadline", notice_words(match, "report_outdated", NULL));

    /* What they wrote before they had it is no sign that they have done. */
    seat->ready = false;
    seat->waiting |= row->waited && !is_away && (seat->wrote || !match_expects(match, seat));
    if (row->hold == HOLD_FOR_MAIL && patience_unasked(match).count == 0)
        row->hold = HOLD_NONE;
    match_save(match);
}
