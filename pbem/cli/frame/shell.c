#include "pbem/cli/frame/shell.h"

#include <stdio.h>

#include "base/json_text.h"
#include "pbem/actions/forgetting.h"
#include "pbem/actions/leap.h"
#include "pbem/actions/setback.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/notify/overview.h"
#include "pbem/run/lock.h"
#include "pbem/run/run.h"
#include "pbem/store/held.h"
#include "pbem/system/files.h"

static void print_answer(Sitting *sitting)
{
    const Call *call = sitting->call;
    if (!call->json) {
        fputs(sitting->text.data, stdout);
        return;
    }
    Json *json = sitting->json;
    if (!json) {
        const Match *match = sitting->match;
        json = match ? overview_of_game(match, match->row->zone, true) : json_object(call->arena);
        json_put_string(json, "message", string_trim(call->arena, sitting->text.data));
    }
    shell_print_json(call, json);
}

static bool transact(Host *host, Call *call, Motion motion, Error *error)
{
    Sitting sitting;
    store_begin(host->store, motion.purpose);
    if (motion.purpose == FOR_WRITING) {
        setback_check_file(host);
        leap_check(host);
    }
    bool worked =
        sitting_open(&sitting, host, call, motion, error) && sitting_hold(&sitting, motion, error);
    if (!host_settle(host, worked, error))
        return false;
    for (int i = 0; i < sitting.warnings.count; i++)
        host_warn("warning: %s", sitting.warnings.items[i]);
    print_answer(&sitting);
    return true;
}

static bool sit(Call *call, Motion motion, Error *error)
{
    Host *host = host_open(call->arena, call->home, error);
    if (!host)
        return false;
    if (motion.purpose == FOR_READING)
        return transact(host, call, motion, error);
    bool insist = motion.stales == STALES_ORDERS ||
                  (motion.stales == STALES_JOINS && held_in_lobby(host->store));
    int lock = LOCK_BUSY;
    bool worked =
        (!(insist || motion.scope == ON_A_PLAYER) || run_receive(host, insist, &lock, error)) &&
        transact(host, call, motion, error);
    lock_free(lock);
    if (!worked)
        return false;
    fflush(stdout);
    if (host->faulted)
        host_warn("%s", host->fault.message);
    if (!forgetting_finish(host, error))
        return FAIL_IN(error, "an erasure is not complete");
    if (!host->progress.queued || run_send(host, error))
        return true;
    return FAIL_IN(error, "that is done, but its mail must wait for a later run");
}

static const char *read_file(Call *call, const char *path, Error *error)
{
    return file_read_typed(call->arena, path, error);
}

static bool write_file(Call *call, const char *path, Bytes bytes, Error *error)
{
    return file_write(call->arena, path, bytes, error);
}

const Venue shell_venue = {.sit = sit, .read = read_file, .write = write_file};

void shell_print_json(const Call *call, const Json *json)
{
    puts(json_pretty(call->arena, json));
}

void shell_answer(const Call *call, const Json *json, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = string_vformat(call->arena, format, arguments);
    va_end(arguments);
    if (!call->json) {
        puts(line);
        return;
    }
    Json *answer = json ? json_copy(call->arena, json) : json_object(call->arena);
    if (!json)
        json_put_string(answer, "message", line);
    shell_print_json(call, answer);
}

void shell_print_progress(const Call *call, const Host *host)
{
    const Progress *done = &host->progress;
    Json *json = json_object(call->arena);
    json_put_int(json, "read", done->read);
    json_put_int(json, "resolved", done->resolved);
    json_put_int(json, "sent", done->sent);
    shell_answer(call, json, "Mails read: %d. Turns resolved: %d. Mails sent: %d.", done->read,
                 done->resolved, done->sent);
}
