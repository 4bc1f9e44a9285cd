#include "pbem/run/send.h"

#include "pbem/notify/limits.h"
#include "pbem/notify/troubles.h"
#include "pbem/run/courier.h"
#include "pbem/run/gone.h"
#include "pbem/run/lineup.h"
#include "pbem/run/lock.h"
#include "pbem/run/retries.h"

/* The queue; the notice of a refusal; that mail's second try; and the notice of giving up. */
enum { MOST_PASSES = 4 };

struct Delivery {
    Host *host;
    Arena *arena;
    int lock;
    Courier *courier;
    Arena *trip_arena;
    Trip *trip; /* whose outcome is yet to be noted; or NULL */
    Tries tries;
    bool stopped; /* nothing more is to be offered in this run */
};

static void unlock(void *thing)
{
    const Delivery *delivery = thing;
    lock_free(delivery->lock);
}

Delivery *send_begin(Host *host, Arena *arena)
{
    Delivery *delivery = NEW(arena, Delivery);
    *delivery =
        (Delivery){.host = host, .arena = arena, .lock = LOCK_BUSY, .tries = {.arena = arena}};
    arena_defer(arena, unlock, delivery);
    delivery->trip_arena = arena_child(arena);
    delivery->courier = courier_new(arena, host);
    return delivery;
}

/* It moves on during a long run, unlike the host's. */
static Moment time_now(const Host *host)
{
    Moment now = host->now;
    Error unused; /* host_open has checked PBEM_NOW */
    clock_now(&now, &unused);
    return now;
}

/* NULL if a command has dropped the mail, or readdressed it, while the server had it. */
static OutgoingRow *still_queued(const Host *host, Arena *arena, const OutgoingRow *offered)
{
    OutgoingRow *mail = outgoing_by_message_id(host->store, arena, offered->message_id);
    bool is_same = mail && mail->sent == offered->sent && mail->bounces == offered->bounces;
    return is_same && mail->state == OUTGOING_QUEUED ? mail : NULL;
}

static void note_outcomes(Delivery *delivery, Arena *arena, const Trip *trip)
{
    Host *host = delivery->host;
    Moment now = time_now(host);
    EACH (const OutgoingRow, offered, trip->mails) {
        host->progress.sent++;
        blame_note(&delivery->tries, offered, SEND_DONE, "");
        limits_count_sent(host, now);
        OutgoingRow *mail = still_queued(host, arena, offered);
        if (mail)
            gone_note(host, arena, mail, now);
        arena_reset(arena);
    }
    if (!trip->failed)
        return;
    blame_note(&delivery->tries, trip->failed, trip->result, trip->codes);
    delivery->stopped = trip->result == SEND_UNAVAILABLE || trip->result == SEND_OVER_QUOTA ||
                        blame_offer(&delivery->tries) == OFFER_NONE;
    OutgoingRow *mail = still_queued(host, arena, trip->failed);
    if (mail)
        retries_put_off(host, mail, trip->result, &trip->why);
}

static bool note_trip(Delivery *delivery, Error *error)
{
    Arena *arena = arena_new();
    Trip *trip = delivery->trip;
    delivery->trip = NULL;
    store_begin(delivery->host->store, FOR_NOTING);
    note_outcomes(delivery, arena, trip);
    arena_free(arena);
    return store_commit(delivery->host->store, error) &&
           slip_start(&trip->slip, delivery->lock, 0, error);
}

/* Leaves `delivery->trip` NULL if nothing may be sent now. */
static bool plan_trip(Delivery *delivery, Lineup lineup, Error *error)
{
    Host *host = delivery->host;
    Moment now = time_now(host);
    if (delivery->stopped || limits_free_at(host, now) > now)
        return true;
    arena_reset(delivery->trip_arena);
    Trip *trip = NEW(delivery->trip_arena, Trip);
    store_begin(host->store, FOR_NOTING);
    trip->mails = lineup_next(host, delivery->trip_arena, lineup);
    if (!store_commit(host->store, error))
        return false;
    if (trip->mails.count == 0)
        return true;
    delivery->trip = trip;
    return slip_start(&trip->slip, delivery->lock, trip->mails.count, error);
}

/* Each try leaves its mail sent or not yet due, or else stops the run, so this ends. */
static bool send_due(Delivery *delivery, Error *error)
{
    for (;;) {
        bool any = blame_offer(&delivery->tries) == OFFER_ANY;
        if (!plan_trip(delivery, any ? LINEUP_ANY : LINEUP_UNTRIED, error))
            return false;
        if (!delivery->trip)
            return true;
        courier_carry(delivery->courier, delivery->trip);
        if (!note_trip(delivery, error))
            return false;
    }
}

/* No mail goes out while the disk is full or locked. */
static bool prepare(Host *host, Error *error)
{
    store_begin(host->store, FOR_NOTING);
    store_set_fact(host->store, "probe", host_random(host->arena));
    gone_catch_up(host);
    limits_forget_future(host);

    /* Whatever the account can send now should be its reports, though they are resting. */
    outgoing_wake_refused(host->store);
    return store_commit(host->store, error);
}

/* The lock stays LOCK_BUSY if no mail is due, or if another process is sending. */
static bool take_lock(Delivery *delivery, bool patiently, Error *error)
{
    Host *host = delivery->host;
    if (delivery->lock != LOCK_BUSY ||
        outgoing_due(host->store, delivery->trip_arena, host->now, false, 1).count == 0)
        return true;
    return (patiently ? lock_try : lock_try_once)(host->home, LOCK_SENDING, &delivery->lock,
                                                  error) &&
           (delivery->lock == LOCK_BUSY || prepare(host, error));
}

static bool collect_trip(Delivery *delivery, Error *error)
{
    return !delivery->trip ||
           (courier_await(delivery->courier, error) && note_trip(delivery, error));
}

bool send_meanwhile(Delivery *delivery, Error *error)
{
    if (courier_is_out(delivery->courier))
        return true;
    if (!collect_trip(delivery, error) || !take_lock(delivery, false, error))
        return false;
    if (delivery->lock == LOCK_BUSY || blame_offer(&delivery->tries) != OFFER_ANY)
        return true;
    return plan_trip(delivery, LINEUP_REPORTS, error) &&
           (!delivery->trip || courier_set_off(delivery->courier, delivery->trip, error));
}

static bool send_and_settle(Delivery *delivery, Error *error)
{
    Host *host = delivery->host;
    for (int pass = 1; pass <= MOST_PASSES; pass++) {
        if (!send_due(delivery, error))
            return false;
        if (delivery->tries.failures.count == 0)
            break;
        store_begin(host->store, FOR_NOTING);
        retries_settle(host, &delivery->tries);
        if (pass == MOST_PASSES)
            retries_blame_account(host, &delivery->tries);
        if (!store_commit(host->store, error))
            return false;
    }
    return true;
}

/* The account's trouble comes before a recipient's. Mail that is given up on is settled once the
 * moderator has been mailed, so it fails a run only if there is none. */
static bool check_failures(const Delivery *delivery, Arena *arena, Error *error)
{
    const Host *host = delivery->host;
    const OutgoingRow *worst = NULL;
    EACH (const FailedTry, failure, delivery->tries.failures) {
        const OutgoingRow *mail = outgoing_by_id(host->store, arena, failure->mail);
        bool counts =
            mail && (mail->state == OUTGOING_QUEUED ||
                     (mail->state == OUTGOING_FAILED && !host->settings.moderators.count));
        if (counts && mail->blame > (worst ? worst->blame : BLAME_NOBODY))
            worst = mail;
    }
    return !worst || troubles_of_mail(worst, error);
}

bool send_wants_more(const Delivery *delivery)
{
    return delivery->trip && !courier_is_out(delivery->courier);
}

bool send_finish(Delivery *delivery, Error *error)
{
    if (!collect_trip(delivery, error) || !take_lock(delivery, true, error))
        return false;
    bool worked = delivery->lock == LOCK_BUSY || (send_and_settle(delivery, error) &&
                                                  check_failures(delivery, delivery->arena, error));
    return worked && store_ok(delivery->host->store, error);
}
