#include "pbem/actions/amend.h"

#include "pbem/actions/names.h"
#include "pbem/actions/pace.h"
#include "pbem/actions/rounds.h"
#include "pbem/match/journal.h"
#include "pbem/notify/notices.h"

enum { SHORTEST_NOTICE = 12 * HOUR };

/* Other rules have other order words, other bots and room for another number. */
static bool check_seats(const Match *match, Error *error)
{
    if (match->seats.count > match_most_seats(match))
        return FAIL(error, ERROR_DATA,
                    "%s has %d players, and would have room for %d; `pbem remove` takes one out",
                    match->row->name, match->seats.count, match_most_seats(match));
    Game so_far = match->game;
    for (so_far.seats = 0; so_far.seats < match->seats.count; so_far.seats++) {
        const SeatRow *seat = &match->seats.items[so_far.seats];
        if (!name_check_player(match->arena, &so_far, seat->name, error) ||
            !game_bot(match->arena, &match->game, seat->bot, error))
            return FAIL_IN(error, "%s's seat does not suit those rules", seat->name);
    }
    return true;
}

static bool keeps_other_times(const GameRow *row, const GameRow *before)
{
    return !string_equal(row->schedule, before->schedule) || !string_equal(row->zone, before->zone);
}

/* As if the turn had opened under the new schedule, unless that leaves the players short. */
static Moment amended_deadline(Match *match, const GameRow *before)
{
    Moment fresh = match_fresh_deadline(match);
    if (!fresh)
        return string_equal(match->row->schedule, before->schedule) ? before->deadline : 0;
    Schedule schedule = match_schedule(match);
    Moment as_if = schedule_deadline(&schedule, before->opened);
    Moment now = match->host->now;
    bool is_fair = as_if >= now + SHORTEST_NOTICE ||
                   (as_if > now && before->deadline && as_if >= before->deadline);
    return is_fair ? as_if : fresh;
}

static const char *time_or_none(Arena *arena, int seconds)
{
    return seconds ? duration_words(arena, seconds) : "none";
}

/* Those that a player would notice. */
static Json *changes(const Match *match, const GameRow *before)
{
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    Json *data = json_object(arena);
    if (keeps_other_times(row, before)) {
        json_put_string(data, "schedule", row->schedule);
        json_put_string(data, "timezone", row->zone);
    }
    if (row->remind != before->remind)
        json_put_string(data, "remind", time_or_none(arena, row->remind));
    if (row->grace != before->grace)
        json_put_string(data, "grace", time_or_none(arena, row->grace));
    if (row->misses != before->misses) {
        json_put_bool(data, "new_misses", true);
        json_put_int(data, "misses", row->misses);
    }
    return data;
}

bool amend_game(Match *match, const GameRow *before, Error *error)
{
    match_note_action(match, "set", "The moderator changed the game's settings.", NULL);
    if (match->row->phase == PHASE_OPEN)
        return check_seats(match, error) && round_start_if_full(match, error);
    if (!match_require_unlocked(match, error))
        return false;
    if (keeps_other_times(match->row, before))
        pace_set_deadline(match, amended_deadline(match, before));
    Json *news = changes(match, before);
    if (json_count(news) > 0)
        notify_players(match, NULL, "a change of settings", notice_words(match, "amended", news));
    return true;
}
