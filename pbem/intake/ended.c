#include "pbem/intake/ended.h"

#include "pbem/notify/mailing.h"
#include "pbem/store/meters.h"
#include "pbem/system/address.h"

/* Someone who has left a seat empty was promised no more mail. */
static bool has_moved(const Host *host, Arena *arena, const OutgoingRow *ours, const char *identity)
{
    SeatRows seats = seats_of_game(host->store, arena, ours->game);
    EACH (const SeatRow, seat, seats) {
        if (seat->id == ours->seat)
            return seat->role == ROLE_PERSON && !string_equal(seat->identity, identity);
    }
    return false;
}

void ended_answer(Host *host, Arena *arena, MailRow *mail, const Message *message)
{
    const OutgoingRow *ours =
        message->references.count
            ? outgoing_by_message_id(host->store, arena, message->references.items[0])
            : NULL;
    const char *identity = address_identity(arena, message->from);
    if (!ours || !ours->seat || !string_equal(identity, address_identity(arena, ours->recipient)))
        return;
    if (!has_moved(host, arena, ours, identity))
        return;
    if (!meter_spend(host->store, string_format(arena, "ended/%s", identity), 1, host->now))
        return;
    Mailing mailing = {.kind = "ended",
                       .priority = PRIORITY_ANSWER,
                       .subject = "your reply was not taken",
                       .to = ours->recipient,
                       .answers = message};
    mailing_queue(host, arena, &mailing);
    mail->outcome = "refused";
    mail->detail = "its seat is no longer played from that address";
}
