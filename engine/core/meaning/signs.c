#include "engine/core/meaning/signs.h"

#include <string.h>

#include "base/ascii.h"

enum { SHORT_WITH_FIGURES = 11 };

bool signs_of_a_course(const Sentence *sentence)
{
    Words words = sentence->words;
    for (int at = 0; at < words.count; at++) {
        bool is_compass = sentence_class_length(sentence, at, CLASS_WAY) &&
                          words.items[at].folded[1] &&
                          !phrase_length("back, right, left, ahead, forward", words, at);
        if (is_compass || (words.items[at].after_comma && is_digit(*words.items[at].folded)))
            return true;
    }
    return false;
}

bool signs_of_figures(const Sentence *sentence)
{
    bool has_number = false;
    for (int at = 0; at < sentence->words.count; at++)
        has_number |= sentence_class_length(sentence, at, CLASS_NUMBER)
                          ? !phrase_length("one", sentence->words, at)
                          : phrase_length("half", sentence->words, at) > 0;
    return sentence->words.count <= SHORT_WITH_FIGURES &&
           (has_number || signs_of_a_course(sentence));
}

bool signs_count_things(const Sentence *sentence)
{
    Words words = sentence->words;
    for (int at = 0; at < words.count; at++) {
        const Sense *sense = sentence->senses[at].count > 0 ? sentence->senses[at].items : NULL;
        bool is_noun = phrase_length("men, soldiers", words, at) ||
                       (sense && sense->own && *sense->standard) ||
                       strings_hold(sentence->dialect->names, words.items[at].folded);
        if (is_noun && ((at > 0 && sentence_class_length(sentence, at - 1, CLASS_NUMBER)) ||
                        (sentence_class_length(sentence, at + 1, CLASS_NUMBER) &&
                         !words.items[at + 1].after_pause)))
            return true;
    }
    return false;
}

bool signs_are_everyday(const Sentence *sentence, int at)
{
    return sentence->senses[at].count > 0 && sentence->senses[at].items[0].word_class < CLASS_WAY;
}

bool signs_of_the_past(const Sentence *sentence)
{
    for (int at = 0; at < sentence->words.count; at++) {
        const char *word = sentence->words.items[at].text;
        if (strlen(word) > strlen("red") && string_ends(word, "ed") && !string_ends(word, "eed") &&
            (at == 0 || !is_capital(*word)) && sentence->senses[at].count == 0)
            return true;
    }
    return false;
}

const Verb *signs_of_a_verb(const Listener *listener, const Sentence *sentence)
{
    const Rules *rules = listener->desk.game->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        Mentions mentions = hear_mentions_of(listener, verb, sentence);
        const Mention *first = mentions.items;
        if (first && first->length > 0 && !signs_are_everyday(sentence, first->at) &&
            !sentence_class_length(sentence, first->at + first->length, CLASS_OF) &&
            signs_of_figures(sentence))
            return verb;
    }
    return NULL;
}

const Verb *signs_of_an_ending(const Listener *listener, const Sentence *sentence)
{
    static const char endings[] = "end, break, break off, leave, quit, dissolve, renounce, "
                                  "terminate, get out of, pull out of, refuse, reject, decline";
    Words words = sentence->words;
    int at = sentence_preamble(sentence);
    while (at < words.count && !phrase_length_inflected(endings, words, at) &&
           signs_are_everyday(sentence, at))
        at++;
    int length = phrase_length_inflected(endings, words, at);
    if (length == 0 || at + length == words.count)
        return NULL;
    at += length;
    at += sentence_class_length(sentence, at, CLASS_ARTICLE) ||
          string_ends(words.items[at].folded, "'s");
    const Rules *rules = listener->desk.game->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        Mentions mentions = hear_mentions_of(listener, verb, sentence);
        EACH (const Mention, mention, mentions) {
            if (mention->at == at && mention->length > 0 && !signs_are_everyday(sentence, at))
                return verb;
        }
    }
    return NULL;
}

bool signs_of_a_command(const Sentence *sentence)
{
    Words words = sentence->words;
    if (words.count < 2 || words.count > 2 * SHORT_SENTENCE || sentence->senses[0].count > 0 ||
        words.items[1].after_pause || strings_hold(sentence->dialect->names, words.items[0].folded))
        return false;
    const char *first = words.items[0].text;
    const char *second = words.items[1].text;
    return strlen(first) > SHORT_SENTENCE && !first[strspn(first, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")] &&
           (is_digit(*second) || !string_equal(second, string_upper(sentence->arena, second)));
}

bool signs_of_the_game(Listener *listener, const Sentence *sentence)
{
    int first = sentence_preamble(sentence);
    first += sentence_class_length(sentence, first, CLASS_ARTICLE);
    Words words = sentence->words;
    if (words.count > SHORT_WITH_FIGURES || words.count - first < 2)
        return false;
    if (signs_count_things(sentence))
        return true;
    const Rules *rules = listener->desk.game->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        Word name[2] = {[1] = words.items[first]};
        name[1].whole = true;
        name[1].coined = dialect_coined(sentence->arena, sentence->dialect, name[1].folded);
        Reading reading = desk_reading(&listener->desk, (Words){.items = name, .count = 2});
        reading.loose = true;
        Order order;
        if (game_has_verb(reading.game, verb) && form_of(reading.arena, verb->usage).actor == 0 &&
            sentence->senses[first].count == 0 && name[1].folded[1] &&
            (order_read(&reading, verb, &order) || reading_done(&reading)))
            return true;
    }
    return false;
}
