#include "pbem/home/host.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/unicode.h"
#include "pbem/mail/transport/deliver_maildir.h"
#include "pbem/store/log.h"
#include "pbem/system/address.h"
#include "pbem/system/files.h"

const char *host_moderator(const Host *host, const char *address)
{
    Arena *arena = arena_new();
    const char *identity = address_identity(arena, address);
    const char *found = NULL;
    Strings moderators = host->settings.moderators;
    for (int i = 0; i < moderators.count && !found; i++) {
        if (string_equal(address_identity(arena, moderators.items[i]), identity))
            found = moderators.items[i];
    }
    arena_free(arena);
    return found;
}

const char *host_random(Arena *arena)
{
    unsigned char bytes[HASH_DIGITS / 2];
    randombytes_buf(bytes, sizeof bytes);
    return sodium_bin2hex(arena_alloc(arena, HASH_DIGITS + 1), HASH_DIGITS + 1, bytes,
                          sizeof bytes);
}

static bool make_maildirs(const Host *host, Error *error)
{
    const Account *accounts[] = {&host->settings.inbox, &host->settings.outbox};
    for (int i = 0; i < COUNT_OF(accounts); i++) {
        if (accounts[i]->kind == ACCOUNT_MAILDIR &&
            !maildir_make(host->arena, accounts[i]->folder, error))
            return false;
    }
    return true;
}

static bool found_home(Host *host, Error *error)
{
    if (!make_maildirs(host, error))
        return false;

    /* If the folder is not ours to change, `pbem doctor` says so. */
    chmod(host->home, S_IRWXU);

    store_begin(host->store, FOR_WRITING);
    if (!*store_fact(host->store, host->arena, "secret")) {
        store_set_fact(host->store, "secret", host_random(host->arena));
        store_set_fact(host->store, "founded",
                       string_format(host->arena, "%" PRId64, clock_real()));
    }
    host->secret = store_fact(host->store, host->arena, "secret");
    return store_commit(host->store, error);
}

Host *host_open(Arena *arena, const char *home, Error *error)
{
    Host *host = NEW(arena, Host);
    *host = (Host){.arena = arena, .home = home};
    if (!clock_now(&host->now, error) || !settings_read(arena, home, &host->settings, error))
        return NULL;
    host->store = store_open(arena, path_from(arena, home, "pbem.db"), error);
    if (!host->store)
        return NULL;
    host->secret = store_fact(host->store, arena, "secret");
    if (!store_ok(host->store, error) || (!*host->secret && !found_home(host, error)))
        return NULL;
    host->templates = templates_open(arena, path_from(arena, home, "templates"));
    host->gallery = gallery_new(arena);
    host->handbook = handbook_new(arena);
    return host;
}

void host_warn(const char *format, ...)
{
    Arena *scratch = arena_new();
    va_list arguments;
    va_start(arguments, format);
    const char *line = string_vformat(scratch, format, arguments);
    va_end(arguments);
    fprintf(stderr, "pbem: %s\n", unicode_one_line(scratch, line));
    arena_free(scratch);
}

void host_log(const Host *host, const char *game, const char *action, const char *format, ...)
{
    Arena *scratch = arena_new();
    va_list arguments;
    va_start(arguments, format);
    const char *text = string_vformat(scratch, format, arguments);
    va_end(arguments);
    log_add(host->store, (LogRow){.at = host->now, .game = game, .action = action, .text = text});
    arena_free(scratch);
}

void host_fault(Host *host, const Error *error)
{
    if (!host->faulted)
        host->fault = *error;
    else if (!string_equal(host->fault.message, error->message))
        host_warn("%s", error->message);
    host->faulted = true;
}

bool host_settle(Host *host, bool worked, Error *error)
{
    if (worked)
        return store_commit(host->store, error);
    store_roll_back(host->store);
    store_ok(host->store, error);
    return false;
}
