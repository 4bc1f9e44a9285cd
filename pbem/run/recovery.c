#include "pbem/run/recovery.h"

#include <stdlib.h>
#include <unistd.h>

#include "pbem/home/crash.h"
#include "pbem/notify/notices.h"
#include "pbem/store/incoming.h"
#include "pbem/system/files.h"

static void set_mail_aside(Host *host, RowId id)
{
    MailRow *mail = mail_by_id(host->store, host->arena, id);
    if (!mail || *mail->outcome)
        return;
    mail->outcome = "crashed";
    mail->detail = "pbem crashed while reading it";
    mail_save(host->store, mail);
    Json *data = json_object(host->arena);
    json_put_int(data, "mail", (int)id);
    notify_moderator(host, "", "a mail was set aside",
                     notice_phrase(host, host->arena, NULL, "mail_crashed", data));
}

static void set_game_aside(Host *host, RowId id)
{
    GameRow *row = games_by_id(host->store, host->arena, id);
    if (!row)
        return;
    row->pause = PAUSE_BY_MODERATOR;
    row->forced = false;
    row->wake = NEVER;
    row->trouble = "pbem crashed while resolving its turn";
    games_save(host->store, row);
    notify_moderator(host, row->name, "a crash",
                     notice_phrase(host, host->arena, row, "game_crashed", NULL));
}

bool crash_recover(Host *host, Error *error)
{
    const char *path = path_from(host->arena, host->home, CRASH_FILE);
    Bytes blamed;
    if (!file_exists(path))
        return true;
    if (!file_read(host->arena, path, CRASH_NOTE_SIZE, &blamed, error))
        return false;

    store_begin(host->store, FOR_WRITING);
    if (blamed.data[0] == AT_MAIL)
        set_mail_aside(host, strtoll(blamed.data + 1, NULL, 10));
    else if (blamed.data[0] == AT_GAME)
        set_game_aside(host, strtoll(blamed.data + 1, NULL, 10));
    if (!store_commit(host->store, error))
        return false;
    unlink(path);
    return true;
}
