/* Guesses whether a line is an order. A guess only ever keeps a line or a mail that might otherwise
 * be taken for a program's: what is an order is for the host and the game to say. */
#pragma once

#include "base/text.h"

/* True if the line begins with the verb of some game, or reads like a command to the host. */
bool hint_is_order(const char *line);

/* True if the line opens a letter to another player, whose words must be left as they are. */
bool hint_is_letter(const char *line);

/* True for a short line such as "riad Wolf", whose sender would want to hear of the slip. */
bool hint_is_misspelt_order(Arena *arena, const char *line);
