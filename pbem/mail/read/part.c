/* Content fields and transfer encodings, by libetpan, with the input mended where it is strict. */
#include "pbem/mail/read/part.h"

#include <libetpan/libetpan.h>
#include <stdint.h>
#include <string.h>

#include "pbem/mail/read/phrases.h"
#include "pbem/system/charset.h"

/* libetpan recurses into comments, so the length of a field also bounds its stack. */
enum { LONGEST_FIELD = 2048 };

/* Parses one parameter at a time, so that a bad one doesn't hide those after it. */
static void add_parameters(Arena *arena, Part *part, const char *field)
{
    size_t size = strnlen(field, LONGEST_FIELD);
    size_t index = strcspn(field, "; \t");
    while (index < size) {
        index += strspn(field + index, "; \t");
        struct mailmime_parameter *parsed;
        if (index < size &&
            mailmime_parameter_parse(field, size, &index, &parsed) == MAILIMF_NO_ERROR) {
            const char *value = parsed->pa_value;
            size_t rest = strcspn(field + index, ";(\"");
            /* A value that needed quotes runs on to the semicolon. */
            if (field[index - 1] != '"' && !memchr(field + index, '=', rest))
                value = string_format(arena, "%s%.*s", value, (int)rest, field + index);
            Parameter parameter = {string_lower(arena, parsed->pa_name), string_trim(arena, value)};
            PUSH(arena, part->parameters, parameter);
            mailmime_parameter_free(parsed);
        } else {
            index += strcspn(field + index, ";");
        }
    }
}

static const char *first_token(Arena *arena, const char *field)
{
    field += strspn(field, "\"'");
    return string_lower(arena, arena_copy(arena, field, strcspn(field, "; \t(\"',")));
}

void part_describe(Arena *arena, Part *part)
{
    const char *type = headers_get(arena, part->headers, "Content-Type");
    const char *disposition = headers_get(arena, part->headers, "Content-Disposition");
    part->type = header_text(arena, first_token(arena, type));
    if (!strchr(part->type, '/'))
        part->type = "text/plain";
    part->disposition = first_token(arena, disposition);
    add_parameters(arena, part, disposition);
    add_parameters(arena, part, type);
}

const char *part_parameter(const Part *part, const char *name)
{
    EACH (const Parameter, parameter, part->parameters) {
        if (string_equal(parameter->name, name))
            return parameter->value;
    }
    return "";
}

/* Joins `name`, or the pieces of RFC 2231: name*=utf-8''a%20b, or name*0*=...; name*1=... */
static const char *joined_parameter(Arena *arena, const Part *part, const char *name)
{
    Text bytes = text_new(arena);
    const char *charset = "";
    const char *starred = string_format(arena, "%s*", name);
    EACH (const Parameter, parameter, part->parameters) {
        if (!string_starts(parameter->name, starred))
            continue;
        const char *value = parameter->value;
        if (bytes.size == 0 && strchr(value, '\'')) {
            charset = arena_copy(arena, value, strcspn(value, "'"));
            value = strrchr(value, '\'') + 1;
        }
        if (string_ends(parameter->name, "*"))
            header_unescape(&bytes, string_bytes(value), '%');
        else
            text_add(&bytes, value);
    }
    return bytes.size ? charset_decode(arena, text_bytes(&bytes), charset)
                      : part_parameter(part, name);
}

const char *part_file_name(Arena *arena, const Part *part)
{
    const char *name = joined_parameter(arena, part, "filename");
    return header_text(arena, *name ? name : joined_parameter(arena, part, "name"));
}

static int encoding_of(Arena *arena, const Part *part)
{
    const char *field = headers_get(arena, part->headers, "Content-Transfer-Encoding");
    const char *name = first_token(arena, field);
    if (string_starts(name, "base"))
        return MAILMIME_MECHANISM_BASE64;
    if (string_starts(name, "quoted"))
        return MAILMIME_MECHANISM_QUOTED_PRINTABLE;
    return MAILMIME_MECHANISM_BINARY;
}

bool part_is_encoded(Arena *arena, const Part *part)
{
    return encoding_of(arena, part) != MAILMIME_MECHANISM_BINARY;
}

static void release_decoded(void *decoded)
{
    mailmime_decoded_part_free(decoded);
}

static Bytes decode_base64(Arena *arena, Bytes body)
{
    /* Past its ceiling libetpan would put a player's mail in a file under /tmp. */
    mmap_string_set_ceil(SIZE_MAX);
    size_t index = 0;
    char *decoded;
    size_t size;
    if (mailmime_base64_body_parse(body.data, body.size, &index, &decoded, &size) !=
        MAILIMF_NO_ERROR)
        return body;
    arena_defer(arena, release_decoded, decoded);
    return (Bytes){decoded, size};
}

/* libetpan's decoder turns a stray `=` and the two letters after it into a NUL. */
static Bytes decode_quoted_printable(Arena *arena, Bytes body)
{
    Text decoded = text_new(arena);
    const char *end = body.data + body.size;
    for (const char *at = body.data; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at));
        const char *next = newline ? newline + 1 : end;
        const char *last = next;
        while (last > at && is_space(last[-1]))
            last--;
        bool is_soft_break = last > at && last[-1] == '=';
        header_unescape(&decoded, (Bytes){at, (size_t)((is_soft_break ? last - 1 : next) - at)},
                        '=');
        at = next;
    }
    return text_bytes(&decoded);
}

/* True for words that are labelled base64 and are not: base64 has no spaces inside its lines. */
static bool starts_with_words(Bytes body)
{
    for (size_t i = 1; i + 1 < body.size && body.data[i] != '\n' && i < 40; i++) {
        if (body.data[i] == ' ' && !is_space(body.data[i - 1]) && !is_space(body.data[i + 1]))
            return true;
    }
    return false;
}

Bytes part_content(Arena *arena, const Part *part)
{
    int encoding = encoding_of(arena, part);
    if (encoding == MAILMIME_MECHANISM_QUOTED_PRINTABLE)
        return decode_quoted_printable(arena, part->body);
    if (encoding == MAILMIME_MECHANISM_BASE64 && !starts_with_words(part->body))
        return decode_base64(arena, part->body);
    return part->body;
}

/* The charset in <meta charset="..."> or its older form, or "". */
static const char *declared_in_html(Arena *arena, Bytes html)
{
    size_t size = html.size < LONGEST_FIELD ? html.size : LONGEST_FIELD;
    const char *found = strstr(string_lower(arena, arena_copy(arena, html.data, size)), "charset=");
    return found ? first_token(arena, found + strlen("charset=")) : "";
}

char *part_text(Arena *arena, const Part *part, size_t most_bytes)
{
    Part start = *part;
    if (start.body.size > most_bytes)
        start.body.size = most_bytes;
    Bytes content = part_content(arena, &start);
    const char *charset = part_parameter(part, "charset");
    if (!*charset && string_equal(part->type, "text/html"))
        charset = declared_in_html(arena, content);
    return charset_decode(arena, content, first_token(arena, charset));
}

const Part *part_find(const Part *part, const char *type)
{
    if (string_equal(part->type, type))
        return part;
    if (!string_starts(part->type, "multipart/"))
        return NULL;
    for (int i = 0; i < part->children.count; i++) {
        const Part *found = part_find(part->children.items[i], type);
        if (found)
            return found;
    }
    return NULL;
}
