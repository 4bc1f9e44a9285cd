#include "pbem/moderate/frame/terms.h"

#include <string.h>

#include "base/json_text.h"
#include "base/unicode.h"
#include "engine/core/game.h"
#include "engine/registry.h"
#include "pbem/audit/simulation.h"
#include "pbem/home/host.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/system/schedule.h"
#include "pbem/system/zone.h"

enum { USUAL_MISSES = 3, SAFE_SEED_LENGTH = 32 };

const Flag terms_flags[] = {
    {"rules", "R", "the game to play, from those below"},
    {"rules-version", "N", "an earlier version of the rules (default: the newest)"},
    {"turns", "N", "how many turns, not counting set-up"},
    {"option", "K=V", "an option of the rules; K=@FILE reads V from a file"},
    {"schedule", "S", "when deadlines fall (sun 18:00)"},
    {"timezone", "Z", "of the schedule, such as Europe/London (UTC)"},
    {"players", "N", "start by itself once N seats are taken; 0 for never (0)"},
    {"invite-only", NULL, "let only addresses from `pbem invite` join"},
    {"open", NULL, "let anyone join (the default)"},
    {"approval", NULL, "ask the moderator about each joiner who was not invited"},
    {"no-approval", NULL, "seat joiners at once (the default)"},
    {"remind", "TIME", "remind this long before a deadline; 0 for never (1d)"},
    {"grace", "TIME", "wait this long for those who have not written (0)"},
    {"misses", "N", "a bot stands in after N missed turns; 0 for never (3)"},
    {"fair", NULL, "roll from a public beacon, for a moderator who plays"},
    {"no-fair", NULL, "roll from the game's seed alone (the default)"},
    {"seed", "TEXT", "for tests and replays; a real game wants the random one"},
    {0},
};

#define PLAYED_BY "its players chose their orders by its rules, and its records are checked by them"
#define PROMISED "its dice were promised in its first mail, and an audit holds it to that"

static const struct {
    const char *flag;
    const char *why;
} fixed_in_play[] = {
    {"rules", PLAYED_BY},
    {"rules-version", PLAYED_BY},
    {"option", PLAYED_BY},
    {"turns", "its players plan for its length, and whoever chose when to stop could choose the "
              "winner (`pbem end` stops a game, and the record says so)"},
    {"players", "its seats are part of its records (`pbem replace` gives one to someone new)"},
    {"fair", PROMISED},
    {"no-fair", PROMISED},
    {"seed", PROMISED},
};

GameRow *terms_usual(Arena *arena, const char *name)
{
    GameRow *row = NEW(arena, GameRow);
    *row = (GameRow){.name = name,
                     .seed = host_random(arena),
                     .signing_secret = "",
                     .schedule = "sun 18:00",
                     .zone = "UTC",
                     .remind = DAY,
                     .misses = USUAL_MISSES,
                     .wake = NEVER,
                     .actions = "[]"};
    return row;
}

static bool read_duration(const Call *call, const char *flag, int *seconds, Error *error)
{
    const char *typed = call_flag(call, flag);
    return !typed || duration_parse(typed, seconds, error) || FAIL_IN(error, "--%s", flag);
}

/* Leaves `value` alone if neither flag was given. */
static bool read_switch(const Call *call, const char *on, const char *off, bool *value,
                        Error *error)
{
    if (call_flag(call, on) && call_flag(call, off))
        return FAIL(error, ERROR_USAGE, "give --%s or --%s, and not both", on, off);
    *value = call_flag(call, on) || (*value && !call_flag(call, off));
    return true;
}

static bool read_pace(const Call *call, GameRow *row, Error *error)
{
    const char *zone = call_flag(call, "timezone");
    const char *typed = call_flag(call, "schedule");
    Schedule schedule;
    row->zone = zone ? zone_find(call->arena, zone, error) : row->zone;
    if (!row->zone)
        return FAIL_IN(error, "--timezone");
    if (!schedule_parse(typed ? typed : row->schedule, row->zone, &schedule, error))
        return FAIL_IN(error, "--schedule");
    row->schedule = schedule_text(call->arena, &schedule);
    return read_duration(call, "remind", &row->remind, error) &&
           read_duration(call, "grace", &row->grace, error) &&
           call_flag_number(call, "misses", 0, MOST_TURNS, &row->misses, error);
}

static bool read_dice(const Call *call, GameRow *row, Error *error)
{
    bool fair = *row->signing_secret;
    if (!read_switch(call, "fair", "no-fair", &fair, error))
        return false;
    if (!fair || !*row->signing_secret)
        row->signing_secret = fair ? host_random(call->arena) : "";

    const char *typed = call_flag(call, "seed");
    if (!typed)
        return true;
    row->seed = typed;
    row->seed_by_hand = true;
    return (*typed && string_equal(typed, unicode_one_line(call->arena, typed))) ||
           FAIL(error, ERROR_USAGE,
                "--seed takes one line of text; leave it out for a random seed");
}

static bool read_size(const Call *call, const Rules *rules, GameRow *row, Error *error)
{
    const char *typed = call_flag(call, "players");
    if (typed && string_equal(typed, "0"))
        row->full_at = 0;
    else if (!call_flag_number(call, "players", rules->fewest_seats, rules->most_seats,
                               &row->full_at, error))
        return false;
    return !row->full_at ||
           (row->full_at >= rules->fewest_seats && row->full_at <= rules->most_seats) ||
           FAIL(error, ERROR_USAGE, "%s can't be played by %d; give --players as well",
                rules->title, row->full_at);
}

/* Options are tried now, with stand-ins for the players, and not when people are waiting. */
static bool read_rules(const Call *call, GameRow *row, Error *error)
{
    Arena *arena = call->arena;
    Game game = {.names = simulation_names};
    if (row->rules) {
        game.rules = rules_find(arena, row->rules, error);
        game.version = row->version;
        game.turns = row->turns;
        game.options = json_parse(arena, string_bytes(row->options), error);
    }
    if (!call_game(call, &game, error) || !read_size(call, game.rules, row, error))
        return false;
    game.seats = game.rules->fewest_seats;
    row->rules = game.rules->name;
    row->version = game.version;
    row->turns = game.turns;
    row->turn = game.rules->first_turn;
    row->options = json_canonical(arena, game.options);
    return game_configure(arena, &game, error);
}

bool terms_read(const Call *call, GameRow *row, Error *error)
{
    return (row->phase != PHASE_OPEN ||
            (read_rules(call, row, error) && read_dice(call, row, error))) &&
           read_pace(call, row, error) &&
           read_switch(call, "approval", "no-approval", &row->approval, error) &&
           read_switch(call, "invite-only", "open", &row->invite_only, error);
}

bool terms_may_change_in_play(const Call *call, const GameRow *row, Error *error)
{
    for (int i = 0; i < COUNT_OF(fixed_in_play); i++) {
        if (call_flag(call, fixed_in_play[i].flag))
            return FAIL(error, ERROR_DATA, "--%s is fixed now that %s has started: %s",
                        fixed_in_play[i].flag, row->name, fixed_in_play[i].why);
    }
    return true;
}

const char *terms_seed_warning(const Call *call, const GameRow *row)
{
    bool is_new = call_flag(call, "seed") || call_flag(call, "no-fair");
    if (!is_new || *row->signing_secret || strlen(row->seed) >= SAFE_SEED_LENGTH)
        return NULL;
    return "players can guess a short --seed from its commitment, and so know the dice; leave it "
           "out for a real game";
}
