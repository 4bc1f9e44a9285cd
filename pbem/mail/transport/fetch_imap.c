/* Fetches from an IMAP folder, and rescues what the caller wants from the spam folder. The two are
 * merged in the order in which the server received them. */
#include "base/numbers.h"
#include "pbem/mail/transport/fetch.h"
#include "pbem/mail/transport/imap_folder.h"
#include "pbem/mail/transport/imap_move.h"
#include "pbem/mail/transport/imap_scan.h"
#include "pbem/mail/transport/imap_search.h"

typedef struct {
    ImapScan scan;
    Batch rescued; /* from the spam folder */
    int merged;    /* how many of those have been handed on */
} ImapInbox;

/* What is rescued stays in memory, so past a batch's worth the rest is left for the next run. */
static bool rescue_spam(ImapInbox *inbox, ImapScan *spam, Error *error)
{
    const InboxMemory *memory = spam->memory;
    Arena *scratch = arena_new();
    bool worked = imap_scan_start(spam, memory->spam_cursor, error);
    size_t bytes = 0;
    while (worked && bytes < BATCH_BYTES) {
        Batch batch = {0};
        worked = imap_scan_fetch(spam, scratch, &batch, error);
        EACH (Arrival, mail, batch.mails) {
            if (!memory->rescues(memory->context, mail->raw, mail->size))
                continue;
            mail->id = string_copy(spam->arena, mail->id);
            mail->raw.data = arena_copy(spam->arena, mail->raw.data, mail->raw.size);
            PUSH(spam->arena, inbox->rescued.mails, *mail);
            bytes += mail->raw.size;
        }
        inbox->rescued.cursor = worked ? string_copy(spam->arena, batch.cursor) : NULL;
        arena_reset(scratch);
        if (spam->next == spam->mails.count)
            break;
    }
    arena_free(scratch);
    return worked;
}

static bool search_spam(ImapInbox *inbox, ImapScan spam, Error *error)
{
    return imap_select_spam(spam.imap, spam.arena, spam.account->folder, &spam.name, &spam.folder,
                            error) &&
           (!spam.name || rescue_spam(inbox, &spam, error));
}

static bool enter_inbox(ImapInbox *inbox, ImapScan fresh, Error *error)
{
    ImapScan *scan = &inbox->scan;
    *scan = fresh;
    return imap_select(scan->imap, scan->arena, scan->name, false, &scan->folder, error) &&
           imap_scan_start(scan, scan->memory->cursor, error);
}

static bool has_work(const ImapScan *scan)
{
    return scan->mails.count > 0 || (scan->account->processed && scan->folder.count > 0);
}

/* The inbox comes before the spam, since Dovecot is slow to open a full folder after any other
 * command. Most runs find nothing in it, and need not go back. */
static void *open_inbox(Arena *arena, const Account *account, const InboxMemory *memory,
                        Error *error)
{
    ImapInbox *inbox = NEW(arena, ImapInbox);
    ImapScan fresh = {.arena = arena,
                      .account = account,
                      .memory = memory,
                      .imap = imap_stream_open(arena, account, error),
                      .name = account->folder};
    bool open = fresh.imap && enter_inbox(inbox, fresh, error);
    if (open && memory->rescues)
        open = search_spam(inbox, fresh, error) &&
               (!has_work(&inbox->scan) || enter_inbox(inbox, fresh, error));
    return open ? inbox : NULL;
}

static void merge_rescued(ImapInbox *inbox, Arena *arena, Batch *batch, Moment until)
{
    const Batch *rescued = &inbox->rescued;
    while (inbox->merged < rescued->mails.count &&
           rescued->mails.items[inbox->merged].received <= until)
        PUSH(arena, batch->mails, rescued->mails.items[inbox->merged++]);
}

static bool fetch(void *self, Arena *arena, Batch *batch, Error *error)
{
    ImapInbox *inbox = self;
    if (!imap_scan_fetch(&inbox->scan, arena, batch, error))
        return false;
    Arrivals own = batch->mails;
    batch->mails = (Arrivals){0};
    EACH (const Arrival, mail, own) {
        merge_rescued(inbox, arena, batch, mail->received);
        PUSH(arena, batch->mails, *mail);
    }
    if (inbox->scan.next == inbox->scan.mails.count) {
        merge_rescued(inbox, arena, batch, INT64_MAX);
        batch->spam_cursor = inbox->rescued.cursor;
    }
    return true;
}

static bool find_stored(const ImapScan *scan, ImapMails *stored, Error *error)
{
    /* Where a server cannot move, what we have copied stays behind, marked as deleted. */
    ImapSearch search = {.since = scan->memory->not_before,
                         .through = scan->folder.next_uid - (scan->folder.next_uid > 0),
                         .undeleted = true};
    ImapMails mails;
    if (!imap_search(scan->imap, scan->arena, search, &mails, error))
        return false;
    EACH (const ImapMail, mail, mails) {
        if (imap_scan_is_stored(scan, scan->arena, mail))
            PUSH(scan->arena, *stored, *mail);
    }
    return true;
}

static bool tidy(void *self, Error *error)
{
    const ImapScan *scan = &((ImapInbox *)self)->scan;
    const Account *account = scan->account;
    ImapMails stored = {0};
    if (scan->folder.count > 0 && !find_stored(scan, &stored, error))
        return false;
    if (stored.count == 0)
        return true;
    ImapFolder folder;
    if (!imap_select(scan->imap, scan->arena, account->folder, true, &folder, error))
        return false;
    if (folder.validity != scan->folder.validity)
        return true; /* these UIDs may be other mails' now; the next run will fetch afresh */
    for (int first = 0; first < stored.count; first += BATCH_MAILS) {
        if (!imap_move(scan->imap, scan->arena, stored.items + first,
                       lesser(stored.count - first, BATCH_MAILS), account->processed, error))
            return false;
    }
    return true;
}

const Fetcher imap_fetcher = {.open = open_inbox, .fetch = fetch, .tidy = tidy};
