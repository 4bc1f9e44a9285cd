#include "pbem/mail/transport/imap_command.h"

#include "pbem/mail/transport/failure.h"

struct mailimap_set *imap_uid_set(const ImapMail *mails, int count)
{
    struct mailimap_set *set = mailimap_set_new_empty();
    for (int first = 0, last = 0; last < count; last++) {
        if (last + 1 < count && mails[last + 1].uid == mails[last].uid + 1)
            continue;
        mailimap_set_add_interval(set, mails[first].uid, mails[last].uid);
        first = last + 1;
    }
    return set;
}

/* Whether the server answered the command, be it with a no. */
static bool was_answered(const ImapStream *imap, int code)
{
    return imap->failure == CURLE_OK && code != MAILIMAP_ERROR_STREAM &&
           code != MAILIMAP_ERROR_PARSE && code != MAILIMAP_ERROR_FATAL &&
           code != MAILIMAP_ERROR_PROTOCOL && code != MAILIMAP_ERROR_MEMORY;
}

static bool was_put_off(const ImapStream *imap)
{
    const struct mailimap_response_info *info = imap->session->imap_response_info;
    return info && info->rsp_atom && failure_is_imap_delay(info->rsp_atom);
}

bool imap_was_refused(const ImapStream *imap, int code)
{
    return code != MAILIMAP_NO_ERROR && was_answered(imap, code) && !was_put_off(imap);
}

bool imap_succeeded(ImapStream *imap, int code, ErrorKind kind, const char *what, const char *mend,
                    Error *error)
{
    if (code == MAILIMAP_NO_ERROR)
        return true;
    if (imap->failure != CURLE_OK)
        return failure_explain(imap->connection, imap->failure, error);
    const char *words = imap->session->imap_response ? imap->session->imap_response : "";
    if (!was_answered(imap, code)) {
        imap->failure = CURLE_WEIRD_SERVER_REPLY; /* the session is out of step */
        return failure_word(imap->connection, ERROR_TRY_LATER, "the server's answer makes no sense",
                            "", NEXT_RUN, error);
    }
    if (was_put_off(imap))
        return failure_word(imap->connection, ERROR_TRY_LATER, what, words, NEXT_RUN, error);
    return failure_word(imap->connection, kind, what, words, mend, error);
}
