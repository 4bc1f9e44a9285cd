/* Charsets, by iconv. */
#include "pbem/system/charset.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

#include "base/ascii.h"
#include "base/unicode.h"
#include "engine/core/speech/phrases.h"

enum { SAMPLE_BYTES = 512, ESCAPE = 0x1B };

/* Mail programs name one charset and write its superset, or use a name that iconv lacks. */
static const struct {
    const char *label;
    const char *charset;
} aliases[] = {
    {"ks_c_5601-1987", "cp949"},
    {"ks_c_5601", "cp949"},
    {"euc-kr", "cp949"},
    {"windows-949", "cp949"},
    {"gb2312", "gb18030"},
    {"gbk", "gb18030"},
    {"x-gbk", "gb18030"},
    {"shift_jis", "cp932"},
    {"shift-jis", "cp932"},
    {"x-sjis", "cp932"},
    {"euc-jp", "euc-jp-ms"},
    {"x-euc-jp", "euc-jp-ms"},
    {"iso-2022-jp", "iso-2022-jp-3"},
    {"big5", "big5-hkscs"},
    {"iso-8859-8-i", "iso-8859-8"},
    {"iso-8859-9", "cp1254"},
    {"tis-620", "cp874"},
    {"unicode-1-1-utf-7", "utf-7"},
    {"x-mac-roman", "macintosh"},
    {"x-mac-cyrillic", "mac-cyrillic"},
};

/* Labels that programs put on anything. */
static const char careless_labels[] =
    "us-ascii, ascii, utf-8, utf8, latin1, iso-8859-1, iso8859-1, "
    "iso_8859-1, cp1252, windows-1252, ansi_x3.4-1968";

/* Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points. */
static const utf8proc_int32_t windows_extras[32] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

static bool starts_with(Bytes bytes, const char *mark, size_t size)
{
    return bytes.size >= size && memcmp(bytes.data, mark, size) == 0;
}

/* UTF-16 or UTF-32, known by a byte-order mark or by NULs in every other byte; or NULL. */
static const char *wide_charset(Bytes bytes)
{
    if (starts_with(bytes, "\xFF\xFE\0\0", 4))
        return "utf-32le";
    if (starts_with(bytes, "\0\0\xFE\xFF", 4))
        return "utf-32be";
    if (starts_with(bytes, "\xFF\xFE", 2))
        return "utf-16le";
    if (starts_with(bytes, "\xFE\xFF", 2))
        return "utf-16be";
    size_t size = bytes.size < SAMPLE_BYTES ? bytes.size : SAMPLE_BYTES;
    size_t zeros[2] = {0};
    for (size_t i = 0; i < size; i++)
        zeros[i % 2] += bytes.data[i] == '\0';
    if (zeros[1] > size / 4 && zeros[0] <= size / 16)
        return "utf-16le";
    if (zeros[0] > size / 4 && zeros[1] <= size / 16)
        return "utf-16be";
    return NULL;
}

static bool has_japanese_escape(Bytes bytes)
{
    for (size_t i = 0; i + 2 < bytes.size; i++) {
        if (bytes.data[i] == ESCAPE && bytes.data[i + 1] == '$' && bytes.data[i + 2] == 'B')
            return true;
    }
    return false;
}

static bool is_wide(const char *label)
{
    static const char *const starts[] = {"utf-16", "utf16", "utf-32", "utf32", "ucs", "unicode"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        if (string_starts(label, starts[i]))
            return true;
    }
    return false;
}

/* The charset to convert from, or NULL for UTF-8 and Windows-1252. */
static const char *choose_charset(Bytes bytes, const char *label)
{
    const char *wide = wide_charset(bytes);
    if (wide)
        return wide;
    if (has_japanese_escape(bytes))
        return "iso-2022-jp-3";
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        if (string_equal(label, aliases[i].label))
            label = aliases[i].charset;
    }
    /* Text in another charset is hardly ever valid UTF-8 too, unless it is written in ASCII. */
    bool is_seven_bit = string_equal(label, "utf-7") || string_starts(label, "iso-2022");
    if (!is_seven_bit && unicode_valid(bytes))
        return NULL;
    if (is_wide(label) && !memchr(bytes.data, '\0', bytes.size))
        return NULL;
    /* iconv reads what follows a slash as options. */
    return !*label || phrases_hold(careless_labels, label) || strchr(label, '/') ? NULL : label;
}

/* NULL if iconv doesn't know the charset. */
static char *convert(Arena *arena, Bytes bytes, const char *charset)
{
    iconv_t converter = iconv_open("utf-8", charset);
    if ((intptr_t)converter == -1)
        return NULL;
    Text text = text_new(arena);
    char *in = (char *)bytes.data;
    size_t left = bytes.size;
    for (bool is_done = false; !is_done;) {
        char buffer[1024];
        char *out = buffer;
        size_t room = sizeof buffer;
        is_done = left == 0; /* one more call gives up any letter held back for an accent */
        bool is_stuck = iconv(converter, is_done ? NULL : &in, &left, &out, &room) == (size_t)-1 &&
                        (errno != E2BIG || out == buffer);
        text_add_bytes(&text, buffer, sizeof buffer - room);
        if (is_stuck && left > 0) {
            text_add(&text, "\uFFFD");
            in++;
            left--;
        }
    }
    iconv_close(converter);
    return unicode_repair(arena, text_bytes(&text));
}

/* Each byte that is not part of a UTF-8 character is Windows-1252: footers often mix the two. */
static char *convert_western(Arena *arena, Bytes bytes)
{
    Text text = text_new(arena);
    const utf8proc_uint8_t *at = (const utf8proc_uint8_t *)bytes.data;
    const utf8proc_uint8_t *end = at + bytes.size;
    while (at < end) {
        utf8proc_int32_t point;
        utf8proc_ssize_t size = utf8proc_iterate(at, end - at, &point);
        if (size < 1) {
            point = *at < 0xA0 ? windows_extras[*at - 0x80] : *at;
            size = 1;
        }
        if (point != 0)
            unicode_add(&text, point);
        at += size;
    }
    return text.data;
}

char *charset_decode(Arena *arena, Bytes bytes, const char *label)
{
    const char *charset = choose_charset(bytes, string_lower(arena, string_trim(arena, label)));
    char *text = charset ? convert(arena, bytes, charset) : NULL;
    if (!text)
        text = unicode_valid(bytes) ? unicode_repair(arena, bytes) : convert_western(arena, bytes);
    return string_starts(text, "\uFEFF") ? text + strlen("\uFEFF") : text;
}

bool charset_is_text(Bytes bytes)
{
    if (wide_charset(bytes))
        return true;
    for (size_t i = 0; i < bytes.size && i < SAMPLE_BYTES; i++) {
        char byte = bytes.data[i];
        if ((unsigned char)byte < ' ' && !is_space(byte) && byte != ESCAPE)
            return false;
    }
    return true;
}
