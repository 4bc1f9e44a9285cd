/* What moderators should know but need not act on at once: one mail a day at most. */
#pragma once

#include "pbem/home/host.h"

/* Keeps a line for the next digest, in whole sentences that hold no address. `game` is a name, or
 * "". With no moderator in the settings, it does nothing. */
void digest_add(Host *host, const char *game, const char *text);

/* Queues the digest, if there is news and the last went a day ago or more. */
void digest_send_if_due(Host *host);
