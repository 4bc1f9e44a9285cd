#include "pbem/system/asks.h"

#include <string.h>

#include "base/ascii.h"
#include "engine/core/speech/paraphrase.h"
#include "pbem/system/personal.h"

enum { LONGEST_ASK = 16, MOST_TRIES = 400 };

static const Dialect dialect = {.sayings = keyword_sayings};

static const char naming[] = "as, call me, and call me, my name is, name, under the name, "
                             "with the name, i'll be, i will be, playing as, i'll play as";

/* One keyword being tried on one line. */
typedef struct {
    const Petitioner *petitioner;
    const Keyword *keyword;
    Form form;
    const char *name; /* given apart, as in "call me Bear"; or "" */
    Ask best;
    int best_words;
} Fitting;

/* Whether the word can fill that blank of a usage. */
static bool fills(const Petitioner *petitioner, const char *blank, const Word *word)
{
    if (string_equal(blank, "game"))
        return petitioner->is_game ? petitioner->is_game(petitioner->context, word->folded)
                                   : !word->whole;
    if (string_equal(blank, "zone"))
        return strchr(word->folded, '/') || phrases_hold("utc, gmt", word->folded);
    if (phrases_hold("turn, turns, time", blank))
        return is_digit(*word->folded);
    return !word->whole && is_capital(*word->text);
}

/* How many words from `at` the part takes. */
static int words_for(const Fitting *fitting, const FormPart *part, Words words, int at)
{
    if (at == words.count)
        return 0;
    if (!part->is_blank)
        return string_equal(part->word, words.items[at].folded);
    if (string_equal(part->word, "time"))
        return at + 1 < words.count && fills(fitting->petitioner, "time", &words.items[at]) ? 2 : 0;
    int end = at;
    while (end < words.count && fills(fitting->petitioner, part->word, &words.items[end]) &&
           (end == at || string_equal(part->word, "name")))
        end++;
    return end - at;
}

static void judge(void *context, Words words)
{
    Fitting *fitting = context;
    int at = 1;
    EACH (const FormPart, part, fitting->form.parts) {
        int taken = words_for(fitting, part, words, at);
        if (!taken && !part->is_optional)
            return;
        at += taken;
    }
    if (at < words.count || words.count <= fitting->best_words)
        return;
    Text line = text_new(fitting->petitioner->arena);
    text_add(&line, fitting->keyword->word);
    for (int i = 1; i < words.count; i++)
        text_addf(&line, " %s", words.items[i].text);
    text_addf(&line, "%s%s", *fitting->name ? " " : "", fitting->name);
    fitting->best = (Ask){fitting->keyword, line.data, TONE_PLAIN};
    fitting->best_words = words.count;
}

/* Splits off the name in "join caves as Big Bear, thanks", and returns it or "". */
static const char *take_name(Sentence *sentence)
{
    Words words = sentence->words;
    int at = 1;
    while (at < words.count &&
           (!phrase_length(naming, words, at) || phrase_length("as well", words, at)))
        at++;
    int first = at + phrase_length(naming, words, at);
    Text name = text_new(sentence->arena);
    for (int i = first; i < words.count; i++) {
        Sentence rest = sentence_part(sentence, i, words.count - i);
        if (i > first && sentence_preamble(&rest) == rest.words.count)
            break;
        if (i > first && words.items[i].after_pause)
            return "";
        text_addf(&name, "%s%s", i > first ? " " : "", words.items[i].text);
    }
    if (name.size > 0)
        *sentence = sentence_part(sentence, 0, at);
    return name.data;
}

/* "Help" is asked for, but "helps" and "helping" are only said. */
static Mentions mentions_of(const Sentence *sentence, const Keyword *keyword)
{
    Arena *arena = sentence->arena;
    Words words = sentence->words;
    Mentions all = mentions_find(sentence, keyword->word);
    Mentions exact = {0};
    EACH (const Mention, mention, all) {
        const char *word = words.items[mention->at].folded;
        if (mention->length > 1 || string_equal_any_case(word, keyword->word) ||
            !word_is_form_of(word, string_lower(arena, keyword->word)))
            PUSH(arena, exact, *mention);
    }
    return exact;
}

static void try_keyword(Fitting *fitting, Sentence sentence)
{
    Arena *arena = sentence.arena;
    fitting->form = form_of(arena, fitting->keyword->usage);
    fitting->name = fitting->form.coins_name ? take_name(&sentence) : "";
    int tries_left = MOST_TRIES;
    Mentions mentions = mentions_of(&sentence, fitting->keyword);
    EACH (const Mention, mention, mentions) {
        for (int freely = 0; freely < 2; freely++)
            paraphrase(
                &(Paraphrase){&sentence, fitting->keyword->usage, *mention, .freely = freely},
                &(Jury){judge, fitting, &tries_left});
    }
}

static bool is_for(const Petitioner *petitioner, const Keyword *keyword)
{
    return (keyword->asker & petitioner->askers) && keyword->usage && keyword->most_words >= 0 &&
           keyword->most_words < LONGEST_ASK;
}

/* "I'll be ready" is not ready yet, and "away for turn 3" names a turn and does not count them. */
static bool is_for_later(const Keyword *keyword, const Sentence *sentence)
{
    for (int at = 0; at < sentence->words.count; at++) {
        if (phrase_length("be ready, be all set, be good to go", sentence->words, at) ||
            (keyword_is(keyword, KEYWORD_AWAY) &&
             phrase_length("turn, turns", sentence->words, at) &&
             sentence_class_length(sentence, at + 1, CLASS_NUMBER)))
            return true;
    }
    return false;
}

/* "I'm ready" in "I'm ready when you are", so that its writer is told why they are not. */
static Sentence before_condition(const Sentence *sentence, const Sentence *bare)
{
    int at = 0;
    while (at < bare->words.count && bare->words.items[at].text == sentence->words.items[at].text)
        at++;
    return at > 0 ? sentence_part(sentence, 0, at) : *bare;
}

static Ask loose_ask(const Petitioner *petitioner, const char *clean)
{
    Words words = sentence_words(petitioner->arena, clean);
    words.count = words.count > LONGEST_ASK ? 0 : words.count;
    Sentence sentence = sentence_of(petitioner->arena, &dialect, words);
    Fitting fitting = {.petitioner = petitioner};
    Sentence bare = {0};
    Tone tone = TONE_PLAIN;
    for (int id = 0; id < KEYWORD_COUNT && tone != TONE_REMARK; id++) {
        fitting.keyword = &all_keywords[id];
        if (!is_for(petitioner, fitting.keyword) ||
            mentions_of(&sentence, fitting.keyword).count == 0)
            continue;
        if (!bare.arena)
            tone = tone_of(&sentence, strchr(clean, '?'), &bare);
        if (tone != TONE_REMARK)
            try_keyword(&fitting, tone == TONE_CONDITION && id == KEYWORD_READY
                                      ? before_condition(&sentence, &bare)
                                      : bare);
    }
    if (fitting.best.keyword && is_for_later(fitting.best.keyword, &sentence))
        return (Ask){fitting.best.keyword, fitting.best.keyword->usage, TONE_LATER};
    fitting.best.tone = tone;
    return fitting.best;
}

/* A line that fits a keyword as it stands is restated only to lose a "please" or a "two". In a
 * name, such as The Bear, those words stay. */
static bool needs_restating(const Petitioner *petitioner, const Keyword *keyword, Words words)
{
    if (!is_for(petitioner, keyword))
        return false;
    if (form_of(petitioner->arena, keyword->usage).coins_name && words.count > 2 &&
        fills(petitioner, "game", &words.items[1]))
        return phrase_length(naming, words, 2) ||
               phrase_length("please, thanks", words, words.count - 1);
    Sentence sentence = sentence_of(petitioner->arena, &dialect, words);
    for (int at = 1; at < words.count; at++) {
        if (sentence.senses[at].count > 0 && !is_digit(*words.items[at].folded))
            return true;
    }
    return false;
}

Ask ask_of(const Petitioner *petitioner, const char *typed)
{
    const char *clean = lexer_clean(petitioner->arena, typed);
    Ask personal = {.tone = TONE_PLAIN};
    if (petitioner->askers & ASKER_MEMBER)
        personal.keyword = personal_request(petitioner->arena, clean, &personal.line);
    if (personal.keyword)
        return personal;
    Words words = lexer_split(petitioner->arena, clean);
    Ask standard = {keyword_of_line(words, petitioner->askers), typed, TONE_PLAIN};
    if (lexer_is_echo(clean) || words.count > LONGEST_ASK ||
        (standard.keyword && !needs_restating(petitioner, standard.keyword, words)))
        return standard;
    Ask loose = loose_ask(petitioner, clean);
    return standard.keyword && (loose.keyword != standard.keyword || loose.tone != TONE_PLAIN)
               ? standard
               : loose;
}

bool ask_is_assent(Arena *arena, const char *typed, const char **name)
{
    static const char assent[] =
        "yes, yep, yeah, yup, aye, ok, okay, sure, certainly, absolutely, definitely, of course, "
        "gladly, agreed, correct, confirmed, go ahead, go for it, do it, please do, do, "
        "that's right, that is right, that's correct, that's fine, that was me, it was me, "
        "that's me, sounds good, sounds great, sounds fun, count me in, deal me in, sign me up, "
        "i'm in, im in, i am in, i accept, i agree, i'd love to, i would love to, love to, "
        "i'd like to, i'll play, i'll join, i'd love to play, i'd like to play, i'd like to join, "
        "i'd love to join, i would like to join, i would like to play, i want to play, i do";
    const char *clean = lexer_clean(arena, typed);
    Words words = sentence_words(arena, clean);
    if (words.count > LONGEST_ASK || strchr(clean, '?'))
        return false;
    Sentence sentence = sentence_of(arena, &dialect, words);
    *name = take_name(&sentence);
    bool agrees = false;
    for (int at = 0, length = 1; at < sentence.words.count; at += length) {
        length = phrase_length(assent, sentence.words, at);
        agrees |= length > 0;
        length = length ? length
                        : phrase_length("please, thanks, thank you, cheers, hi, hello, oh, great",
                                        sentence.words, at);
        if (!length)
            return false;
    }
    return agrees;
}

Tone ask_tone(Arena *arena, const char *typed)
{
    const char *clean = lexer_clean(arena, typed);
    Words words = sentence_words(arena, clean);
    words.count = words.count < LONGEST_SENTENCE ? words.count : LONGEST_SENTENCE;
    Sentence sentence = sentence_of(arena, &(Dialect){0}, words);
    return phrase_length("no, nope", words, 0) ? TONE_NEGATION
                                               : tone_of(&sentence, strchr(clean, '?'), NULL);
}
