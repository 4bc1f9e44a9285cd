/* Asks typed_would_be_obeyed of the many lines in a mail of ours, quickly: see speech/glance.h. */
#pragma once

#include "engine/core/rules.h"

/* What the proofreaders of one run have in common. It learns as they work, within a bound. */
typedef struct Handbook Handbook;
Handbook *handbook_new(Arena *arena);

/* For one mail. It ends with the desk's arena. */
typedef struct Proofreader Proofreader;
Proofreader *proofreader_new(Handbook *handbook, const Desk *desk);

bool proofreader_objects(Proofreader *proofreader, const char *line);

/* False if a glance shows that there is nothing to object to. */
bool proofreader_suspects(const Proofreader *proofreader, const char *line);

/* Lines so far that looked like orders at a glance, and proved not to be. */
Strings proofreader_cleared(const Proofreader *proofreader);
