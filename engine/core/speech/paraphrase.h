/* Rewrites a sentence as the orders of one verb that it may be. This only proposes: the verb's own
 * reader judges each, just as it judges a line in the standard form. */
#pragma once

#include "engine/core/speech/arrange.h"
#include "engine/core/speech/mention.h"

typedef struct {
    const Sentence *sentence;
    const char *usage;
    Mention mention;
    bool freely;       /* see arrange.h; try this only if nothing reads without it */
    bool strained;     /* even if that twists the sense: to tell a try at an order from chat */
    bool hostile;      /* see Verb */
    bool names_order;  /* see grammar.h */
    const char *extra; /* one more word for the order to hold, or NULL */
} Paraphrase;

/* Shows the jury each way to take the sentence. */
void paraphrase(const Paraphrase *wanted, const Jury *jury);
