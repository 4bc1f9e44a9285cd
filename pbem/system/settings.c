/* What each setting in pbem.ini means, and which may go together. man/pbem.ini.5 is the manual. */
#include "pbem/system/settings.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "pbem/system/account_url.h"
#include "pbem/system/address.h"
#include "pbem/system/clock.h"
#include "pbem/system/files.h"
#include "pbem/system/ini_file.h"

enum { DEFAULT_TIMEOUT = 60, LONGEST_TIMEOUT = 3600, HIGHEST_LIMIT = 1000000 };

static const IniKey keys[] = {
    {"host", "address", .mistaken = " email from "},
    {"host", "name", .mistaken = " realname "},
    {"host", "moderator", .mistaken = " admin gm "},
    {"host", "keep_mail", .mistaken = " keep retention "},
    {"host", "member_games", .mistaken = " challenges rematch "},

    {"inbox", "url", .mistaken = " host server port folder mailbox path "},
    {"inbox", "user", .mistaken = " username login "},
    {"inbox", "password", .verbatim = true, .mistaken = " pass passwd "},
    {"inbox", "password_file", .mistaken = " passfile "},
    {"inbox", "password_command", .verbatim = true, .mistaken = " passwordeval passcmd "},
    {"inbox", "token_command", .verbatim = true, .mistaken = " token "},
    {"inbox", "ca_file", .mistaken = " ca cacert certificatefile tls_trust_file "},
    {"inbox", "timeout", .mistaken = NULL},
    {"inbox", "processed_folder", .mistaken = " processed "},
    {"inbox", "authserv_id", .mistaken = " authserv "},

    {"outbox", "url", .mistaken = " host server port path "},
    {"outbox", "user", .mistaken = " username login "},
    {"outbox", "password", .verbatim = true, .mistaken = " pass passwd "},
    {"outbox", "password_file", .mistaken = " passfile "},
    {"outbox", "password_command", .verbatim = true, .mistaken = " passwordeval passcmd "},
    {"outbox", "token_command", .verbatim = true, .mistaken = " token "},
    {"outbox", "ca_file", .mistaken = " ca cacert certificatefile tls_trust_file "},
    {"outbox", "timeout", .mistaken = NULL},
    {"outbox", "ehlo_name", .mistaken = " helo ehlo helo_name domain hostname "},
    {"outbox", "per_minute", .mistaken = NULL},
    {"outbox", "per_day", .mistaken = NULL},

    {"beacon", "url", .mistaken = " relay host server "},
};

static const char *const secret_keys[] = {"password", "password_file", "password_command",
                                          "token_command"};

/* Fails, at a line of the file. */
#define REFUSE(file, line, error, ...)                                                             \
    (FAIL(error, ERROR_SETTINGS, __VA_ARGS__) || ini_file_blame(file, line, error))

/* Leaves `value` alone if the key is not set. */
static bool read_number(const IniFile *file, const char *section, const char *name, int lowest,
                        int highest, int *value, Error *error)
{
    IniEntry entry = ini_file_get(file, section, name);
    if (!entry.value || string_to_int(entry.value, lowest, highest, value))
        return true;
    return REFUSE(file, entry.line, error, "%s must be a whole number from %d to %d, in digits",
                  name, lowest, highest);
}

static bool read_address(const IniFile *file, const char **address, Error *error)
{
    IniEntry entry = ini_file_get(file, "host", "address");
    *address = entry.value;
    if (!entry.value)
        return REFUSE(file, entry.line, error,
                      "[host] needs an address; write one like \"address = game@example.org\"");
    return address_valid(entry.value) ||
           REFUSE(file, entry.line, error,
                  "address must be one bare mail address, such as game@example.org");
}

static bool read_moderators(Arena *arena, const IniFile *file, Strings *moderators, Error *error)
{
    IniEntry entry = ini_file_get(file, "host", "moderator");
    Strings listed = entry.value ? string_split(arena, entry.value, ',') : (Strings){0};
    Strings seen = {0};
    for (int i = 0; i < listed.count; i++) {
        const char *address = string_trim(arena, listed.items[i]);
        if (!*address && i > 0)
            continue;
        if (!address_valid(address))
            return REFUSE(file, entry.line, error,
                          "moderator must be a bare mail address, such as me@example.org, or "
                          "several with commas between");
        if (!strings_hold(seen, address_identity(arena, address)))
            PUSH(arena, *moderators, address);
        PUSH(arena, seen, address_identity(arena, address));
    }
    return true;
}

static bool read_member_games(const IniFile *file, MemberGames *allowed, Error *error)
{
    static const char *const words[] = {
        [MEMBER_GAMES_REMATCH] = "rematch", [MEMBER_GAMES_NONE] = "no", [MEMBER_GAMES_ANY] = "yes"};
    IniEntry entry = ini_file_get(file, "host", "member_games");
    const char *value = entry.value ? entry.value : words[MEMBER_GAMES_REMATCH];
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (string_equal_any_case(value, words[i])) {
            *allowed = (MemberGames)i;
            return true;
        }
    }
    return REFUSE(file, entry.line, error, "member_games must be yes, no or rematch");
}

static bool read_keep_mail(const IniFile *file, int *seconds, Error *error)
{
    IniEntry entry = ini_file_get(file, "host", "keep_mail");
    *seconds = KEPT_FOR_GOOD;
    return !entry.value || duration_parse(entry.value, seconds, error) ||
           REFUSE(file, entry.line, error,
                  "keep_mail must be a length of time, such as 90 days, of ten years at most");
}

static bool read_host(Arena *arena, const IniFile *file, Settings *settings, Error *error)
{
    const char *name = ini_file_get(file, "host", "name").value;
    settings->name = name ? name : "pbem";
    return read_address(file, &settings->address, error) &&
           read_member_games(file, &settings->member_games, error) &&
           read_keep_mail(file, &settings->keep_mail, error) &&
           read_moderators(arena, file, &settings->moderators, error);
}

static bool read_file_name(Arena *arena, const IniFile *file, const Account *account,
                           const char *name, const char **path, Error *error)
{
    IniEntry entry = ini_file_get(file, account->section, name);
    if (!entry.value)
        return true;
    *path = account_path(arena, account, entry.value);
    if (access(*path, R_OK) == 0)
        return true;
    /* Someone may have typed the password itself in place of its file's name. */
    const char *shown = string_equal(name, "password_file") ? "the file" : *path;
    return REFUSE(file, entry.line, error, "%s: cannot read %s (%s); a relative path starts at %s",
                  name, shown, strerror(errno), account->home);
}

/* Finds the one key that gives the account's secret, or NULL. */
static bool find_secret(const IniFile *file, const char *section, const char **found, Error *error)
{
    *found = NULL;
    for (int i = 0; i < COUNT_OF(secret_keys); i++) {
        IniEntry entry = ini_file_get(file, section, secret_keys[i]);
        if (!entry.value)
            continue;
        if (*found)
            return REFUSE(file, entry.line, error, "[%s] has both %s and %s; remove one of the two",
                          section, *found, secret_keys[i]);
        *found = secret_keys[i];
    }
    return true;
}

static void share_login(const Account *inbox, Account *outbox)
{
    outbox->user = inbox->user;
    outbox->password = inbox->password;
    outbox->password_file = inbox->password_file;
    outbox->password_command = inbox->password_command;
    outbox->token_command = inbox->token_command;
    if (!outbox->ca_file)
        outbox->ca_file = inbox->ca_file;
}

static bool read_login(Arena *arena, const IniFile *file, const Settings *settings,
                       Account *account, Error *error)
{
    const char *section = account->section;
    const char *secret = NULL;
    if (!find_secret(file, section, &secret, error) ||
        !read_file_name(arena, file, account, "password_file", &account->password_file, error) ||
        !read_file_name(arena, file, account, "ca_file", &account->ca_file, error))
        return false;

    IniEntry user = ini_file_get(file, section, "user");
    if (secret) {
        account->user = user.value ? user.value : settings->address;
        account->password = ini_file_get(file, section, "password").value;
        account->password_command = ini_file_get(file, section, "password_command").value;
        account->token_command = ini_file_get(file, section, "token_command").value;
        return true;
    }
    if (account == &settings->inbox || user.value)
        return REFUSE(file, user.line ? user.line : ini_file_get(file, section, "url").line, error,
                      "[%s] has no way to log in; add password, password_file, password_command "
                      "or token_command",
                      section);
    /* An empty "user =" asks for no login at all. */
    if (!user.line)
        share_login(&settings->inbox, account);
    return true;
}

static bool read_account(Arena *arena, const IniFile *file, const Settings *settings,
                         Account *account, Error *error)
{
    const char *section = account->section;
    IniEntry url = ini_file_get(file, section, "url");
    if (!url.value)
        return REFUSE(file, url.line, error,
                      "[%s] needs a url; write one like \"url = maildir:%s\"", section, section);
    if (!account_url_parse(arena, url.value, account, error))
        return ini_file_blame(file, url.line, error);
    if (!read_number(file, section, "timeout", 1, LONGEST_TIMEOUT, &account->timeout, error))
        return false;
    return account->kind == ACCOUNT_MAILDIR || read_login(arena, file, settings, account, error);
}

/* Mail that was put back where it is read from would go round for ever. */
static bool read_folders(Arena *arena, const IniFile *file, Settings *settings, Error *error)
{
    Account *inbox = &settings->inbox;
    if (string_equal(inbox->url, settings->outbox.url))
        return REFUSE(file, ini_file_get(file, "outbox", "url").line, error,
                      "[outbox] and [inbox] are the same Maildir; give each its own");

    IniEntry processed = ini_file_get(file, "inbox", "processed_folder");
    if (!processed.value)
        return true;
    inbox->processed = inbox->kind == ACCOUNT_MAILDIR ? account_path(arena, inbox, processed.value)
                                                      : processed.value;
    if (string_equal_any_case(inbox->processed, inbox->folder))
        return REFUSE(file, processed.line, error,
                      "processed_folder is the inbox itself; name another, or remove the line");
    return true;
}

static bool read_ehlo_name(const IniFile *file, Account *outbox, Error *error)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.[]:";
    IniEntry entry = ini_file_get(file, "outbox", "ehlo_name");
    const char *name = entry.value;
    outbox->ehlo_name = name;
    if (!name || (!name[strspn(name, letters)] && strpbrk(name, ".:")))
        return true;
    return REFUSE(file, entry.line, error,
                  "ehlo_name must be a full name, such as pi.example.org, or an address in "
                  "brackets, such as [192.0.2.1]");
}

static bool read_beacon(const IniFile *file, Settings *settings, Error *error)
{
    IniEntry url = ini_file_get(file, "beacon", "url");
    settings->beacon_url = url.value;
    if (!url.value)
        return true;
    bool is_http = string_starts_any_case(url.value, "https://") ||
                   string_starts_any_case(url.value, "http://");
    if (is_http && !strpbrk(url.value, "@?# "))
        return true;
    return REFUSE(file, url.line, error,
                  "[beacon] url must be that of a drand relay, such as https://api.drand.sh");
}

bool settings_read(Arena *arena, const char *home, Settings *settings, Error *error)
{
    IniFile file = {
        .path = path_from(arena, home, "pbem.ini"), .keys = keys, .key_count = COUNT_OF(keys)};
    if (access(file.path, F_OK) != 0 && errno == ENOENT)
        return FAIL(error, ERROR_SETTINGS,
                    "there is no %s; make it with `pbem init`, or name another home with -C",
                    file.path);
    if (!ini_file_read(arena, &file, error))
        return false;

    *settings = (Settings){
        .authserv_id = ini_file_get(&file, "inbox", "authserv_id").value,
        .inbox = {.section = "inbox", .home = home, .timeout = DEFAULT_TIMEOUT},
        .outbox = {.section = "outbox", .home = home, .timeout = DEFAULT_TIMEOUT},
    };
    return read_host(arena, &file, settings, error) && read_beacon(&file, settings, error) &&
           read_account(arena, &file, settings, &settings->inbox, error) &&
           read_account(arena, &file, settings, &settings->outbox, error) &&
           read_ehlo_name(&file, &settings->outbox, error) &&
           read_folders(arena, &file, settings, error) &&
           read_number(&file, "outbox", "per_minute", 0, HIGHEST_LIMIT, &settings->per_minute,
                       error) &&
           read_number(&file, "outbox", "per_day", 0, HIGHEST_LIMIT, &settings->per_day, error);
}

const char *settings_sample(void)
{
    return "; Settings for pbem. `man pbem.ini` describes them, and `pbem doctor` tests them.\n"
           "; Relative paths start at this folder.\n"
           "\n"
           "[host]\n"
           "; The address that players write to.\n"
           "address = game@example.org\n"
           "; The name beside it, and on the club's web page.\n"
           ";name = Thursday Games\n"
           "; Who moderates by mail, and is told of trouble. Put commas between several.\n"
           ";moderator = me@example.org\n"
           "; Which games members may make by mail: yes (any), rematch or no.\n"
           ";member_games = rematch\n"
           "; How long the text of players' mail is kept. The default is for good.\n"
           ";keep_mail = 90 days\n"
           "\n"
           "[inbox]\n"
           "; imaps://imap.example.org/INBOX, imap:// (STARTTLS required) or maildir:PATH\n"
           "url = maildir:inbox\n"
           ";user = game@example.org\n"
           "; Or password, password_file, or token_command for OAuth 2.\n"
           ";password_command = pass show game\n"
           "\n"
           "[outbox]\n"
           "; smtps://smtp.example.org, smtp:// (STARTTLS required) or maildir:PATH\n"
           "; It logs in as the inbox does, unless it has a user and password of its own.\n"
           "url = maildir:outbox\n"
           "; Your provider's limits on sending.\n"
           ";per_minute = 30\n"
           ";per_day = 500\n";
}
