/* The moderator's commands, by mail. One that only looks is answered. One that changes anything is
 * rehearsed and held, and done when the moderator's own address confirms it. */
#pragma once

#include "pbem/intake/services/service.h"

extern const Service command_services[];

/* Tries a script's commands one after another, since each may need those before it, and then undoes
 * them all. Call it before serving a script that has not been confirmed. The moderator's
 * `short_words` take their turn among the commands, and have their check then. */
void commands_rehearse(Visit *visit, Script *script, const Service *short_words);

/* Does what a line such as "pause caves" says. The request must have the trust that it needs. */
bool commands_obey(Visit *visit, Request *request, const char *line);
