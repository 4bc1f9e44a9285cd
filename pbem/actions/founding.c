#include "pbem/actions/founding.h"

#include <string.h>

#include "pbem/actions/ending.h"
#include "pbem/actions/names.h"
#include "pbem/actions/rounds.h"
#include "pbem/actions/seating.h"
#include "pbem/match/journal.h"
#include "pbem/notify/offers.h"
#include "pbem/store/guests.h"
#include "pbem/store/members.h"
#include "pbem/system/address.h"

enum { TIME_TO_GATHER = WEEK, LONGEST_STEM = 26, HIGHEST_NUMBER = 999 };

Match *founding_open(Host *host, Arena *arena, GameRow *row, const char *text, Error *error)
{
    if (games_by_name(host->store, arena, row->name)) {
        error_set(error, ERROR_DATA, "there is already a game called %s; choose another name",
                  row->name);
        return NULL;
    }
    games_save(host->store, row);
    Match *match = match_find(host, arena, row->name, error);
    if (match)
        match_note_action(match, "new", text, NULL);
    return match;
}

const char *founding_name_after(Host *host, Arena *arena, const char *name)
{
    const char *dash = strrchr(name, '-');
    int number = 1;
    bool is_numbered = dash && string_to_int(dash + 1, 0, HIGHEST_NUMBER, &number);
    size_t stem = is_numbered ? (size_t)(dash - name) : strlen(name);
    const char *next = NULL;
    while (!next || games_by_name(host->store, arena, next))
        next = string_format(arena, "%.*s-%d", stem < LONGEST_STEM ? (int)stem : LONGEST_STEM, name,
                             ++number);
    return next;
}

/* The old seed is public once its game is over, so it is never used again. */
static GameRow same_terms(const Match *old, const char *name)
{
    const GameRow *row = old->row;
    return (GameRow){.name = name,
                     .rules = row->rules,
                     .version = row->version,
                     .turns = row->turns,
                     .options = row->options,
                     .seed = host_random(old->arena),
                     .signing_secret = match_is_fair(old) ? host_random(old->arena) : "",
                     .schedule = row->schedule,
                     .zone = row->zone,
                     .invite_only = row->invite_only,
                     .approval = row->approval,
                     .full_at = row->full_at,
                     .remind = row->remind,
                     .grace = row->grace,
                     .misses = row->misses,
                     .rematch_of = row->id,
                     .turn = old->game.rules->first_turn,
                     .wake = NEVER,
                     .actions = "[]"};
}

Match *founding_rematch(const Match *old, const char *name, Error *error)
{
    if (!name_check_game(name, error))
        return NULL;
    GameRow row = same_terms(old, name);
    const char *text =
        string_format(old->arena, "The game was made as a rematch of %s.", old->row->name);
    Match *match = founding_open(old->host, old->arena, &row, text, error);
    EACH (const SeatRow, seat, old->seats) {
        if (match && seat->role == ROLE_BOT &&
            !seating_add_bot(match, seat->name, seat->bot, error))
            return NULL;
    }
    return match;
}

bool founding_invite(const Match *match, const char *name, const char *address, const char *founder)
{
    Store *store = match->host->store;
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    const GameRow *old = games_by_id(store, arena, row->rematch_of);
    const char *identity = address_identity(arena, address);
    if (members_unsubscribed(store, identity))
        return false;
    guests_add(store, row->id, GUEST_INVITED, identity, address);
    Mailing mailing = {.kind = "invitation",
                       .subject = old ? "an invitation to a rematch" : "an invitation",
                       .data = json_object(arena),
                       .match = match,
                       .to = address};
    json_put_string(mailing.data, "rematch_of", old ? old->name : NULL);
    json_put_string(mailing.data, "founder", founder);
    offer_seat(mailing, name);
    return true;
}

Strings founding_invite_again(const Match *match, const Match *old, const SeatRow *founder)
{
    Strings names = {0};
    EACH (const SeatRow, seat, old->seats) {
        if (seat->role == ROLE_PERSON && seat != founder &&
            founding_invite(match, seat->name, seat->address, founder ? founder->name : NULL))
            PUSH(match->arena, names, seat->name);
    }
    return names;
}

void founding_reserve(Match *match, int invited)
{
    match->row->full_at = match->seats.count + invited;
    match->row->starts_by = match->host->now + TIME_TO_GATHER;
}

bool founding_attend(Match *match, Error *error)
{
    GameRow *row = match->row;
    Schedule schedule = match_schedule(match);
    row->starts_by = schedule_past_holidays(&schedule, row->starts_by);
    if (!row->starts_by || match->host->now < row->starts_by)
        return true;
    return match_people(match) > 1
               ? round_start_game(match, error)
               : ending_call_off(match, "Too few joined in time, so the game is off.", error);
}
