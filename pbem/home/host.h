/* An open home folder: its settings, its database and its templates. */
#pragma once

#include "pbem/render/page.h"
#include "pbem/store/store.h"
#include "pbem/system/clock.h"
#include "pbem/system/proofreader.h"
#include "pbem/system/settings.h"

typedef struct {
    int read; /* mails */
    int resolved;
    int queued;
    int sent;
} Progress;

typedef struct {
    Arena *arena; /* lasts as long as the command, so work on one mail or game uses another */
    const char *home;
    Settings settings;
    Store *store;
    Templates *templates;
    Gallery *gallery;
    Handbook *handbook;
    const char *secret; /* that reply keys and tokens come from */
    Moment now;
    Progress progress;

    /* The first fault that the work went on in spite of. It becomes the exit code. */
    bool faulted;
    Error fault;
} Host;

/* Needs pbem.ini. Makes the database and the Maildirs the first time. It closes with the arena. */
Host *host_open(Arena *arena, const char *home, Error *error);

/* Prints a line on standard error, which cron passes on to the moderator. */
void host_warn(const char *format, ...) PRINTF_LIKE(1);

/* Notes a fault that need not stop the rest of the work. Later ones are only printed. */
void host_fault(Host *host, const Error *error);

/* Ends a transaction: commits it if `worked`, and otherwise undoes it. A failure of the store
 * replaces `error`, since it is the real cause of whatever was not found after it. */
bool host_settle(Host *host, bool worked, Error *error);

/* The moderator whose address that is, as the settings spell it; or NULL. */
const char *host_moderator(const Host *host, const char *address);

/* Adds to what `pbem log` shows. `game` is a name, or "". */
void host_log(const Host *host, const char *game, const char *action, const char *format, ...)
    PRINTF_LIKE(4);

/* 64 random hex digits. */
const char *host_random(Arena *arena);
