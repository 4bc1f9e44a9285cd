/* The sequence of play: the deck is shuffled, and each unit acts when its wing's card is drawn. */
#pragma once

#include "engine/ancients/battle.h"

/* Plays the next pass through the deck. It stops, and sets the outcome, when an army breaks. */
void ancients_play_pass(Battle *battle);

/* One unit's part in that: morale, formation, movement, then fire or melee. */
void ancients_activate(Battle *battle, Unit *unit);
