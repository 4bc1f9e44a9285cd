#include "pbem/intake/strangers.h"

#include "pbem/notify/notices.h"
#include "pbem/store/meters.h"

enum { NOTES_A_DAY = 50, MOST_DAYS_BOOKED = 7, MOST_PROSE = 8 };

static bool names_a_game(const Request *request, Strings games)
{
    EACH (const char *, game, games) {
        if (words_hold(request->reading.words, *game))
            return true;
    }
    return false;
}

/* Amid prose, "JOIN cavs Bear" and a bare "join" are tries at a request, but "Join now" is not. */
static bool is_a_try(const Request *request, Strings games)
{
    Words words = request->reading.words;
    if (request->kind == LINE_ORDER || words.count <= 1 || request->restated)
        return true;
    return string_nearest(words.items[1].text, games.items, games.count) ||
           string_equal(words.items[0].text,
                        string_upper(request->reading.arena, words.items[0].text));
}

bool strangers_mean_us(const Visit *visit)
{
    Strings games = games_joinable(visit->host->store, visit->arena);
    int prose = 0;
    bool tries = false;
    EACH (const Request, request, visit->requests) {
        bool is_request = request->kind == LINE_ORDER || request->note;
        bool is_sure = request->kind == LINE_ORDER || !visit->message->is_bulk;
        if (is_request && is_sure && names_a_game(request, games))
            return true;
        prose += !is_request;
        tries = tries || (is_request && is_a_try(request, games));
    }
    return !visit->message->is_bulk && (prose == 0 || (tries && prose <= MOST_PROSE));
}

Moment strangers_book_note(Host *host)
{
    int days = meter_count(host->store, "joiners", host->now - DAY) / NOTES_A_DAY;
    if (days < MOST_DAYS_BOOKED) {
        meter_add(host->store, "joiners", host->now + days * DAY);
        return days ? host->now + days * DAY : 0;
    }
    if (meter_spend(host->store, "joiners/told", 1, host->now))
        notify_moderator(host, "", "a flood of requests to join",
                         notice_phrase(host, host->arena, NULL, "flood", NULL));
    return NEVER;
}
