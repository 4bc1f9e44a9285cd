#include "pbem/actions/handover.h"

#include "pbem/actions/admission.h"
#include "pbem/actions/consent.h"
#include "pbem/actions/enrolment.h"
#include "pbem/actions/pace.h"
#include "pbem/actions/seating.h"
#include "pbem/match/journal.h"
#include "pbem/match/keys.h"
#include "pbem/notify/mailing.h"
#include "pbem/notify/notices.h"
#include "pbem/notify/reports.h"
#include "pbem/store/guests.h"
#include "pbem/system/address.h"

/* Unsent mail follows its person to their new address, and is nobody else's to read. A note that
 * asks to confirm has ended with its token. */
static void redirect_mail(Match *match, const SeatRow *seat, bool same_person)
{
    Host *host = match->host;
    OutgoingRows unsent = outgoing_unsent_to(host->store, match->arena, seat->id);
    EACH (OutgoingRow, mail, unsent) {
        bool has_token = string_equal(mail->kind, "held") || string_equal(mail->kind, "consent");
        if (same_person && !has_token) {
            mailing_restamp(host, match->arena, mail, seat, key_issue(match, seat));
            outgoing_requeue(host->store, mail, host->now);
        } else {
            mail->state = OUTGOING_DROPPED;
            outgoing_save(host->store, mail);
        }
    }
}

/* The seat keeps its standing orders from earlier turns, which are public, and nothing else. */
static void forget_person(SeatRow *seat)
{
    *seat = (SeatRow){.id = seat->id,
                      .game = seat->game,
                      .name = seat->name,
                      .role = ROLE_VACANT,
                      .bot = "sensible",
                      .address = "",
                      .identity = "",
                      .zone = "",
                      .epoch = seat->epoch,
                      .orders = seat->carried,
                      .carried = seat->carried,
                      .earlier = seat->earlier,
                      .filled = "{}"};
}

/* What asked an earlier player for this turn's orders has not asked a newcomer. Someone who only
 * comes back has had their time. */
static void forget_asking(Match *match, const SeatRow *seat, const char *newcomer)
{
    Store *store = match->host->store;
    int round = match->row->round;
    const OutgoingRow *own = outgoing_asking(store, match->arena, seat->id, round, newcomer);
    if (own && own->state == OUTGOING_SENT)
        return;
    for (OutgoingRow *mail; (mail = outgoing_asking(store, match->arena, seat->id, round, ""));) {
        mail->asks = 0;
        outgoing_save(store, mail);
    }
}

/* Nobody is bound by what another agreed to, or waits for someone who has gone. */
static void drop_proposals(Match *match)
{
    match->row->proposal = "";
    match->row->consented = false;
}

/* Someone who moves has shown that they read their old address, so the turn's first mail still
 * counts. Otherwise a player could put every deadline back by moving. */
static bool send_latest_report(Match *match, const SeatRow *seat, Handover kind, bool is_newcomer,
                               Error *error)
{
    Telling telling;
    if (!report_recall(match, REPORT_LATEST, &telling, error))
        return false;
    telling.for_newcomer = is_newcomer;
    telling.notice = notice_words_with(match, "handed_over", "player", seat->name);
    Mailing mailing;
    if (!report_write(match, seat, &telling, &mailing, error))
        return false;
    mailing.asks &= kind != HANDOVER_MOVE;
    mailing_queue(match->host, match->arena, &mailing);
    return true;
}

bool handover_give(Match *match, SeatRow *seat, const char *address, Handover kind, Error *error)
{
    bool had_person = seat->role == ROLE_PERSON;
    bool same_person = had_person && kind != HANDOVER_REPLACEMENT;
    address = address_in_ascii(match->arena, address);

    /* Handing a seat to its own address is the way to end a key that has leaked. */
    bool is_elsewhere = !had_person || !string_equal_any_case(seat->address, address);
    if (is_elsewhere && !seating_check_address(match, address, error))
        return false;
    bool is_newcomer = is_elsewhere && !same_person;
    if (is_newcomer && had_person && match->row->phase == PHASE_RUNNING)
        admission_tell_unseated(match, seat, true);
    if (is_newcomer) {
        drop_proposals(match);
        forget_asking(match, seat, address);
    }
    enrolment_cut_off(match->host->store, seat);
    if (!same_person)
        forget_person(seat);
    seat->role = ROLE_PERSON;
    seat->address = address;
    seat->identity = address_identity(match->arena, address);
    if (same_person)
        enrolment_follow(match, seat);
    else
        enrolment_inherit(match, seat);
    redirect_mail(match, seat, same_person);

    const char *text = string_format(
        match->arena, same_person ? "%s has a new address." : "%s has a new player.", seat->name);
    match_note_action(match, same_person ? "readdress" : "replace", text, NULL);
    if (!match->game.state)
        return true;
    if (match->row->pause == PAUSE_DESERTED)
        pace_unpause(match);
    notify_players(match, seat, "a change of seat", text);
    if (!send_latest_report(match, seat, kind, is_newcomer, error))
        return false;
    consent_ask_again(match, seat);
    return true;
}

static void remove_seat(Match *match, SeatRow *seat)
{
    seats_delete(match->host->store, seat->id);
    for (; seat + 1 < match->seats.items + match->seats.count; seat++)
        seat[0] = seat[1];
    match->seats.count--;
    match_name_seats(match);
}

void handover_vacate(Match *match, SeatRow *seat)
{
    GameRow *row = match->row;
    guests_remove(match->host->store, row->id, GUEST_WATCHING, seat->identity);
    enrolment_cut_off(match->host->store, seat);
    redirect_mail(match, seat, false);
    if (row->phase == PHASE_OPEN) {
        match_note_action(match, "leave",
                          string_format(match->arena, "%s left before the start.", seat->name),
                          NULL);
        remove_seat(match, seat);
        return;
    }
    const char *leaver = seat->identity;
    RowId member = seat->member;
    forget_person(seat);
    EACH (SeatRow, other, match->seats)
        other->leaver = other->leaver == member ? 0 : other->leaver;
    seat->leaver = member;
    drop_proposals(match);
    if (row->phase == PHASE_FINISHED)
        return;

    const char *text = string_format(
        match->arena, "%s's player has left. A bot plays the seat until someone joins.",
        seat->name);
    match_note_action(match, "leave", text, NULL);
    notify_players(match, NULL, "a change of seat", text);
    admission_call_standbys(match, seat, leaver);
    if (match_people(match) == 0) {
        row->pause = PAUSE_DESERTED;
        notify_moderator(match->host, row->name, "everyone has left",
                         notice_words(match, "deserted", NULL));
    }
}
