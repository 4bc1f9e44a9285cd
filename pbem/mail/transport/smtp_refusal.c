#include "pbem/mail/transport/smtp_refusal.h"

#include <string.h>

/* Signs are in lower case. A status such as 5.4.5 is from RFC 3463; the words are servers' own. */
static const char *const quota_signs[] = {
    " 5.4.5 ",      " 4.4.5 ",         "submissionquotaexceeded", "sending limit", "sending quota",
    "sending rate", "submission rate", "too many messages",       "daily limit",   "too much mail",
    NULL,
};

static const char *const login_signs[] = {
    "authentication required", "not authenticated", "must authenticate", "not logged in", NULL,
};

static const char *const sender_signs[] = {
    " 5.1.7 ",
    " 5.1.8 ",
    " 5.7.60 ",
    "sender address rejected",
    "sendasdenied",
    "client host rejected",
    "sender verify failed",
    NULL,
};

static const char *const relay_signs[] = {"relay", NULL};
static const char *const size_signs[] = {" 5.3.4 ", " 5.2.3 ", "size", NULL};

static const SmtpRefusal over_quota = {SEND_OVER_QUOTA, ERROR_TRY_LATER,
                                       "the account has sent all that it may for now",
                                       "set per_minute and per_day to the provider's limits"};
static const SmtpRefusal not_ready = {SEND_UNAVAILABLE, ERROR_TRY_LATER, "the server is not ready",
                                      "the next run will try again"};
static const SmtpRefusal wants_login = {SEND_UNAVAILABLE, ERROR_SETTINGS,
                                        "the server wants a login",
                                        "set user, and a password or token_command"};
static const SmtpRefusal sender_refused = {SEND_UNAVAILABLE, ERROR_SETTINGS,
                                           "the server will not send from the host's address",
                                           "[host] address must be one that this account may use"};
static const SmtpRefusal deferred = {SEND_DEFERRED, ERROR_TRY_LATER, "the mail is put off", ""};
static const SmtpRefusal refused = {SEND_REFUSED, ERROR_DATA, "the mail is refused", ""};

static bool shows(const char *words, const char *const *signs)
{
    for (; *signs; signs++) {
        if (strstr(words, *signs))
            return true;
    }
    return false;
}

/* The reply in lower case, with a space after each line's code. Addresses are left out, lest a
 * player called relay@ be taken for a sign. */
static const char *plain_words(Arena *arena, const char *reply)
{
    Text text = text_new(arena);
    Strings lines = string_lines(arena, string_lower(arena, reply));
    EACH (const char *, line, lines) {
        Strings words = string_split(arena, strlen(*line) > 4 ? *line + 4 : "", ' ');
        EACH (const char *, word, words) {
            if (!strchr(*word, '@'))
                text_addf(&text, " %s", *word);
        }
    }
    text_add_char(&text, ' ');
    return text.data;
}

SmtpRefusal smtp_refusal(Arena *arena, SmtpStep step, const char *reply, bool logged_in)
{
    const char *words = plain_words(arena, reply);
    if (shows(words, quota_signs))
        return over_quota;
    if (reply[0] == '4')
        return step == SMTP_AT_SENDER || string_starts(reply, "421") ? not_ready : deferred;
    if (string_starts(reply, "530") ||
        (!logged_in && (shows(words, login_signs) || shows(words, relay_signs))))
        return wants_login;
    if (shows(words, sender_signs))
        return sender_refused;
    /* MAIL FROM also gives the mail's size. */
    if (step == SMTP_AT_SENDER && !shows(words, size_signs))
        return sender_refused;
    return refused;
}
