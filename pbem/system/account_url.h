/* The `url` and the paths in an [inbox] or [outbox]. */
#pragma once

#include "pbem/system/settings.h"

/* Sets the kind, url and folder of an account whose section and home are set. A message never
 * quotes the URL, in case someone has put a password in it. ERROR_SETTINGS. */
bool account_url_parse(Arena *arena, const char *url, Account *account, Error *error);

/* A path from the settings, ready to open: relative to the home, or to the user's if it starts with
 * "~/". It has no slash at its end. */
const char *account_path(Arena *arena, const Account *account, const char *path);
