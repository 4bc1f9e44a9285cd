/* Spug's bots. */
#pragma once

#include "engine/core/rules.h"

enum { SPUG_BOT_COUNT = 2 };

extern const Bot spug_bots[SPUG_BOT_COUNT];
