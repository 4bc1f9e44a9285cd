#include "engine/core/meaning/edits.h"

#include <string.h>

#include "base/numbers.h"

enum { MOST_EDITS = 6, LONGEST_SUBJECT = 3, LONGEST_PREFACE = 7 };

const Saying edits_sayings[] = {
    {"CLEAR", "clear all, clear everything, clear orders, clear my orders, clear all orders, "
              "clear all my orders, cancel all, cancel everything, cancel my orders, "
              "cancel all orders, cancel all my orders, scrap everything, scrap my orders, "
              "scrap all my orders, forget my orders, delete my orders, reset my orders, "
              "undo everything, start over"},
    {"PASS", "pass, no orders, no new orders, no change, no changes, nothing new, do nothing, "
             "nothing from me, nothing this turn, nothing this week, sit tight, sit this one out, "
             "skip this turn, skip my turn, keep my orders, same orders"},
    {"never mind", "never mind"}, /* so that it is no negation */
    {0},
};

static const char undoing[] = "cancel, scrap, scratch, forget, forget about, call off, undo, "
                              "take back, rescind, revoke, countermand, delete, remove, abort, "
                              "abandon, drop, skip, nix, belay, ignore, disregard, never mind, "
                              "withdraw, cancel that, scrap that, forget that";
static const char stopping[] = "no, no more, no longer, stop, cease, quit, halt";
static const char nobody[] = "nobody, no one, no-one, noone, none, nothing, at nobody, at no one, "
                             "at nothing, to nobody, to no one, to anyone, off, is off";

static void judge_as_bare(void *context, Words words)
{
    *(bool *)context |= words.count == 1;
}

/* What one of the sayings for a word such as PASS implies, if it is all that the sentence says. */
static const char *says_only(Listener *listener, const Sentence *sentence, const char *word)
{
    Mentions mentions = mentions_find(sentence, word);
    EACH (const Mention, mention, mentions) {
        /* "Clear" alone is too common in chat to take any liberty with. */
        if (mention->length == 1 && !string_equal(word, "PASS"))
            continue;
        bool fits = false;
        Paraphrase wanted = {
            sentence, word, {mention->at, mention->length, .implied = ""}, .extra = NULL};
        paraphrase(&wanted, &(Jury){judge_as_bare, &fits, &listener->tries_left});
        if (fits)
            return mention->implied;
    }
    return NULL;
}

static bool read_own_word(Listener *listener, const Sentence *sentence, Edit *edit)
{
    const char *named = says_only(listener, sentence, "CANCEL");
    if (named) {
        *edit = (Edit){EDIT_CANCEL, .cancelling.if_any = true};
        PUSH(sentence->arena, edit->cancelling.named, named);
        return true;
    }
    bool clears = says_only(listener, sentence, "CLEAR");
    *edit = (Edit){.kind = clears ? EDIT_CLEAR : EDIT_PASS};
    return clears || says_only(listener, sentence, "PASS");
}

/* "No losses" is news, and does not take back a setting. */
static bool can_be_stopped(const Verb *verb)
{
    return !verb->standing || strstr(verb->usage, "<who>") || strstr(verb->usage, "<group>");
}

static bool read_stopping(Listener *listener, const Sentence *rest, Edit *edit)
{
    Heard nil = hear_as_nil(listener, rest);
    if (nil.orders.count > 0) {
        *edit = (Edit){EDIT_ORDER, .order = nil.orders.items[0]};
        return nil.orders.count == 1;
    }
    Strings named = hear_as_named(listener, rest, can_be_stopped);
    *edit = (Edit){EDIT_CANCEL, .cancelling.named = named};
    edit->cancelling.if_any = named.count > 0 && !strchr(named.items[0], ' ');

    /* Without CANCEL, only an order that is there shows that the line is about one. */
    Sheet found;
    return named.count > 0 &&
           (!cancelling_find(&listener->desk, &edit->cancelling, &found) || found.count > 0);
}

/* How many words from `at` say "stop" just before a verb, or "nobody" somewhere after one. */
static int stopping_length(const Sentence *sentence, Mentions mentions, int at)
{
    int stops = phrase_length(stopping, sentence->words, at);
    int article = sentence_class_length(sentence, at + stops, CLASS_ARTICLE);
    EACH (const Mention, mention, mentions) {
        if (stops && mention->at == at + stops + article &&
            !sentence->words.items[at + stops].after_pause)
            return stops;
        if (mention->at < at && phrase_length(nobody, sentence->words, at))
            return phrase_length(nobody, sentence->words, at);
    }
    return 0;
}

static bool read_undoing(Listener *listener, const Sentence *sentence, Edit *edit)
{
    Words words = sentence->words;
    int at = 0;
    while (at < words.count && !phrase_length(undoing, words, at))
        at++;
    int length = phrase_length(undoing, words, at);
    if (at > LONGEST_PREFACE || at + length == words.count ||
        (at > 0 && words.items[at + length].after_pause) ||
        sentence_class_length(sentence, at + length, CLASS_JOINER))
        return false;
    Sentence rest = sentence_without(sentence, at, length);
    *edit = (Edit){EDIT_CANCEL, .cancelling.named = hear_as_named(listener, &rest, NULL)};

    /* Unless it opens the sentence, "drop" or "forget" is about an order only if there is one. */
    Sheet found;
    return edit->cancelling.named.count > 0 &&
           (at == sentence_preamble(sentence) ||
            !cancelling_find(&listener->desk, &edit->cancelling, &found) || found.count > 0);
}

static bool read_taking_back(Listener *listener, const Sentence *sentence, Edit *edit)
{
    Mentions mentions = hear_mentions(listener, sentence);
    for (int at = 0; at < sentence->words.count; at++) {
        int length = stopping_length(sentence, mentions, at);
        Sentence rest = length ? sentence_without(sentence, at, length) : *sentence;
        if (length && read_stopping(listener, &rest, edit))
            return true;
    }
    return mentions.count > 0 && read_undoing(listener, sentence, edit);
}

static bool read_clause(Listener *listener, const Sentence *sentence, Heard *heard, Edit *edit)
{
    *heard = hear(listener, sentence);
    if (heard->orders.count == 0)
        return read_own_word(listener, sentence, edit) ||
               read_taking_back(listener, sentence, edit);

    /* "Stop raiding" is not RAIDING stop. */
    if (heard->mention.at > 0 && phrase_length(stopping, sentence->words, heard->mention.at - 1) &&
        read_taking_back(listener, sentence, edit))
        return true;
    *edit = (Edit){EDIT_ORDER, .order = heard->orders.items[0]};
    return heard->orders.count == 1;
}

static Sentence joined(const Sentence *first, int first_count, const Sentence *second, int from)
{
    Words words = {0};
    for (int at = 0; at < first_count; at++)
        PUSH(first->arena, words, first->words.items[at]);
    for (int at = from; at < second->words.count; at++)
        PUSH(first->arena, words, second->words.items[at]);
    return sentence_of(first->arena, first->dialect, words);
}

static Edits read_clauses(Listener *listener, const Sentence *sentence, Heard *heard, int most);

static int words_in(const Edit *edit)
{
    int words = 1;
    for (const char *at = edit->kind == EDIT_ORDER ? edit->order.text : ""; *at; at++)
        words += *at == ' ';
    return words;
}

/* The second clause may lean on the first: "Hastati form wedge and charge" for its subject, and
 * "give Elk 1 and Owl 2" for its verb. */
static Edits read_second(Listener *listener, const Sentence *first, const Edit *edit, Mention verb,
                         const Sentence *second, int most)
{
    /* "Give Elk 1, give Wolf 1 instead" is not both. */
    for (int at = 0; edit->kind == EDIT_ORDER && at < second->words.count; at++) {
        if (phrase_length("instead", second->words, at))
            return (Edits){0};
    }
    Heard heard;
    Edits edits = read_clauses(listener, second, &heard, most);
    if (edits.count > 0 || edit->kind != EDIT_ORDER)
        return edits;
    bool has_verb = hear_mentions(listener, second).count > 0;
    if (has_verb && (verb.at == 0 || form_of(first->arena, edit->order.verb->usage).actor != 0))
        return edits;
    Sentence leaning = joined(first, verb.at + (has_verb ? 0 : verb.length), second, 0);
    edits = read_clauses(listener, &leaning, &heard, most);
    return has_verb || (edits.count > 0 && words_in(edits.items) == words_in(edit)) ? edits
                                                                                    : (Edits){0};
}

/* Two orders for one slot are no list: "raid Bear and Elk" cannot be. */
static Edits add_edit(Arena *arena, Edit edit, Edits later)
{
    Edits edits = {0};
    PUSH(arena, edits, edit);
    EACH (const Edit, other, later) {
        if (other->kind == EDIT_CLEAR || (other->kind == EDIT_ORDER && edit.kind == EDIT_ORDER &&
                                          string_equal(other->order.slot, edit.order.slot)))
            return (Edits){0};
        PUSH(arena, edits, *other);
    }
    return later.count > 0 ? edits : later;
}

static int first_verb_at(const Listener *listener, const Sentence *sentence)
{
    Mentions mentions = hear_mentions(listener, sentence);
    int first = sentence->words.count;
    EACH (const Mention, mention, mentions)
        first = lesser(first, mention->at);
    return first;
}

static Edits read_two_clauses(Listener *listener, const Sentence *first, const Sentence *second,
                              int most)
{
    Heard heard;
    Edit edit;
    if (hear_mentions(listener, first).count == 0 && !read_own_word(listener, first, &edit)) {
        /* "Equites and Allies charge". */
        if (first->words.count > LONGEST_SUBJECT)
            return (Edits){0};
        Edits later = read_clauses(listener, second, &heard, most);
        int verb_at = first_verb_at(listener, second);
        if (later.count == 0 || later.items[0].kind != EDIT_ORDER || verb_at == 0 ||
            form_of(first->arena, later.items[0].order.verb->usage).actor != 0)
            return (Edits){0};
        Sentence leaning = joined(first, first->words.count, second, verb_at);
        return read_clause(listener, &leaning, &heard, &edit) ? add_edit(first->arena, edit, later)
                                                              : (Edits){0};
    }

    /* In "cancel sentry 3 and hunt 2", the first word may speak for both. */
    if (!read_clause(listener, first, &heard, &edit) ||
        (edit.kind == EDIT_CANCEL && !edit.cancelling.if_any))
        return (Edits){0};
    return add_edit(first->arena, edit,
                    read_second(listener, first, &edit, heard.mention, second, most));
}

static Edits read_clauses(Listener *listener, const Sentence *sentence, Heard *heard, int most)
{
    Edits edits = {0};
    Edit edit;
    if (read_clause(listener, sentence, heard, &edit)) {
        PUSH(sentence->arena, edits, edit);
        return edits;
    }
    int count = sentence->words.count;
    for (int at = count - 1; at > 0 && most > 1 && heard->orders.count == 0; at--) {
        const Word *word = &sentence->words.items[at];
        int joiner = sentence_class_length(sentence, at, CLASS_JOINER);
        if (listener->tries_left <= 0 || at + joiner == count ||
            (!joiner && (!word->after_pause || word->after_comma)))
            continue;
        Sentence first = sentence_part(sentence, 0, at);
        Sentence second = sentence_part(sentence, at + joiner, count - at - joiner);
        listener->tries_left -= count;
        edits = read_two_clauses(listener, &first, &second, most - 1);
        if (edits.count > 0)
            break;
    }
    return edits;
}

Edits edits_of(Listener *listener, const Sentence *sentence, Heard *heard)
{
    Edits edits = read_clauses(listener, sentence, heard,
                               hear_mentions(listener, sentence).count > 0 ? MOST_EDITS : 1);
    return listener->tries_left > 0 ? edits : (Edits){0};
}

void edits_teach(Glance *glance)
{
    glance_learn_verb(glance, "CANCEL");
    glance_learn_verb(glance, "CLEAR");
    glance_learn_verb(glance, "PASS");
    glance_learn_sayings(glance, edits_sayings);
    glance_learn_phrases(glance, undoing);
    glance_learn_phrases(glance, stopping);
    glance_learn_phrases(glance, nobody);
}
