/* IMAP's spelling of folder names: the modified UTF-7 of RFC 3501, section 5.1.3. */
#pragma once

#include "base/text.h"

/* "Entwürfe" is "Entw&APw-rfe". */
const char *imap_name(Arena *arena, const char *folder);
