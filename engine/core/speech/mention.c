#include "engine/core/speech/mention.h"

#include <string.h>

#include "base/ascii.h"

/* "On" begins an order, but anywhere else it is only a small word. */
static bool spells_verb(const Sentence *sentence, const char *verb, int at)
{
    Words words = sentence->words;
    const char *word = words.items[at].folded;
    if (*word != *verb - 'A' + 'a')
        return false;
    if (strlen(verb) > 2)
        return word_is_form_of(word, string_lower(sentence->arena, verb));
    return string_equal_any_case(word, verb) && (at == 0 || words.items[at].after_pause ||
                                                 phrase_length("please, and, also", words, at - 1));
}

/* `rest` is what follows the verb in the saying's standard words. */
static Mention mention_of_saying(int at, int length, const char *rest)
{
    static const char dots[] = " ... ";
    if (string_starts(rest, dots))
        return (Mention){at, length, "", .awaited = rest + strlen(dots)};
    return (Mention){at, length, .implied = rest + strspn(rest, " ")};
}

static bool is_complete(const Sentence *sentence, Mention mention)
{
    int end = mention.at + mention.length;
    for (int at = end; mention.awaited && at < sentence->words.count; at++) {
        if (phrase_length(mention.awaited, sentence->words, at))
            return true;
    }
    return !mention.awaited && end <= sentence->words.count;
}

Mentions mentions_find(const Sentence *sentence, const char *verb)
{
    Mentions mentions = {0};
    size_t size = strlen(verb);
    for (int at = 0; at < sentence->words.count; at++) {
        if (spells_verb(sentence, verb, at))
            PUSH(sentence->arena, mentions, ((Mention){at, 1, .implied = ""}));
        EACH (const Sense, sense, sentence->verbs[at]) {
            if (!string_starts(sense->standard, verb) || is_letter(sense->standard[size]))
                continue;
            Mention mention = mention_of_saying(at, sense->length, sense->standard + size);
            if (is_complete(sentence, mention))
                PUSH(sentence->arena, mentions, mention);
        }
    }
    return mentions;
}
