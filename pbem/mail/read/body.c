/* The parts that are shown are read as one text, since a quote may run across them. Each attached
 * text file is read by itself. */
#include "pbem/mail/read/body.h"

#include <string.h>

#include "pbem/mail/read/files.h"
#include "pbem/mail/read/html.h"
#include "pbem/mail/read/lines.h"
#include "pbem/mail/read/phrases.h"
#include "pbem/mail/read/reply.h"

enum { LONGEST_STAND_IN = 300 };

typedef struct {
    Arena *arena;
    Text shown;

    bool prefers_html;
    bool has_choice; /* between plain text and HTML */
    bool is_cut;
    size_t bytes_left;
    int lines_left;
    int tags_left;
} Collector;

/* What a plain part says when only the HTML has the text. */
static Phrases stand_ins = {"html", "text/plain", "plain text", "no text body", NULL};

static const char too_much_text[] =
    "Your mail holds more text than can be read, so the end of it was left out. Please send "
    "anything that is missing in a short mail, without the quoted text.";

/* The whole lines that fit in what is left of the limits. */
static const char *within_limits(Collector *collector, const char *text, bool is_cut)
{
    const char *end = text;
    while (*end && collector->lines_left > 0) {
        size_t size = strcspn(end, "\n");
        if (!end[size] && is_cut)
            break;
        end += size + (end[size] != '\0');
        collector->lines_left--;
    }
    collector->is_cut = collector->is_cut || is_cut || *end;
    return arena_copy(collector->arena, text, (size_t)(end - text));
}

static const char *read_text(Collector *collector, const Part *part)
{
    Arena *arena = collector->arena;
    bool is_cut = part->body.size > collector->bytes_left;
    const char *text = part_text(arena, part, collector->bytes_left);
    collector->bytes_left -= is_cut ? collector->bytes_left : part->body.size;
    if (string_equal(part->type, "text/html")) {
        text = html_to_text(arena, text, &collector->tags_left);
        is_cut = is_cut || collector->tags_left < 0;
    }
    text = within_limits(collector, lines_plain_breaks(arena, text), is_cut);
    if (string_equal_any_case(part_parameter(part, "format"), "flowed"))
        text =
            lines_unflow(arena, text, string_equal_any_case(part_parameter(part, "delsp"), "yes"));
    return text;
}

/* A version with a picture in it is a multipart of its own. */
static const Part *choose_version(Collector *collector, const Part *alternative)
{
    const Part *plain = NULL;
    const Part *html = NULL;
    for (int i = 0; i < alternative->children.count; i++) {
        const Part *child = alternative->children.items[i];
        if (!html && part_find(child, "text/html"))
            html = child;
        else if (!plain && part_find(child, "text/plain"))
            plain = child;
    }
    collector->has_choice = collector->has_choice || (plain && html);
    return html && (collector->prefers_html || !plain) ? html : plain;
}

static void collect(Collector *collector, const Part *part)
{
    if (string_equal(part->type, "multipart/alternative")) {
        const Part *version = choose_version(collector, part);
        if (version)
            collect(collector, version);
    } else if (string_starts(part->type, "multipart/")) {
        for (int i = 0; i < part->children.count; i++)
            collect(collector, part->children.items[i]);
    } else if (files_is_shown(collector->arena, part)) {
        const char *text = read_text(collector, part);
        text_add(&collector->shown, text);
        text_add(&collector->shown, string_ends(text, "\n") ? "" : "\n");
    }
}

/* Every version is searched, since Apple Mail puts attachments inside the HTML one. */
static void add_files(Collector *collector, const Part *part, Text *text)
{
    Arena *arena = collector->arena;
    if (string_starts(part->type, "multipart/")) {
        for (int i = 0; i < part->children.count; i++)
            add_files(collector, part->children.items[i], text);
    } else if (!files_is_shown(arena, part) && files_is_text(arena, part)) {
        const char *typed = reply_read(arena, read_text(collector, part)).typed;
        text_addf(text, "%s%s", text->size > 0 && *typed ? "\n" : "", typed);
    }
}

static Collector collect_all(Arena *arena, const Part *root, bool prefers_html)
{
    Collector collector = {
        .arena = arena,
        .shown = text_new(arena),
        .prefers_html = prefers_html,
        .bytes_left = MAIL_TEXT_LIMIT,
        .lines_left = MAIL_TEXT_LINE_LIMIT,
        .tags_left = MAIL_TAG_LIMIT,
    };
    collect(&collector, root);
    return collector;
}

/* Yahoo and Samsung make their plain text by dropping the tags, line breaks and all. */
static bool runs_lines_together(const char *plain, const char *html)
{
    bool is_joined = false;
    while (*html) {
        size_t html_gap = strspn(html, " \n");
        size_t plain_gap = strspn(plain, " \n");
        if (!html[html_gap])
            break;
        is_joined = is_joined || (memchr(html, '\n', html_gap) && !memchr(plain, '\n', plain_gap));
        html += html_gap;
        plain += plain_gap;
        if (*html++ != *plain++)
            return false;
    }
    return is_joined;
}

static bool html_is_better(Arena *arena, const char *plain, const char *html)
{
    if (!*html)
        return false;
    bool is_stand_in = strlen(plain) < LONGEST_STAND_IN &&
                       phrases_find(string_lower(arena, plain), stand_ins) &&
                       !phrases_find(string_lower(arena, html), stand_ins);
    return !*plain || is_stand_in || runs_lines_together(plain, html);
}

const char *body_read(Arena *arena, const Part *root, Message *message)
{
    Collector chosen = collect_all(arena, root, false);
    Reply reply = reply_read(arena, chosen.shown.data);
    if (chosen.has_choice) {
        Collector html = collect_all(arena, root, true);
        Reply html_reply = reply_read(arena, html.shown.data);
        /* A plain part that is all quotation is believed, since its marks are the surer. */
        bool is_all_quoted = !*reply.typed && *reply.quoted && !*html_reply.quoted;
        if (!is_all_quoted && html_is_better(arena, reply.typed, html_reply.typed)) {
            chosen = html;
            reply = html_reply;
        }
    }

    Text text = text_new(arena);
    text_add(&text, reply.typed);
    add_files(&chosen, root, &text);
    message->text = text.data;
    message->quoted = reply.quoted;
    message->attachments = files_list(arena, root);
    message->trouble = chosen.is_cut ? too_much_text
                                     : files_trouble(arena, root, chosen.shown.data, text.size > 0);
    return chosen.shown.data;
}
