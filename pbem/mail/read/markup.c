/* A filter over tags. It builds no tree and leaves entities alone: those are gumbo's work. */
#include "pbem/mail/read/markup.h"

#include <string.h>
#include <strings.h>

#include "pbem/mail/read/phrases.h"

enum { LONGEST_NAME = 32, LONGEST_ATTRIBUTES = 600 };

static Phrases shaping_tags = {"blockquote", "br",    "div", "hr", "li", "ol", "p",
                               "pre",        "table", "td",  "th", "tr", "ul", NULL};

/* Kept as div. */
static Phrases other_blocks = {
    "address",  "article",    "aside",  "caption", "center", "dd",      "details", "dl", "dt",
    "fieldset", "figure",     "footer", "form",    "h1",     "h2",      "h3",      "h4", "h5",
    "h6",       "figcaption", "header", "main",    "nav",    "section", "summary", NULL};

/* Left out with their content. What is struck through has been taken back. */
static Phrases unseen_tags = {"style",    "script", "title", "xml",    "svg",
                              "template", "del",    "s",     "strike", NULL};

typedef struct {
    char name[LONGEST_NAME];
    bool is_closing;
    Bytes attributes;
    const char *end;
} Tag;

/* The `>` that ends a tag, or the end of the text. */
static const char *tag_end(const char *at)
{
    while (*at && *at != '>') {
        const char *closing = at[0] == '=' && (at[1] == '"' || at[1] == '\'')
                                  ? strpbrk(at + 2, at[1] == '"' ? "\"<" : "'<")
                                  : NULL;
        at = closing && *closing != '<' ? closing + 1 : at + 1;
    }
    return at;
}

/* False for a `<` that is only text, as in an address that a client forgot to escape. */
static bool take_tag(const char *at, Tag *tag)
{
    *tag = (Tag){.is_closing = at[1] == '/'};
    at += 1 + tag->is_closing;
    size_t size = strcspn(at, " \t\r\n/<>@");
    if ((!is_letter(*at) && *at != '!' && *at != '?') || at[size] == '@')
        return false;
    for (size_t i = 0; i < size && i < LONGEST_NAME - 1; i++)
        tag->name[i] = (char)(is_capital(at[i]) ? at[i] - 'A' + 'a' : at[i]);
    const char *end = tag_end(at + size);
    tag->attributes = (Bytes){at + size, (size_t)(end - at) - size};
    tag->end = end + (*end == '>');
    return true;
}

/* Just past the tag that closes `name`, or NULL. */
static const char *after_closing(const char *at, const char *name)
{
    size_t size = strlen(name);
    for (at = strstr(at, "</"); at; at = strstr(at + 2, "</")) {
        if (strncasecmp(at + 2, name, size) == 0 && at[2 + size] == '>')
            return at + 3 + size;
    }
    return NULL;
}

/* All that matters in the attributes is which words they hold, so they become one. */
static void add_tag(Text *out, const Tag *tag, const char *name)
{
    text_addf(out, "<%s%s", tag->is_closing ? "/" : "", name);
    if (!tag->is_closing && tag->attributes.size > 0) {
        text_add(out, " class=\"");
        for (size_t i = 0; i < tag->attributes.size && i < LONGEST_ATTRIBUTES; i++) {
            char letter = tag->attributes.data[i];
            if (letter > ' ' && letter <= '~' && !strchr("\"'&", letter))
                text_add_char(out, letter);
        }
        text_add_char(out, '"');
    }
    text_add_char(out, '>');
}

/* Deals with what starts at a `<`, and returns its end. */
static const char *filter_tag(Text *out, const char *at, int *budget)
{
    if (string_starts(at, "<!--")) {
        const char *end = strstr(at + 2, "-->");
        return end ? end + strlen("-->") : at + strlen(at);
    }
    Tag tag;
    if (!take_tag(at, &tag)) {
        text_add(out, "&lt;");
        return at + 1;
    }
    if (!tag.is_closing && phrases_equal(tag.name, unseen_tags)) {
        const char *end = after_closing(tag.end, tag.name);
        *budget -= end ? 0 : 1000; /* a search that fails has read all the rest */
        return end ? end : tag.end;
    }
    bool is_shaping = phrases_equal(tag.name, shaping_tags);
    if (is_shaping || phrases_equal(tag.name, other_blocks)) {
        add_tag(out, &tag, is_shaping ? tag.name : "div");
        --*budget;
    }
    return tag.end;
}

const char *markup_simplify(Arena *arena, const char *html, int *budget)
{
    Text out = text_new(arena);
    for (const char *at = html; *at && *budget >= 0;) {
        size_t size = strcspn(at, "<");
        text_add_bytes(&out, at, size);
        at = at[size] ? filter_tag(&out, at + size, budget) : at + size;
    }
    return out.data;
}
