/* The moderator's short words, which may be said loosely and need not name the game. They stand for
 * commands, but for RESOLVE, which leaves its turn to the run that is reading it. */
#pragma once

#include "pbem/intake/services/service.h"

extern const Service moderator_services[];

/* Sets what each such word in the script stands for, so that it is rehearsed with the commands. A
 * word that fails there keeps its note, and is refused. */
void moderator_spell_out(Visit *visit, Script *script);
