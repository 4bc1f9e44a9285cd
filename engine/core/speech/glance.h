/* Rules most prose out as an order in one pass over its letters. A mail of ours has hundreds of
 * lines, and hearing each as a sentence would cost more than all the rest of its making. */
#pragma once

#include "engine/core/speech/phrases.h"

/* The words that orders are made of. */
typedef struct Glance Glance;

/* One that knows everyday English. */
Glance *glance_new(Arena *arena);
Glance *glance_copy(Arena *arena, const Glance *glance);

void glance_learn_verb(Glance *glance, const char *usage);
void glance_learn_sayings(Glance *glance, const Saying *sayings);
void glance_learn_phrases(Glance *glance, const char *phrases);
void glance_learn_words(Glance *glance, const char *words);

/* False for a line that begins with no verb, and either holds none or has unlearnt words in lower
 * case where no order could. Such words can only be names. In text like ours, the only names
 * without a capital are a party's, which would come first, and a few for places and things after
 * the verb. */
bool glance_may_be_order(const Glance *glance, const char *line);
