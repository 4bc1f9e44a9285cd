#include "pbem/intake/services/player.h"

#include "pbem/intake/services/absence.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"

enum { LONGEST_ABSENCE = 52 };

static bool check_running(Visit *visit, Request *request)
{
    Phase phase = visit->match->row->phase;
    return phase == PHASE_RUNNING ||
           request_refuse(request, "the game %s",
                          phase == PHASE_OPEN ? "has not started" : "is over");
}

static bool check_pace(Visit *visit, Request *request)
{
    return check_running(visit, request) && visit_check_unlocked(visit, request);
}

static bool serve_ready(Visit *visit, Request *request)
{
    if (visit->mistaken)
        return request_refuse(request,
                              "an order in this mail was not taken; mend it, or send READY again");
    visit->seat->ready = true;
    visit->seat->waiting = false;
    request->note = "the turn is resolved as soon as everyone is ready";
    return true;
}

static bool serve_wait(Visit *visit, Request *request)
{
    visit->seat->ready = false;
    visit->seat->waiting = true;
    request->note = "the turn will not be resolved early";
    return true;
}

static bool check_away(Visit *visit, Request *request)
{
    Reading *reading = &request->reading;
    if (!read_number(reading, "a number of turns", 0, LONGEST_ABSENCE, &request->number))
        return request_refuse(request, "%s", reading->refusal);
    if (!reading_done(reading) && !take_keyword(reading, "turns"))
        return request_refuse(request, "the form is AWAY 2, in turns, or AWAY UNTIL 17 May");
    request->understood = string_format(visit->arena, "AWAY %d", request->number);
    return check_pace(visit, request);
}

static bool serve_away(Visit *visit, Request *request)
{
    if (request->number == 0)
        return absence_end(visit, request);
    visit->seat->away = request->number;
    request->note = "counting this turn, a bot plays for you that long, or until you send orders";
    return true;
}

static bool serve_resign(Visit *visit, Request *request)
{
    (void)request;
    if (!visit->resigned)
        digest_add(visit->host, visit->match->row->name,
                   notice_words_with(visit->match, "news_resigned", "player", visit->seat->name));
    visit->resigned = true;
    return true;
}

const Service player_services[] = {
    {KEYWORD_READY, TRUST_KEY, check_pace, serve_ready},
    {KEYWORD_WAIT, TRUST_KEY, check_pace, serve_wait},
    {KEYWORD_AWAY, TRUST_KEY, check_away, serve_away},
    {KEYWORD_RESIGN, TRUST_CONFIRMED, NULL, serve_resign},
    {0},
};
