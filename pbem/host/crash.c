#include "pbem/host/crash.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "pbem/host/notices.h"
#include "pbem/store/incoming.h"
#include "pbem/system/files.h"

static const char file_name[] = "pbem.crash";
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL};

/* A signal handler can reach only globals. */
static struct {
    char path[PATH_MAX];
    char blamed[32];
    char stack[64 * 1024]; /* the usual one may be what overflowed */
    struct sigaction earlier[COUNT_OF(fatal_signals)];
} watch;

static void on_crash(int number)
{
    int file =
        watch.blamed[0] == AT_NOTHING ? -1 : open(watch.path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (file >= 0 && write(file, watch.blamed, strlen(watch.blamed)) < 0)
        unlink(watch.path);
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &watch.earlier[i], NULL);
    raise(number);
}

void crash_watch(const Host *host)
{
    bool already = watch.path[0];
    snprintf(watch.path, sizeof watch.path, "%s/%s", host->home, file_name);
    crash_blame(AT_NOTHING, 0);
    if (already)
        return;

    /* A sanitizer brings a stack of its own. */
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = watch.stack, .ss_size = sizeof watch.stack}, NULL);
    struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_ONSTACK};
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &action, &watch.earlier[i]);
}

void crash_blame(Workpiece kind, RowId id)
{
    snprintf(watch.blamed, sizeof watch.blamed, "%c%" PRId64, kind, id);
}

static void set_mail_aside(Host *host, RowId id)
{
    MailRow *mail = mail_by_id(host->store, host->arena, id);
    if (!mail || *mail->outcome)
        return;
    mail->outcome = "crashed";
    mail->detail = "pbem crashed while reading it";
    mail_save(host->store, mail);
    notify_moderator(
        host, "", "a mail was set aside",
        "pbem crashed on mail %d and has set it aside, so its sender has had no answer. `pbem mail "
        "%d` "
        "shows it, and `pbem orders` can enter any orders in it. Please report the crash.",
        (int)id, (int)id);
}

static void set_game_aside(Host *host, RowId id)
{
    GameRow *row = games_by_id(host->store, host->arena, id);
    if (!row)
        return;
    row->pause = PAUSE_BY_MODERATOR;
    row->forced = false;
    row->wake = NEVER;
    row->trouble = "pbem crashed while resolving its turn";
    games_save(host->store, row);
    notify_moderator(host, row->name, "a crash",
                     "pbem crashed on turn %d of %s and has paused that game; nothing is lost. "
                     "`pbem resume %s` tries "
                     "again. Please report the crash.",
                     row->turn, row->name, row->name);
}

bool crash_recover(Host *host, Error *error)
{
    const char *path = path_from(host->arena, host->home, file_name);
    Bytes blamed;
    if (!file_exists(path))
        return true;
    if (!file_read(host->arena, path, sizeof watch.blamed, &blamed, error))
        return false;

    store_begin(host->store, FOR_WRITING);
    if (blamed.data[0] == AT_MAIL)
        set_mail_aside(host, strtoll(blamed.data + 1, NULL, 10));
    else if (blamed.data[0] == AT_GAME)
        set_game_aside(host, strtoll(blamed.data + 1, NULL, 10));
    if (!store_commit(host->store, error))
        return false;
    unlink(path);
    return true;
}
