/* Reads header values leniently. libetpan's parsers are not used for addresses, since they recurse
 * on comments and take `Smith, John <j@example.org>` for two mailboxes. */
#include "pbem/mail/read/headers.h"

#include <libetpan/libetpan.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "base/unicode.h"
#include "pbem/mail/read/phrases.h"
#include "pbem/system/address.h"
#include "pbem/system/charset.h"

enum { LONGEST_VALUE = 64 * 1024, LONGEST_TEXT = 4096, LONGEST_ID = 250, LONGEST_DATE = 64 };

bool field_is(const Header *field, const char *name)
{
    return field->name.size == strlen(name) &&
           strncasecmp(field->name.data, name, field->name.size) == 0;
}

char *field_value(Arena *arena, const Header *field)
{
    Text value = text_new(arena);
    for (size_t i = 0; i < field->value.size && i < LONGEST_VALUE; i++) {
        char byte = field->value.data[i];
        if (byte != '\0' && byte != '\r' && byte != '\n')
            text_add_char(&value, byte);
    }
    return string_trim(arena, value.data);
}

static const Header *find_field(Headers headers, const char *name)
{
    EACH (const Header, field, headers) {
        if (field_is(field, name))
            return field;
    }
    return NULL;
}

bool headers_have(Headers headers, const char *name)
{
    return find_field(headers, name) != NULL;
}

char *headers_get(Arena *arena, Headers headers, const char *name)
{
    const Header *field = find_field(headers, name);
    return field ? field_value(arena, field) : string_copy(arena, "");
}

Strings headers_all(Arena *arena, Headers headers, const char *name)
{
    Strings values = {0};
    for (int i = 0; i < headers.count; i++) {
        if (field_is(&headers.items[i], name))
            PUSH(arena, values, field_value(arena, &headers.items[i]));
    }
    return values;
}

void header_unescape(Text *out, Bytes bytes, char mark)
{
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        unsigned char escaped;
        if (bytes.data[i] == mark && i + 2 < bytes.size &&
            sodium_hex2bin(&escaped, 1, bytes.data + i + 1, 2, NULL, NULL, NULL) == 0) {
            byte = escaped;
            i += 2;
        }
        text_add_char(out, (char)byte);
    }
}

typedef struct {
    Bytes charset;
    bool is_base64;
    Bytes text;
    const char *end;
} EncodedWord;

/* Reads =?charset?B?text?= */
static bool take_encoded_word(const char *at, EncodedWord *word)
{
    if (!string_starts(at, "=?"))
        return false;
    const char *mark = at + 2 + strcspn(at + 2, "? ");
    if (mark[0] != '?' || !mark[1] || !strchr("bBqQ", mark[1]) || mark[2] != '?')
        return false;
    const char *end = strstr(mark + 3, "?=");
    if (!end)
        return false;
    word->charset = (Bytes){at + 2, strcspn(at + 2, "?*")};
    word->is_base64 = mark[1] == 'b' || mark[1] == 'B';
    word->text = (Bytes){mark + 3, (size_t)(end - mark - 3)};
    word->end = end + 2;
    return true;
}

static void add_encoded_word(Text *out, const EncodedWord *word)
{
    char *text = arena_copy(out->arena, word->text.data, word->text.size);
    if (!word->is_base64) {
        for (char *gap = strchr(text, '_'); gap; gap = strchr(gap, '_'))
            *gap = ' ';
        header_unescape(out, string_bytes(text), '=');
        return;
    }
    size_t index = 0;
    char *decoded;
    size_t size;
    if (mailmime_base64_body_parse(text, word->text.size, &index, &decoded, &size) ==
        MAILIMF_NO_ERROR) {
        text_add_bytes(out, decoded, size);
        mailmime_decoded_part_free(decoded);
    }
}

/* The words are joined before they are converted, since programs split characters between them. */
char *header_text(Arena *arena, const char *value)
{
    Text bytes = text_new(arena);
    const char *charset = "";
    const char *at = arena_copy(arena, value, strnlen(value, LONGEST_TEXT));
    while (*at) {
        EncodedWord word;
        if (!take_encoded_word(at, &word)) {
            text_add_char(&bytes, *at++);
            continue;
        }
        size_t start = bytes.size;
        add_encoded_word(&bytes, &word);
        if (!*charset || !unicode_valid((Bytes){bytes.data + start, bytes.size - start}))
            charset = arena_copy(arena, word.charset.data, word.charset.size);
        at = word.end;
        const char *next = at + strspn(at, " \t");
        if (take_encoded_word(next, &word))
            at = next;
    }
    const char *text = charset_decode(arena, text_bytes(&bytes), charset);
    return string_trim(arena, unicode_one_line(arena, text));
}

char *header_bare(Arena *arena, const char *value)
{
    Text bare = text_new(arena);
    int comments = 0;
    bool in_quotes = false;
    for (const char *at = value; *at; at++) {
        if (*at == '\\' && at[1] && (in_quotes || comments > 0)) {
            at++;
        } else if (*at == '"' && comments == 0) {
            in_quotes = !in_quotes;
            text_add_char(&bare, '"');
        } else if (*at == '(' && !in_quotes) {
            comments++;
        } else if (*at == ')' && comments > 0) {
            comments--;
        } else if (!in_quotes && comments == 0) {
            text_add_char(&bare, *at);
        }
    }
    return bare.data;
}

/* An address in angle brackets wins over one in the name before it. NULL if there is neither. */
static const char *find_address(Arena *arena, const char *text)
{
    static const char separators[] = " \t<>,;:";
    const char *bracket = strchr(text, '<');
    for (const char *at = bracket ? bracket : text; *at; at += strspn(at, separators)) {
        size_t size = strcspn(at, separators);
        if (memchr(at, '@', size))
            return arena_copy(arena, at, size);
        at += size;
    }
    return NULL;
}

const char *header_address(Arena *arena, const char *value)
{
    const char *address = find_address(arena, header_bare(arena, value));
    if (!address && string_ends(value, ">") && strchr(value, '<'))
        address = find_address(arena, strrchr(value, '<')); /* after an unclosed quote */
    return address ? address_received(arena, address) : "";
}

int64_t header_date(Arena *arena, const char *value)
{
    const char *bare = header_bare(arena, value);
    struct mailimf_date_time *date;
    size_t index = 0;
    if (strlen(bare) > LONGEST_DATE || strchr(bare, '(') ||
        mailimf_date_time_parse(bare, strlen(bare), &index, &date) != MAILIMF_NO_ERROR)
        return 0;
    struct tm parts = {.tm_year = date->dt_year - 1900,
                       .tm_mon = date->dt_month - 1,
                       .tm_mday = date->dt_day,
                       .tm_hour = date->dt_hour,
                       .tm_min = date->dt_min,
                       .tm_sec = date->dt_sec};
    int64_t offset_minutes = date->dt_zone / 100 * 60 + date->dt_zone % 100;
    mailimf_date_time_free(date);
    return timegm(&parts) - offset_minutes * 60;
}

static bool fits_in_id(char letter)
{
    return letter > ' ' && letter <= '~' && !strchr("<>()\\\",;", letter);
}

Strings header_ids(Arena *arena, const char *value)
{
    Strings ids = {0};
    if (!strchr(value, '<') && strchr(value, '@'))
        value = string_format(arena, "<%s>", value);
    for (const char *at = strchr(value, '<'); at; at = strchr(at + 1, '<')) {
        size_t size = 1;
        while (fits_in_id(at[size]))
            size++;
        if (at[size] != '>' || size == 1 || size >= LONGEST_ID)
            continue;
        const char *id = arena_copy(arena, at, size + 1);
        if (!strstr(id, "=?"))
            PUSH(arena, ids, id);
    }
    return ids;
}
