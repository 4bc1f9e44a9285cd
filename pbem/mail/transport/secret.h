/* An account's password or OAuth 2 token. No message from here holds it, or the command that
 * prints it. */
#pragma once

#include "pbem/system/settings.h"

/* The key that gives the account its secret, such as "password_file"; or NULL. */
const char *secret_key(const Account *account);

/* The password, or the first line of the file or of what the command prints; "" if the account has
 * none. A command runs in the home folder, for at most the account's time-out. If it overruns or
 * exits with 75, that is ERROR_TRY_LATER; all else is ERROR_SETTINGS. */
const char *secret_read(Arena *arena, const Account *account, Error *error);
