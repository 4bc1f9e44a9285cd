/* Writes a mail as MIME: seven-bit, with CRLF line ends, and the same bytes for the same draft.
 * No value can break out of its header. */
#pragma once

#include "pbem/mail/message.h"
#include "pbem/system/clock.h"

/* Every mail of ours has this header, so that we know it if it comes back. */
#define OUR_HEADER "X-Pbem"

/* The Subject of the mail that a mail program's Unsubscribe button sends. */
#define UNSUBSCRIBE_SUBJECT "UNSUBSCRIBE"

typedef struct {
    const char *from;
    const char *from_name; /* or NULL */
    const char *to;
    const char *to_name; /* or NULL */
    const char *subject;
    const char *message_id; /* with its angle brackets */
    Strings references;     /* oldest first; the last is also In-Reply-To */
    const char *list_id;    /* such as "caves.pbem.example.org" */
    const char *kind;       /* the value of OUR_HEADER, such as "report" */
    bool is_answer;         /* auto-replied, not auto-generated */
    bool can_unsubscribe;   /* by a mail to `from` */
    Moment date;
    const char *text;
    const char *html;     /* or NULL */
    Attachments pictures; /* only with HTML, which names each as cid:<name> */
    Attachments attachments;
} Draft;

Bytes compose(Arena *arena, const Draft *draft);

/* A composed mail with the draft's Subject, Message-ID and, unless it is NULL, recipient. */
Bytes compose_restamp(Arena *arena, Bytes mail, const Draft *draft);
