/* The rule sets that the program has. */
#pragma once

#include "engine/core/rules.h"

/* Ends with NULL. */
extern const Rules *const all_rules[];

/* Fails with ERROR_USAGE, listing the rule sets there are. */
const Rules *rules_find(Arena *arena, const char *name, Error *error);

/* Their names, as "a, b or c". */
const char *rules_choices(Arena *arena);
