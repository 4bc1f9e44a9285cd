/* Where a sentence says a verb, by its own word or by one of its sayings. */
#pragma once

#include "engine/core/speech/sentence.h"

typedef struct {
    int at;
    int length;          /* 0 if the verb goes unsaid */
    const char *implied; /* "none" for "hold fire" as FIRE; mostly "" */
    const char *awaited; /* the phrases for the second part of a saying in two, or NULL */
} Mention;

typedef LIST(Mention) Mentions;

/* `verb` is in capitals, and may be said with any ending. */
Mentions mentions_find(const Sentence *sentence, const char *verb);
