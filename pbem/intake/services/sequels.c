#include "pbem/intake/services/sequels.h"

#include <inttypes.h>

#include "pbem/actions/founding.h"
#include "pbem/actions/joining.h"
#include "pbem/actions/rounds.h"
#include "pbem/actions/seating.h"
#include "pbem/intake/visit/challenge.h"
#include "pbem/mail/read/prose.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"
#include "pbem/store/meters.h"

enum { GAMES_A_DAY = 3 }; /* that one member can make */

/* Each new game mails other people, so it counts against its founder. */
static bool may_found(const Visit *visit, RowId member, Error *error)
{
    const char *meter = string_format(visit->arena, "founding/%" PRId64, member);
    return meter_spend(visit->host->store, meter, GAMES_A_DAY, visit->host->now) ||
           FAIL(error, ERROR_DATA, "you can make only %d games in a day", GAMES_A_DAY);
}

/* Ends the step in which a seat was sought: keeps it all and says so, or keeps none. */
static bool settle(Visit *visit, Request *request, Match *match, Error *error)
{
    bool worked = match && round_start_if_full(match, error);
    store_step_end(visit->host->store, worked);
    if (!worked)
        return request_refuse_for(request, error);
    const GameRow *row = match->row;
    request->match = match;
    request->note =
        string_format(visit->arena, "you have a seat in %s; %s", row->name,
                      row->phase != PHASE_OPEN ? "its first mail comes apart from this"
                      : row->starts_by ? "it starts when all who are invited have joined, or with "
                                         "those who have when its week is up"
                                       : "a mail will come when it starts");
    return true;
}

static Match *found_rematch(const Visit *visit, Error *error)
{
    const Match *old = visit->match;
    const SeatRow *own = visit->seat;
    const char *name = founding_name_after(visit->host, visit->arena, old->row->name);
    Match *match = may_found(visit, own->member, error) ? founding_rematch(old, name, error) : NULL;
    if (!match || !seating_add_person(match, own->name, own->address, error))
        return NULL;
    founding_reserve(match, founding_invite_again(match, old, own).count);
    const Rules *rules = match->game.rules;
    if (match->row->full_at < rules->fewest_seats && !rules->bots_fill_seats) {
        error_set(error, ERROR_DATA, "nobody else is left to play %s again", old->row->name);
        return NULL;
    }
    digest_add(visit->host, name, notice_words_with(old, "news_rematch", "player", own->name));
    return match;
}

static Match *join_rematch(const Visit *visit, GameRow *row, Error *error)
{
    Match *match = match_load(visit->host, visit->arena, row, error);
    return match && joining_seat(match, visit->seat->name, visit->address, error) ? match : NULL;
}

static bool check_rematch(Visit *visit, Request *request)
{
    const GameRow *row = visit->match->row;
    if (visit->host->settings.member_games == MEMBER_GAMES_NONE)
        return request_refuse(request, "here only the moderator makes games");
    if (row->phase != PHASE_FINISHED)
        return request_refuse(request, "%s is not over; its last report will offer a rematch",
                              row->name);
    const GameRow *rematch = games_rematch_of(visit->host->store, visit->arena, row->id);
    return !rematch || rematch->phase == PHASE_OPEN ||
           request_refuse(request, "the rematch, %s, has already started", rematch->name);
}

static bool serve_rematch(Visit *visit, Request *request)
{
    Error error;
    GameRow *row = games_rematch_of(visit->host->store, visit->arena, visit->match->row->id);
    store_step_begin(visit->host->store);
    Match *match = row ? join_rematch(visit, row, &error) : found_rematch(visit, &error);
    return settle(visit, request, match, &error);
}

static bool check_challenge(Visit *visit, Request *request)
{
    Error error;
    Challenge challenge;
    const char *line = lexer_clean(visit->arena, request->typed);
    if (!prose_begins_in_capitals(line) && !challenge_names_rules(visit->arena, line)) {
        request->kind = LINE_PROSE;
        return false;
    }
    request->text = request_rest(request, 0);
    request->understood = string_format(visit->arena, "CHALLENGE %s", request->text);
    if (visit->host->settings.member_games != MEMBER_GAMES_ANY)
        return request_refuse(request, "here the moderator makes new games");
    return challenge_read(visit, request->text, &challenge, &error) ||
           request_refuse_for(request, &error);
}

static Match *found_challenge(const Visit *visit, const char *text, Error *error)
{
    Challenge challenge;
    if (!challenge_read(visit, text, &challenge, error) ||
        !may_found(visit, challenge.founder->id, error))
        return NULL;
    const char *name = challenge.founder->name;
    const char *news = string_format(visit->arena, "%s has made this game.", name);
    Match *match = founding_open(visit->host, visit->arena, challenge.row, news, error);
    if (!match || !seating_add_person(match, name, challenge.founder->address, error))
        return NULL;
    EACH (const MemberRow, rival, challenge.rivals)
        founding_invite(match, rival->name, rival->address, name);
    founding_reserve(match, challenge.rivals.count);
    digest_add(visit->host, match->row->name, news);
    return match;
}

static bool serve_challenge(Visit *visit, Request *request)
{
    Error error;
    store_step_begin(visit->host->store);
    return settle(visit, request, found_challenge(visit, request->text, &error), &error);
}

const Service sequel_services[] = {
    {KEYWORD_REMATCH, TRUST_KEY, check_rematch, serve_rematch},
    {KEYWORD_CHALLENGE, TRUST_CONFIRMED, check_challenge, serve_challenge},
    {0},
};
