#include "pbem/cli/doctor/checkup.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"
#include "pbem/cli/doctor/forgery.h"
#include "pbem/cli/doctor/paste.h"
#include "pbem/cli/doctor/round_trip.h"
#include "pbem/mail/transport/inbox.h"
#include "pbem/mail/transport/secret.h"
#include "pbem/mail/transport/sender.h"
#include "pbem/notify/troubles.h"
#include "pbem/render/templates.h"
#include "pbem/store/games.h"
#include "pbem/system/files.h"
#include "pbem/system/relay.h"

typedef struct {
    Arena *arena;
    const char *home;
    Settings settings;
    bool has_fair_game;
    const char *check; /* the one in hand */
    Findings findings;
} Checkup;

static PRINTF_LIKE(3) void find(Checkup *self, FindingResult result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *detail = string_vformat(self->arena, format, arguments);
    va_end(arguments);
    Finding finding = {self->check, result, ERROR_SETTINGS, unicode_one_line(self->arena, detail)};
    PUSH(self->arena, self->findings, finding);
}

static bool find_failure(Checkup *self, const Error *error)
{
    find(self, FINDING_FAILED, "%s", error->message);
    self->findings.items[self->findings.count - 1].kind = error->kind;
    return false;
}

static bool check_settings(Checkup *self)
{
    self->check = "settings";
    Error error;
    if (!settings_read(self->arena, self->home, &self->settings, &error))
        return find_failure(self, &error);
    find(self, FINDING_OK, "players write to %s%s", self->settings.address,
         self->settings.moderators.count ? "" : "; set [host] moderator to be told of bounces");
    return true;
}

static void check_private(Checkup *self, const char *path, FindingResult if_open)
{
    struct stat status;
    if (path && stat(path, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)))
        find(self, if_open, "other users have access to %s; run: chmod go= %s", path,
             paste_word(self->arena, path));
}

static void check_writable(Checkup *self, const char *path)
{
    if (file_exists(path) && access(path, R_OK | W_OK) != 0)
        find(self, FINDING_FAILED, "you cannot write to %s; run pbem as its owner, or chown it",
             path);
}

static void check_permissions(Checkup *self)
{
    self->check = "permissions";
    int before = self->findings.count;
    const Account *inbox = &self->settings.inbox;
    const Account *outbox = &self->settings.outbox;
    const char *database = path_from(self->arena, self->home, "pbem.db");
    check_private(self, self->home, FINDING_FAILED);
    check_writable(self, self->home);
    check_private(self, database, FINDING_FAILED);
    check_writable(self, database);
    check_private(self, path_from(self->arena, self->home, "pbem.ini"),
                  inbox->password || outbox->password ? FINDING_FAILED : FINDING_WARNING);
    /* Such a file may be shared on purpose, or shielded by its folder. */
    check_private(self, inbox->password_file, FINDING_WARNING);
    if (outbox->password_file != inbox->password_file)
        check_private(self, outbox->password_file, FINDING_WARNING);
    if (self->findings.count == before)
        find(self, FINDING_OK, "%s is private", self->home);
}

static void count_stuck_mail(Checkup *self, Store *store)
{
    int stuck = outgoing_troubled(store, self->arena).count;
    if (stuck > 0)
        find(self, FINDING_WARNING, "%d %s stuck; `pbem outbox` lists all", stuck,
             stuck == 1 ? "mail is" : "mails are");
}

static void check_troubles(Checkup *self, Store *store)
{
    count_stuck_mail(self, store);
    Moment now = 0;
    Error error;
    if (!clock_now(&now, &error)) {
        find_failure(self, &error);
        return;
    }
    Troubles troubles = troubles_find(store, self->arena, now);
    EACH (const Trouble, trouble, troubles) {
        self->check = "last run";
        if (trouble->gravity == TROUBLE_SERIOUS)
            find_failure(self, &trouble->error);
        else
            find(self, FINDING_WARNING, "%s", trouble->error.message);
    }
}

static void check_database(Checkup *self)
{
    self->check = "database";
    const char *path = path_from(self->arena, self->home, "pbem.db");
    if (!file_exists(path)) {
        find(self, FINDING_FAILED, "there is no %s; run `pbem init`, or restore a backup", path);
        return;
    }
    Error error;
    Store *store = store_open(self->arena, path, &error);
    if (!store || !store_check(store, &error)) {
        find_failure(self, &error);
        return;
    }
    find(self, FINDING_OK, "%s is sound", path);
    check_troubles(self, store);
    self->has_fair_game = games_any_fair(store);
}

static void check_templates(Checkup *self)
{
    self->check = "templates";
    const char *folder = path_from(self->arena, self->home, "templates");
    Templates *templates = templates_open(self->arena, folder);
    templates_check(templates);
    Strings problems = templates_problems(templates);
    EACH (const char *, problem, problems)
        find(self, FINDING_FAILED, "%s", *problem);
    Strings unknown = templates_unknown_values(templates);
    EACH (const char *, doubt, unknown)
        find(self, FINDING_WARNING, "%s", *doubt);
    if (problems.count + unknown.count == 0)
        find(self, FINDING_OK, "%s",
             file_exists(folder) ? "your own all parse" : "the built-in ones are in use");
}

static const char *describe_server(Arena *arena, const Account *account)
{
    const char *login = account->user ? string_format(arena, "logged in as %s by %s", account->user,
                                                      secret_key(account))
                                      : "no login is set";
    return string_format(arena, "%s: %s with a verified certificate; %s", account->url,
                         account->kind == ACCOUNT_TLS ? "TLS" : "STARTTLS", login);
}

static bool check_inbox(Checkup *self)
{
    self->check = "inbox";
    const Account *account = &self->settings.inbox;
    InboxMemory memory = {.cursor = "", .not_before = clock_real()};
    Error error;
    Arena *session = arena_new();
    bool open = inbox_open(session, account, &memory, &error);
    arena_free(session);
    if (!open)
        return find_failure(self, &error);
    if (account->kind == ACCOUNT_MAILDIR)
        find(self, FINDING_OK, "the Maildir %s can be read", account->folder);
    else
        find(self, FINDING_OK, "%s; opened %s", describe_server(self->arena, account),
             account->folder);
    return true;
}

static bool check_outbox(Checkup *self)
{
    self->check = "outbox";
    const Account *account = &self->settings.outbox;
    Error error;
    if (!sender_check(sender_new(self->arena, account), &error))
        return find_failure(self, &error);
    if (account->kind == ACCOUNT_MAILDIR)
        find(self, FINDING_OK, "the Maildir %s can be written to", account->folder);
    else
        find(self, FINDING_OK, "%s", describe_server(self->arena, account));
    return true;
}

static void check_beacon(Checkup *self)
{
    enum { OLD_ROUND = 1000 };
    self->check = "beacon";
    const char *url = self->settings.beacon_url;
    Error error;
    if (relays_fetch(relays_new(self->arena, url), OLD_ROUND, &error))
        find(self, FINDING_OK, "%s gave round %d, with the beacon's own signature",
             url ? url : "a built-in relay", OLD_ROUND);
    else
        find_failure(self, &error);
}

static void check_round_trip(Checkup *self, bool both_work)
{
    self->check = "round trip";
    Error error;
    if (!both_work)
        find(self, FINDING_SKIPPED, "it needs a working inbox and outbox");
    else if (self->settings.outbox.kind == ACCOUNT_MAILDIR)
        find(self, FINDING_SKIPPED, "the outbox is a Maildir, so no mail leaves this machine");
    else if (round_trip(self->arena, &self->settings, &error))
        find(self, FINDING_OK, "a mail to %s came back to the inbox", self->settings.address);
    else
        find_failure(self, &error);
}

Findings checkup(Arena *arena, const char *home, bool with_round_trip)
{
    Checkup self = {.arena = arena, .home = home};
    bool has_settings = check_settings(&self);
    if (file_exists(home)) {
        check_permissions(&self);
        check_database(&self);
        check_templates(&self);
    }
    bool inbox_works = has_settings && check_inbox(&self);
    bool outbox_works = has_settings && check_outbox(&self);
    if (has_settings && (self.settings.beacon_url || self.has_fair_game))
        check_beacon(&self);
    if (with_round_trip)
        check_round_trip(&self, inbox_works && outbox_works);
    if (inbox_works && self.settings.authserv_id) {
        Finding forgery = forgery_check(arena, home, &self.settings);
        PUSH(arena, self.findings, forgery);
    }
    return self.findings;
}
