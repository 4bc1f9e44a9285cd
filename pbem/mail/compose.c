/* Lays a draft out as MIME, leaving out each layer that would hold only one part:
 *
 *     mixed [ alternative [ text, related [ html, pictures ] ], attachments ] */
#include "pbem/mail/compose.h"

#include <string.h>

#include "pbem/mail/encode.h"

enum { HEADERS_SIZE = 2000 };

/* A value that has a syntax of its own, and so can't be encoded: whatever doesn't fit is cut. */
static const char *token(Arena *arena, const char *value)
{
    Text kept = text_new(arena);
    for (const char *at = value; *at; at++) {
        if (*at > ' ' && *at <= '~')
            text_add_char(&kept, *at);
    }
    return kept.data;
}

static void add_references(Text *out, Strings references)
{
    if (references.count == 0)
        return;
    text_addf(out, "In-Reply-To: %s\r\n",
              token(out->arena, references.items[references.count - 1]));
    text_add(out, "References:");
    EACH (const char *, reference, references)
        text_addf(out, " %s\r\n", token(out->arena, *reference));
}

static void add_headers(Text *out, const Draft *draft)
{
    Arena *arena = out->arena;
    text_addf(out, "Date: %s\r\n", moment_mail(arena, draft->date));
    encode_mailbox_header(out, "From", draft->from_name, draft->from);
    encode_mailbox_header(out, "To", draft->to_name, draft->to);
    encode_text_header(out, "Subject", draft->subject);
    text_addf(out, "Message-ID: %s\r\n", token(arena, draft->message_id));
    add_references(out, draft->references);
    if (draft->list_id)
        text_addf(out, "List-Id: <%s>\r\n", token(arena, draft->list_id));
    if (draft->can_unsubscribe) {
        text_add(out, "List-Unsubscribe: <mailto:");
        encode_for_link(out, draft->from, "@");
        text_add(out, "?subject=" UNSUBSCRIBE_SUBJECT ">\r\n");
    }
    text_addf(out, "Auto-Submitted: %s\r\n", draft->is_answer ? "auto-replied" : "auto-generated");
    text_add(out, "X-Auto-Response-Suppress: OOF, AutoReply, RN, NRN\r\n");
    encode_text_header(out, OUR_HEADER, draft->kind);
    text_add(out, "MIME-Version: 1.0\r\n");
}

/* A boundary is "=_" and the subtype: neither base64 nor quoted-printable can hold "=_". */
static void open_multipart(Text *out, const char *subtype, const char *parameters)
{
    text_addf(out, "Content-Type: multipart/%s; boundary=\"=_%s\"%s\r\n\r\n--=_%s\r\n", subtype,
              subtype, parameters, subtype);
}

static void next_part(Text *out, const char *subtype)
{
    text_addf(out, "\r\n--=_%s\r\n", subtype);
}

static void close_multipart(Text *out, const char *subtype)
{
    text_addf(out, "\r\n--=_%s--\r\n", subtype);
}

static void add_text(Text *out, const char *subtype, const char *text)
{
    text_addf(out, "Content-Type: text/%s; charset=utf-8\r\n", subtype);
    text_add(out, "Content-Transfer-Encoding: quoted-printable\r\n\r\n");
    encode_quoted_printable(out, text);
}

static void add_file(Text *out, const Attachment *file, bool is_inline)
{
    Arena *arena = out->arena;
    const char *charset = string_starts(file->type, "text/") ? "; charset=utf-8" : "";
    const char *type =
        string_format(arena, "Content-Type: %s%s", token(arena, file->type), charset);
    encode_file_header(out, type, "name", file->name);
    encode_file_header(
        out, is_inline ? "Content-Disposition: inline" : "Content-Disposition: attachment",
        "filename", file->name);
    if (is_inline)
        text_addf(out, "Content-ID: <%s>\r\n", token(arena, file->name));
    text_add(out, "Content-Transfer-Encoding: base64\r\n\r\n");
    encode_base64(out, file->content);
}

static void add_html(Text *out, const Draft *draft)
{
    if (draft->pictures.count == 0) {
        add_text(out, "html", draft->html);
        return;
    }
    open_multipart(out, "related", "; type=\"text/html\"");
    add_text(out, "html", draft->html);
    EACH (const Attachment, picture, draft->pictures) {
        next_part(out, "related");
        add_file(out, picture, true);
    }
    close_multipart(out, "related");
}

static void add_body(Text *out, const Draft *draft)
{
    if (!draft->html) {
        add_text(out, "plain", draft->text);
        return;
    }
    open_multipart(out, "alternative", "");
    add_text(out, "plain", draft->text);
    next_part(out, "alternative");
    add_html(out, draft);
    close_multipart(out, "alternative");
}

/* Encoding adds a third at most, to all but rare text. */
static size_t likely_size(const Draft *draft)
{
    size_t size = HEADERS_SIZE + strlen(draft->text) + (draft->html ? strlen(draft->html) : 0);
    EACH (const Attachment, picture, draft->pictures)
        size += picture->content.size;
    EACH (const Attachment, attachment, draft->attachments)
        size += attachment->content.size;
    return size + size / 3;
}

Bytes compose(Arena *arena, const Draft *draft)
{
    Attachments files = draft->attachments;
    Text out = text_new(arena);
    text_make_room(&out, likely_size(draft));
    add_headers(&out, draft);
    if (files.count > 0)
        open_multipart(&out, "mixed", "");
    add_body(&out, draft);
    EACH (const Attachment, file, files) {
        next_part(&out, "mixed");
        add_file(&out, file, false);
    }
    if (files.count > 0)
        close_multipart(&out, "mixed");
    return text_bytes(&out);
}

/* Past a header of ours, with the lines that it is folded over. */
static const char *header_end(const char *header)
{
    do {
        header += strcspn(header, "\n");
        header += *header == '\n';
    } while (*header == ' ' || *header == '\t');
    return header;
}

Bytes compose_restamp(Arena *arena, Bytes mail, const Draft *draft)
{
    Text out = text_new(arena);
    const char *at = mail.data;
    for (const char *next; *at && *at != '\r'; at = next) {
        next = header_end(at);
        if (draft->to && string_starts(at, "To:"))
            encode_mailbox_header(&out, "To", draft->to_name, draft->to);
        else if (string_starts(at, "Subject:"))
            encode_text_header(&out, "Subject", draft->subject);
        else if (string_starts(at, "Message-ID:"))
            text_addf(&out, "Message-ID: %s\r\n", token(arena, draft->message_id));
        else
            text_add_bytes(&out, at, (size_t)(next - at));
    }
    text_add_bytes(&out, at, mail.size - (size_t)(at - mail.data));
    return text_bytes(&out);
}
