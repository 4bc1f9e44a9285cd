#include "pbem/intake/services/lobby.h"

#include "base/numbers.h"
#include "engine/registry.h"
#include "pbem/actions/admission.h"
#include "pbem/actions/joining.h"
#include "pbem/actions/rounds.h"
#include "pbem/actions/seating.h"
#include "pbem/match/sheets.h"
#include "pbem/moderate/table.h"
#include "pbem/moderate/written.h"
#include "pbem/notify/overview.h"
#include "pbem/render/story.h"
#include "pbem/store/guests.h"
#include "pbem/store/members.h"
#include "pbem/system/address.h"

enum { MOST_GAMES_LISTED = 30 };

static void put_commands(Json *data, Arena *arena)
{
    Json *commands = json_put_array(data, "commands");
    for (const Command *const *command = moderator_commands; *command; command++) {
        Json *item = json_put_object(commands, NULL);
        json_put_string(item, "usage", written_usage(arena, *command));
        json_put_string(item, "summary", (*command)->summary);
        Strings names = {0};
        for (const Flag *flag = (*command)->flags; flag && flag->name; flag++) {
            if (!flag->value || !string_equal(flag->value, "FILE"))
                PUSH(arena, names, flag->name);
        }
        json_put_string(item, "settings", string_join(arena, names.items, names.count, ", ", ", "));
    }
}

static bool serve_help(Visit *visit, Request *request)
{
    (void)request;
    Json *data = json_object(visit->arena);
    json_put_bool(data, "is_moderator", visit->askers & ASKER_MODERATOR);
    json_put_bool(data, "may_challenge", visit->host->settings.member_games == MEMBER_GAMES_ANY);
    put_commands(data, visit->arena);
    if (visit->seat && visit->match->row->phase == PHASE_RUNNING) {
        Templates *templates = visit->host->templates;
        const Json *story = story_data(templates, &visit->desk, NULL);
        json_put_string(
            data, "order_help",
            story_part(templates, visit->arena, visit->match->game.rules, "orders", story));
    }
    visit_add_section(visit, "help.txt", data);
    return true;
}

static bool serve_games(Visit *visit, Request *request)
{
    (void)request;
    Json *data = json_object(visit->arena);
    Json *games = json_put_array(data, "games");
    Strings names = games_joinable(visit->host->store, visit->arena);
    for (int i = 0; i < names.count && i < MOST_GAMES_LISTED; i++) {
        Error unused;
        const Match *match = match_find(visit->host, visit->arena, names.items[i], &unused);
        if (!match)
            continue;
        Json *game = json_put(games, NULL, overview_of_game(match, match->row->zone, false));
        json_put_string(game, "title", match->game.rules->title);
        json_put_string(game, "summary", match->game.rules->summary);
        json_put_bool(game, "started", match->row->phase != PHASE_OPEN);
    }
    json_put_int(data, "unlisted", greater(names.count - MOST_GAMES_LISTED, 0));
    visit_add_section(visit, "games.txt", data);
    return true;
}

/* By a game's name or a rule set's. */
static bool check_rules(Visit *visit, Request *request)
{
    Error unused;
    const char *word = reading_peek(&request->reading);
    const Rules *rules = rules_find(visit->arena, word, &unused);
    if (!rules || games_by_name(visit->host->store, visit->arena, word)) {
        if (!visit_read_game(visit, request, !*word))
            return false;
        rules = request->match->game.rules;
        word = request->match->row->name;
    }
    request->match = NULL;
    request->text = rules->name;
    request->understood = string_format(visit->arena, "RULES %s", word);
    return true;
}

static bool serve_rules(Visit *visit, Request *request)
{
    Error error;
    const Rules *rules = rules_find(visit->arena, request->text, &error);
    Json *data = json_object(visit->arena);
    json_put_string(data, "title", rules->title);
    json_put_string(data, "credit", rules->credit);
    visit_add_section(visit, string_format(visit->arena, "%s/rules.txt", rules->name), data);
    return true;
}

static bool check_join(Visit *visit, Request *request)
{
    Error error;
    if (!visit_read_game(visit, request, false))
        return false;
    request->text = lexer_clean(visit->arena, request_rest(request, 1));
    request->understood =
        string_trim(visit->arena, string_format(visit->arena, "JOIN %s %s",
                                                request->match->row->name, request->text));
    return joining_check(request->match, request->text, visit->address, &error) ||
           request_refuse_for(request, &error);
}

static bool serve_join(Visit *visit, Request *request)
{
    Error error;
    Match *match = request->match;
    if (admission_needs_approval(match, visit->address)) {
        request->note = "the moderator has to approve, and you will hear either way";
        return admission_apply(match, request->text, visit->address, &error) ||
               request_refuse_for(request, &error);
    }
    SeatRow *seat = joining_seat(match, request->text, visit->address, &error);
    if (!seat || !round_start_if_full(match, &error))
        return visit_fail(visit, &error);
    visit->mail->forget_at = 0;
    request->note =
        string_format(visit->arena, "you play %s; %s", seat->name,
                      match->row->phase == PHASE_OPEN ? "a mail will come when the game starts"
                                                      : "another mail tells you how things stand");
    if (visit->seat)
        return true;

    /* This answer will be their newest mail, so a reply to it must count. */
    visit->match = match;
    visit->seat = seat;
    visit->trust = TRUST_KEY;
    return match_desk(match, seat, &visit->desk, &error) || visit_fail(visit, &error);
}

static bool check_watch(Visit *visit, Request *request)
{
    if (!visit_read_game(visit, request, false))
        return false;
    request->understood = string_format(visit->arena, "WATCH %s", request->match->row->name);
    return request->match->row->phase != PHASE_FINISHED ||
           request_refuse(request, "that game is finished");
}

static bool serve_watch(Visit *visit, Request *request)
{
    const char *identity = address_identity(visit->arena, visit->address);
    guests_add(visit->host->store, request->match->row->id, GUEST_WATCHING, identity,
               visit->address);
    members_set_unsubscribed(visit->host->store, identity, false);
    request->note = "you will get each turn's public report, until you send UNWATCH";
    return true;
}

static bool serve_unwatch(Visit *visit, Request *request)
{
    Store *store = visit->host->store;
    const char *identity = address_identity(visit->arena, visit->address);
    const char *only = reading_peek(&request->reading);
    Strings watched = guests_games(store, visit->arena, GUEST_WATCHING, identity);
    Strings left = {0};
    for (int i = 0; i < watched.count; i++) {
        const GameRow *row = games_by_name(store, visit->arena, watched.items[i]);
        if (row && (!*only || string_equal_any_case(only, row->name))) {
            guests_remove(store, row->id, GUEST_WATCHING, identity);
            PUSH(visit->arena, left, row->name);
        }
    }
    if (left.count == 0)
        return request_refuse(request, "you are not watching %s", *only ? "that game" : "any game");
    request->note = string_format(visit->arena, "you no longer watch %s",
                                  string_join(visit->arena, left.items, left.count, ", ", " or "));
    return true;
}

const Service lobby_services[] = {
    {KEYWORD_HELP, TRUST_ADDRESS, NULL, serve_help},
    {KEYWORD_GAMES, TRUST_ADDRESS, NULL, serve_games},
    {KEYWORD_RULES, TRUST_ADDRESS, check_rules, serve_rules},
    {KEYWORD_JOIN, TRUST_CONFIRMED, check_join, serve_join},
    {KEYWORD_WATCH, TRUST_CONFIRMED, check_watch, serve_watch},
    {KEYWORD_UNWATCH, TRUST_ADDRESS, NULL, serve_unwatch},
    {0},
};
