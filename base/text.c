/* Building and formatting strings. string.c compares and cuts them. */
#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_ROOM = 256 };

Text text_new(Arena *arena)
{
    return (Text){.arena = arena, .data = arena_alloc(arena, 32), .room = 32};
}

void text_make_room(Text *text, size_t more)
{
    if (more < text->room - text->size)
        return;
    size_t needed = text->size + more + 1;
    text->room = needed > 2 * text->room ? needed : 2 * text->room;
    text->data = memcpy(arena_alloc(text->arena, text->room), text->data, text->size);
}

void text_add_bytes(Text *text, const void *data, size_t size)
{
    text_make_room(text, size);
    if (size > 0)
        memcpy(text->data + text->size, data, size);
    text->size += size;
    text->data[text->size] = '\0';
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_char(Text *text, char letter)
{
    text_make_room(text, 1);
    text->data[text->size++] = letter;
    text->data[text->size] = '\0';
}

void text_addf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(text, string_vformat(text->arena, format, arguments));
    va_end(arguments);
}

Bytes text_bytes(const Text *text)
{
    return (Bytes){text->data, text->size};
}

/* Writes the number so that it ends just before `end`, and returns its start. */
static const char *spell_number(int number, char *end)
{
    unsigned size = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do {
        *--end = (char)('0' + size % 10);
        size /= 10;
    } while (size > 0);
    if (number < 0)
        *--end = '-';
    return end;
}

/* The length, or -1 for a format or a length that needs vsnprintf. */
static int format_simply(char *buffer, size_t room, const char *format, va_list arguments)
{
    size_t size = 0;
    for (; *format && size < room; format++) {
        if (*format != '%') {
            buffer[size++] = *format;
            continue;
        }
        format++;
        if (*format != 'd' && *format != 's')
            return -1;
        char digits[12] = "";
        const char *piece = *format == 's' ? va_arg(arguments, const char *)
                                           : spell_number(va_arg(arguments, int), digits + 11);
        while (*piece && size < room)
            buffer[size++] = *piece++;
    }
    if (size >= room)
        return -1;
    buffer[size] = '\0';
    return (int)size;
}

int format_into(char *buffer, size_t room, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    int size = format_simply(buffer, room, format, copy);
    va_end(copy);
    return size >= 0 ? size : vsnprintf(buffer, room, format, arguments);
}

char *string_vformat(Arena *arena, const char *format, va_list arguments)
{
    char buffer[USUAL_ROOM];
    va_list copy;
    va_copy(copy, arguments);
    int size = format_into(buffer, sizeof buffer, format, copy);
    va_end(copy);
    if (size < USUAL_ROOM)
        return arena_copy(arena, buffer, size > 0 ? (size_t)size : 0);

    char *string = arena_alloc(arena, (size_t)size + 1);
    vsnprintf(string, (size_t)size + 1, format, arguments);
    return string;
}

char *string_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = string_vformat(arena, format, arguments);
    va_end(arguments);
    return string;
}

char *string_join(Arena *arena, const char *const *items, int count, const char *separator,
                  const char *last)
{
    Text text = text_new(arena);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            text_add(&text, i == count - 1 ? last : separator);
        text_add(&text, items[i]);
    }
    return text.data;
}
