#include "engine/core/meaning/doubt.h"

#include <string.h>

#include "engine/core/meaning/guess.h"
#include "engine/core/meaning/signs.h"

static Verdict doubted(LineKind kind, const char *note, bool doubtful)
{
    return (Verdict){.kind = kind, .note = note, .doubtful = doubtful};
}

static const char *either_of(Arena *arena, Sheet orders)
{
    Strings texts = {0};
    EACH (const Order, order, orders)
        PUSH(arena, texts, order->text);
    return string_join(arena, texts.items, texts.count, "; ", " or ");
}

static const char *with_form(Arena *arena, const char *refusal, const Verb *verb)
{
    return strstr(refusal, verb->usage) || !string_starts(refusal, "expected")
               ? refusal
               : string_format(arena, "%s; the form is %s", refusal, verb->usage);
}

static const char *advice(Arena *arena, Tone tone, Sheet orders)
{
    const Verb *verb = orders.items[0].verb;
    if (tone == TONE_PLAIN)
        return string_format(arena, "an order stands alone on its line; did you mean %s?",
                             either_of(arena, orders));
    if (tone == TONE_CORRECTED)
        return string_format(arena, "%s; the form is %s", tone_reason(tone), verb->usage);
    if (tone == TONE_NEGATION)
        return string_format(arena, "%s; to take the order back, send CANCEL %s; its form is %s",
                             tone_reason(tone), orders.items[0].text, verb->usage);
    return string_format(arena, "%s; to order it, send %s; its form is %s", tone_reason(tone),
                         either_of(arena, orders), verb->usage);
}

/* Whether a paraphrase that was refused looks like a try at that order. */
static bool is_attempt(const Untaken *line)
{
    const Miss *miss = &line->heard.miss;
    if (!miss->verb || (miss->mention.length == 0 && !signs_of_figures(&line->bare)))
        return false;
    const Sentence *sentence = &line->bare;
    bool is_short = sentence->words.count <= SHORT_SENTENCE + 2;
    if (miss->words_read > 0)
        return true;
    if ((signs_are_everyday(sentence, miss->mention.at) && miss->mention.length == 1) ||
        miss->mention.length == 0)
        return is_short && signs_of_a_course(sentence);
    return signs_of_figures(sentence) ||
           (is_short && miss->words <= 1 &&
            !phrase_length("good, nice, great, happy", sentence->words, 0));
}

/* The same, for a line that begins with a verb: it is in capitals, or has little else in it. */
static bool begins_as_attempt(const Untaken *line)
{
    const Sentence *sentence = &line->bare;
    int others = 0;
    for (int at = 1; at < sentence->words.count; at++)
        others += sentence->senses[at].count == 0 &&
                  !strings_hold(sentence->dialect->names, sentence->words.items[at].folded);
    return string_equal(line->words.items[0].text, line->verb->word) ||
           (sentence->words.count > 0 && others <= 1 && !signs_are_everyday(sentence, 0));
}

static Verdict refused_as_typed(Arena *arena, const Untaken *line)
{
    return doubted(LINE_REFUSED, with_form(arena, line->refusal, line->verb),
                   begins_as_attempt(line) ||
                       (signs_of_figures(&line->bare) &&
                        (!signs_are_everyday(&line->bare, 0) || signs_count_things(&line->bare))));
}

static const char *toned_advice(Arena *arena, Tone tone, const Verb *verb)
{
    if (!verb)
        return tone_reason(tone);
    if (tone == TONE_NEGATION)
        return string_format(arena, "%s; send CANCEL %s to take such an order back, or else %s",
                             tone_reason(tone), verb->word, verb->usage);
    return string_format(arena, "%s; the form is %s", tone_reason(tone), verb->usage);
}

/* "Send the 10 men that we have to mission 5" begins as an order, whatever follows. */
static Verdict as_a_remark(const Listener *listener, const Untaken *line)
{
    const Sentence *sentence = &line->whole;
    int first = sentence_preamble(sentence);
    bool commands =
        phrase_length("send, put, set, assign, have, let, use, keep", sentence->words, first);
    const Verb *verb = commands ? signs_of_a_verb(listener, sentence) : NULL;
    if (!verb)
        return (Verdict){.kind = LINE_PROSE};
    return doubted(LINE_PROSE, string_format(sentence->arena, "the form is %s", verb->usage), true);
}

static Verdict without_a_verb(Listener *listener, const Untaken *line)
{
    Arena *arena = listener->desk.arena;
    for (int at = 0; at < line->bare.words.count && at <= SHORT_SENTENCE; at++) {
        const char *meant = guess_slip(listener, &line->bare, at);
        if (meant)
            return doubted(LINE_PROSE, string_format(arena, "did you mean %s?", meant), true);
    }
    Sheet orders = guess_verb(listener, &line->bare);
    if (orders.count > 0)
        return doubted(LINE_PROSE,
                       string_format(arena, "did you mean %s?", either_of(arena, orders)), true);
    const Verb *verb = signs_of_a_verb(listener, &line->bare);
    if (verb)
        return doubted(LINE_PROSE, string_format(arena, "the form is %s", verb->usage), true);
    verb = signs_of_an_ending(listener, &line->bare);
    if (verb)
        return doubted(LINE_PROSE,
                       string_format(arena,
                                     "no order has those words; CANCEL %s takes back an "
                                     "order of yours, and RULES says the rest",
                                     verb->word),
                       true);
    if (signs_of_a_command(&line->bare) ||
        (line->tone != TONE_QUESTION && signs_of_the_game(listener, &line->bare)))
        return doubted(LINE_PROSE, "no order has those words; HELP lists the forms", true);
    return (Verdict){.kind = LINE_PROSE};
}

static Verdict without_an_order(Listener *listener, const Untaken *line)
{
    Arena *arena = listener->desk.arena;
    const Miss *miss = &line->heard.miss;
    if (line->bare_reads || (is_attempt(line) && (miss->words_read > 0 || miss->words == 0)))
        return doubted(LINE_REFUSED, toned_advice(arena, line->tone, miss->verb), true);
    return line->verb ? refused_as_typed(arena, line) : without_a_verb(listener, line);
}

Verdict doubt_verdict(Listener *listener, const Untaken *line)
{
    Arena *arena = listener->desk.arena;
    const Heard *heard = &line->heard;
    if (line->tone == TONE_PLAIN && heard->orders.count > 1)
        return doubted(LINE_REFUSED,
                       string_format(arena, "that could be %s", either_of(arena, heard->orders)),
                       true);

    /* An order may come with a reason: "raid Elk, they robbed us". */
    bool is_remark =
        line->tone == TONE_REMARK || (line->tone != TONE_CONDITION &&
                                      signs_of_the_past(&line->bare) && heard->orders.count == 0);
    if (is_remark) {
        Sheet orders = guess_in_a_clause(listener, &line->whole);
        if (orders.count > 0)
            return doubted(LINE_REFUSED, advice(arena, TONE_PLAIN, orders), true);
        return line->verb ? refused_as_typed(arena, line) : as_a_remark(listener, line);
    }

    const Verb *strained = heard->orders.count == 0 ? guess_strained(listener, &line->bare) : NULL;
    if (strained)
        return doubted(
            LINE_REFUSED,
            string_format(arena, "that may mean something else; the form is %s", strained->usage),
            true);

    const Miss *miss = &heard->miss;
    if (line->tone == TONE_PLAIN && is_attempt(line)) {
        bool as_typed = line->verb && line->words_unread <= miss->words - miss->words_read;
        return doubted(LINE_REFUSED,
                       as_typed ? with_form(arena, line->refusal, line->verb)
                                : with_form(arena, miss->refusal, miss->verb),
                       true);
    }
    Sheet orders = heard->orders.count ? heard->orders : guess_within(listener, &line->bare);
    if (orders.count > 0)
        return doubted(LINE_REFUSED, advice(arena, line->tone, orders), true);
    return without_an_order(listener, line);
}
