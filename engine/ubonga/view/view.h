/* What a report shows of a game. */
#pragma once

#include "engine/ubonga/state.h"

/* For templates/ubonga/. A spectator sees only the league. */
Json *ubonga_view(const Desk *desk);
