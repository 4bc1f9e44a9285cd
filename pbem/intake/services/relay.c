#include "pbem/intake/services/relay.h"

#include <inttypes.h>
#include <string.h>

#include "pbem/intake/visit/secrets.h"
#include "pbem/match/keys.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"
#include "pbem/store/meters.h"
#include "pbem/system/address.h"

/* Mails passed on in any one day. Anyone can forge an address, so without a key there is also a
 * limit for all together. */
enum { FROM_A_PLAYER = 5, FROM_AN_ADDRESS = 2, FROM_ALL_ADDRESSES = 10 };
enum { LONGEST_MESSAGE = 16 * 1024, ANSWERABLE_FOR = 90 * DAY };

static bool check_message(Visit *visit, Request *request)
{
    request->understood = "TELL MODERATOR";
    if (!*request->letter)
        return request_refuse(request, "the letter is empty; put its text after MODERATOR");
    if (strlen(request->letter) > LONGEST_MESSAGE)
        return request_refuse(request, "a letter may hold %d KB at most", LONGEST_MESSAGE / 1024);
    return visit->host->settings.moderators.count > 0 ||
           request_refuse(request, "this host names no moderator to pass it on to");
}

static bool within_limits(const Visit *visit)
{
    Store *store = visit->host->store;
    Arena *arena = visit->arena;
    Moment now = visit->host->now;
    if (visit->seat)
        return meter_spend(store, string_format(arena, "question/%" PRId64, visit->seat->id),
                           FROM_A_PLAYER, now);
    const char *own = string_format(arena, "question/%s", address_identity(arena, visit->address));
    return meter_spend(store, own, FROM_AN_ADDRESS, now) &&
           (visit->also_plays || meter_spend(store, "questions", FROM_ALL_ADDRESSES, now));
}

/* One token serves all that a mail has to say. */
static const char *remember(const Visit *visit)
{
    QuestionRow question = {
        .token = code_make(visit->host, visit->arena, "question/%s", visit->mail->fingerprint),
        .mail = visit->mail->id,
        .game = visit->seat ? visit->seat->game : 0,
        .seat = visit->seat ? visit->seat->id : 0,
        .member = visit->seat ? visit->seat->member : 0,
        .expires = visit->host->now + ANSWERABLE_FOR};
    if (!questions_find(visit->host->store, visit->arena, question.token))
        questions_save(visit->host->store, &question);
    return question.token;
}

bool relay_to_moderators(Visit *visit, Request *request, bool unasked)
{
    Arena *arena = visit->arena;
    if (!check_message(visit, request))
        return false;
    if (!within_limits(visit))
        return request_refuse(request, "no more can be passed on today; try again tomorrow");

    const char *who =
        visit->seat ? string_format(arena, "%s in %s", visit->seat->name, visit->match->row->name)
                    : visit->address;
    Mailing mailing = {.kind = "question",
                       .priority = visit->seat ? PRIORITY_NOTICE : PRIORITY_ANSWER,
                       .subject = string_format(arena, MESSAGE_SUBJECT, who),
                       .data = json_object(arena),
                       .token = remember(visit)};
    json_put_string(mailing.data, "who", who);
    json_put_string(mailing.data, "address", visit->address);
    json_put_string(mailing.data, "their_game", visit->seat ? visit->match->row->name : NULL);
    json_put_bool(mailing.data, "unproven", !visit->keyed && visit->trust < TRUST_KEY);
    json_put_bool(mailing.data, "unasked", unasked);
    json_put_string(mailing.data, "text", secrets_withheld(visit, request->letter));
    notify_moderators_with(visit->host, arena, mailing);
    request->note = string_format(
        arena, "%spassed on to the moderator, whose answer will come from this address",
        unasked ? "your mail seemed to ask something, so it was " : "");
    return true;
}

static bool serve_message(Visit *visit, Request *request)
{
    return relay_to_moderators(visit, request, false);
}

/* The asker's seat, while it is still theirs; or else the address that they wrote from. */
static bool address_answer(const Visit *visit, Mailing *mailing)
{
    const QuestionRow *question = visit->question;
    Error unused;
    GameRow *row = games_by_id(visit->host->store, visit->arena, question->game);
    const Match *match = row ? match_load(visit->host, visit->arena, row, &unused) : NULL;
    const SeatRow *seat = match ? match_seat_by_id(match, question->seat) : NULL;
    const MailRow *mail = mail_by_id(visit->host->store, visit->arena, question->mail);
    if (seat && seat->role == ROLE_PERSON && seat->member == question->member) {
        mailing->match = match;
        mailing->seat = seat;
        return true;
    }
    mailing->to = mail ? mail->sender : "";
    return address_valid(mailing->to);
}

static bool serve_answer(Visit *visit, Request *request)
{
    Arena *arena = visit->arena;
    Mailing mailing = {.kind = "answer",
                       .priority = PRIORITY_NOTICE,
                       .subject = "the moderator's answer",
                       .data = json_object(arena)};
    request->doubtful = true;
    if (visit->trust < TRUST_ADDRESS)
        return request_refuse(request, "your mail failed the check for forgery (DMARC)");
    if (visit->question->expires <= visit->host->now || !address_answer(visit, &mailing))
        return request_refuse(request, "that message is too old to answer, or its sender's address "
                                       "is no longer kept");
    if (strlen(request->letter) > LONGEST_MESSAGE)
        return request_refuse(request, "an answer may hold %d KB at most", LONGEST_MESSAGE / 1024);
    request->doubtful = false;

    json_put_string(mailing.data, "text", secrets_withheld(visit, request->letter));
    mailing_queue(visit->host, arena, &mailing);
    request->understood = "Your answer";
    request->note =
        string_format(arena, "passed on to %s", mailing.seat ? mailing.seat->name : mailing.to);
    Json *news = json_object(arena);
    json_put_string(news, "player", mailing.seat ? mailing.seat->name : NULL);
    const GameRow *game = mailing.match ? mailing.match->row : NULL;
    if (visit->host->settings.moderators.count > 1)
        digest_add(visit->host, game ? game->name : "",
                   notice_phrase(visit->host, arena, game, "news_answered", news));
    return true;
}

const Service relay_services[] = {
    {KEYWORD_MESSAGE, TRUST_ADDRESS, check_message, serve_message},
    {KEYWORD_ANSWER, TRUST_DOUBTED, NULL, serve_answer},
    {0},
};
