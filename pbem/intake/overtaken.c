#include "pbem/intake/overtaken.h"

#include "pbem/mail/read/reader.h"
#include "pbem/match/sheets.h"

/* Two of a player's devices may disagree about the time by this much. */
enum { CLOCKS_DIFFER = 30, MOST_MAILS_READ = 8 };

static Moment date_of(const Visit *visit, RowId mail)
{
    Arena *arena = arena_new();
    Bytes raw = mail_raw(visit->host->store, arena, mail);
    Moment date = raw.data ? message_read(arena, raw, raw.size).date : 0;
    arena_free(arena);
    return date;
}

void overtaken_warn(Visit *visit, const Sheet *after)
{
    if (!visit->message->date || visit_serves_held(visit))
        return;
    Strings replaced = {0};
    RowId last_read = 0;
    Moment date = 0;
    int mails_read = 0;
    EACH (const Order, old, visit->desk.sheet) {
        const Order *now = sheet_find(after, old->slot);
        if (now && string_equal(now->text, old->text))
            continue;
        RowId mail = match_slot_mail(visit->match, visit->seat, old->slot);
        if (mail != last_read)
            date = mail && mails_read++ < MOST_MAILS_READ ? date_of(visit, mail) : 0;
        last_read = mail;
        if (date > visit->message->date + CLOCKS_DIFFER)
            PUSH(visit->arena, replaced, old->text);
    }
    if (replaced.count == 0)
        return;
    Json *data = json_object(visit->arena);
    json_put_strings(data, "replaced", replaced.items, replaced.count);
    visit_add_section(visit, "overtaken.txt", data);
}
