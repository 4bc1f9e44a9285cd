/* What --help prints. */
#pragma once

#include "pbem/moderate/frame/command.h"

/* `commands` ends with NULL. */
void help_print_overview(const Command *const *commands);
void help_print_command(Arena *arena, const Command *command);
