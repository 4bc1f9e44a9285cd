/* Which of a game's orders a sentence may be: its paraphrases, put to each verb's own reader. */
#pragma once

#include "engine/core/rules.h"
#include "engine/core/speech/paraphrase.h"

/* Someone listening to one seat. */
typedef struct {
    Desk desk;
    Dialect dialect;
    bool quiet;     /* only what reads matters, and not why the rest does not */
    bool strained;  /* see Paraphrase */
    int tries_left; /* once these run out, nothing that was heard can be trusted */
} Listener;

/* The paraphrase that came nearest to being an order. */
typedef struct {
    const Verb *verb; /* NULL if there was none */
    const char *refusal;
    int words_read; /* after the verb */
    int words;
    Mention mention;
} Miss;

typedef struct {
    Sheet orders;    /* each once */
    Mention mention; /* of the first */
    Miss miss;
} Heard;

Heard hear(Listener *listener, const Sentence *sentence);

/* The same for "no sentries" less its first word: the orders that say 0, none or off. */
Heard hear_as_nil(Listener *listener, const Sentence *sentence);

/* For "my raid on Bear": how each order that the sentence may speak of would begin. */
Strings hear_as_named(Listener *listener, const Sentence *sentence, bool (*suits)(const Verb *));

/* Where the sentence says that verb, or any verb of the game. */
Mentions hear_mentions_of(const Listener *listener, const Verb *verb, const Sentence *sentence);
Mentions hear_mentions(const Listener *listener, const Sentence *sentence);
