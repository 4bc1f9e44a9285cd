#include "pbem/host/notices.h"

#include "base/unicode.h"
#include "pbem/host/post.h"

void notify_moderator(Host *host, const char *game, const char *subject, const char *format, ...)
{
    Arena *arena = arena_new();
    va_list arguments;
    va_start(arguments, format);
    const char *text = unicode_one_line(arena, string_vformat(arena, format, arguments));
    va_end(arguments);

    log_add(host->store, (LogRow){.at = host->now, .game = game, .action = "told", .text = text});
    if (host->settings.moderator) {
        Post post = {.kind = "moderator",
                     .priority = PRIORITY_NOTICE,
                     .subject = *game ? string_format(arena, "%s in %s", subject, game) : subject,
                     .data = json_object(arena),
                     .to = host->settings.moderator};
        json_put_string(post.data, "text", text);
        post_send(host, arena, &post);
    } else {
        host_warn("%s", text);
    }
    arena_free(arena);
}

void notify_players(const Match *match, const SeatRow *except, const char *subject,
                    const char *text)
{
    EACH (const SeatRow, seat, match->seats) {
        if (seat->role != ROLE_PERSON || seat == except)
            continue;
        Post post = {.kind = "notice",
                     .priority = PRIORITY_NOTICE,
                     .subject = subject,
                     .data = json_object(match->arena),
                     .match = match,
                     .seat = seat};
        json_put_string(post.data, "text", text);
        post_send(match->host, match->arena, &post);
    }
}

void note_action(Match *match, const char *action, const char *text, const char *supersedes)
{
    GameRow *row = match->row;
    log_add(match->host->store,
            (LogRow){.at = match->host->now, .game = row->name, .action = action, .text = text});
    if (row->phase == PHASE_OPEN)
        return;

    Json *actions = match_actions(match);
    Json *entry = json_put_object(actions, NULL);
    json_put_string(entry, "action", action);
    json_put_string(entry, "text", text);
    if (supersedes)
        json_put_string(entry, "supersedes", supersedes);
    row->actions = json_canonical(match->arena, actions);
}

void notify_broken_game(Host *host, RowId game, const Error *error)
{
    Arena *arena = arena_new();
    GameRow *row = games_by_id(host->store, arena, game);
    if (row)
        host_fault(host, error);
    if (row && !string_equal(row->trouble, error->message)) {
        row->trouble = error->message;
        games_save(host->store, row);
        if (host->settings.moderator)
            notify_moderator(host, row->name, "trouble",
                             "The game can't go on: %s. Its mail is kept until it can.",
                             error->message);
    }
    arena_free(arena);
}
