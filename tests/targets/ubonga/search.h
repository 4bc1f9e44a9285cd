/* Searches for the best orders to send in week 1, and never again. */
#pragma once

#include "base/text.h"

/* Tries the other choices for each line in turn, twice over, on so many games of its own. */
const char *search_first_week(Arena *arena, int games);
