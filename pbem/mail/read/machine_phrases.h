/* What mail servers and responders say, in many languages. */
#pragma once

#include "pbem/mail/read/phrases.h"

extern Phrases bounce_subjects;
extern Phrases bounce_words;
extern Phrases delay_words; /* delivery is still being tried */

extern Phrases away_subjects;
extern Phrases automatic_words; /* the mail says that a program sent it */
extern Phrases away_words;
extern Phrases returning_words; /* the rest of an out-of-office notice */

extern Phrases receipt_subjects;
extern Phrases reaction_words;
