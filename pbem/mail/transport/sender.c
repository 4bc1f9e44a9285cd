/* Chooses the way of delivering that the account names, and gives it mail in the form it needs. */
#include "pbem/mail/transport/sender.h"

#include <string.h>

#include "pbem/mail/transport/deliver.h"

enum { MAILS_A_BUNDLE = 16 };

struct Sender {
    const Deliverer *deliverer;
    void *self;
    Account account;
};

Sender *sender_new(Arena *arena, const Account *account)
{
    Sender *sender = NEW(arena, Sender);
    sender->deliverer = account->kind == ACCOUNT_MAILDIR ? &maildir_deliverer : &smtp_deliverer;
    sender->account = *account;
    sender->self = sender->deliverer->create(arena, &sender->account);
    return sender;
}

static Bytes with_line_ends(Arena *arena, Bytes mail, const char *line_end)
{
    Text text = text_new(arena);
    text_make_room(&text, mail.size);
    const char *end = mail.data + mail.size;
    for (const char *line = mail.data; line < end;) {
        const char *feed = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((feed ? feed : end) - line);
        if (length > 0 && line[length - 1] == '\r')
            length--;
        text_add_bytes(&text, line, length);
        text_add(&text, line_end);
        line = feed ? feed + 1 : end;
    }
    return text_bytes(&text);
}

Parcel *sender_wrap(Sender *sender, Arena *arena, Bytes mail)
{
    const Deliverer *deliverer = sender->deliverer;
    Parcel *parcel = NEW(arena, Parcel);
    parcel->mail = with_line_ends(arena, mail, deliverer->line_end);
    parcel->begun = deliverer->begin ? deliverer->begin(sender->self, arena, parcel->mail) : NULL;
    return parcel;
}

SendResult sender_post(Sender *sender, const char *from, const char *to, Parcel *parcel,
                       Error *error)
{
    return sender->deliverer->send(sender->self, from, to, parcel, error);
}

SendResult sender_send(Sender *sender, const char *from, const char *to, Bytes mail, Error *error)
{
    Arena *scratch = arena_new();
    SendResult result = sender_post(sender, from, to, sender_wrap(sender, scratch, mail), error);
    arena_free(scratch);
    return result;
}

int sender_bundle(const Sender *sender)
{
    return sender->deliverer->begin ? MAILS_A_BUNDLE : 1;
}

bool sender_flush(Sender *sender, Error *error)
{
    return !sender->deliverer->flush || sender->deliverer->flush(sender->self, error);
}

const char *sender_last_codes(const Sender *sender)
{
    return sender->deliverer->last_codes ? sender->deliverer->last_codes(sender->self) : "";
}

bool sender_check(Sender *sender, Error *error)
{
    return sender->deliverer->check(sender->self, error);
}
