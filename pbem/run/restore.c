#include "pbem/run/restore.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "pbem/actions/catch_up.h"
#include "pbem/actions/setback.h"
#include "pbem/mail/transport/maildir.h"
#include "pbem/match/match.h"
#include "pbem/match/saving.h"
#include "pbem/notify/troubles.h"
#include "pbem/run/fetch.h"
#include "pbem/run/lock.h"
#include "pbem/run/run.h"
#include "pbem/saved/saved.h"
#include "pbem/system/files.h"
#include "pbem/system/signing.h"

static bool check_draft(const char *draft, Error *error)
{
    Arena *arena = arena_new();
    Store *store = store_open(arena, draft, error);
    bool sound = store && store_check(store, error) &&
                 (*store_fact(store, arena, "secret") ||
                  FAIL(error, ERROR_DATA, "it is not a backup of a home"));
    arena_free(arena);
    return sound;
}

static bool move_file(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || errno == ENOENT ||
           FAIL(error, ERROR_TRY_LATER, "cannot move %s: %s", from, strerror(errno));
}

/* The write-ahead log is part of the old database, and would damage the new. */
static bool swap_in(Arena *arena, const char *database, const char *draft, const char **kept_as,
                    Error *error)
{
    const char *aside = NULL;
    for (int number = 1; !aside || file_exists(aside); number++)
        aside = string_format(arena, "%s.replaced-%d", database, number);
    *kept_as = file_exists(database) ? aside : NULL;
    unlink(string_format(arena, "%s-shm", database));
    return move_file(string_format(arena, "%s-wal", database),
                     string_format(arena, "%s-wal", aside), error) &&
           move_file(database, aside, error) && move_file(draft, database, error);
}

bool restore_database(Arena *arena, const char *home, const char *backup, const char **kept_as,
                      Error *error)
{
    const char *database = path_from(arena, home, "pbem.db");
    const char *draft = string_format(arena, "%s.%d.new", database, (int)getpid());
    int reading = LOCK_BUSY;
    int sending = LOCK_BUSY;
    bool worked = settings_read(arena, home, &(Settings){0}, error) &&
                  ((store_copy_file(backup, draft, error) && check_draft(draft, error)) ||
                   FAIL_IN(error, "%s was not restored", backup)) &&
                  lock_take(home, LOCK_READING, &reading, error) &&
                  lock_take(home, LOCK_SENDING, &sending, error) &&
                  swap_in(arena, database, draft, kept_as, error);
    unlink(draft);
    lock_free(reading);
    lock_free(sending);
    return worked;
}

/* Most of an outbox is no evidence of anything, which is no fault. */
static void add_outbox(const Host *host, Evidence *evidence)
{
    const Account *outbox = &host->settings.outbox;
    MaildirFiles files = {0};
    Error unused;
    if (outbox->kind != ACCOUNT_MAILDIR ||
        !maildir_list(host->arena, outbox->folder, &files, &unused))
        return;
    EACH (const MaildirFile, file, files)
        saved_add_file(host->arena, evidence, maildir_path(host->arena, outbox->folder, file),
                       &unused);
}

static bool pile_up(Arena *arena, const Exhibit *exhibit, FiledList records, RecordPile *pile,
                    Error *error)
{
    EACH (const Filed, filed, records) {
        const Json *record = evidence_parse_record(arena, exhibit, *filed, error);
        if (!record)
            return false;
        PUSH(arena, *pile, record);
    }
    return true;
}

static bool gather_records(const Host *host, Strings files, RecordPile *pile, Error *error)
{
    Evidence evidence = {.checkers = &signing_checkers};
    EACH (const char *, path, files) {
        if (!saved_add_file(host->arena, &evidence, *path, error))
            return false;
    }
    if (files.count == 0)
        add_outbox(host, &evidence);
    EACH (const Exhibit, exhibit, evidence.exhibits) {
        if (!pile_up(host->arena, exhibit, exhibit->records, pile, error) ||
            !pile_up(host->arena, exhibit, exhibit->superseded, pile, error))
            return false;
    }
    EACH (const Paper, lock, evidence.locks)
        PUSH(host->arena, *pile, lock->json);
    return true;
}

static const char *caught_up_words(const Match *match, int taken)
{
    const GameRow *row = match->row;
    return string_format(match->arena,
                         "%s has taken %d record%s, and is at turn %d%s. Changes of seat since the "
                         "backup must be made again; `pbem verify %s` lists them.",
                         row->name, taken, taken == 1 ? "" : "s", row->turn,
                         match_is_locked(match) ? ", which is locked" : "", row->name);
}

static bool catch_up_games(Host *host, Restoring *restoring, RecordPile pile, Error *error)
{
    Strings tried = {0};
    EACH (const Json *, record, pile) {
        const char *name = json_get_string(*record, "game", "");
        GameRow *row =
            strings_hold(tried, name) ? NULL : games_by_name(host->store, host->arena, name);
        if (!row)
            continue;
        PUSH(host->arena, tried, name);
        Match *match = match_load(host, host->arena, row, error);
        int taken = 0;
        if (!match || !catch_up(match, pile, &taken, error))
            return FAIL_IN(error, "no game has caught up, since %s can't", row->name);
        if (taken)
            PUSH(host->arena, restoring->done, caught_up_words(match, taken));
    }
    return true;
}

static bool go_on(Host *host, Restoring *restoring, Error *error)
{
    Match *match = match_find(host, host->arena, restoring->go_on, error);
    if (!match || !setback_accept(match, error))
        return false;
    match_save(match);
    PUSH(host->arena, restoring->done,
         string_format(host->arena, "%s goes on from turn %d, and its players are told.",
                       match->row->name, match->row->turn));
    return true;
}

/* Mail is stored first, so that all that came before the restore is known for old; but it is read
 * only once the games have caught up. */
static bool mend_games(Host *host, Restoring *restoring, RecordPile pile, Error *error)
{
    if (!fetch_mail(host, error))
        return false;
    store_begin(host->store, FOR_WRITING);
    setback_check_file(host);
    bool worked = restoring->go_on ? go_on(host, restoring, error)
                                   : catch_up_games(host, restoring, pile, error);
    if (host_settle(host, worked, error))
        return true;
    restoring->done.count = 0;
    return false;
}

static bool check_none_held(Host *host, Error *error)
{
    Troubles troubles = troubles_find(host->store, host->arena, host->now);
    EACH (const Trouble, trouble, troubles) {
        const GameRow *row = games_by_id(host->store, host->arena, trouble->game);
        if (row && row->hold == HOLD_FOR_RESTORE) {
            *error = trouble->error;
            return false;
        }
    }
    return true;
}

bool restore_games(Host *host, Restoring *restoring, Error *error)
{
    RecordPile pile = {0};
    int lock = LOCK_BUSY;
    bool worked = (restoring->go_on || gather_records(host, restoring->files, &pile, error)) &&
                  lock_take(host->home, LOCK_READING, &lock, error) &&
                  mend_games(host, restoring, pile, error);
    lock_free(lock);
    lock = LOCK_BUSY;
    worked = worked && run_receive(host, true, &lock, error);
    lock_free(lock);
    return worked && run_send(host, error) && check_none_held(host, error);
}
