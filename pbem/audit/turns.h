/* Checks the records turn by turn: each must follow from the one before it, and playing its turn
 * again must give the state that it claims. */
#pragma once

#include "pbem/audit/chain.h"

bool check_turns(Chain *chain, Error *error);
