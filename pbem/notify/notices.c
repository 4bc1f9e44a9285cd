#include "pbem/notify/notices.h"

#include <assert.h>

#include "base/unicode.h"
#include "pbem/notify/mailing.h"
#include "pbem/render/markup_words.h"

void notify_moderators_with(Host *host, Arena *arena, Mailing mailing)
{
    for (int i = 0; i < host->settings.moderators.count; i++) {
        mailing.to = host->settings.moderators.items[i];
        mailing_queue(host, arena, &mailing);
    }
}

void notify_moderator(Host *host, const char *game, const char *subject, const char *text)
{
    Arena *arena = arena_new();
    text = unicode_one_line(arena, text);

    host_log(host, game, "told", "%s", text);
    if (host->settings.moderators.count) {
        Mailing mailing = {.kind = "moderator",
                           .priority = PRIORITY_NOTICE,
                           .subject =
                               *game ? string_format(arena, "%s in %s", subject, game) : subject,
                           .data = json_object(arena)};
        json_put_string(mailing.data, "text", text);
        notify_moderators_with(host, arena, mailing);
    } else {
        host_warn("%s", text);
    }
    arena_free(arena);
}

const char *notice_phrase(const Host *host, Arena *arena, const GameRow *game, const char *type,
                          Json *data)
{
    static const char book[] = "notice-story.txt";
    assert(templates_count_phrases(host->templates, book, type) > 0);
    data = data ? data : json_object(arena);
    if (game) {
        json_put_string(data, "game", game->name);
        json_put_format(data, "turn", "%d", game->turn);
    }
    const char *markup = templates_render_phrase(host->templates, arena, book, type, 0, data);
    return markup_span(arena, markup).text;
}

const char *notice_words(const Match *match, const char *type, Json *data)
{
    return notice_phrase(match->host, match->arena, match->row, type, data);
}

const char *notice_words_with(const Match *match, const char *type, const char *key,
                              const char *value)
{
    Json *data = json_object(match->arena);
    json_put_string(data, key, value);
    return notice_words(match, type, data);
}

void notify_player(const Match *match, const SeatRow *seat, const char *subject, const char *text)
{
    Mailing mailing = {.kind = "notice",
                       .priority = PRIORITY_NOTICE,
                       .subject = subject,
                       .data = json_object(match->arena),
                       .match = match,
                       .seat = seat};
    json_put_string(mailing.data, "text", text);
    mailing_queue(match->host, match->arena, &mailing);
}

void notify_players(const Match *match, const SeatRow *except, const char *subject,
                    const char *text)
{
    EACH (const SeatRow, seat, match->seats) {
        if (seat->role == ROLE_PERSON && seat != except)
            notify_player(match, seat, subject, text);
    }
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
        Json *data = json_object(arena);
        json_put_string(data, "trouble", error->message);
        if (host->settings.moderators.count)
            notify_moderator(host, row->name, "trouble",
                             notice_phrase(host, arena, row, "game_broken", data));
    }
    arena_free(arena);
}

void notify_announcement(Match *match, const char *text)
{
    Arena *arena = match->arena;
    host_log(match->host, match->row->name, "announce", "%s", text);
    Mailing mailing = {.kind = "announcement",
                       .priority = PRIORITY_NOTICE,
                       .subject = "a word from the moderator",
                       .data = json_object(arena),
                       .match = match};
    json_put_string(mailing.data, "text", text);
    EACH (const SeatRow, seat, match->seats) {
        mailing.seat = seat;
        if (seat->role == ROLE_PERSON)
            mailing_queue(match->host, arena, &mailing);
    }
}
