#include "pbem/intake/visit/visit.h"

#include "base/unicode.h"

bool visit_fail(Visit *visit, const Error *error)
{
    visit->failed = true;
    visit->error = *error;
    return false;
}

bool visit_read_game(Visit *visit, Request *request, bool or_own)
{
    Reading *reading = &request->reading;
    GameRow *row = games_by_name(visit->host->store, visit->arena, reading_peek(reading));
    if (!row && or_own && visit->match) {
        request->match = visit->match;
        return true;
    }
    if (!row && reading_done(reading))
        return request_refuse(request, "say which game; GAMES lists them");
    if (!row)
        return request_refuse(request, "there is no game called \"%s\"; GAMES lists them",
                              unicode_shorten(visit->arena, reading_peek(reading), 40));
    reading->next++;
    Error error;
    bool is_own = visit->match && visit->match->row->id == row->id;
    request->match = is_own ? visit->match : match_load(visit->host, visit->arena, row, &error);
    return request->match || request_refuse(request, "%s is out of order", row->name);
}

void visit_add_section(Visit *visit, const char *name, const Json *data)
{
    PUSH(visit->arena, visit->sections,
         templates_render(visit->host->templates, visit->arena, name, data));
}

bool visit_takes_orders(const Visit *visit)
{
    return visit->seat && visit->match->row->phase == PHASE_RUNNING &&
           !game_standings(visit->arena,
                           &visit->match->game)[match_seat_number(visit->match, visit->seat)]
                .out;
}

bool visit_serves_held(const Visit *visit)
{
    return visit->written != visit->mail->id;
}

bool visit_check_unlocked(const Visit *visit, Request *request)
{
    return !match_is_locked(visit->match) ||
           request_refuse(request,
                          "it came too late for turn %d, which is locked; to send it for the next "
                          "turn, reply to the report",
                          visit->match->row->turn);
}
