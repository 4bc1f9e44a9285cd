#include "pbem/intake/services/moderator.h"

#include "pbem/actions/pace.h"
#include "pbem/intake/services/commands.h"

static bool serve_status(Visit *visit, Request *request)
{
    if (reading_done(&request->reading))
        return commands_obey(visit, request, "status");
    return visit_read_game(visit, request, false) &&
           commands_obey(visit, request,
                         string_format(visit->arena, "status %s", request->match->row->name));
}

static bool read_running_game(Visit *visit, Request *request)
{
    Error error;
    if (!visit_read_game(visit, request, true))
        return false;
    request->understood =
        string_format(visit->arena, "%s %s", request->keyword->word, request->match->row->name);
    return match_require_running(request->match, &error) || request_refuse_for(request, &error);
}

static bool check_game(Visit *visit, Request *request)
{
    if (!read_running_game(visit, request))
        return false;
    if (!reading_done(&request->reading))
        return request_refuse(request, "there is no game of that name");
    request->stands_for = request->understood;
    return true;
}

static bool check_extend(Visit *visit, Request *request)
{
    Error error;
    if (!read_running_game(visit, request))
        return false;
    take_keyword(&request->reading, "by");
    const char *time = lexer_clean(visit->arena, request_rest(request, request->reading.next - 1));
    int seconds = 0;
    if (!duration_parse(time, &seconds, &error) || seconds == 0)
        return request_refuse(request, "say how long, as in %s 2d or 12h", request->understood);
    request->understood = string_format(visit->arena, "%s %s", request->understood, time);
    request->stands_for = string_format(visit->arena, "deadline %s +%dm", request->match->row->name,
                                        seconds / MINUTE);
    return true;
}

static bool serve_as_command(Visit *visit, Request *request)
{
    return commands_obey(visit, request, request->stands_for);
}

/* The turn's number is spelt out, so that a late CONFIRM can't resolve the turn after. */
static bool check_resolve(Visit *visit, Request *request)
{
    Error error;
    if (!read_running_game(visit, request))
        return false;
    if (!match_require_unheld(request->match, &error))
        return request_refuse_for(request, &error);
    int open = request->match->row->turn;
    int turn = open;
    take_number(&request->reading, &turn);
    if (!reading_done(&request->reading))
        return request_refuse(request, "the form is RESOLVE <game> [turn]");
    request->understood = string_format(visit->arena, "%s %d", request->understood, turn);
    return turn == open || request_refuse(request, "the open turn is %d", open);
}

static bool serve_resolve(Visit *visit, Request *request)
{
    (void)visit;
    Error error;
    return pace_force(request->match, &error) || request_refuse_for(request, &error);
}

const Service moderator_services[] = {
    {KEYWORD_OVERVIEW, TRUST_ADDRESS, NULL, serve_status},
    {KEYWORD_PAUSE, TRUST_CONFIRMED, check_game, serve_as_command},
    {KEYWORD_RESUME, TRUST_CONFIRMED, check_game, serve_as_command},
    {KEYWORD_EXTEND, TRUST_CONFIRMED, check_extend, serve_as_command},
    {KEYWORD_RESOLVE, TRUST_CONFIRMED, check_resolve, serve_resolve},
    {0},
};
