/* The names of the random events. */
#pragma once

#include "engine/ug/state.h"

/* The type of the event that tells of it, and its flag in a view: "medicine_man". */
const char *ug_omen_id(UgOmen omen);
