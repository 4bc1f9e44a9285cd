#include "pbem/cli/doctor/round_trip.h"

#include <poll.h>
#include <string.h>

#include "base/numbers.h"
#include "pbem/home/host.h"
#include "pbem/mail/compose.h"
#include "pbem/mail/transport/inbox.h"
#include "pbem/mail/transport/sender.h"

/* Each look is a login, and providers dislike many. */
enum { SHORT_PAUSE_MILLISECONDS = 125, LONGEST_PAUSE_MILLISECONDS = 8000 };

typedef struct {
    Arena *arena;
    const Account *inbox;
    const char *mark; /* in the subject, since some providers replace a Message-ID */
    const char *cursor;
    bool sent;
    bool arrived;
} RoundTrip;

/* Nothing that is there before the mail is sent needs reading. */
static bool is_uninteresting(void *context, const char *id)
{
    (void)id;
    const RoundTrip *trip = context;
    return !trip->sent;
}

static bool look(RoundTrip *trip, Error *error)
{
    InboxMemory memory = {.cursor = trip->cursor,
                          .not_before = clock_real() - DAY,
                          .has = is_uninteresting,
                          .context = trip};
    Arena *session = arena_new();
    Arena *scratch = arena_new();
    Inbox *inbox = inbox_open(session, trip->inbox, &memory, error);
    Batch batch = {0};
    bool working = inbox;
    while (working && !batch.last && (working = inbox_fetch(inbox, scratch, &batch, error))) {
        EACH (const Arrival, mail, batch.mails)
            trip->arrived = trip->arrived || strstr(mail->raw.data, trip->mark);
        trip->cursor = string_copy(trip->arena, batch.cursor);
        arena_reset(scratch);
    }
    arena_free(scratch);
    arena_free(session);
    return working;
}

static bool send_mail(RoundTrip *trip, const Settings *settings, Error *error)
{
    Arena *arena = trip->arena;
    const char *domain = strrchr(settings->address, '@') + 1;
    Draft draft = {
        .from = settings->address,
        .from_name = settings->name,
        .to = settings->address,
        .subject = string_format(arena, "pbem doctor %s", trip->mark),
        .message_id = string_format(arena, "<doctor.%s@%s>", trip->mark, domain),
        .list_id = string_format(arena, "pbem.%s", domain),
        .kind = "doctor",
        .date = clock_real(),
        .text = "This mail tests the way from the outbox to the inbox. You may delete it.\n",
    };
    Sender *sender = sender_new(arena, &settings->outbox);
    trip->sent =
        sender_send(sender, draft.from, draft.to, compose(arena, &draft), error) == SEND_DONE;
    return trip->sent || FAIL_IN(error, "cannot send to [host] address");
}

bool round_trip(Arena *arena, const Settings *settings, Error *error)
{
    RoundTrip trip = {.arena = arena,
                      .inbox = &settings->inbox,
                      .mark = string_format(arena, "%.16s", host_random(arena)),
                      .cursor = ""};
    if (!look(&trip, error) || !send_mail(&trip, settings, error))
        return false;

    int left = settings->inbox.timeout * 1000;
    for (int pause = SHORT_PAUSE_MILLISECONDS; left > 0 && !trip.arrived; left -= pause) {
        pause = lesser(lesser(pause * 2, LONGEST_PAUSE_MILLISECONDS), left);
        poll(NULL, 0, pause);
        if (!look(&trip, error))
            return false;
    }
    return trip.arrived ||
           FAIL(error, ERROR_TRY_LATER,
                "a mail to %s did not reach %s in %d s; look for it among the spam, check that "
                "the address delivers to that folder, or raise [inbox] timeout",
                settings->address, settings->inbox.folder, settings->inbox.timeout);
}
