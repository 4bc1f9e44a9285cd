#include "pbem/notify/digest.h"

#include "pbem/notify/notices.h"
#include "pbem/store/meters.h"
#include "pbem/store/news.h"

enum { MOST_LINES = 200 };

static const char meter[] = "digest";

void digest_add(Host *host, const char *game, const char *text)
{
    if (host->settings.moderators.count == 0)
        return;
    Moment last = meter_nth_latest(host->store, meter, 1);
    Moment due = last && last + DAY > host->now ? last + DAY : host->now;
    news_add(host->store, (NewsRow){.at = host->now, .due = due, .game = game, .text = text});
}

static Json *digest_data(Host *host, Arena *arena, NewsRows news)
{
    Json *data = json_object(arena);
    Json *games = json_put_array(data, "games");
    Json *lines = NULL;
    for (int i = 0; i < news.count && i < MOST_LINES; i++) {
        const NewsRow *row = &news.items[i];
        if (i == 0 || !string_equal(row->game, row[-1].game)) {
            Json *section = json_put_object(games, NULL);
            json_put_string(section, "name", row->game);
            lines = json_put_array(section, "lines");
        }
        const GameRow *game = games_by_name(host->store, arena, row->game);
        Json *line = json_put_object(lines, NULL);
        json_put_string(line, "text", row->text);
        json_put_string(line, "when", moment_words(arena, row->at, game ? game->zone : "UTC"));
    }
    json_put_int(data, "unlisted", news.count > MOST_LINES ? news.count - MOST_LINES : 0);
    return data;
}

void digest_send_if_due(Host *host)
{
    if (!news_is_due(host->store, host->now))
        return;
    Arena *arena = arena_new();
    Mailing mailing = {.kind = "digest",
                       .priority = PRIORITY_ANSWER,
                       .subject = "news of the club",
                       .data = digest_data(host, arena, news_take(host->store, arena))};
    notify_moderators_with(host, arena, mailing);
    meter_add(host->store, meter, host->now);
    arena_free(arena);
}
