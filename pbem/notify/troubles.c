#include "pbem/notify/troubles.h"

#include "pbem/store/readings.h"

enum { LEAP_SHOWN = DAY };

static const char inbox_fact[] = "inbox trouble";

typedef struct {
    Store *store;
    Arena *arena;
    Troubles found;
} TroubleSearch;

/* The caller words the error. */
static Error *add(TroubleSearch *search, const char *topic, RowId game, Gravity gravity)
{
    PUSH(search->arena, search->found, ((Trouble){topic, game, gravity, {0}}));
    return &search->found.items[search->found.count - 1].error;
}

bool troubles_of_mail(const OutgoingRow *mail, Error *error)
{
    ErrorKind kind = mail->trouble_kind == ERROR_SETTINGS ? ERROR_SETTINGS : ERROR_TRY_LATER;
    if (mail->state != OUTGOING_QUEUED)
        return FAIL(
            error, mail->game ? kind : ERROR_SETTINGS, "mail to %s %s: %s; %s", mail->recipient,
            mail->state == OUTGOING_BOUNCED ? "has bounced" : "was given up on", mail->trouble,
            mail->game ? "`pbem readdress` changes a player's address"
                       : "mend [host] moderator, read `pbem log`, and drop that mail with "
                         "`pbem outbox drop`");
    if (mail->blame == BLAME_ACCOUNT)
        return FAIL(error, kind,
                    "%s; all mail is kept and no turn is played without it; if this lasts, check "
                    "the account with its provider, then run `pbem outbox retry`",
                    mail->trouble);
    return FAIL(error, kind,
                "mail to %s will be tried again: %s; if the address is wrong, `pbem readdress` "
                "changes it, and `pbem outbox drop %d` gives up",
                mail->recipient, mail->trouble, (int)mail->id);
}

/* Nobody hears of anything while the moderator's own address is dead, unless runs fail. */
static Gravity gravity_of(const OutgoingRow *mail)
{
    if (mail->state != OUTGOING_QUEUED)
        return mail->game ? TROUBLE_WARNING : TROUBLE_SERIOUS;
    return mail->blame == BLAME_ACCOUNT ? TROUBLE_SERIOUS : TROUBLE_PASSING;
}

/* One trouble for the account, or else one for each recipient; and one for each dead address. */
static void search_queue(TroubleSearch *search)
{
    Strings seen = {0}; /* recipients, and "" for the account */
    OutgoingRows troubled = outgoing_troubled(search->store, search->arena);
    EACH (const OutgoingRow, mail, troubled) {
        bool is_account = mail->blame == BLAME_ACCOUNT;
        bool is_covered = mail->state == OUTGOING_QUEUED && strings_hold(seen, "");
        const char *whose = is_account || is_covered ? "" : mail->recipient;
        if (strings_hold(seen, whose) || (!is_account && outgoing_is_to_stranger(mail)))
            continue;
        PUSH(search->arena, seen, whose);
        troubles_of_mail(mail,
                         add(search, "outbox", is_account ? 0 : mail->game, gravity_of(mail)));
    }
}

static void search_games(TroubleSearch *search)
{
    GameRows troubled = games_troubled(search->store, search->arena);
    EACH (const GameRow, row, troubled) {
        if (row->hold == HOLD_FOR_RESTORE)
            error_set(add(search, "game", row->id, TROUBLE_SERIOUS), ERROR_DATA,
                      "%s is held: this database has it at turn %d, but later mail went out, up to "
                      "turn %d, so it is an old backup; `pbem restore FILE...` catches up from the "
                      "reports and locks mailed since, and `pbem restore --go-on %s` plays on "
                      "without them",
                      row->name, row->turn, row->seen_turn, row->name);
        else if (row->hold == HOLD_FOR_MAIL)
            error_set(add(search, "game", row->id, TROUBLE_WARNING), ERROR_TRY_LATER,
                      "turn %d of %s waits for mail that has not gone out; `pbem outbox` lists it",
                      row->turn, row->name);
        if (*row->trouble)
            error_set(add(search, "game", row->id, TROUBLE_SERIOUS), ERROR_DATA,
                      "%s can't go on: %s%s", row->name, row->trouble,
                      row->pause ? "; `pbem resume` tries again" : "");
    }
}

static void search_clock(TroubleSearch *search, Moment now)
{
    Arena *arena = search->arena;
    Readings readings = readings_load(search->store, arena);
    if (now < readings.latest - CLOCK_SLACK)
        error_set(add(search, "clock", 0, TROUBLE_WARNING), ERROR_TRY_LATER,
                  "the clock says %s, but said %s at an earlier run; if it is wrong now, set it "
                  "before the next",
                  moment_iso(arena, now), moment_iso(arena, readings.latest));
    else if (readings.leapt_to && now - readings.leapt_to < LEAP_SHOWN)
        error_set(add(search, "clock", 0, TROUBLE_WARNING), ERROR_TRY_LATER,
                  "the clock jumped from %s to %s; check that it is right, and each deadline",
                  moment_iso(arena, readings.leapt_from), moment_iso(arena, readings.leapt_to));
}

Troubles troubles_find(Store *store, Arena *arena, Moment now)
{
    TroubleSearch search = {.store = store, .arena = arena};
    const char *inbox = store_fact(store, arena, inbox_fact);
    if (*inbox)
        error_set(add(&search, "inbox", 0, TROUBLE_WARNING), ERROR_TRY_LATER,
                  "the last run could not read the inbox, so no turn is played: %s", inbox);
    search_games(&search);
    search_queue(&search);
    search_clock(&search, now);
    return search.found;
}

void troubles_note_inbox(Store *store, Arena *arena, const Error *error)
{
    const char *message = error ? error->message : "";
    if (!string_equal(message, store_fact(store, arena, inbox_fact)))
        store_set_fact(store, inbox_fact, message);
}
