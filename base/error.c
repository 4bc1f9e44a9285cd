#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/ascii.h"
#include "base/unicode.h"

/* A message that is cut short, or that quotes with "%.40s", may hold half a character. */
static void mask_bad_bytes(char *message)
{
    for (const char *next = message; *next;) {
        char *start = message + (next - message);
        unicode_next(&next);
        if (!is_ascii(*start) && next == start + 1)
            *start = '?';
    }
}

void error_set(Error *error, ErrorKind kind, const char *format, ...)
{
    /* The old message may be one of the arguments. */
    Error fresh = {.kind = kind};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    mask_bad_bytes(fresh.message);
    *error = fresh;
}

void error_prefix(Error *error, const char *format, ...)
{
    char context[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    error_set(error, error->kind, "%s: %s", context, error->message);
}
