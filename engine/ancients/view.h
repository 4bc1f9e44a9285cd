/* What reports show of a battle. */
#pragma once

#include "engine/core/rules.h"

Json *ancients_view(const Desk *desk);
Json *ancients_odds(const Desk *desk);
void ancients_draw(const Desk *desk, const Json *events, Pictures *pictures);
