/* Works out whom a person's mail is from, and how far to trust that. */
#pragma once

#include "pbem/host/host.h"
#include "pbem/store/incoming.h"

/* Pays a visit for each role that the mail speaks in, and fills in the mail's outcome. False if its
 * game is damaged; then nothing has been done. */
bool callers_visit(Host *host, Arena *arena, MailRow *mail, const Message *message);

/* Only notes which player the mail is from, if any, so that it is kept. */
void callers_label(Host *host, Arena *arena, MailRow *mail, const Message *message);
