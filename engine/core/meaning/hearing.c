#include "engine/core/meaning/hearing.h"

typedef struct {
    Listener *listener;
    const Verb *verb;
    Paraphrase wanted;
    Heard heard;
    Strings named;
} Hearing;

static void judge_as_order(void *context, Words words)
{
    Hearing *hearing = context;
    Heard *heard = &hearing->heard;
    Reading reading = desk_reading(&hearing->listener->desk, words);
    reading.loose = true;
    reading.quiet = hearing->listener->quiet;
    Order order;
    if (!order_read(&reading, hearing->verb, &order)) {
        Miss miss = {hearing->verb, reading.refusal, reading.next - 1, words.count - 1,
                     hearing->wanted.mention};
        const Miss *best = &heard->miss;
        if (!best->verb || miss.words - miss.words_read < best->words - best->words_read ||
            (miss.words - miss.words_read == best->words - best->words_read &&
             miss.words_read > best->words_read))
            heard->miss = miss;
        return;
    }
    EACH (const Order, other, heard->orders) {
        if (string_equal(other->text, order.text))
            return;
    }
    if (heard->orders.count == 0)
        heard->mention = hearing->wanted.mention;
    PUSH(reading.arena, heard->orders, order);
}

static void judge_as_named(void *context, Words words)
{
    Hearing *hearing = context;
    Arena *arena = hearing->listener->desk.arena;
    Text named = text_new(arena);
    text_add(&named, hearing->verb->word);
    for (int i = 1; i < words.count; i++)
        text_addf(&named, " %s", words.items[i].folded);
    if (!strings_hold(hearing->named, named.data))
        PUSH(arena, hearing->named, named.data);
}

Mentions hear_mentions_of(const Listener *listener, const Verb *verb, const Sentence *sentence)
{
    return game_has_verb(listener->desk.game, verb) ? mentions_find(sentence, verb->word)
                                                    : (Mentions){0};
}

static void try_verb(Hearing *hearing, const Verb *verb, void (*judge)(void *, Words))
{
    Mentions mentions = hear_mentions_of(hearing->listener, verb, hearing->wanted.sentence);
    hearing->verb = verb;
    hearing->wanted.usage = verb->usage;
    hearing->wanted.strained = hearing->listener->strained;
    hearing->wanted.hostile = verb->hostile;
    EACH (const Mention, mention, mentions) {
        hearing->wanted.mention = *mention;
        paraphrase(&hearing->wanted, &(Jury){judge, hearing, &hearing->listener->tries_left});
    }
}

/* The word that sets an order to nothing, or NULL. One that lasts a turn is just taken back. */
static const char *nil_of(Arena *arena, const Verb *verb)
{
    Form form = form_of(arena, verb->usage);
    if (!verb->standing && form.actor != 0)
        return NULL;
    if (form_keyword(&form, "none") != NOT_IN_FORM)
        return "none";
    return form_keyword(&form, "off") != NOT_IN_FORM ? "off" : "0";
}

static Heard hear_orders(Listener *listener, const Sentence *sentence, bool as_nil)
{
    const Rules *rules = listener->desk.game->rules;
    Hearing hearing = {.listener = listener, .wanted = {.sentence = sentence}};
    for (int freely = 0; freely < 2 && hearing.heard.orders.count == 0; freely++) {
        hearing.wanted.freely = freely;
        for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
            hearing.wanted.extra = as_nil ? nil_of(listener->desk.arena, verb) : NULL;
            hearing.wanted.names_order = as_nil;
            if (!as_nil || hearing.wanted.extra)
                try_verb(&hearing, verb, judge_as_order);
        }
    }
    if (listener->tries_left <= 0)
        hearing.heard.orders.count = 0;
    return hearing.heard;
}

Heard hear(Listener *listener, const Sentence *sentence)
{
    return hear_orders(listener, sentence, false);
}

Heard hear_as_nil(Listener *listener, const Sentence *sentence)
{
    return hear_orders(listener, sentence, true);
}

Strings hear_as_named(Listener *listener, const Sentence *sentence, bool (*suits)(const Verb *))
{
    const Rules *rules = listener->desk.game->rules;
    Hearing hearing = {.listener = listener, .wanted = {.sentence = sentence, .names_order = true}};
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        for (int freely = 0; freely < 2 && (!suits || suits(verb)); freely++) {
            hearing.wanted.freely = freely;
            try_verb(&hearing, verb, judge_as_named);
        }
    }
    return hearing.named;
}

Mentions hear_mentions(const Listener *listener, const Sentence *sentence)
{
    const Rules *rules = listener->desk.game->rules;
    Mentions all = {0};
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        Mentions own = hear_mentions_of(listener, verb, sentence);
        EACH (const Mention, mention, own)
            PUSH(listener->desk.arena, all, *mention);
    }
    return all;
}
