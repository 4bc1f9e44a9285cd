/* What a Spug battle looks like from outside. */
#pragma once

#include "engine/spug/state.h"

Json *spug_view(const Desk *desk);

/* "table", which is the same for every reader. */
void spug_draw(const Desk *desk, const Json *events, Pictures *pictures);
