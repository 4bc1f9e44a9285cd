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

/* What has changed that a player would notice, in whole sentences; or "". */
static const char *news_for_players(const Match *match, const GameRow *before)
{
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    Text news = text_new(arena);
    if (keeps_other_times(row, before))
        text_addf(&news, " The schedule is now %s (%s).", row->schedule, row->zone);
    if (row->remind != before->remind)
        text_addf(&news, " Notice of each deadline: %s.", time_or_none(arena, row->remind));
    if (row->grace != before->grace)
        text_addf(&news, " Grace after a deadline: %s.", time_or_none(arena, row->grace));
    if (row->misses != before->misses && row->misses)
        text_addf(&news, " A bot stands in after %d missed turn%s.", row->misses,
                  row->misses == 1 ? "" : "s");
    else if (row->misses != before->misses)
        text_add(&news, " No bot stands in for missed turns.");
    return news.data;
}

bool amend_game(Match *match, const GameRow *before, Error *error)
{
    static const char text[] = "The moderator changed the game's settings.";
    match_note_action(match, "set", text, NULL);
    if (match->row->phase == PHASE_OPEN)
        return check_seats(match, error) && round_start_if_full(match, error);
    if (!match_require_unlocked(match, error))
        return false;
    if (keeps_other_times(match->row, before))
        pace_set_deadline(match, amended_deadline(match, before));
    const char *news = news_for_players(match, before);
    if (*news)
        notify_players(match, NULL, "a change of settings",
                       string_format(match->arena, "%s%s", text, news));
    return true;
}
