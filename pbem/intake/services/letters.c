#include "pbem/intake/services/letters.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"
#include "pbem/intake/visit/secrets.h"
#include "pbem/notify/notices.h"
#include "pbem/store/meters.h"
#include "pbem/system/typed.h"

enum { LONGEST_LETTER = 16 * 1024, LETTERS_A_DAY = 50, SHOWN_COLUMNS = 60 };

/* The first line of the letter that reads as an order, or NULL. */
static const char *swallowed_order(const Visit *visit, const Request *request)
{
    Strings lines = string_lines(visit->arena, request->source);
    for (int i = 1; i < lines.count; i++) {
        if (typed_would_be_obeyed(&visit->desk, lines.items[i]))
            return lines.items[i];
    }
    return NULL;
}

static bool check_letter(Visit *visit, Request *request)
{
    static const char swallowed[] =
        "; the orders below it were part of the letter, so send them again";
    bool doubtful = !request->to.is_known || request->unended;
    request->doubtful = doubtful && swallowed_order(visit, request);
    if (!request->to.is_known)
        return request_refuse(request, "%s%s", request->reading.refusal,
                              request->doubtful ? swallowed : "");
    if (request->doubtful)
        return request_refuse(request, "it has no END, so it was not sent%s", swallowed);
    Strings names = {0};
    EACH (const int, number, request->to.seats) {
        const SeatRow *to = &visit->match->seats.items[*number];
        if (to->role != ROLE_PERSON)
            return request_refuse(request, "%s is played by a bot, which reads no letters",
                                  to->name);
        PUSH(visit->arena, names, to->name);
    }
    request->text =
        names.count ? string_join(visit->arena, names.items, names.count, ", ", " and ") : "ALL";
    request->understood = string_format(visit->arena, "TELL %s", request->text);
    if (!*request->letter)
        return request_refuse(request, "the letter is empty; put its text after the name");
    if (strlen(request->letter) > LONGEST_LETTER)
        return request_refuse(request, "a letter may hold %d KB at most", LONGEST_LETTER / 1024);
    return true;
}

static bool serve_letter(Visit *visit, Request *request)
{
    const char *meter = string_format(visit->arena, "letter/%" PRId64, visit->seat->id);
    if (!meter_spend(visit->host->store, meter, LETTERS_A_DAY, visit->host->now))
        return request_refuse(request, "a player can send %d letters in a day", LETTERS_A_DAY);

    Mailing mailing = {.kind = "letter",
                       .priority = PRIORITY_NOTICE,
                       .subject = string_format(visit->arena, LETTER_SUBJECT, visit->seat->name),
                       .data = json_object(visit->arena),
                       .match = visit->match};
    json_put_string(mailing.data, "from", visit->seat->name);
    json_put_bool(mailing.data, "to_all", request->to.is_all);
    json_put_string(mailing.data, "to", request->to.seats.count > 1 ? request->text : NULL);
    json_put_string(mailing.data, "text", secrets_withheld(visit, request->letter));
    EACH (const SeatRow, seat, visit->match->seats) {
        bool wanted = request->to.is_all
                          ? seat != visit->seat
                          : request_is_for(request, match_seat_number(visit->match, seat));
        mailing.seat = seat;
        if (wanted && seat->role == ROLE_PERSON)
            mailing_queue(visit->host, visit->arena, &mailing);
    }

    int lines = string_lines(visit->arena, request->letter).count;
    const char *order = swallowed_order(visit, request);
    const char *caveat = request->unended ? "; with no END, it ran to the end of your mail" : "";
    if (order)
        caveat = string_format(visit->arena, "; \"%s\" went as part of it, and is no order",
                               unicode_shorten(visit->arena, order, SHOWN_COLUMNS));
    request->note = string_format(visit->arena, "passed on (%d line%s)%s", lines,
                                  lines == 1 ? "" : "s", caveat);
    return true;
}

const Service letter_services[] = {
    {KEYWORD_TELL, TRUST_KEY, check_letter, serve_letter},
    {0},
};
