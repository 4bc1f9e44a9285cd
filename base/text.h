/* Building strings in an arena. */
#pragma once

#include <stdarg.h>

#include "base/error.h"
#include "base/string.h"

/* A string being built. `data` always ends in a NUL, and may move as it grows. */
typedef struct {
    Arena *arena;
    char *data;
    size_t size;
    size_t room;
} Text;

Text text_new(Arena *arena);

/* Spares a long text the copies that it would make as it grew. */
void text_make_room(Text *text, size_t more);

void text_add(Text *text, const char *string);
void text_add_char(Text *text, char letter);
void text_add_bytes(Text *text, const void *data, size_t size);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2);
Bytes text_bytes(const Text *text);

/* vsnprintf, but several times faster for formats that hold only %d and %s. */
int format_into(char *buffer, size_t room, const char *format, va_list arguments);

char *string_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *string_vformat(Arena *arena, const char *format, va_list arguments);

/* "a, b or c", where `last` is " or ". */
char *string_join(Arena *arena, const char *const *items, int count, const char *separator,
                  const char *last);
