/* The moderator's short words, which may be said loosely and need not name the game. They stand for
 * commands, but for RESOLVE, which leaves its turn to the run that is reading it. */
#pragma once

#include "pbem/intake/services/service.h"

extern const Service moderator_services[];
