/* The program's one error convention: a function that can fail takes an `Error *` last, and
 * returns false (or NULL) after filling it. A message is one line of UTF-8 that says what happened,
 * where, and what to do next. A programmer's mistake is an assert. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Each value is the exit code, from sysexits but for the first. */
typedef enum {
    ERROR_AUDIT = 1,
    ERROR_USAGE = 64,
    ERROR_DATA = 65,
    ERROR_TRY_LATER = 75,
    ERROR_SETTINGS = 78,
} ErrorKind;

typedef struct {
    ErrorKind kind;
    char message[768];
} Error;

/* Fills `error`. Use it through FAIL. */
void error_set(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3);

/* Puts "<context>: " before the message. Use it through FAIL_IN. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Both are false, so that a failure is one statement: `return FAIL(error, ERROR_DATA, "...");` */
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_IN(...) (error_prefix(__VA_ARGS__), false)
