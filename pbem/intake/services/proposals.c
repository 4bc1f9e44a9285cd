#include "pbem/intake/services/proposals.h"

#include <inttypes.h>

#include "pbem/actions/consent.h"
#include "pbem/store/meters.h"

enum { LONGEST_EXTENSION = 2 * WEEK, PROPOSALS_A_DAY = 3 };

static bool check_can_propose(Visit *visit, Request *request)
{
    return visit->match->row->phase == PHASE_RUNNING ||
           request_refuse(request, "%s is not being played", visit->match->row->name);
}

static bool propose(Visit *visit, Request *request, Proposal proposal)
{
    Error error;
    Strings awaited;
    proposal.by = visit->seat;
    if (consent_second(visit->match, proposal, &awaited)) {
        request->note = consent_progress(visit->arena, awaited);
        return true;
    }

    /* Each proposal mails everyone else. */
    const char *meter = string_format(visit->arena, "proposals/%" PRId64, visit->seat->id);
    if (!meter_spend(visit->host->store, meter, PROPOSALS_A_DAY, visit->host->now))
        return request_refuse(request, "you can ask the others only %d times in a day",
                              PROPOSALS_A_DAY);
    if (!consent_seek(visit->match, proposal, &awaited, &error))
        return request_refuse_for(request, &error);
    request->note =
        awaited.count == 0
            ? "nobody else need agree, so another mail will say that it is done"
            : string_format(visit->arena, "it is done only if %s %s before this turn is played",
                            string_join(visit->arena, awaited.items, awaited.count, ", ", " and "),
                            awaited.count == 1 ? "agrees" : "agree");
    return true;
}

static bool check_more_time(Visit *visit, Request *request)
{
    Error error;
    Reading *reading = &request->reading;
    const GameRow *row = visit->match->row;
    const GameRow *named = games_by_name(visit->host->store, visit->arena, reading_peek(reading));

    /* A moderator's EXTEND needs nobody's leave, and is served in the moderator's own visit. */
    if (visit->from_moderator || (named && named->id != row->id && !visit->keyed)) {
        request->kind = LINE_PROSE;
        return false;
    }
    reading->next += named && named->id == row->id;
    take_keyword(reading, "by");
    const char *time = lexer_clean(visit->arena, request_rest(request, reading->next - 1));
    if (!duration_parse(time, &request->number, &error) || request->number < HOUR ||
        request->number > LONGEST_EXTENSION)
        return request_refuse(request, "say how long, from an hour to 2 weeks, as in EXTEND 2d");
    request->understood = string_format(visit->arena, "EXTEND %s", time);
    return check_can_propose(visit, request) && visit_check_unlocked(visit, request) &&
           ((row->deadline && !row->pause) ||
            request_refuse(request, "this turn has no deadline to move"));
}

static bool serve_more_time(Visit *visit, Request *request)
{
    if (!propose(visit, request, (Proposal){.kind = PROPOSE_TIME, .seconds = request->number}))
        return false;
    visit->seat->ready = false;
    visit->seat->waiting = true;
    return true;
}

static bool check_end(Visit *visit, Request *request)
{
    if (!string_equal(reading_peek(&request->reading), "end"))
        return request_refuse(request, "the form is PROPOSE END");
    request->understood = "PROPOSE END";

    /* With nobody else to ask, a slip of the finger would end the game. */
    request->must_be_confirmed = true;
    EACH (const SeatRow, seat, visit->match->seats)
        request->must_be_confirmed &= seat == visit->seat || seat->role != ROLE_PERSON;
    return check_can_propose(visit, request);
}

static bool serve_end(Visit *visit, Request *request)
{
    return propose(visit, request, (Proposal){.kind = PROPOSE_END});
}

static bool is_about_a_proposal(const Visit *visit, const Request *request)
{
    return keyword_is(request->keyword, KEYWORD_MORE_TIME) ||
           keyword_is(request->keyword, KEYWORD_PROPOSE) ||
           (keyword_is(request->keyword, KEYWORD_CONFIRM) && visit->offered &&
            !visit->offered->mail);
}

bool proposals_are_all(const Visit *visit)
{
    bool any = false;
    EACH (const Request, request, visit->requests) {
        if (request->kind == LINE_ORDER && !is_about_a_proposal(visit, request))
            return false;
        any |= request->kind == LINE_ORDER;
    }
    return any;
}

const Service proposal_services[] = {
    {KEYWORD_MORE_TIME, TRUST_KEY, check_more_time, serve_more_time},
    {KEYWORD_PROPOSE, TRUST_KEY, check_end, serve_end},
    {0},
};
