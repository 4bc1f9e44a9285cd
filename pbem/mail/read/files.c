/* A file is known by its name as well as its type, since many come as application/octet-stream. */
#include "pbem/mail/read/files.h"

#include <string.h>

#include "base/unicode.h"
#include "pbem/mail/read/phrases.h"
#include "pbem/system/charset.h"

enum { SAMPLE_BYTES = 1024, LONGEST_NAME = 60 };

#define TYPE_THEM "Please type your orders into the mail itself, or attach them as a .txt file."

static Phrases text_endings = {".txt", ".text", ".orders", ".ord", ".md", NULL};
static Phrases data_endings = {".json", ".asc", ".sig", ".vcf", ".ics", ".log", ".eml", NULL};
static Phrases document_endings = {".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf",
                                   ".xls", ".xlsx", ".ods", ".wps", ".zip",   NULL};
static Phrases document_types = {"msword", "officedocument", "opendocument", "/rtf", "/pdf",
                                 "iwork",  "ms-excel",       "/zip",         NULL};

typedef LIST(const Part *) Parts;

static const char *lower_name(Arena *arena, const Part *part)
{
    return string_lower(arena, part_file_name(arena, part));
}

bool files_is_shown(Arena *arena, const Part *part)
{
    static Phrases types = {"text/plain", "text/html", "text/enriched", "text/markdown", NULL};
    if (!phrases_equal(part->type, types))
        return false;
    const char *name = lower_name(arena, part);
    /* Exchange turns the text below a picture into an attachment named ATT00001.htm. */
    if (string_starts(name, "att0"))
        return true;
    return !string_equal(part->disposition, "attachment") &&
           (!*name || string_equal(part->type, "text/html"));
}

bool files_is_text(Arena *arena, const Part *part)
{
    const char *name = lower_name(arena, part);
    if (phrases_end(name, data_endings) || phrases_end(name, document_endings))
        return false;
    bool may_be_text =
        string_equal(part->type, "text/plain") || phrases_end(name, text_endings) ||
        (string_equal(part->type, "application/octet-stream") && *name && !strchr(name, '.'));
    if (!may_be_text)
        return false;
    Part sample = *part;
    sample.body.size = part->body.size < SAMPLE_BYTES ? part->body.size : SAMPLE_BYTES;
    return charset_is_text(part_content(arena, &sample));
}

static void add_leaves(Arena *arena, const Part *part, Parts *leaves)
{
    if (part->children.count == 0)
        PUSH(arena, *leaves, part);
    for (int i = 0; i < part->children.count; i++)
        add_leaves(arena, part->children.items[i], leaves);
}

Attachments files_list(Arena *arena, const Part *root)
{
    Parts leaves = {0};
    add_leaves(arena, root, &leaves);
    Attachments attachments = {0};
    for (int i = 0; i < leaves.count; i++) {
        const Part *part = leaves.items[i];
        if (files_is_shown(arena, part))
            continue;
        Bytes content = part_content(arena, part);
        if (content.data == part->body.data) /* it must end in a NUL, and outlast the raw mail */
            content.data = arena_copy(arena, content.data, content.size);
        Attachment attachment = {
            .name = part_file_name(arena, part),
            .type = part->type,
            .content = content,
        };
        PUSH(arena, attachments, attachment);
    }
    return attachments;
}

static bool is_encrypted(const Part *root, const char *shown)
{
    return part_find(root, "multipart/encrypted") || part_find(root, "application/pgp-encrypted") ||
           part_find(root, "application/pkcs7-mime") ||
           part_find(root, "application/x-pkcs7-mime") ||
           part_find(root, "application/x-microsoft-rpmsg-message") ||
           string_starts(shown + strspn(shown, " \r\n"), "-----BEGIN PGP MESSAGE-----");
}

static const char *leaf_trouble(Arena *arena, const Part *part, bool has_text)
{
    const char *name = lower_name(arena, part);
    if (phrases_end(name, document_endings) || phrases_find(part->type, document_types)) {
        const char *shown = unicode_shorten(arena, part_file_name(arena, part), LONGEST_NAME);
        return string_format(arena,
                             "The attached file%s%s was not read, since it is a word-processor "
                             "document or the like, and not plain text. " TYPE_THEM,
                             *shown ? " " : "", shown);
    }
    if (!has_text && (string_ends(part->type, "ms-tnef") || string_equal(name, "winmail.dat")))
        return "Your mail came as winmail.dat, which only Outlook can read. Please choose Plain "
               "Text or HTML in place of Rich Text, and send it again.";
    return NULL;
}

const char *files_trouble(Arena *arena, const Part *root, const char *shown, bool has_text)
{
    if (is_encrypted(root, shown))
        return "Your mail is encrypted, so it could not be read. Please send it again without "
               "encryption. Signing it is fine.";
    Parts leaves = {0};
    add_leaves(arena, root, &leaves);
    const char *unread = NULL;
    for (int i = 0; i < leaves.count; i++) {
        const char *trouble = leaf_trouble(arena, leaves.items[i], has_text);
        if (trouble)
            return trouble;
        if (!unread && !files_is_shown(arena, leaves.items[i]))
            unread = string_starts(leaves.items[i]->type, "image/") ? "picture" : "file";
    }
    if (!has_text && part_find(root, "message/rfc822"))
        return "Your mail holds only another mail, which is not read for orders. " TYPE_THEM;
    if (unread && shown[strspn(shown, " \n")] == '\0' && !has_text)
        return string_format(
            arena, "Your mail holds only a %s with no text that can be read. " TYPE_THEM, unread);
    return NULL;
}
