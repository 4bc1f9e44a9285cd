/* Encoded words (RFC 2047), parameters (RFC 2231) and transfer encodings (RFC 2045). */
#include "pbem/mail/encode.h"

#include <sodium.h>
#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"

enum {
    ENCODED_LINE = 76, /* the longest line that may hold encoded text */
    PLAIN_LINE = 900,  /* safely short of SMTP's 998 */
    WORD_BYTES = 39,   /* as one encoded word, these fit a line after "Subject: " */
    LONGEST_FILE_NAME = 200,
};

typedef struct {
    Text *out;
    size_t column;
    size_t width;
    bool has_word;
} HeaderLine;

static bool is_plain(const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (text[i] < ' ' || text[i] > '~' || (text[i] == '=' && text[i + 1] == '?'))
            return false;
    }
    return size < PLAIN_LINE;
}

/* The size of the longest start of `text` that ends between characters and within `most`. */
static size_t whole_characters(const char *text, size_t size, size_t most)
{
    if (size <= most)
        return size;
    while (((unsigned char)text[most] & 0xC0) == 0x80)
        most--;
    return most;
}

static HeaderLine header_start(Text *out, const char *name, const char *value)
{
    text_addf(out, "%s:", name);
    size_t width = is_plain(value, strlen(value)) ? PLAIN_LINE : ENCODED_LINE;
    return (HeaderLine){.out = out, .column = strlen(name) + 1, .width = width};
}

static void add_word(HeaderLine *line, const char *word, size_t size)
{
    if (line->has_word && size > 0 && line->column + 1 + size > line->width) {
        text_add(line->out, "\r\n");
        line->column = 0;
    }
    text_add_char(line->out, ' ');
    text_add_bytes(line->out, word, size);
    line->column += 1 + size;
    line->has_word = true;
}

static void add_encoded_words(HeaderLine *line, const char *text, size_t size)
{
    while (size > 0) {
        size_t taken = whole_characters(text, size, WORD_BYTES);
        char digits[ENCODED_LINE];
        sodium_bin2base64(digits, sizeof digits, (const unsigned char *)text, taken,
                          sodium_base64_VARIANT_ORIGINAL);
        const char *word = string_format(line->out->arena, "=?utf-8?b?%s?=", digits);
        add_word(line, word, strlen(word));
        text += taken;
        size -= taken;
    }
}

/* A word takes in all but the last of the spaces after it, so no folded line is blank. */
static size_t word_size(const char *text)
{
    size_t size = *text == '[' ? strcspn(text, "]") : 0;
    if (text[size] != ']' || !is_plain(text, size))
        size = 0;
    size += strcspn(text + size, " ");
    while (text[size] == ' ' && text[size + 1] == ' ')
        size++;
    return size;
}

void encode_text_header(Text *out, const char *name, const char *value)
{
    const char *rest = string_trim(out->arena, unicode_one_line(out->arena, value));
    HeaderLine line = header_start(out, name, rest);
    while (*rest) {
        size_t size = word_size(rest);
        if (is_plain(rest, size)) {
            add_word(&line, rest, size);
        } else {
            /* A space between encoded words is dropped, so neighbours are encoded together. */
            while (rest[size] && !is_plain(rest + size + 1, word_size(rest + size + 1)))
                size += 1 + word_size(rest + size + 1);
            add_encoded_words(&line, rest, size);
        }
        rest += size + (rest[size] == ' ');
    }
    text_add(out, "\r\n");
}

static const char *in_quotes(Arena *arena, const char *string)
{
    Text quoted = text_new(arena);
    text_add_char(&quoted, '"');
    for (const char *at = string; *at; at++) {
        if (*at == '"' || *at == '\\')
            text_add_char(&quoted, '\\');
        text_add_char(&quoted, *at);
    }
    text_add_char(&quoted, '"');
    return quoted.data;
}

void encode_mailbox_header(Text *out, const char *name, const char *person, const char *address)
{
    Arena *arena = out->arena;
    person = string_trim(arena, unicode_one_line(arena, person ? person : ""));
    HeaderLine line = header_start(out, name, person);
    const char *quoted = in_quotes(arena, person);
    if (!is_plain(quoted, strlen(quoted)))
        add_encoded_words(&line, person, strlen(person));
    else if (*person)
        add_word(&line, quoted, strlen(quoted));
    address = string_format(arena, *person ? "<%s>" : "%s", unicode_one_line(arena, address));
    add_word(&line, address, strlen(address));
    text_add(out, "\r\n");
}

void encode_file_header(Text *out, const char *start, const char *parameter, const char *file)
{
    char *name = unicode_one_line(out->arena, file);
    name[whole_characters(name, strlen(name), LONGEST_FILE_NAME)] = '\0';
    text_addf(out, "%s;\r\n %s", start, parameter);
    if (is_plain(name, strlen(name))) {
        text_addf(out, "=%s\r\n", in_quotes(out->arena, name));
        return;
    }
    text_add(out, "*=utf-8''");
    encode_for_link(out, name, "");
    text_add(out, "\r\n");
}

static bool needs_escape(const char *at, size_t column)
{
    /* Servers strip a space that ends a line, and mbox files alter a line that begins "From ". */
    if (*at == ' ')
        return at[1] == '\0' || at[1] == '\r' || at[1] == '\n';
    if (column == 0 && string_starts(at, "From "))
        return true;
    return *at < ' ' || *at > '~' || *at == '=';
}

/* How many bytes from here need no escape wherever they stand, up to `room`. */
static size_t plain_run(const char *at, size_t room)
{
    size_t size = 0;
    while (size < room && at[size] >= ' ' && at[size] <= '~' && at[size] != '=')
        size++;
    return size > 0 && at[size - 1] == ' ' ? size - 1 : size;
}

void encode_quoted_printable(Text *out, const char *text)
{
    static const char digits[] = "0123456789ABCDEF";
    size_t column = 0;
    for (const char *at = text; *at; at++) {
        if (*at == '\r' || *at == '\n') {
            at += at[0] == '\r' && at[1] == '\n';
            text_add(out, "\r\n");
            column = 0;
            continue;
        }
        if (column + (needs_escape(at, column) ? 3 : 1) >= ENCODED_LINE) {
            text_add(out, "=\r\n");
            column = 0;
        }
        if (needs_escape(at, column)) {
            unsigned char byte = (unsigned char)*at;
            char escape[] = {'=', digits[byte >> 4], digits[byte & 15]};
            text_add_bytes(out, escape, sizeof escape);
            column += sizeof escape;
        } else {
            size_t more = plain_run(at + 1, ENCODED_LINE - 2 - column);
            text_add_bytes(out, at, 1 + more);
            column += 1 + more;
            at += more;
        }
    }
    if (column > 0)
        text_add(out, "=\r\n");
}

/* libsodium's encoder takes constant time, and so is several times slower on pictures. */
void encode_base64(Text *out, Bytes bytes)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    enum { PADDING = 64 };
    const unsigned char *data = (const unsigned char *)bytes.data;
    for (size_t at = 0; at < bytes.size;) {
        char line[ENCODED_LINE];
        size_t size = 0;
        for (; size < sizeof line && at < bytes.size; at += 3) {
            size_t left = bytes.size - at;
            unsigned group =
                data[at] << 16 | (left > 1 ? data[at + 1] << 8 : 0) | (left > 2 ? data[at + 2] : 0);
            line[size++] = digits[group >> 18];
            line[size++] = digits[group >> 12 & 63];
            line[size++] = digits[left > 1 ? group >> 6 & 63 : PADDING];
            line[size++] = digits[left > 2 ? group & 63 : PADDING];
        }
        text_add_bytes(out, line, size);
        text_add(out, "\r\n");
    }
}

void encode_for_link(Text *link, const char *text, const char *also_plain)
{
    for (const char *at = text; *at; at++) {
        if (is_letter(*at) || is_digit(*at) || strchr("-._~", *at) || strchr(also_plain, *at))
            text_add_char(link, *at);
        else
            text_addf(link, "%%%02X", (unsigned char)*at);
    }
}
