/* The actions that leave the past alone. mending.c has those that take a turn back. */
#include "pbem/host/moderation.h"

#include "base/unicode.h"
#include "pbem/host/intake/script.h"
#include "pbem/host/notices.h"
#include "pbem/host/post.h"
#include "pbem/host/rounds.h"
#include "pbem/store/incoming.h"

static bool act(Match *match, const char *action, const char *subject, const char *text)
{
    note_action(match, action, text, NULL);
    notify_players(match, NULL, subject, text);
    return true;
}

bool moderation_pause(Match *match, Error *error)
{
    if (!match_require_running(match, error))
        return false;
    if (match->row->pause == PAUSE_BY_MODERATOR)
        return FAIL(error, ERROR_DATA, "%s is already paused", match->row->name);
    match->row->pause = PAUSE_BY_MODERATOR;
    return act(match, "pause", "paused", "The moderator paused the game.");
}

static void set_deadline(Match *match, Moment deadline)
{
    match->row->opened = match->host->now;
    match->row->deadline = deadline;
    match->row->reminded = false;
    match->row->waited = false;
}

void moderation_unpause(Match *match)
{
    Schedule schedule = match_schedule(match);
    Moment fair = schedule_deadline(&schedule, match->host->now);
    match->row->pause = PAUSE_NONE;
    match->row->trouble = "";
    if (match->row->deadline < fair && match->row->deadline < match->host->now + DAY)
        set_deadline(match, fair);
}

bool moderation_resume(Match *match, Error *error)
{
    if (!match_require_running(match, error))
        return false;
    if (!match->row->pause)
        return FAIL(error, ERROR_DATA, "%s is not paused", match->row->name);
    moderation_unpause(match);
    return act(match, "resume", "play goes on", "The moderator resumed the game.");
}

bool moderation_move_deadline(Match *match, Moment deadline, Error *error)
{
    if (!match_require_running(match, error))
        return false;
    if (deadline <= match->host->now)
        return FAIL(error, ERROR_DATA, "%s is past; `pbem resolve` resolves a turn at once",
                    moment_words(match->arena, deadline, match->row->zone));
    set_deadline(match, deadline);
    return act(match, "deadline", "a new deadline", "The moderator moved the deadline.");
}

bool moderation_extend(Match *match, int seconds, Error *error)
{
    Moment from = match->row->deadline > match->host->now ? match->row->deadline : match->host->now;
    return moderation_move_deadline(match, from + seconds, error);
}

bool moderation_force(Match *match, Error *error)
{
    if (!match_require_running(match, error))
        return false;

    /* It changes no order and no die, so it is only logged, and the record is as it would be. */
    const GameRow *row = match->row;
    const char *text =
        string_format(match->arena, "The moderator had turn %d resolved.", row->turn);
    log_add(match->host->store,
            (LogRow){.at = match->host->now, .game = row->name, .action = "resolve", .text = text});
    match->row->forced = true;
    return true;
}

bool moderation_end(Match *match, Error *error)
{
    static const char text[] = "The moderator ended the game.";
    if (match->row->phase == PHASE_OPEN) {
        note_action(match, "end", text, NULL);
        match->row->phase = PHASE_FINISHED;
        notify_players(match, NULL, "called off", text);
        return true;
    }
    if (!match_require_running(match, error))
        return false;
    note_action(match, "end", text, NULL);
    return round_play(match, &(Plays){.called_off = true, .notice = text}, error);
}

void moderation_announce(Match *match, const char *text)
{
    Arena *arena = match->arena;
    log_add(match->host->store, (LogRow){.at = match->host->now,
                                         .game = match->row->name,
                                         .action = "announce",
                                         .text = text});
    Post post = {.kind = "announcement",
                 .priority = PRIORITY_NOTICE,
                 .subject = "a word from the moderator",
                 .data = json_object(arena),
                 .match = match};
    json_put_string(post.data, "text", text);
    EACH (const SeatRow, seat, match->seats) {
        post.seat = seat;
        if (seat->role == ROLE_PERSON)
            post_send(match->host, arena, &post);
    }
}

bool moderation_apply(Desk *desk, TypedOrders typed, Error *error)
{
    const char *too_long = script_too_long(desk->arena, typed.text);
    if (too_long)
        return FAIL(error, ERROR_DATA, "%s: %s", typed.source, too_long);
    Script script = script_read(desk->arena, desk->game, ASKER_PLAYER, typed.text);
    EACH (const Request, request, script) {
        if (request->service)
            return FAIL(error, ERROR_DATA,
                        "%s:%d: only the player can send %s, by mail; nothing was changed",
                        typed.source, request->line, request->service->word);
    }

    Strings lines = string_lines(desk->arena, typed.text);
    const Verdict *verdicts = orders_apply(desk, lines.items, lines.count);
    bool any = false;
    for (int i = 0; i < lines.count; i++) {
        if (verdicts[i].kind != LINE_ORDER && verdicts[i].note)
            return FAIL(error, ERROR_DATA, "%s:%d: \"%s\": %s; nothing was changed", typed.source,
                        i + 1, unicode_shorten(desk->arena, lines.items[i], 60), verdicts[i].note);
        any = any || verdicts[i].kind == LINE_ORDER;
    }
    if (!any)
        return FAIL(error, ERROR_DATA,
                    "%s holds no order; PASS orders nothing, and CLEAR takes this turn's back",
                    typed.source);
    for (int i = 0; i < lines.count; i++) {
        if (verdicts[i].kind == LINE_PROSE || verdicts[i].kind == LINE_ECHO)
            host_warn("%s:%d: passed over, as it is not an order", typed.source, i + 1);
    }
    return true;
}

bool moderation_enter_orders(Match *match, SeatRow *seat, TypedOrders typed, Error *error)
{
    Desk desk;
    if (!match_require_running(match, error) || !match_desk(match, seat, &desk, error))
        return false;
    Sheet before = desk.sheet;
    if (!moderation_apply(&desk, typed, error))
        return false;
    match_keep_desk(seat, &before, &desk, mail_latest_read(match->host->store));
    seat->wrote = true;
    seat->away = 0;

    const char *text =
        string_format(match->arena, "The moderator entered orders for %s.", seat->name);
    note_action(match, "orders", text, NULL);
    notify_players(match, seat, "orders entered", text);
    Post post = {.kind = "notice",
                 .priority = PRIORITY_NOTICE,
                 .subject = "orders entered for you",
                 .data = json_object(match->arena),
                 .match = match,
                 .seat = seat};
    json_put_string(post.data, "text", text);
    post_put_orders(post.data, &desk);
    if (seat->role == ROLE_PERSON)
        post_send(match->host, match->arena, &post);
    return true;
}
