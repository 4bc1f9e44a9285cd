/* One turn: a week at every post, day by day. */
#pragma once

#include "engine/ubonga/state.h"

void ubonga_resolve(Turn *turn);
