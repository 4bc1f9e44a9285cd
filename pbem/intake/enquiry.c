#include "pbem/intake/enquiry.h"

#include <string.h>

#include "pbem/intake/services/relay.h"
#include "pbem/mail/read/prose.h"
#include "pbem/match/keys.h"
#include "pbem/system/typed.h"

enum { SHORT_LINE = 4, FEWEST_WORDS = 3, LONGEST_PLAIN_QUESTION = 1500 };

/* Not one inside a link. */
static bool has_question_mark(const char *line)
{
    for (const char *at = strchr(line, '?'); at; at = strchr(at + 1, '?')) {
        if (strchr(" ?!)\"'", at[1]))
            return true;
    }
    return strstr(line, "？") || strstr(line, "؟");
}

static bool pleads(Arena *arena, const char *line)
{
    static const char pleas[] =
        "please, could you, can you, would you, could i, can i, may i, could we, can we, how do, "
        "is it possible, let me know, i need, need help, i would like, i'd like, i wonder, "
        "don't understand";
    Words words = typed_words(arena, line);
    for (int at = 0; at < words.count; at++) {
        if (phrase_length(pleas, words, at))
            return true;
    }
    return false;
}

/* What looks like an order is no business of a moderator who may play, and lines behind our mark
 * show that it is our own mail come back. */
static bool is_prose_that_asks(const Visit *visit, bool pleas_count)
{
    bool asks = false;
    int words = 0;
    EACH (const Request, request, visit->requests) {
        int count = request->reading.words.count;
        bool stands_out = count <= SHORT_LINE || prose_begins_in_capitals(request->typed);
        if (request->kind == LINE_ORDER || request->kind == LINE_ECHO || request->letter ||
            (request->note && stands_out) ||
            (request->kind == LINE_REFUSED && !request->keyword && !request->meant_for &&
             !has_question_mark(request->typed)))
            return false;
        if (strings_hold(visit->message->titles, request->typed))
            continue;
        words += count;
        asks |= has_question_mark(request->typed) ||
                (pleas_count && pleads(visit->arena, request->typed));
    }
    return asks && words >= FEWEST_WORDS;
}

/* Short, and with none of what advertising needs. */
static bool is_plain(const Visit *visit)
{
    const Message *message = visit->message;
    const char *text = string_lower(visit->arena, message->text);
    return strlen(text) <= LONGEST_PLAIN_QUESTION && message->attachments.count == 0 &&
           !strstr(text, "://") && !strstr(text, "www.");
}

static bool is_for_a_person(const Visit *visit)
{
    const Message *message = visit->message;
    if (visit->from_moderator || visit->trust < TRUST_ADDRESS || !(visit->askers & ASKER_ANYONE) ||
        message->trouble)
        return false;
    const OutgoingRow *parent =
        message->references.count
            ? outgoing_by_message_id(visit->host->store, visit->arena, message->references.items[0])
            : NULL;

    /* A reply to a letter is meant for the player who wrote it. */
    if (visit->seat)
        return !(parent ? string_equal(parent->kind, "letter")
                        : strstr(message->subject, "a letter from") != NULL) &&
               is_prose_that_asks(visit, true);

    /* Friends write about other things, and so does everyone to a moderator's own mailbox. */
    bool answers_us = parent && !parent->seat;
    bool is_stranger = !visit->also_plays && !*visit->mail->game &&
                       !host_moderator(visit->host, visit->host->settings.address);
    return (answers_us || is_stranger) && is_plain(visit) && is_prose_that_asks(visit, answers_us);
}

static bool only_tells_moderators(const Visit *visit)
{
    bool tells = false;
    EACH (const Request, request, visit->requests) {
        bool is_message = keyword_is(request->keyword, KEYWORD_MESSAGE);
        if (request->kind == LINE_ORDER && !is_message)
            return false;
        tells |= is_message;
    }
    return tells;
}

bool enquiry_pass_on(Visit *visit)
{
    if (!is_for_a_person(visit))
        return only_tells_moderators(visit);
    Request request = {.typed = "TELL MODERATOR",
                       .reading = {.arena = visit->arena},
                       .letter = string_trim(visit->arena, visit->message->text)};
    request.kind = relay_to_moderators(visit, &request, true) ? LINE_ORDER : LINE_REFUSED;
    if (request.kind == LINE_ORDER || (visit->seat && visit->host->settings.moderators.count))
        PUSH(visit->arena, visit->requests, request);
    return true;
}

/* Further up the thread, it has been answered already. */
const QuestionRow *enquiry_answered(const Visit *visit)
{
    Message reply = *visit->message;
    reply.references.count = reply.references.count > 0;
    Strings codes = visit->from_moderator ? codes_in_reply(visit->arena, &reply) : (Strings){0};
    const QuestionRow *question = NULL;
    for (int i = 0; i < codes.count && !question; i++)
        question = questions_find(visit->host->store, visit->arena, codes.items[i]);
    return question;
}
