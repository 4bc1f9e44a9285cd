/* Telling people what has happened, and keeping a trace of it. */
#pragma once

#include "pbem/host/match.h"

/* Tells the moderator something, in whole sentences: by mail, or on standard error if the settings
 * name no moderator. It is also logged. `game` is a name, or "". */
void notify_moderator(Host *host, const char *game, const char *subject, const char *format, ...)
    PRINTF_LIKE(4);

/* Tells every player something, with the deadline as it now stands. `except` may be NULL. */
void notify_players(const Match *match, const SeatRow *except, const char *subject,
                    const char *text);

/* Logs something that touches play, and keeps it for the next record, so `text` holds no address
 * or clock time. `supersedes` is the hash of a record that it sets aside, or NULL. */
void note_action(Match *match, const char *action, const char *text, const char *supersedes);

/* Makes a game's failure the run's fault, and tells the moderator unless they know of it. */
void notify_broken_game(Host *host, RowId game, const Error *error);
