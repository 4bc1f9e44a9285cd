/* Whether the terms of a sentence stand as an order's could. This is what tells "raid Bear" from
 * "Bear raids", "raid with Bear" and "the raid on Bear". */
#pragma once

#include "engine/core/speech/arrange.h"

/* A sentence taken in one way. */
typedef struct {
    Terms terms;
    Words implied;        /* by the way that the verb was said */
    unsigned verb_led_by; /* as in a Term */
    unsigned dangling;    /* the same, for the small words after the last term */
    bool verb_is_unsaid;
    bool wants_enemy; /* the verb is said as "attack" or "shoot", whose object is no friend */
    bool names_order; /* it speaks of an order, as "my raid" does after "cancel" */
} Clause;

/* False if it is no order of that form. It may move the actor to the front, in a copy. */
bool grammar_allows(Arena *arena, const Form *form, Clause *clause);
