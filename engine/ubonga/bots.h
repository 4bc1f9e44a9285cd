/* The bots. `sensible` plays as the guide advises; `random` gives any order that can be read. */
#pragma once

#include "engine/ubonga/state.h"

void ubonga_play_sensibly(Desk *desk, Whim *whim);
void ubonga_play_randomly(Desk *desk, Whim *whim);
