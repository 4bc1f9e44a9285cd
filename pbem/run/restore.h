/* Putting a backup in the database's place, and catching up from what was mailed after it. */
#pragma once

#include "pbem/home/host.h"

/* Checks the backup first. `*kept_as` is where the old database now is, or NULL if there was none.
 * No host may have the home open. */
bool restore_database(Arena *arena, const char *home, const char *backup, const char **kept_as,
                      Error *error);

typedef struct {
    Strings files;     /* saved reports, records and exports; with none, a Maildir outbox is read */
    const char *go_on; /* a held game that is to be played on as it stands, or NULL */
    Strings done;      /* filled in: a sentence for each game that changed */
} Restoring;

/* Catches up each game that it can, all or none. Then it reads the inbox and sends, but plays no
 * turn. It fails if a game is left held. */
bool restore_games(Host *host, Restoring *restoring, Error *error);
