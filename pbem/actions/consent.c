#include "pbem/actions/consent.h"

#include <inttypes.h>

#include "pbem/actions/ballots.h"
#include "pbem/actions/ending.h"
#include "pbem/actions/pace.h"
#include "pbem/actions/redo.h"
#include "pbem/match/journal.h"
#include "pbem/match/keys.h"
#include "pbem/match/waiting.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/mailing.h"
#include "pbem/notify/notices.h"
#include "pbem/store/held.h"

enum { TOKEN_LIFE = 90 * DAY };

static const char *const kind_names[] = {[PROPOSE_REOPEN] = "reopen",
                                         [PROPOSE_CORRECT] = "correct",
                                         [PROPOSE_END] = "end",
                                         [PROPOSE_TIME] = "time"};

static void grant_time(Match *match, Proposal proposal)
{
    const GameRow *row = match->row;
    const char *text =
        string_format(match->arena, "The players gave turn %d more time, as %s asked.", row->turn,
                      proposal.by->name);
    if (!row->deadline)
        return;
    pace_set_deadline(match, pace_later(match, proposal.seconds));
    match_note_action(match, "deadline", text, NULL);
    notify_players(match, NULL, "a new deadline", text);
    digest_add(match->host, row->name, text);
}

static bool perform(Match *match, const Ballot *ballot, Error *error)
{
    Proposal proposal = ballot->proposal;
    if (proposal.kind == PROPOSE_TIME) {
        grant_time(match, proposal);
        return true;
    }
    Json *consent = json_object(match->arena);
    Json *agreed = json_put_array(consent, "agreed");
    for (int seat = 0; seat < match->seats.count; seat++) {
        if (ballot->agreed[seat])
            json_put_int(agreed, NULL, seat);
    }
    if (proposal.kind == PROPOSE_CORRECT)
        json_put_int(consent, "seat", proposal.seat);
    match->consent = match_is_fair(match) ? consent : NULL;
    if (proposal.kind == PROPOSE_CORRECT)
        return redo_correct(match, &match->seats.items[proposal.seat], proposal.typed, error);
    if (proposal.kind == PROPOSE_REOPEN)
        return redo_reopen(match, error);
    return ending_call_off(
        match, proposal.by ? "The players ended the game." : "The moderator ended the game.",
        error);
}

/* Does it to a second copy of the match, and takes that back. */
static bool rehearse(const Match *match, Proposal proposal, Error *error)
{
    Host *host = match->host;
    Progress progress = host->progress;
    store_step_begin(host->store);
    Match *copy = match_find(host, match->arena, match->row->name, error);
    bool possible = copy && perform(copy, &(Ballot){.proposal = proposal}, error);
    store_step_end(host->store, false);
    host->progress = progress;
    return possible;
}

/* The one seat that the moderator plays, or NULL. If several moderators play, all are asked. */
static const SeatRow *moderators_seat(const Match *match)
{
    const SeatRow *found = NULL;
    EACH (const SeatRow, seat, match->seats) {
        if (seat->role != ROLE_PERSON || !host_moderator(match->host, seat->address))
            continue;
        if (found)
            return NULL;
        found = seat;
    }
    return found;
}

static const char *ask(const Match *match, const SeatRow *seat, Proposal proposal)
{
    Host *host = match->host;
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    HeldRow held = {
        .token = code_make(host, arena, "consent/%" PRId64 "/%d/%" PRId64, seat->id, row->round,
                           outgoing_next_id(host->store)),
        .seat = seat->id,
        .round = row->round,
        .address = seat->address,
        .expires = host->now + TOKEN_LIFE,
    };
    held_save(host->store, &held);

    Json *data = json_object(arena);
    json_put_bool(data, kind_names[proposal.kind], true);
    json_put_string(data, "by", proposal.by ? proposal.by->name : NULL);
    json_put_string(data, "longer", duration_words(arena, proposal.seconds));
    json_put_format(data, "last_turn", "%d", match_last_turn(match));
    if (proposal.kind == PROPOSE_CORRECT) {
        Strings lines = string_lines(arena, string_trim(arena, proposal.typed.text));
        json_put_strings(data, "lines", lines.items, lines.count);
        json_put_string(data, "player", match->game.names[proposal.seat]);
    }
    mailing_queue(host, arena,
                  &(Mailing){.kind = "consent",
                             .priority = PRIORITY_NOTICE,
                             .subject = "do you agree?",
                             .data = data,
                             .match = match,
                             .seat = seat,
                             .token = held.token});
    return held.token;
}

/* An end concerns everyone who has a seat, but more time only those whom the turn waits for. */
static bool must_ask(const Match *match, const SeatRow *seat, Proposal proposal)
{
    if (seat->role != ROLE_PERSON || seat == proposal.by)
        return false;
    if (proposal.by)
        return proposal.kind == PROPOSE_END || match_expects(match, seat);
    return match_is_fair(match) && match->row->phase != PHASE_OPEN &&
           seat != moderators_seat(match);
}

static bool takes_the_place_of(Proposal later, Proposal earlier)
{
    return later.by ? earlier.by && earlier.kind == later.kind : !earlier.by;
}

static void open_ballot(Match *match, Proposal proposal)
{
    Arena *arena = match->arena;
    Ballot ballot = {.proposal = proposal};
    for (int number = 0; number < match->seats.count; number++) {
        const SeatRow *seat = &match->seats.items[number];
        ballot.tokens[number] = must_ask(match, seat, proposal) ? ask(match, seat, proposal) : NULL;
        ballot.agreed[number] = seat == proposal.by;
    }
    Ballots earlier = ballots_load(match);
    Ballots ballots = {0};
    EACH (const Ballot, other, earlier) {
        if (!takes_the_place_of(proposal, other->proposal))
            PUSH(arena, ballots, *other);
    }
    PUSH(arena, ballots, ballot);
    ballots_keep(match, ballots);

    host_log(match->host, match->row->name, "propose", "%s asked the players to agree to `%s`.",
             proposal.by ? proposal.by->name : "The moderator", kind_names[proposal.kind]);
}

bool consent_seek(Match *match, Proposal proposal, Strings *asked, Error *error)
{
    *asked = (Strings){0};
    EACH (const SeatRow, seat, match->seats) {
        if (must_ask(match, seat, proposal))
            PUSH(match->arena, *asked, seat->name);
    }
    if (!proposal.by && asked->count == 0)
        return perform(match, &(Ballot){.proposal = proposal}, error);
    if (!proposal.by && !rehearse(match, proposal, error))
        return false;
    open_ballot(match, proposal);
    return true;
}

static Strings agree(Match *match, Ballots ballots, Ballot *ballot, int seat)
{
    ballot->tokens[seat] = NULL;
    ballot->agreed[seat] = true;
    ballots_keep(match, ballots);
    return ballot_awaited(match, ballot);
}

bool consent_give(Match *match, const char *token, Strings *awaited)
{
    Ballots ballots = ballots_load(match);
    EACH (Ballot, ballot, ballots) {
        for (int seat = 0; seat < match->seats.count; seat++) {
            if (ballot->tokens[seat] && string_equal(ballot->tokens[seat], token)) {
                *awaited = agree(match, ballots, ballot, seat);
                return true;
            }
        }
    }
    return false;
}

bool consent_second(Match *match, Proposal proposal, Strings *awaited)
{
    Ballots ballots = ballots_load(match);
    EACH (Ballot, ballot, ballots) {
        if (takes_the_place_of(proposal, ballot->proposal) &&
            ballot->proposal.seconds == proposal.seconds) {
            *awaited = agree(match, ballots, ballot, match_seat_number(match, proposal.by));
            return true;
        }
    }
    return false;
}

void consent_ask_again(Match *match, const SeatRow *seat)
{
    int number = match_seat_number(match, seat);
    Ballots ballots = ballots_load(match);
    EACH (Ballot, ballot, ballots) {
        if (ballot->tokens[number])
            ballot->tokens[number] = ask(match, seat, ballot->proposal);
    }
    ballots_keep(match, ballots);
}

const char *consent_progress(Arena *arena, Strings awaited)
{
    return awaited.count == 0
               ? "everyone has now agreed"
               : string_format(arena, "you have agreed, and it waits for %s",
                               string_join(arena, awaited.items, awaited.count, ", ", " and "));
}

bool consent_carry_out(Match *match, Error *error)
{
    Ballots ballots = ballots_load(match);
    Ballots others = {0};
    const Ballot *carried = NULL;
    EACH (const Ballot, ballot, ballots) {
        if (!carried && ballot_awaited(match, ballot).count == 0)
            carried = ballot;
        else
            PUSH(match->arena, others, *ballot);
    }
    ballots_keep(match, others);
    return !carried || perform(match, carried, error);
}
