/* A raid fought as a battle of Ancients, in place of missiles and melee. */
#pragma once

#include "engine/ug/fight.h"
#include "engine/ug/play.h"

/* Fights it, and takes the dead from both tribes and from `fight`. A raider's win is decisive if
 * defenders routed. */
UgResult ug_battle(UgPlay *play, UgFight *fight);
