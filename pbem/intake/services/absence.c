#include "pbem/intake/services/absence.h"

#include "pbem/intake/visit/sender.h"
#include "pbem/match/sheets.h"
#include "pbem/store/absences.h"

enum { LONGEST_BOOKING = 366 * DAY, MOST_BOOKINGS = 12 };

static const char *zone_of(const Visit *visit, const MemberRow *member)
{
    if (visit->seat)
        return match_zone(visit->match, visit->seat);
    return *member->zone ? member->zone : "UTC";
}

static bool has_room(const Visit *visit, const MemberRow *member, DateSpan span)
{
    DateSpans booked = absences_of(visit->host->store, visit->arena, member->id, visit->host->now);
    int kept = 0;
    EACH (const DateSpan, other, booked)
        kept += other->ends <= span.begins || other->begins >= span.ends;
    return kept < MOST_BOOKINGS;
}

static bool read_span(const Visit *visit, Request *request, const char *zone, DateSpan *span)
{
    Error error;
    return date_span_parse(request_rest(request, 0), zone, visit->host->now, span, &error) ||
           request_refuse_for(request, &error);
}

static bool check_booking(Visit *visit, Request *request)
{
    Arena *arena = visit->arena;
    const MemberRow *member = sender_require_member(visit, request);
    if (!member)
        return false;
    const char *zone = zone_of(visit, member);
    Moment now = visit->host->now;
    DateSpan span;
    request->doubtful = true;
    if (!read_span(visit, request, zone, &span))
        return false;
    if (span.ends - span.begins > LONGEST_BOOKING)
        return request_refuse(request, "an absence may last a year at most");
    if (!has_room(visit, member, span))
        return request_refuse(request, "you have %d absences booked; CANCEL AWAY clears them",
                              MOST_BOOKINGS);
    request->doubtful = false;

    const char *last = day_iso(arena, day_of(zone, span.ends - 1));
    const char *end = moment_words(arena, span.ends - 1, zone);
    if (span.begins <= now) {
        request->understood = string_format(arena, "AWAY UNTIL %s", last);
        request->note = string_format(arena, "a bot plays for you in all your games until %s", end);
        return true;
    }
    request->understood = string_format(arena, "AWAY FROM %s UNTIL %s",
                                        day_iso(arena, day_of(zone, span.begins)), last);
    request->note = string_format(arena, "a bot plays for you in all your games from %s until %s",
                                  moment_words(arena, span.begins, zone), end);
    return true;
}

/* This very mail has counted as playing the open turn, which would overrule the booking. */
static void excuse_from_turn(const Visit *visit, DateSpan span)
{
    const Match *match = visit->match;
    Moment due = match->row->deadline ? match->row->deadline : visit->host->now;
    if (match->row->phase != PHASE_RUNNING || match_is_locked(match) || due < span.begins ||
        due >= span.ends)
        return;
    if (match_slots_since(match, visit->seat, 0).count == 0)
        visit->seat->wrote = false;
    else if (span.begins <= visit->host->now && !visit->seat->away)
        visit->seat->away = 1;
}

static bool serve_booking(Visit *visit, Request *request)
{
    const MemberRow *member = sender_member(visit);
    DateSpan span;
    if (!read_span(visit, request, zone_of(visit, member), &span))
        return false;
    absences_book(visit->host->store, member->id, span);
    if (visit->seat)
        excuse_from_turn(visit, span);
    return true;
}

static bool cancel(Visit *visit, Request *request, Moment begun_by)
{
    const MemberRow *member = sender_require_member(visit, request);
    if (!member)
        return false;
    absences_cancel(visit->host->store, member->id, begun_by);
    if (visit->seat) {
        visit->seat->away = 0;
        visit->seat->wrote |= visit->match->row->phase == PHASE_RUNNING;
    }
    return true;
}

bool absence_end(Visit *visit, Request *request)
{
    request->note = "welcome back";
    return cancel(visit, request, visit->host->now);
}

static bool check_unbooking(Visit *visit, Request *request)
{
    request->understood = request->keyword->usage;
    return sender_require_member(visit, request) != NULL;
}

static bool serve_unbooking(Visit *visit, Request *request)
{
    request->note = "you have no absence booked";
    return cancel(visit, request, NEVER);
}

const Service absence_services[] = {
    {KEYWORD_BOOK, TRUST_KEY, check_booking, serve_booking},
    {KEYWORD_BACK, TRUST_KEY, NULL, absence_end},
    {KEYWORD_UNBOOK, TRUST_KEY, check_unbooking, serve_unbooking},
    {0},
};
