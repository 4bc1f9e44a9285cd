/* The rule set, whose guide is docs/ancients.md. */
#pragma once

#include "engine/core/rules.h"

extern const Rules ancients_rules;
