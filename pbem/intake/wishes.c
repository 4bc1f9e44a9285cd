#include "pbem/intake/wishes.h"

#include <string.h>

#include "engine/core/speech/phrases.h"
#include "engine/core/speech/sentence.h"

/* A wish is any number of leads, one of its verbs and one of its objects. Trailers may follow, and
 * after a pause or a mail address, anything. */
typedef struct {
    KeywordId keyword;
    const char *verbs;
    const char *objects;
    const char *purpose;
} Wish;

static const char leads[] =
    "let's, lets, let us, shall we, should we, can we, could we, we should, we could, "
    "why don't we, why not, how about, i propose, i suggest, i vote, i say, i think, i want, "
    "i'd like, i would like, it's time, time, can you, could you, that, we, to, just, all, "
    "please, maybe, perhaps, ok, okay, so, well, right";

static const char trailers[] = "now, here, there, early, then, please, thanks, any more, anymore, "
                               "as it stands, where it stands, after this turn, to me";

static const Wish wishes[] = {
    {KEYWORD_PROPOSE, "end, finish, stop, abandon, cancel, call off, wrap up",
     "the game, this game, our game, game, the campaign", "to ask the others to end the game"},
    {KEYWORD_PROPOSE,
     "call it, call this, call the game, call this game, agree, agree to, agree on, "
     "offer, i offer, propose, declare",
     "a draw, a tie, quits", "to ask the others to end the game"},
    {KEYWORD_PROPOSE, "call the game, call this game", "off", "to ask the others to end the game"},
    {KEYWORD_UNSUBSCRIBE, "stop sending, stop sending me, don't send me, no more",
     "emails, mails, mail, these emails, these mails, these messages, any more emails, "
     "any more mail",
     "to leave all your games and get no more mail"},
    {KEYWORD_UNSUBSCRIBE, "stop", "emailing me, mailing me, writing to me",
     "to leave all your games and get no more mail"},
    {KEYWORD_ADDRESS, "i have, i've got, i've changed, i have changed, change, update",
     "a new address, a new email, a new email address, my address, my email, my email address",
     "to move to another address"},
};

static bool ends_clause(Words words, int at)
{
    while (at < words.count && !words.items[at].after_pause && !strchr(words.items[at].text, '@')) {
        int length = phrase_length(trailers, words, at);
        if (!length)
            return false;
        at += length;
    }
    return true;
}

static bool is_said(const Wish *wish, Words words)
{
    int at = 0;
    for (int lead = 0; (lead = phrase_length(leads, words, at));)
        at += lead;
    int verb = phrase_length(wish->verbs, words, at);
    int object = verb ? phrase_length(wish->objects, words, at + verb) : 0;
    return object && ends_clause(words, at + verb + object);
}

bool wishes_explain(const Visit *visit, Request *request)
{
    if (!visit->seat || !visit->keyed)
        return false;
    Words words = sentence_words(visit->arena, lexer_clean(visit->arena, request->typed));
    for (const Wish *wish = wishes; wish < wishes + COUNT_OF(wishes); wish++) {
        const Keyword *keyword = &all_keywords[wish->keyword];
        if (!(keyword->asker & visit->askers) || !is_said(wish, words))
            continue;
        request_doubt(request, keyword,
                      string_format(visit->arena, "%s, send %s", wish->purpose, keyword->usage));
        return true;
    }
    return false;
}
