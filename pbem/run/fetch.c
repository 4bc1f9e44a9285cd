#include "pbem/run/fetch.h"

#include <stdlib.h>

#include "pbem/mail/read/reader.h"
#include "pbem/mail/transport/inbox.h"
#include "pbem/match/keys.h"
#include "pbem/store/held.h"
#include "pbem/store/incoming.h"
#include "pbem/store/keys.h"

static bool is_stored(void *host, const char *id)
{
    return mail_has_source(((Host *)host)->store, id);
}

/* Spam is read only if it answers a mail of ours that can still be answered. */
static bool has_current_code(void *context, Bytes raw, size_t size)
{
    const Host *host = context;
    Arena *arena = arena_new();
    Message message = message_read(arena, raw, size);
    Strings codes = codes_in_reply(arena, &message);
    bool is_current = false;
    for (int i = 0; i < codes.count && !is_current; i++) {
        const KeyRow *key = keys_find(host->store, arena, codes.items[i]);
        const GameRow *game = key ? games_by_id(host->store, arena, key->game) : NULL;
        const HeldRow *held = held_find(host->store, arena, codes.items[i]);
        is_current = (game && game->round == key->round) || (held && !held->used && !held->seat);
    }
    arena_free(arena);
    return is_current;
}

/* A Maildir asks about every mail that it holds, so one transaction serves for them all. */
static bool fetch_batch(Host *host, Inbox *inbox, Arena *arena, Batch *batch, Error *error)
{
    store_begin(host->store, FOR_READING);
    return host_settle(host, inbox_fetch(inbox, arena, batch, error), error);
}

static bool store_batch(Host *host, Arena *arena, const Batch *batch, Error *error)
{
    bool moves_in_spam =
        batch->spam_cursor &&
        !string_equal(batch->spam_cursor, store_fact(host->store, arena, "spam cursor"));
    if (batch->mails.count == 0 && !moves_in_spam &&
        string_equal(batch->cursor, store_fact(host->store, arena, "cursor")))
        return true;

    /* Mail that stays in the inbox would be fetched again, and reading it syncs it anyway. */
    bool will_move = batch->mails.count > 0 && host->settings.inbox.processed;
    store_begin(host->store, will_move ? FOR_WRITING : FOR_NOTING);
    EACH (const Arrival, arrival, batch->mails) {
        MailRow mail = {
            .source = arrival->id, .received = host->now, .size = (int64_t)arrival->size};
        if (!mail_has_source(host->store, arrival->id))
            mail_add(host->store, &mail, arrival->raw);
    }
    store_set_fact(host->store, "cursor", batch->cursor);
    if (moves_in_spam)
        store_set_fact(host->store, "spam cursor", batch->spam_cursor);
    return store_commit(host->store, error);
}

/* A file that we may not read is ours to mend, and may hold orders, so it holds turns up. A server
 * can't be made to hand a mail over, and its fetcher has waited for that one long enough. */
static void note_unreadable(Host *host, const Batch *batch, Error *holding)
{
    for (int i = 0; i < batch->unreadable.count; i++) {
        Error error;
        error_set(&error, ERROR_TRY_LATER, "%s", batch->unreadable.items[i]);
        if (host->settings.inbox.kind == ACCOUNT_MAILDIR)
            *holding = error;
        else
            host_fault(host, &error);
    }
}

bool fetch_mail(Host *host, Error *error)
{
    Arena *connection = arena_new();
    Arena *arena = arena_new();
    InboxMemory memory = {
        .cursor = store_fact(host->store, connection, "cursor"),
        .not_before = strtoll(store_fact(host->store, connection, "founded"), NULL, 10),
        .has = is_stored,
        .context = host,
        .rescues = has_current_code,
        .spam_cursor = store_fact(host->store, connection, "spam cursor"),
    };
    Inbox *inbox = inbox_open(connection, &host->settings.inbox, &memory, error);
    bool worked = inbox != NULL;
    Error holding = {0};
    for (Batch batch = {0}; worked && !batch.last;) {
        arena_reset(arena);
        worked = fetch_batch(host, inbox, arena, &batch, error) &&
                 store_batch(host, arena, &batch, error);
        if (worked)
            note_unreadable(host, &batch, &holding);
    }
    if (worked && holding.kind) {
        *error = holding;
        worked = false;
    }

    /* Everything has been read by now, so failing to file it away need not hold up a turn. */
    Error untidy;
    if (worked && !inbox_tidy(inbox, &untidy))
        host_fault(host, &untidy);
    arena_free(arena);
    arena_free(connection);
    return worked;
}
