#include "pbem/run/retries.h"

#include "base/numbers.h"
#include "pbem/notify/notices.h"

enum {
    LONGEST_WAIT = 4 * HOUR,
    ACCOUNT_WAIT = HOUR,
    PATIENCE = 15 * DAY, /* a weekly turn and its extra period */
    FEWEST_TRIES = 5,    /* since patience also runs out while the host is off */
    PROMPT_TRIES = 3,
};

static int wait_after(int tries)
{
    return lesser(FIRST_WAIT << lesser(greater(tries - 1, 0), 8), LONGEST_WAIT);
}

void retries_put_off(Host *host, OutgoingRow *mail, SendResult result, const Error *why)
{
    mail->trouble = why->message;
    mail->trouble_kind = (int)why->kind;
    mail->blame = BLAME_ACCOUNT;
    if (result == SEND_OVER_QUOTA) {
        mail->next_try = host->now + ACCOUNT_WAIT;
        outgoing_postpone(host->store, mail, BLAME_ACCOUNT, mail->next_try);
    } else if (result != SEND_UNAVAILABLE) {
        mail->blame = BLAME_UNSETTLED;
        mail->next_try = host->now + wait_after(++mail->tries);
    }

    /* A refusal may be of this mail alone. Anything else would only be met again. */
    bool is_refusal = result == SEND_REFUSED || result == SEND_NO_MAILBOX;
    if (mail->blame == BLAME_UNSETTLED && !is_refusal)
        outgoing_postpone(host->store, mail, BLAME_RECIPIENT, host->now + FIRST_WAIT);
    outgoing_save(host->store, mail);
}

static void tell_of(Host *host, Arena *arena, OutgoingRow *mail, const char *subject,
                    const char *type)
{
    if (mail->told_by || !mail->game)
        return;
    const GameRow *game = games_by_id(host->store, arena, mail->game);
    Json *data = json_object(arena);
    json_put_int(data, "mail", (int)mail->id);
    json_put_string(data, "subject", mail->subject);
    json_put_string(data, "address", mail->recipient);
    json_put_string(data, "trouble", mail->trouble);
    notify_moderator(host, game ? game->name : "", subject,
                     notice_phrase(host, arena, game, type, data));
    mail->told_by = outgoing_latest_to_moderator(host->store);
}

static void give_up(Host *host, Arena *arena, OutgoingRow *mail)
{
    /* A stranger's address may well be forged. */
    mail->state = outgoing_is_to_stranger(mail) ? OUTGOING_DROPPED : OUTGOING_FAILED;
    mail->blame = BLAME_RECIPIENT;
    tell_of(host, arena, mail, "mail given up on", "mail_given_up");
}

static bool is_past_patience(const Host *host, const OutgoingRow *mail)
{
    return host->now - mail->queued > PATIENCE && mail->tries >= FEWEST_TRIES;
}

/* Wrong settings may be mended at any moment, and a dropped line may be back. */
static Moment account_retry(const Host *host, const OutgoingRow *mail, SendResult result)
{
    if (mail->trouble_kind == ERROR_SETTINGS ||
        (result == SEND_UNANSWERED && mail->tries < PROMPT_TRIES))
        return 0;
    return host->now + lesser(wait_after(mail->tries), ACCOUNT_WAIT);
}

static void apply_ruling(Host *host, Arena *arena, OutgoingRow *mail, SendResult result,
                         Ruling ruling)
{
    bool is_stale = is_past_patience(host, mail) &&
                    (outgoing_is_to_stranger(mail) ||
                     (ruling == RULING_PUT_OFF && outgoing_any_sent(host->store, mail->queued)));
    if (ruling == RULING_DEAD || is_stale) {
        give_up(host, arena, mail);
    } else if (ruling == RULING_ACCOUNT) {
        mail->blame = BLAME_ACCOUNT;
        mail->next_try = account_retry(host, mail, result);
    } else if (ruling == RULING_PUT_OFF) {
        mail->blame = BLAME_RECIPIENT;
    } else if (ruling == RULING_NEEDS_RETRY) {
        mail->next_try = 0;
    } else if (host->settings.moderators.count) {
        /* This notice is the other mail that will tell. */
        tell_of(host, arena, mail, "mail refused", "mail_refused");
    }
}

static void apply_rulings(Host *host, const Tries *tries, bool of_account)
{
    Arena *arena = arena_new();
    EACH (const FailedTry, failure, tries->failures) {
        Ruling ruling = blame_judge(tries, failure);
        OutgoingRow *mail = outgoing_by_id(host->store, arena, failure->mail);
        if (mail && mail->state == OUTGOING_QUEUED && mail->blame == BLAME_UNSETTLED &&
            (ruling == RULING_ACCOUNT) == of_account) {
            apply_ruling(host, arena, mail, failure->result, ruling);
            outgoing_save(host->store, mail);
        }
        arena_reset(arena);
    }
    arena_free(arena);
}

void retries_settle(Host *host, const Tries *tries)
{
    apply_rulings(host, tries, false);
}

void retries_blame_account(Host *host, const Tries *tries)
{
    apply_rulings(host, tries, true);
}
