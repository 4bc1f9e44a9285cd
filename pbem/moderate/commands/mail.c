/* pbem mail */
#include <limits.h>

#include "base/unicode.h"
#include "pbem/mail/read/reader.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/store/incoming.h"

enum { USUAL_COUNT = 50 };

static Json *describe(Sitting *sitting, Json *item, const MailRow *mail)
{
    const char *outcome = *mail->outcome ? mail->outcome : "waiting";
    const char *received = moment_iso(sitting->call->arena, mail->received);
    json_put_int(item, "id", (int)mail->id);
    json_put_string(item, "received", received);
    json_put_string(item, "from", mail->sender);
    json_put_string(item, "subject", mail->subject);
    json_put_string(item, "game", mail->game);
    json_put_string(item, "player", mail->player);
    json_put_string(item, "outcome", outcome);
    json_put_string(item, "detail", mail->detail);

    const char *who =
        *mail->game ? string_format(sitting->call->arena, " (%s in %s)", mail->player, mail->game)
                    : "";
    sitting_say(sitting, "%d  %s  %s%s", (int)mail->id, received, mail->sender, who);
    if (*mail->subject)
        sitting_say(sitting, "    %s", mail->subject);
    sitting_say(sitting, "    %s%s%s", outcome, *mail->detail ? ": " : "", mail->detail);
    return item;
}

static bool list(Sitting *sitting, Error *error)
{
    const Call *call = sitting->call;
    const char *game = call_flag(call, "game");
    const char *player = call_flag(call, "player");
    GameRow *row = game ? match_find_row(sitting->host, call->arena, game, error) : NULL;
    int count = USUAL_COUNT;
    if ((game && !row) || !call_flag_number(call, "last", 1, INT_MAX, &count, error))
        return false;

    if (player && !row)
        return FAIL(error, ERROR_USAGE, "--player needs --game");
    const Match *match = player ? match_load(sitting->host, call->arena, row, error) : NULL;
    const SeatRow *seat = match ? match_find_seat(match, player, error) : NULL;
    if (player && !seat)
        return false;

    if (call_flag(call, "save"))
        sitting_warn(sitting, "nothing was saved: --save needs the ID of a mail, from this list");
    MailRows mails = mail_recent(sitting->host->store, call->arena, row ? row->name : "",
                                 seat ? seat->name : "", count);
    sitting->json = json_object(call->arena);
    Json *items = json_put_array(sitting->json, "mail");
    EACH (const MailRow, mail, mails)
        describe(sitting, json_put_object(items, NULL), mail);
    return mails.count > 0 || sitting_say(sitting, "No such mail has come in.");
}

static bool show(Sitting *sitting, Error *error)
{
    const Call *call = sitting->call;
    int id = 0;
    if (!string_to_int(call->arguments.items[0], 1, INT_MAX, &id))
        return FAIL(error, ERROR_USAGE,
                    "ID must be a number from `pbem mail`; --game chooses a game");
    const MailRow *mail = mail_by_id(sitting->host->store, call->arena, id);
    Bytes raw = mail_raw(sitting->host->store, call->arena, id);
    if (!mail || !raw.data)
        return FAIL(error, ERROR_DATA, mail ? "mail %d has been wiped" : "there is no mail %d", id);

    sitting->json = describe(sitting, json_object(call->arena), mail);
    const char *path = call_flag(call, "save");
    if (path)
        return call->venue->write(sitting->call, path, raw, error);

    /* Reading it again could crash again. */
    bool crashed = string_equal(mail->outcome, "crashed");
    const char *text = crashed ? unicode_repair(call->arena, raw)
                               : message_read(call->arena, raw, (size_t)mail->size).text;
    json_put_string(sitting->json, "text", text);
    sitting_say(sitting, "%s", "");
    Strings lines = string_lines(call->arena, text);
    for (int i = 0; i < lines.count; i++)
        sitting_say(sitting, "%s", lines.items[i]);
    return true;
}

static bool run(Call *call, Error *error)
{
    return sitting_look(call, ON_THE_HOME, call->arguments.count ? show : list, error);
}

static const Flag flags[] = {
    {"game", "GAME", "only that game's"},
    {"player", "PLAYER", "only that player's"},
    {"last", "N", "how many to list (50)"},
    {"save", "FILE", "with an ID: write the raw mail to FILE"},
    {0},
};

const Command mail_command = {
    .name = "mail",
    .group = GROUP_RUN,
    .arguments = "[ID]",
    .fewest_arguments = 0,
    .most_arguments = 1,
    .summary = "list the mail that came in, and what became of each",
    .help = "With an ID it shows that mail as it was read. Players' mail is kept for\n"
            "good unless pbem.ini sets keep_mail, and strangers' for a week.",
    .flags = flags,
    .tells_secrets = true,
    .run = run,
};
