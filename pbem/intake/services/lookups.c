#include "pbem/intake/services/lookups.h"

#include "base/json_text.h"
#include "pbem/match/archive.h"
#include "pbem/notify/overview.h"
#include "pbem/render/story.h"

enum { MOST_REPORTS = 3 };

static bool serve_status(Visit *visit, Request *request)
{
    (void)request;
    const char *zone = match_zone(visit->match, visit->seat);
    Json *data = overview_of_game(visit->match, zone, false);
    json_put_bool(data, "started", visit->match->game.state != NULL);
    visit_add_section(visit, "status.txt", data);
    return true;
}

static bool serve_orders(Visit *visit, Request *request)
{
    if (visit->match->row->phase != PHASE_RUNNING)
        return request_refuse(request, "no turn is open");
    request->note = "those in force are listed below";
    return true;
}

static bool check_report(Visit *visit, Request *request)
{
    Reading *reading = &request->reading;
    request->number = REPORT_LATEST;
    take_keyword(reading, "turn");
    if (reading_done(reading))
        return true;
    if (!read_number(reading, "a turn's number", 0, MOST_TURNS, &request->number))
        return request_refuse(request, "%s", reading->refusal);
    request->understood = string_format(visit->arena, "REPORT %d", request->number);
    return true;
}

static bool serve_report(Visit *visit, Request *request)
{
    Error error;
    Telling telling;
    if (visit->reports.count >= MOST_REPORTS)
        return request_refuse(request, "one mail can ask for only %d reports", MOST_REPORTS);
    if (!report_recall(visit->match, request->number, &telling, &error))
        return request_refuse_for(request, &error);
    telling.asked_for = true;
    PUSH(visit->arena, visit->reports, telling);
    request->note = "it comes in a mail of its own";
    return true;
}

static bool serve_export(Visit *visit, Request *request)
{
    Error error;
    const GameRow *row = visit->match->row;
    const char *name = string_format(visit->arena, "%s.json", row->name);
    request->note = string_format(visit->arena, "%s is attached, for pbem verify", name);
    if (visit->attachments.count > 0)
        return true;
    const Json *export = archive_of(visit->host, visit->arena, row, &error);
    if (!export)
        return request_refuse_for(request, &error);
    Attachment file = {name, "application/json",
                       string_bytes(json_canonical(visit->arena, export))};
    PUSH(visit->arena, visit->attachments, file);
    return true;
}

static bool serve_odds(Visit *visit, Request *request)
{
    const Rules *rules = visit->match->game.rules;
    if (!rules->odds)
        return request_refuse(request, "%s has no table of odds", rules->title);
    if (visit->match->row->phase != PHASE_RUNNING)
        return request_refuse(request, "no turn is open");
    visit_add_section(visit, string_format(visit->arena, "%s/odds.txt", rules->name),
                      story_data(visit->host->templates, &visit->desk, NULL));
    return true;
}

/* "STATUS caves" is for that game alone, and so is passed over in any other. */
static bool check_own_game(Visit *visit, Request *request)
{
    const char *named = reading_peek(&request->reading);
    if (!*named || string_equal_any_case(named, visit->match->row->name))
        return true;
    request->kind = LINE_PROSE;
    return false;
}

/* A moderator who also plays may ask after any game. */
static bool check_status(Visit *visit, Request *request)
{
    if (check_own_game(visit, request))
        return true;
    if (!(visit->askers & ASKER_MODERATOR))
        return false;
    request->keyword = &all_keywords[KEYWORD_OVERVIEW];
    request->understood = string_format(visit->arena, "STATUS %s", reading_peek(&request->reading));
    return true;
}

const Service lookup_services[] = {
    {KEYWORD_STATUS, TRUST_ADDRESS, check_status, serve_status},
    {KEYWORD_ORDERS, TRUST_ADDRESS, check_own_game, serve_orders},
    {KEYWORD_REPORT, TRUST_ADDRESS, check_report, serve_report},
    {KEYWORD_EXPORT, TRUST_ADDRESS, check_own_game, serve_export},
    {KEYWORD_ODDS, TRUST_ADDRESS, check_own_game, serve_odds},
    {0},
};
