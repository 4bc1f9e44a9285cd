#include "engine/core/meaning/guess.h"

#include <string.h>

#include "engine/core/meaning/signs.h"
#include "engine/core/speech/tone.h"

enum { MOST_BEFORE_A_VERB = 3, MOST_AFTER_A_VERB = 7 };

/* The longest stretch round one verb that is an order by itself. */
static Heard hear_around(Listener *listener, const Sentence *sentence, Mention verb)
{
    int count = sentence->words.count;
    int end = verb.at + verb.length;
    for (int after = MOST_AFTER_A_VERB; after >= 0; after--) {
        for (int before = 0; end + after <= count && before <= MOST_BEFORE_A_VERB &&
                             before <= verb.at && listener->tries_left > 0;
             before++) {
            Sentence part = sentence_part(sentence, verb.at - before, before + verb.length + after);
            listener->tries_left -= part.words.count;
            Heard heard = hear(listener, &part);

            /* A verb that needs nothing more is no sign of an order in a long line. */
            if (heard.orders.count > 0 &&
                (strchr(heard.orders.items[0].text, ' ') || count <= SHORT_SENTENCE + 1))
                return heard;
        }
    }
    return (Heard){0};
}

Sheet guess_within(Listener *listener, const Sentence *sentence)
{
    static const char talk[] = "the, your, his, her, their, that, nice, good, great, you, he, she, "
                               "they, nobody, someone, anyone";
    Mentions mentions = hear_mentions(listener, sentence);
    EACH (const Mention, verb, mentions) {
        if (verb->at > 0 && phrase_length(talk, sentence->words, verb->at - 1) &&
            !signs_of_figures(sentence))
            continue;
        Heard heard = hear_around(listener, sentence, *verb);
        if (heard.orders.count > 0)
            return heard.orders;
    }
    return (Sheet){0};
}

Sheet guess_in_a_clause(Listener *listener, const Sentence *sentence)
{
    Words words = sentence->words;
    for (int first = 0, end = 1; end <= words.count; end++) {
        if (end < words.count && !(words.items[end].after_pause && !words.items[end].after_comma) &&
            !phrase_length("because, since, as, so, for, like, but", words, end))
            continue;
        Sentence clause = sentence_part(sentence, first, end - first);
        Sentence bare;
        Heard heard =
            tone_of(&clause, false, &bare) == TONE_REMARK ? (Heard){0} : hear(listener, &bare);
        if (heard.orders.count > 0)
            return heard.orders;
        first = end;
    }
    return (Sheet){0};
}

const Verb *guess_strained(Listener *listener, const Sentence *sentence)
{
    listener->strained = true;
    Heard heard = hear(listener, sentence);
    listener->strained = false;
    return heard.orders.count > 0 ? heard.orders.items[0].verb : NULL;
}

/* A player's name alone is a greeting or a signature, and a number alone may be anything. */
static bool may_be_a_choice(const Sentence *sentence)
{
    int others = 0;
    for (int at = 0; at < sentence->words.count; at++) {
        if (strings_hold(sentence->dialect->names, sentence->words.items[at].folded) ||
            sentence_class_length(sentence, at, CLASS_NUMBER))
            return false;
        others += !signs_are_everyday(sentence, at);
    }
    return sentence->words.count == 1 ||
           (others == 1 && sentence->words.count <= 2 * SHORT_SENTENCE);
}

Sheet guess_verb(Listener *listener, const Sentence *sentence)
{
    const Rules *rules = listener->desk.game->rules;
    Sheet found = {0};
    for (int i = 0; i < rules->verb_count && may_be_a_choice(sentence); i++) {
        const Verb *verb = &rules->verbs[i];
        Words words = lexer_split(sentence->arena, verb->word);
        for (int at = 0; at < sentence->words.count; at++) {
            if (sentence->words.count == 1 || !signs_are_everyday(sentence, at))
                PUSH(sentence->arena, words, sentence->words.items[at]);
        }
        words.items[1].whole = true;
        Reading reading = desk_reading(&listener->desk, words);
        reading.loose = true;
        Order order;
        if (game_has_verb(reading.game, verb) && form_of(reading.arena, verb->usage).actor != 0 &&
            order_read(&reading, verb, &order))
            PUSH(sentence->arena, found, order);
    }
    return found;
}

const char *guess_slip(Listener *listener, const Sentence *sentence, int at)
{
    static const char *const own_words[] = {"CANCEL", "CLEAR", "PASS"};
    const Game *game = listener->desk.game;
    Words words = sentence->words;
    const char *typed = words.items[at].folded;
    for (const Verb *verb = game->rules->verbs; verb < game->rules->verbs + game->rules->verb_count;
         verb++) {
        if (!game_has_verb(game, verb) || string_equal_any_case(typed, verb->word) ||
            !string_nearest(typed, &verb->word, 1))
            continue;
        words.items = arena_copy(sentence->arena, words.items, sizeof(Word) * (size_t)words.count);
        words.items[at].folded = string_lower(sentence->arena, verb->word);
        Sentence mended = sentence_of(sentence->arena, sentence->dialect, words);
        Heard heard = hear(listener, &mended);
        if (heard.orders.count > 0)
            return heard.orders.items[0].text;
        if (words.count == 2 && at == 0 && heard.miss.words_read > 0)
            return verb->usage;
    }
    return words.count == 1 ? string_nearest(typed, own_words, COUNT_OF(own_words)) : NULL;
}
