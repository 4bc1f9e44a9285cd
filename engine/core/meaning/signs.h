/* Signs that a sentence which is no order was, or was not, meant as one. */
#pragma once

#include "engine/core/meaning/hearing.h"

enum { SHORT_SENTENCE = 3 }; /* in words */

/* A point of the compass, or a point on a map. */
bool signs_of_a_course(const Sentence *sentence);

/* A number beside a player's name, or beside something that the game counts. */
bool signs_count_things(const Sentence *sentence);

/* It is not long, and holds a number or a point of the compass. */
bool signs_of_figures(const Sentence *sentence);

/* "Go" and "take" are said all day, so such a word is little sign of an order. */
bool signs_are_everyday(const Sentence *sentence, int at);

/* A word in -ed that is no name. */
bool signs_of_the_past(const Sentence *sentence);

/* A verb that stands with figures, as in "2 more sentries"; or NULL. */
const Verb *signs_of_a_verb(const Listener *listener, const Sentence *sentence);

/* The verb of what it would put an end to, as in "end the pact with Elk"; or NULL. */
const Verb *signs_of_an_ending(const Listener *listener, const Sentence *sentence);

/* One word in capitals and a few that are not, as in "FORTIFY the camp". */
bool signs_of_a_command(const Sentence *sentence);

/* With no verb of ours, it speaks to a unit, or counts something of the game's. */
bool signs_of_the_game(Listener *listener, const Sentence *sentence);
