/* Walks gumbo's tree, without recursion, since its depth is the sender's choice. */
#include "pbem/mail/read/html.h"

#include <gumbo.h>
#include <string.h>

#include "pbem/mail/read/markup.h"
#include "pbem/mail/read/phrases.h"

/* Marks of the elements, besides blockquote, that hold nothing but the old mail. */
static Phrases quote_marks = {"yahoo_quoted", "zmail_extra", "type=cite", "name=quote", NULL};

/* Answers between the parts of a quote stand inside these, so one is taken for the quote itself
 * only below typed text, in a mail with no blockquote. */
static Phrases wrapper_marks = {"gmail_quote", "protonmail_quote", NULL};

/* Outlook's heading, after which all is the old mail. */
static Phrases heading_marks = {"divrplyfwdmsg", NULL};

/* Editors indent with a blockquote that has no bar beside it. */
static Phrases indent_marks = {"border:none", "webkit-indent-blockquote", NULL};

static Phrases tight_marks = {"mso", "margin:0", "margin-top:0", "margin-bottom:0", NULL};
static Phrases preformatted_marks = {"white-space:pre", NULL};

typedef struct {
    Text text;
    int quotes;                  /* how many quotations are open */
    int preformatted;            /* how many elements are open that keep line breaks */
    const GumboElement *wrapper; /* the open one that is taken for a quote */
    bool has_blockquote;
    bool has_words;
    bool in_line;
    bool after_space;
    bool wants_gap; /* between paragraphs */
} Writer;

static void break_line(Writer *writer)
{
    text_add_char(&writer->text, '\n');
    writer->in_line = false;
}

static void end_line(Writer *writer)
{
    if (writer->in_line)
        break_line(writer);
}

static void write_letter(Writer *writer, char letter)
{
    if (letter == '\n' && writer->preformatted > 0) {
        break_line(writer);
    } else if (is_space(letter)) {
        if (writer->in_line && !writer->after_space)
            text_add_char(&writer->text, ' ');
        writer->after_space = true;
    } else {
        if (!writer->in_line && writer->wants_gap)
            break_line(writer);
        if (!writer->in_line && writer->quotes > 0)
            text_add(&writer->text, "> ");
        text_add_char(&writer->text, letter);
        writer->has_words = true;
        writer->in_line = true;
        writer->after_space = false;
        writer->wants_gap = false;
    }
}

/* `change` is 1 on entering the element and -1 on leaving it. */
static void cross_element(Writer *writer, const GumboElement *element, int change)
{
    GumboTag tag = element->tag;
    const GumboAttribute *class = gumbo_get_attribute(&element->attributes, "class");
    const char *marks = class ? string_lower(writer->text.arena, class->value) : "";
    if (tag == GUMBO_TAG_BR) {
        if (change > 0)
            break_line(writer);
        return;
    }
    if (tag == GUMBO_TAG_TD || tag == GUMBO_TAG_TH)
        write_letter(writer, ' ');
    else
        end_line(writer);
    if (tag == GUMBO_TAG_HR || (tag == GUMBO_TAG_P && !phrases_find(marks, tight_marks)))
        writer->wants_gap = true;
    if (tag == GUMBO_TAG_PRE || phrases_find(marks, preformatted_marks))
        writer->preformatted += change;
    if (change > 0 && phrases_find(marks, heading_marks))
        writer->quotes++;
    if (change > 0 && writer->has_words && !writer->has_blockquote && writer->quotes == 0 &&
        phrases_find(marks, wrapper_marks))
        writer->wrapper = element;
    if (element == writer->wrapper || phrases_find(marks, quote_marks) ||
        (tag == GUMBO_TAG_BLOCKQUOTE &&
         (!phrases_find(marks, indent_marks) || strstr(marks, "border-left"))))
        writer->quotes += change;
}

/* Leaves the node, and each element that it ends. Returns the next node, or NULL. */
static const GumboNode *leave(Writer *writer, const GumboNode *node, const GumboNode *root)
{
    for (; node != root; node = node->parent) {
        if (node->type == GUMBO_NODE_ELEMENT)
            cross_element(writer, &node->v.element, -1);
        const GumboVector *siblings = &node->parent->v.element.children;
        if (node->index_within_parent + 1 < siblings->length)
            return siblings->data[node->index_within_parent + 1];
    }
    return NULL;
}

static void write_tree(Writer *writer, const GumboNode *root)
{
    for (const GumboNode *node = root; node;) {
        if (node->type == GUMBO_NODE_ELEMENT) {
            cross_element(writer, &node->v.element, 1);
            if (node->v.element.children.length > 0) {
                node = node->v.element.children.data[0];
                continue;
            }
        } else if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE) {
            for (const char *at = node->v.text.text; *at; at++)
                write_letter(writer, *at);
        }
        node = leave(writer, node, root);
    }
}

static void *allocate(void *arena, size_t size)
{
    return arena_alloc(arena, size);
}

static void leave_to_arena(void *arena, void *memory)
{
    (void)arena;
    (void)memory;
}

const char *html_to_text(Arena *arena, const char *html, int *tag_budget)
{
    Arena *scratch = arena_new();
    const char *simple = markup_simplify(scratch, html, tag_budget);
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = leave_to_arena;
    options.userdata = scratch;
    options.max_errors = 0; /* each would hold a copy of the open elements */
    const GumboOutput *output = gumbo_parse_with_options(&options, simple, strlen(simple));

    /* Text with no tags at all is plain text under the wrong type. */
    Writer writer = {.text = text_new(scratch), .preformatted = !strchr(html, '<')};
    writer.has_blockquote = strstr(simple, "<blockquote") != NULL;
    write_tree(&writer, output->root);
    const char *text = string_copy(arena, writer.text.data);
    arena_free(scratch);
    return text;
}
