/* What marks a line as no order, whatever else it says. */
#pragma once

#include "engine/core/speech/sentence.h"

typedef enum {
    TONE_PLAIN,
    TONE_TABULAR,   /* set by no word, but by the line's layout */
    TONE_SPOKEN,    /* to another player: "Attack, Elk!" */
    TONE_CORRECTED, /* "go north, no, east" */
    TONE_LATER,     /* "next turn" */
    TONE_UNSURE,    /* "maybe" */
    TONE_CHOICE,    /* "or" */
    TONE_NEGATION,
    TONE_CONDITION,
    TONE_QUESTION,
    TONE_REMARK, /* about the past, or how things stand */
    TONE_COUNT,
} Tone;

/* The strongest tone in the sentence. `bare`, unless NULL, is the sentence without the words that
 * set any. The dialect's own phrases and names set none: "unless raided" may be part of an order.
 */
Tone tone_of(const Sentence *sentence, bool has_question_mark, Sentence *bare);

/* Why a line in that tone is not obeyed, as a phrase. */
const char *tone_reason(Tone tone);
