#include "pbem/cli/demo/puppet.h"

#include <string.h>

#include "pbem/mail/read/reader.h"
#include "pbem/mail/transport/maildir.h"
#include "pbem/mail/transport/sender.h"
#include "pbem/match/sheets.h"
#include "pbem/system/files.h"

static bool read_report(const Match *match, const SeatRow *seat, Message *report, Error *error)
{
    Arena *arena = match->arena;
    const char *outbox = match->host->settings.outbox.folder;
    const char *recipient = string_format(arena, "<%s>", seat->address);
    MaildirFiles files = {0};
    if (!maildir_list(arena, outbox, &files, error))
        return false;
    for (int i = files.count - 1; i >= 0; i--) {
        Bytes raw;
        const char *path = maildir_path(arena, outbox, &files.items[i]);
        if (!file_read(arena, path, MAIL_SIZE_LIMIT, &raw, error))
            return false;
        if (strstr(raw.data, recipient) && !strstr(raw.data, "In-Reply-To:")) {
            *report = message_read(arena, raw, raw.size);
            return true;
        }
    }
    return FAIL(error, ERROR_DATA, "%s holds no report for %s", outbox, seat->name);
}

static Bytes write_reply(const Desk *desk, const SeatRow *seat, const char *to,
                         const Message *answered)
{
    Text mail = text_new(desk->arena);
    text_addf(&mail,
              "From: %s <%s>\r\nTo: %s\r\nSubject: Re: %s\r\nIn-Reply-To: %s\r\n"
              "Message-ID: <%d.%s>\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n",
              seat->name, seat->address, to, answered->subject, answered->message_id,
              desk->game->turn, seat->address);
    EACH (const Order, order, desk->sheet) {
        if (!order->carried)
            text_addf(&mail, "%s\r\n", order->text);
    }
    text_addf(&mail, "READY\r\n\r\n> %s\r\n", answered->subject);
    return text_bytes(&mail);
}

bool puppet_reply(const Match *match, const SeatRow *seat, Whim *whim, Error *error)
{
    const Settings *settings = &match->host->settings;
    const Bot *bot = game_bot(match->arena, &match->game, "sensible", error);
    Message report;
    Desk desk;
    if (!bot || !read_report(match, seat, &report, error) || !match_desk(match, seat, &desk, error))
        return false;
    bot->play(&desk, whim);
    Bytes mail = write_reply(&desk, seat, settings->address, &report);
    Sender *sender = sender_new(match->arena, &settings->inbox);
    return sender_send(sender, seat->address, settings->address, mail, error) == SEND_DONE;
}
