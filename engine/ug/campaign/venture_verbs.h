/* The five ventures as orders. They share one slot, and the data of each is a UgChoice. */
#pragma once

#include "engine/ug/state.h"

bool ug_read_raid(Reading *reading, Order *order);
bool ug_read_guard(Reading *reading, Order *order);
bool ug_read_mammoth(Reading *reading, Order *order);
bool ug_read_paint(Reading *reading, Order *order);
bool ug_read_invent(Reading *reading, Order *order);

/* The order that makes that choice. UG_AT_HOME has none. */
const char *ug_choice_typed(Arena *arena, const Game *game, UgChoice choice);

/* What a receipt adds to the order, or NULL: for a venture, and for any harm to that rival. */
const char *ug_venture_warning(const Desk *desk, UgChoice choice);
const char *ug_treachery_warning(const Desk *desk, int rival);
