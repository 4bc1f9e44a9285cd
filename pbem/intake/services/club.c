#include "pbem/intake/services/club.h"

#include "engine/registry.h"
#include "pbem/mail/read/prose.h"
#include "pbem/match/league.h"
#include "pbem/store/guests.h"
#include "pbem/system/address.h"

enum { LONGEST_STANDBY_LIST = 50 };

static bool stands_down(const Request *request)
{
    return string_equal(request->understood, "STANDBY OFF");
}

/* Like UNWATCH, leaving the list needs no confirming: it only stops mail. */
static bool check_standby(Visit *visit, Request *request)
{
    if (string_equal(reading_peek(&request->reading), "off")) {
        request->understood = "STANDBY OFF";
        return true;
    }
    request->must_be_confirmed = true;
    if (reading_done(&request->reading))
        return true;
    if (!visit_read_game(visit, request, false))
        return false;
    request->understood = string_format(visit->arena, "STANDBY %s", request->match->row->name);
    return request->match->row->phase != PHASE_FINISHED ||
           request_refuse(request, "that game is finished");
}

static bool serve_standby(Visit *visit, Request *request)
{
    Store *store = visit->host->store;
    const char *identity = address_identity(visit->arena, visit->address);
    if (stands_down(request))
        return guests_stand_down(store, identity) ||
               request_refuse(request, "you are on no standby list");

    RowId game = request->match ? request->match->row->id : ANY_GAME;
    if (guests_addresses(store, visit->arena, game, GUEST_STANDING_BY).count >=
        LONGEST_STANDBY_LIST)
        return request_refuse(request, "that standby list is full");
    guests_add(store, game, GUEST_STANDING_BY, identity, visit->address);
    request->note = "you will get a mail when a seat falls vacant, until you send STANDBY OFF; "
                    "GAMES shows any that is free now";
    return true;
}

static bool serve_table(Visit *visit, Request *request)
{
    Reading *reading = &request->reading;
    League league = {0};
    Error error;
    for (; !reading_done(reading); reading->next++) {
        const char *word = reading_peek(reading);
        if (phrases_hold("rules, year, for, of", word) ||
            string_to_int(word, EARLIEST_SEASON, LATEST_SEASON, &league.year))
            continue;
        league.rules = rules_find(visit->arena, word, &error);
        if (!league.rules && reading->words.count > 2 &&
            !prose_begins_in_capitals(request->typed)) {
            request->kind = LINE_PROSE;
            return false;
        }
        if (!league.rules)
            return request_refuse(request, "the form is %s, as in TABLE ug 2027",
                                  request->keyword->usage);
    }
    const Json *table = league_table(visit->host, visit->arena, league, &error);
    if (!table)
        return request_refuse(request, "a finished game is out of order");
    visit_add_section(visit, "league.txt", table);
    return true;
}

const Service club_services[] = {
    {KEYWORD_STANDBY, TRUST_ADDRESS, check_standby, serve_standby},
    {KEYWORD_TABLE, TRUST_ADDRESS, NULL, serve_table},
    {0},
};
