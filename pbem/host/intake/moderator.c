/* Moderating by mail. Whatever changes a game must be confirmed from the moderator's address. */
#include "pbem/host/intake/services.h"
#include "pbem/host/intake/visit.h"
#include "pbem/host/moderation.h"
#include "pbem/host/overview.h"

static bool serve_status(Visit *visit, Request *request)
{
    Json *data = NULL;
    if (reading_done(&request->reading)) {
        data = overview_of_home(visit->host, visit->arena);
    } else if (request_read_game(visit, request, false)) {
        data = json_object(visit->arena);
        json_put(json_put_array(data, "games"), NULL,
                 overview_of_game(request->match, request->match->row->zone, true));
    } else {
        return false;
    }
    visit_add_section(visit, "overview.txt", data);
    return true;
}

static bool read_running_game(Visit *visit, Request *request)
{
    Error error;
    if (!request_read_game(visit, request, true))
        return false;
    request->understood =
        string_format(visit->arena, "%s %s", request->service->word, request->match->row->name);
    return match_require_running(request->match, &error) || request_refuse_for(request, &error);
}

static bool check_game(Visit *visit, Request *request)
{
    return read_running_game(visit, request) &&
           (reading_done(&request->reading) ||
            request_refuse(request, "there is no game of that name"));
}

static bool serve_pause(Visit *visit, Request *request)
{
    (void)visit;
    Error error;
    return moderation_pause(request->match, &error) || request_refuse_for(request, &error);
}

static bool serve_resume(Visit *visit, Request *request)
{
    (void)visit;
    Error error;
    return moderation_resume(request->match, &error) || request_refuse_for(request, &error);
}

static bool check_extend(Visit *visit, Request *request)
{
    Error error;
    if (!read_running_game(visit, request))
        return false;
    take_keyword(&request->reading, "by");
    const char *time = lexer_clean(visit->arena, request_rest(request, request->reading.next - 1));
    if (!duration_parse(time, &request->number, &error) || request->number == 0)
        return request_refuse(request, "say how long, as in %s 2d or 12h", request->understood);
    request->understood = string_format(visit->arena, "%s %s", request->understood, time);
    return true;
}

static bool serve_extend(Visit *visit, Request *request)
{
    Error error;
    const GameRow *row = request->match->row;
    if (!moderation_extend(request->match, request->number, &error))
        return request_refuse_for(request, &error);
    request->note = string_format(visit->arena, "the deadline is now %s",
                                  moment_words(visit->arena, row->deadline, row->zone));
    return true;
}

/* The turn's number is spelt out, so that a late CONFIRM can't resolve the turn after. */
static bool check_resolve(Visit *visit, Request *request)
{
    if (!read_running_game(visit, request))
        return false;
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
    return moderation_force(request->match, &error) || request_refuse_for(request, &error);
}

const Service moderator_services[] = {
    {"STATUS", ASKER_MODERATOR, TRUST_ADDRESS, 1, NULL, serve_status},
    {"PAUSE", ASKER_MODERATOR, TRUST_CONFIRMED, 1, check_game, serve_pause},
    {"RESUME", ASKER_MODERATOR, TRUST_CONFIRMED, 1, check_game, serve_resume},
    {"EXTEND", ASKER_MODERATOR, TRUST_CONFIRMED, 4, check_extend, serve_extend},
    {"RESOLVE", ASKER_MODERATOR, TRUST_CONFIRMED, 2, check_resolve, serve_resolve},
    {0},
};

const Service *const moderator_status = &moderator_services[0];
