/* Takes an account's URL apart. libcurl checks the server's name and port; the folder is split off
 * first, since people write spaces and # in it unescaped. */
#include "pbem/system/account_url.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "pbem/system/files.h"

const char *account_path(Arena *arena, const Account *account, const char *path)
{
    const char *user_home = getenv("HOME");
    bool from_user_home = user_home && string_starts(path, "~/");
    char *full = string_copy(arena, from_user_home ? path_from(arena, user_home, path + 2)
                                                   : path_from(arena, account->home, path));
    for (size_t length = strlen(full); length > 1 && full[length - 1] == '/'; length--)
        full[length - 1] = '\0';
    return full;
}

static bool parse_maildir(Arena *arena, const char *after_scheme, Account *account, Error *error)
{
    const char *path = string_trim(arena, after_scheme);
    if (string_starts(path, "//"))
        path += 2;
    if (!*path)
        return FAIL(error, ERROR_SETTINGS, "url names no folder; write maildir:%s",
                    account->section);
    account->kind = ACCOUNT_MAILDIR;
    account->folder = account_path(arena, account, path);
    account->url = string_format(arena, "maildir:%s", account->folder);
    return true;
}

static bool is_server(Arena *arena, const char *host_and_port)
{
    CURLU *url = curl_url();
    bool valid = *host_and_port && !strpbrk(host_and_port, "?#;,") &&
                 curl_url_set(url, CURLUPART_URL, string_format(arena, "imap://%s", host_and_port),
                              CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK;
    curl_url_cleanup(url);
    return valid;
}

static bool parse_folder(Arena *arena, const char *path, Account *account, Error *error)
{
    int size = 0;
    char *decoded = curl_easy_unescape(NULL, path, 0, &size);
    char *folder = arena_copy(arena, decoded ? decoded : "", (size_t)size);
    curl_free(decoded);
    if (!unicode_valid((Bytes){folder, (size_t)size}) || strcspn(folder, "\r\n") != (size_t)size)
        return FAIL(error, ERROR_SETTINGS,
                    "url has a %% escape that is not text; write a %% in a folder's name as %%25");
    if (size > 0 && folder[size - 1] == '/')
        folder[size - 1] = '\0';
    account->folder = *folder && !string_equal_any_case(folder, "INBOX") ? folder : "INBOX";
    return true;
}

bool account_url_parse(Arena *arena, const char *url, Account *account, Error *error)
{
    if (string_starts_any_case(url, "maildir:"))
        return parse_maildir(arena, strchr(url, ':') + 1, account, error);

    bool inbox = string_equal(account->section, "inbox");
    const char *protocol = inbox ? "imap" : "smtp";
    if (string_starts_any_case(url, string_format(arena, "%ss://", protocol)))
        account->kind = ACCOUNT_TLS;
    else if (string_starts_any_case(url, string_format(arena, "%s://", protocol)))
        account->kind = ACCOUNT_STARTTLS;
    else
        return FAIL(error, ERROR_SETTINGS,
                    "the [%s] url must begin with %ss://, %s:// or maildir:", account->section,
                    protocol, protocol);
    if (strchr(url, '@'))
        return FAIL(error, ERROR_SETTINGS,
                    "url must not hold a login; use the settings user and password, and write "
                    "an @ in a folder's name as %%40");

    const char *server = strstr(url, "://") + strlen("://");
    const char *server_end = server + strcspn(server, "/");
    if (!is_server(arena, arena_copy(arena, server, (size_t)(server_end - server))))
        return FAIL(error, ERROR_SETTINGS,
                    "url has a bad server name or port; write it like %ss://%s.example.org:%d",
                    protocol, protocol, inbox ? 993 : 465);
    account->url = string_lower(arena, arena_copy(arena, url, (size_t)(server_end - url)));

    const char *path = *server_end ? server_end + 1 : "";
    if (inbox)
        return parse_folder(arena, path, account, error);
    return !*path || FAIL(error, ERROR_SETTINGS,
                          "the [outbox] url takes no folder; end it after the server's name");
}
