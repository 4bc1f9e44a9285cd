/* Orders that a sentence comes near to. They are only ever suggested. */
#pragma once

#include "engine/core/meaning/hearing.h"

/* One that stands among other words, unless it is someone else's or a thing talked about. */
Sheet guess_within(Listener *listener, const Sentence *sentence);

/* One that stands between pauses, or before "because". */
Sheet guess_in_a_clause(Listener *listener, const Sentence *sentence);

/* The verb of one that it would be with its sense twisted, as "ally against Elk" is; or NULL. */
const Verb *guess_strained(Listener *listener, const Sentence *sentence);

/* Those of which the sentence is all but the verb, as "grab" is of MAMMOTH grab. */
Sheet guess_verb(Listener *listener, const Sentence *sentence);

/* What was meant, if the word at `at` is a verb misspelt; or NULL. "Rain" is a slip away from RAID,
 * so the rest of the sentence must fit. */
const char *guess_slip(Listener *listener, const Sentence *sentence, int at);
