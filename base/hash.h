/* SHA-256, as lower-case hex text. */
#pragma once

#include "base/text.h"

enum { HASH_DIGITS = 64 };

typedef struct {
    char hex[HASH_DIGITS + 1];
} Hash;

Hash hash_bytes(Bytes bytes);
Hash hash_string(const char *string);
Hash hash_format(const char *format, ...) PRINTF_LIKE(1);
