#include "pbem/actions/entry.h"

#include "base/unicode.h"
#include "pbem/match/journal.h"
#include "pbem/match/sheets.h"
#include "pbem/notify/mailing.h"
#include "pbem/notify/notices.h"
#include "pbem/store/incoming.h"
#include "pbem/system/keywords.h"
#include "pbem/system/typed.h"

bool entry_apply(Desk *desk, TypedOrders typed, Error *error)
{
    const char *too_long = typed_too_long(desk->arena, typed.text);
    if (too_long)
        return FAIL(error, ERROR_DATA, "%s: %s", typed.source, too_long);
    Strings lines = string_lines(desk->arena, typed.text);
    for (int i = 0; i < lines.count; i++) {
        const Keyword *keyword =
            keyword_of_line(typed_words(desk->arena, lines.items[i]), ASKER_PLAYER);
        if (keyword)
            return FAIL(error, ERROR_DATA,
                        "%s:%d: only the player can send %s, by mail; nothing was changed",
                        typed.source, i + 1, keyword->word);
    }

    const Verdict *verdicts = orders_apply(desk, lines.items, lines.count);
    bool any = false;
    for (int i = 0; i < lines.count; i++) {
        if (verdicts[i].kind != LINE_ORDER && verdicts[i].note)
            return FAIL(error, ERROR_DATA, "%s:%d: \"%s\": %s; nothing was changed", typed.source,
                        i + 1, unicode_shorten(desk->arena, lines.items[i], 60), verdicts[i].note);
        if (typed.is_strict && (verdicts[i].kind == LINE_PROSE || verdicts[i].kind == LINE_ECHO))
            return FAIL(error, ERROR_DATA,
                        "\"%s\" is no order; put " LETTER_END " on a line below the last one",
                        unicode_shorten(desk->arena, lines.items[i], 60));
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

bool entry_for_seat(Match *match, SeatRow *seat, TypedOrders typed, Error *error)
{
    Desk desk;
    if (!match_require_unlocked(match, error) || !match_desk(match, seat, &desk, error))
        return false;
    if (match_is_fair(match) && seat->role != ROLE_PERSON)
        return FAIL(error, ERROR_DATA, "%s is a fair game, so only its bot may play %s",
                    match->row->name, seat->name);
    Sheet before = desk.sheet;
    if (!entry_apply(&desk, typed, error))
        return false;
    match_keep_desk(seat, &before, &desk, mail_latest_read(match->host->store));
    seat->wrote = true;
    seat->away = 0;

    const char *text =
        string_format(match->arena, "The moderator entered orders for %s.", seat->name);
    match_note_action(match, "orders", text, NULL);
    notify_players(match, seat, "orders entered", text);
    Mailing mailing = {.kind = "notice",
                       .priority = PRIORITY_NOTICE,
                       .subject = "orders entered for you",
                       .data = json_object(match->arena),
                       .match = match,
                       .seat = seat,
                       .has_receipt = true};
    json_put_string(mailing.data, "text", text);
    mailing_put_orders(mailing.data, &desk);
    if (seat->role == ROLE_PERSON)
        mailing_queue(match->host, match->arena, &mailing);
    return true;
}
