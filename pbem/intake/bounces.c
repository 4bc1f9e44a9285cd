#include "pbem/intake/bounces.h"

#include "base/unicode.h"
#include "pbem/notify/notices.h"
#include "pbem/store/meters.h"
#include "pbem/store/outgoing.h"
#include "pbem/system/address.h"

enum { REASON_COLUMNS = 200, RESEND_AFTER = HOUR, MOST_DOUBTFUL_RESENDS = 3 };

/* The mail of ours that a bounce is about, or NULL. */
static OutgoingRow *bounced_mail(const Host *host, Arena *arena, const Message *message)
{
    OutgoingRow *mail = outgoing_by_message_id(host->store, arena, message->bounced_message_id);
    for (int i = 0; !mail && i < message->references.count; i++)
        mail = outgoing_by_message_id(host->store, arena, message->references.items[i]);
    return mail;
}

static const char *reason_of(Arena *arena, const Message *message)
{
    return *message->bounce_reason ? unicode_shorten(arena, message->bounce_reason, REASON_COLUMNS)
                                   : "no reason was given";
}

/* False if the mail is no longer kept. */
static bool send_again(Host *host, Arena *arena, OutgoingRow *mail)
{
    if (!outgoing_body(host->store, arena, mail).data)
        return false;
    mail->state = OUTGOING_QUEUED;
    mail->blame = BLAME_ACCOUNT;
    mail->bounces++;
    mail->next_try = host->now + RESEND_AFTER;
    mail->trouble_kind = ERROR_TRY_LATER;
    mail->trouble = string_format(
        arena, "the provider took a mail, and then wrote back that it was not sent (%s)",
        mail->bounce_reason);
    outgoing_save(host->store, mail);
    return true;
}

/* A bounce that blames nobody is doubted for a few tries. As with a refusal, the same one for
 * different recipients is the account's fault. */
static bool blames_account(Host *host, Arena *arena, const OutgoingRow *mail,
                           const Message *message)
{
    if (message->bounce_cause != BOUNCE_UNEXPLAINED)
        return message->bounce_cause == BOUNCE_SENDING_LIMIT;
    if (mail->bounces >= MOST_DOUBTFUL_RESENDS)
        return false;
    OutgoingRows alike = outgoing_bounced_alike(host->store, arena, mail);
    EACH (OutgoingRow, other, alike) {
        if (other->state == OUTGOING_BOUNCED && other->bounces < MOST_DOUBTFUL_RESENDS)
            send_again(host, arena, other);
    }
    return alike.count > 0 || !*message->bounced_address;
}

static void tell_moderator(Host *host, Arena *arena, const OutgoingRow *ours, const char *address,
                           const char *reason)
{
    const char *identity = address_identity(arena, address);
    SeatRows seats = *address ? seats_of_identity(host->store, arena, identity) : (SeatRows){0};
    const SeatRow *seat = seats.items;
    EACH (const SeatRow, other, seats)
        seat = ours && ours->seat == other->id ? other : seat;
    const GameRow *game = seats.count ? games_by_id(host->store, arena, seat->game) : NULL;
    if (!game ||
        !meter_spend(host->store, string_format(arena, "bounce/%s", identity), 1, host->now))
        return;
    Json *data = json_object(arena);
    json_put_string(data, "address", address);
    json_put_string(data, "player", seat->name);
    json_put_string(data, "trouble", reason);
    notify_moderator(host, game->name, "a bounce",
                     notice_phrase(host, arena, game, "bounced", data));
}

void bounces_read(Host *host, Arena *arena, MailRow *mail, const Message *message)
{
    OutgoingRow *ours = bounced_mail(host, arena, message);
    const char *address = ours ? ours->recipient : message->bounced_address;
    const char *reason = reason_of(arena, message);
    mail->outcome = "bounce";
    mail->detail = string_format(arena, "%s: %s", address, message->bounce_reason);
    if (message->bounce_is_delay || (ours && ours->state > OUTGOING_SENT))
        return;
    if (ours && ours->state == OUTGOING_QUEUED && ours->bounces > 0)
        return;
    if (ours)
        ours->bounce_reason = reason;
    if (ours && blames_account(host, arena, ours, message) && send_again(host, arena, ours))
        return;
    if (ours && !ours->seat)
        return;

    tell_moderator(host, arena, ours, address, reason);
    if (ours) {
        ours->state = OUTGOING_BOUNCED;
        ours->blame = BLAME_RECIPIENT;
        ours->trouble = reason;
        ours->told_by = outgoing_latest_to_moderator(host->store);
        outgoing_save(host->store, ours);
    }
}
