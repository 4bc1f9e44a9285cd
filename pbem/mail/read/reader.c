/* Reads a mail step by step: outline, headers, body, kind. */
#include "pbem/mail/read/reader.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/mail/compose.h"
#include "pbem/mail/read/body.h"
#include "pbem/mail/read/bounce.h"
#include "pbem/mail/read/classify.h"
#include "pbem/mail/read/outline.h"
#include "pbem/mail/read/phrases.h"

enum { MOST_REFERENCES = 100, MOST_RESULTS = 100, MEGABYTE = 1024 * 1024 };

static const struct {
    const char *what;
    int amount;
} limits[] = {
    [LIMIT_SIZE] = {"is larger than %d MB", MAIL_SIZE_LIMIT / MEGABYTE},
    [LIMIT_HEADERS] = {"has more than %d KB of headers", MAIL_HEADER_LIMIT / 1024},
    [LIMIT_DEPTH] = {"has parts nested more than %d levels deep", MAIL_DEPTH_LIMIT},
    [LIMIT_PARTS] = {"has more than %d parts", MAIL_PART_LIMIT},
    [LIMIT_LINES] = {"has more than %d lines", MAIL_LINE_LIMIT},
};

static const char *refusal(Arena *arena, Limit limit)
{
    return string_format(arena,
                         "Your mail %s, which is the limit, so none of it was read. Please send "
                         "your orders again in a short reply with no attachments.",
                         string_format(arena, limits[limit].what, limits[limit].amount));
}

static void add_reference(Arena *arena, Strings *references, const char *id)
{
    if (references->count < MOST_REFERENCES && !strings_hold(*references, id))
        PUSH(arena, *references, id);
}

static Strings read_references(Arena *arena, Headers headers)
{
    Strings references = {0};
    Strings parents = header_ids(arena, headers_get(arena, headers, "In-Reply-To"));
    for (int i = 0; i < parents.count; i++)
        add_reference(arena, &references, parents.items[i]);
    Strings thread = header_ids(arena, headers_get(arena, headers, "References"));
    for (int i = thread.count - 1; i >= 0; i--)
        add_reference(arena, &references, thread.items[i]);
    return references;
}

static void read_headers(Arena *arena, Headers headers, Message *message)
{
    message->ours = headers_have(headers, OUR_HEADER);
    message->is_bulk = headers_have(headers, "List-Unsubscribe") ||
                       headers_have(headers, "List-Id") ||
                       string_equal_any_case(headers_get(arena, headers, "Precedence"), "bulk");
    message->from = header_address(arena, headers_get(arena, headers, "From"));
    message->date = header_date(arena, headers_get(arena, headers, "Date"));
    message->subject = header_text(arena, headers_get(arena, headers, "Subject"));
    Strings ids = header_ids(arena, headers_get(arena, headers, "Message-ID"));
    message->message_id = ids.count > 0 ? ids.items[0] : "";
    message->references = read_references(arena, headers);
    EACH (const Header, field, headers) {
        if (field_is(field, "Authentication-Results") &&
            message->authentication_results.count < MOST_RESULTS)
            PUSH(arena, message->authentication_results,
                 unicode_one_line(arena, field_value(arena, field)));
    }
}

/* The subject without the tags that filters put before it. */
static const char *untagged(Arena *arena, const char *subject)
{
    static Phrases tags = {"[external]",   "[ext]", "[spam]", "***spam***",
                           "*** spam ***", " ",     NULL};
    const char *rest = string_lower(arena, subject);
    while (phrases_start(rest, tags))
        rest = phrases_start(rest, tags);
    return rest;
}

/* A Message-ID alone won't do: some programs leave it out, and some use one twice. */
static Hash fingerprint(Arena *arena, Headers headers, const Message *message)
{
    Text facts = text_new(arena);
    text_addf(&facts, "%s\n%s\n%s\n%s\n%s\n%s", message->from, message->message_id,
              headers_get(arena, headers, "Date"), untagged(arena, message->subject),
              message->references.count > 0 ? message->references.items[0] : "", message->text);
    return hash_bytes(text_bytes(&facts));
}

Message message_read(Arena *arena, Bytes raw, size_t full_size)
{
    bool is_too_large = full_size > MAIL_SIZE_LIMIT || raw.size > MAIL_SIZE_LIMIT;
    if (is_too_large && raw.size > MAIL_HEADER_LIMIT)
        raw.size = MAIL_HEADER_LIMIT;
    Outline outline = outline_read(arena, raw);
    Limit passed = is_too_large ? LIMIT_SIZE : outline.passed;

    Message message = {
        .text = "",
        .quoted = "",
        .bounced_address = "",
        .bounced_message_id = "",
        .bounce_reason = "",
    };
    read_headers(arena, outline.root->headers, &message);
    const char *shown = "";
    if (passed == LIMIT_NONE)
        shown = body_read(arena, outline.root, &message);
    else
        message.trouble = refusal(arena, passed);
    message.kind = message.ours ? MAIL_AUTO : classify(arena, outline.root, &message, shown);
    if (message.kind == MAIL_BOUNCE)
        bounce_read(arena, outline.root, shown, &message);
    message.fingerprint = fingerprint(arena, outline.root->headers, &message);
    return message;
}
