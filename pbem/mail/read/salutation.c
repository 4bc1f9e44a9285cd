#include "pbem/mail/read/salutation.h"

#include <string.h>

#include "pbem/mail/read/phrases.h"

enum { LONGEST_NAMES = 60 };

static const char gaps[] = " ,.:-*";

static Phrases courtesies = {"please", "pls", "kindly", "also", "and", "oh",
                             "ok",     "ps",  "p.s",    "btw",  NULL};
static Phrases telling = {"tell", NULL};
static Phrases the_writer = {"me", "us", NULL};

/* Prose begins with these too, so they count only with a colon after the names. */
static Phrases headings = {"message to",       "message for", "letter to",         "letter for",
                           "note to",          "write to",    "a message to",      "a letter to",
                           "a note to",        "say to",      "send a message to", "a message for",
                           "send a letter to", NULL};

const char *salutation_names(const char *line)
{
    const char *first = line + strspn(line, gaps);
    const char *start = first;
    for (const char *next; (next = phrases_open(start, courtesies, gaps));)
        start = next;
    const char *names = phrases_open(start, headings, gaps);
    if (names && !memchr(names, ':', strnlen(names, LONGEST_NAMES)))
        return NULL;
    if (!names && start > first)
        names = phrases_open(start, telling, gaps);
    return names && *names && !phrases_open(names, the_writer, gaps) ? names : NULL;
}
