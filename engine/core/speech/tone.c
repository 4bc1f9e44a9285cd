#include "engine/core/speech/tone.h"

#include "base/numbers.h"

static const struct {
    const char *reason;
    const char *phrases;
} tones[TONE_COUNT] = {
    [TONE_TABULAR] = {"it looks like a row of a table", ""},
    [TONE_SPOKEN] = {"with a comma before the name, it reads as said to that player", ""},
    [TONE_CORRECTED] = {"it seems to correct itself halfway", ""},
    [TONE_LATER] = {"orders are for this turn, and can't wait for a later one",
                    "next turn, next week, next time, next round, tomorrow, later, soon, one day, "
                    "some day, someday, eventually, until, till, before, afterwards"},
    [TONE_UNSURE] = {"it sounds undecided",
                     "maybe, perhaps, possibly, probably, might, may, could, i think, i guess, "
                     "i suppose, i wonder, i should, we should, i can, we can, thinking of, "
                     "thinking about, tempted to, i wish i, i would have, about, roughly"},
    [TONE_CHOICE] = {"it leaves a choice open", "or, either"},
    [TONE_NEGATION] = {"a negation is never obeyed",
                       "not, never, don't, dont, do not, doesn't, does not, won't, wont, can't, "
                       "cannot, shan't, shouldn't, mustn't, wouldn't, isn't, aren't, nor, neither, "
                       "no way, rather than, instead of, except, without, but not, avoid, "
                       "refuse to"},
    [TONE_CONDITION] = {"a condition is never obeyed",
                        "if, unless, when, whenever, once, provided, providing, assuming, suppose, "
                        "supposing, as long as, so long as, in case, otherwise, else, depending"},
    [TONE_QUESTION] = {"a question is never obeyed",
                       "what, why, how, who, whom, where, which, whether"},
    [TONE_REMARK] = {"it reads as a remark",
                     "was, were, did, didn't, had, been, wasn't, weren't, hadn't, yesterday, ago, "
                     "earlier, already, last turn, last week, last time, last round, last night, "
                     "used to, should have, would have, could have, i have, we have, i've, we've, "
                     "i get, we get, i hit, we hit, i just hit, we just hit, i put, we put, i set, "
                     "we set, i let, we let, thanks for, thank you for, sorry for, sorry about, "
                     "sorry to, i always, we always, i keep, we keep, i forget, we forget, gave, "
                     "went, built, sent, shot, took, held, "
                     "ran, fought, got, made, came, stole, lost, get ready, "
                     "can't wait, cant wait, cannot wait"},
};

/* A verb before its subject asks, with or without a question mark: "shall we", "can Red". */
static int asking_words(const Sentence *sentence, int at)
{
    static const char helpers[] = "should, shall, can, could, would, may, might, must, does, is, "
                                  "are, am, has";
    static const char before_a_subject[] =
        "will i, will we, will you, will my, will our, will the, "
        "do i, do we, do you, do my, have i, have we, have you";
    Words words = sentence->words;
    bool is_name =
        at < words.count && strings_hold(sentence->dialect->names, words.items[at].folded);
    return (!is_name && phrase_length(helpers, words, at)) ||
           phrase_length(before_a_subject, words, at);
}

/* How many words from `at` the dialect or a courtesy speaks for. */
static int spoken_for(const Sentence *sentence, int at)
{
    int longest = sentence_class_length(sentence, at, CLASS_COURTESY);
    if (phrase_length("i've decided, i have decided, we have decided", sentence->words, at))
        return sentence_class_length(sentence, at, CLASS_OPENER);
    EACH (const Sense, sense, sentence->senses[at])
        longest = sense->own ? greater(longest, sense->length) : longest;
    EACH (const Sense, sense, sentence->verbs[at])
        longest = greater(longest, sense->length);
    return longest ? longest
                   : strings_hold(sentence->dialect->names, sentence->words.items[at].folded);
}

/* The tone of the longest phrase at the word. `places` has, for each tone, where one may begin. */
static Tone tone_at(const Sentence *sentence, const WordMask *places, int at, int *length)
{
    Tone found = TONE_PLAIN;
    *length = 0;
    for (Tone tone = TONE_PLAIN + 1; tone < TONE_COUNT; tone++) {
        int own = places[tone] & word_mask(at)
                      ? phrase_length(tones[tone].phrases, sentence->words, at)
                      : 0;
        if (own > *length) {
            found = tone;
            *length = own;
        }
    }
    return found;
}

/* True if the sentence ends with a pause and a player's name, and then only courtesies. The
 * stop in "St. John" is no such pause. */
static bool speaks_to_a_player(const Sentence *sentence)
{
    Words words = sentence->words;
    Strings names = sentence->dialect->names;
    for (int at = 1; at < words.count; at++) {
        const char *before = words.items[at - 1].folded;
        if (!words.items[at].after_pause || strings_hold(names, before) ||
            strings_hold(names, string_format(sentence->arena, "%s.", before)))
            continue;
        int end = at;
        while (end < words.count && strings_hold(names, words.items[end].folded))
            end++;
        Sentence rest = sentence_part(sentence, end, words.count - end);
        if (end > at && sentence_preamble(&rest) == rest.words.count)
            return true;
    }
    return false;
}

/* How many words from `at` take back what came before them. */
static int correction_length(Words words, int at)
{
    static const char between_pauses[] = "no, no wait, wait, hang on, scratch that, forget that, "
                                         "my mistake";
    static const char after_a_pause[] = "actually, correction, change of plan, on second thought, "
                                        "on second thoughts";
    int apology = phrase_length("sorry, oops", words, at);
    if (apology || !words.items[at].after_pause)
        return apology;
    int aside = phrase_length(between_pauses, words, at);
    if (aside && at + aside < words.count && words.items[at + aside].after_pause)
        return aside;
    return phrase_length(after_a_pause, words, at);
}

/* True if a correction has more than courtesies on both sides. "Sorry, raid Elk" and "raid Elk,
 * sorry" are plain. */
static bool corrects_itself(const Sentence *sentence)
{
    Words words = sentence->words;
    int first = sentence_preamble(sentence);
    first += sentence_class_length(sentence, first, CLASS_OPENER);
    for (int at = first + 1; at < words.count; at++) {
        int end = at + correction_length(words, at);
        Sentence before = sentence_part(sentence, first, at - first);
        Sentence after = sentence_part(sentence, end, words.count - end);
        if (end > at && sentence_preamble(&before) < before.words.count &&
            sentence_preamble(&after) < after.words.count)
            return true;
    }
    return false;
}

Tone tone_of(const Sentence *sentence, bool has_question_mark, Sentence *bare)
{
    Tone strongest = has_question_mark ? TONE_QUESTION : TONE_PLAIN;
    Initials initials = initials_of(sentence->words);
    WordMask places[TONE_COUNT] = {0};
    for (Tone tone = TONE_PLAIN + 1; tone < TONE_COUNT; tone++)
        places[tone] = phrases_may_begin(tones[tone].phrases, &initials);
    Words kept = {0};
    int opening = sentence_preamble(sentence);
    for (int at = 0, covered = 0; at < sentence->words.count;) {
        int length = 0;
        Tone tone = at < covered ? TONE_PLAIN : tone_at(sentence, places, at, &length);
        if (at == opening && tone != TONE_REMARK && asking_words(sentence, at)) {
            tone = TONE_QUESTION;
            length = 1;
        }
        int own = at < covered ? 0 : spoken_for(sentence, at);
        covered = own ? at + own : covered;
        if (tone == TONE_PLAIN || (own >= length && tone != TONE_QUESTION) || own > length) {
            PUSH(sentence->arena, kept, sentence->words.items[at]);
            at++;
            continue;
        }
        strongest = tone > strongest ? tone : strongest;
        at += length;
    }
    if (bare)
        *bare = kept.count == sentence->words.count
                    ? *sentence
                    : sentence_of(sentence->arena, sentence->dialect, kept);
    if (strongest != TONE_PLAIN)
        return strongest;
    if (speaks_to_a_player(sentence))
        return TONE_SPOKEN;
    return corrects_itself(sentence) ? TONE_CORRECTED : TONE_PLAIN;
}

const char *tone_reason(Tone tone)
{
    return tones[tone].reason;
}
