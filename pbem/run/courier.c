#include "pbem/run/courier.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "base/numbers.h"
#include "pbem/system/files.h"
#include "pbem/system/zone.h"

struct Courier {
    Arena *arena; /* the thread's, while there is one */
    const Host *host;
    Sender *sender;
    Store *own_store; /* opened for the first thread */

    Trip *trip; /* that has a thread, or NULL */
    pthread_t thread;
    atomic_bool out;
    atomic_bool recalled;
};

static void join(Courier *courier)
{
    if (courier->trip)
        pthread_join(courier->thread, NULL);
    courier->trip = NULL;
}

static void recall(void *thing)
{
    Courier *courier = thing;
    courier->recalled = true;
    join(courier);
}

Courier *courier_new(Arena *arena, const Host *host)
{
    Courier *courier = NEW(arena, Courier);
    courier->arena = arena_child(arena);
    courier->host = host;
    courier->sender = sender_new(courier->arena, &host->settings.outbox);
    arena_defer(arena, recall, courier);
    return courier;
}

/* NULL if the mail has been dropped or readdressed since it was chosen. */
static Parcel *wrap(Courier *courier, Store *store, Arena *arena, const OutgoingRow *mail)
{
    Bytes body = outgoing_body_to_send(store, arena, mail);
    return body.data ? sender_wrap(courier->sender, arena, body) : NULL;
}

static void post(Courier *courier, Trip *trip, const OutgoingRow *mail, Parcel *parcel)
{
    trip->result = sender_post(courier->sender, courier->host->settings.address, mail->recipient,
                               parcel, &trip->why);
    if (trip->result != SEND_DONE) {
        trip->failed = mail;
        return;
    }
    slip_add(&trip->slip, mail);
    trip->mails.items[trip->mails.count++] = *mail;
}

static void offer_all(Courier *courier, Store *store, Trip *trip)
{
    Arena *arena = arena_new();
    OutgoingRows all = trip->mails;
    trip->mails.count = 0;
    int bundle = sender_bundle(courier->sender);
    for (int first = 0; first < all.count && !trip->failed && !courier->recalled; first += bundle) {
        int count = lesser(bundle, all.count - first);
        Parcel **parcels = NEW_ARRAY(arena, Parcel *, count);
        for (int i = 0; i < count; i++)
            parcels[i] = wrap(courier, store, arena, &all.items[first + i]);
        for (int i = 0; i < count && !trip->failed; i++) {
            if (parcels[i])
                post(courier, trip, &all.items[first + i], parcels[i]);
        }
        arena_reset(arena);
    }
    arena_free(arena);
}

static void make_trip(Courier *courier, Store *store, Trip *trip)
{
    offer_all(courier, store, trip);
    trip->codes = sender_last_codes(courier->sender);
    if (trip->mails.count > 0 && !sender_flush(courier->sender, &trip->why)) {
        trip->failed = trip->mails.items;
        trip->result = SEND_UNAVAILABLE;
        trip->mails.count = 0;
    }
}

void courier_carry(Courier *courier, Trip *trip)
{
    make_trip(courier, courier->host->store, trip);
}

static void *travel(void *thing)
{
    Courier *courier = thing;
    make_trip(courier, courier->own_store, courier->trip);
    courier->out = false;
    return NULL;
}

bool courier_set_off(Courier *courier, Trip *trip, Error *error)
{
    if (!courier->own_store) {
        const char *path = path_from(courier->arena, courier->host->home, "pbem.db");
        courier->own_store = store_open(courier->arena, path, error);
        if (!courier->own_store)
            return false;
        zone_allow_threads();
    }
    courier->trip = trip;
    courier->out = true;
    int cause = pthread_create(&courier->thread, NULL, travel, courier);
    if (cause == 0)
        return true;
    courier->trip = NULL;
    courier->out = false;
    return FAIL(error, ERROR_TRY_LATER, "cannot start a thread to send mail: %s", strerror(cause));
}

bool courier_is_out(Courier *courier)
{
    return courier->out;
}

bool courier_await(Courier *courier, Error *error)
{
    join(courier);
    return store_ok(courier->own_store, error);
}
