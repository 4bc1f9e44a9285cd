/* Words a mail from its template and puts it in the queue, within the caller's transaction. */
#pragma once

#include "pbem/match/match.h"
#include "pbem/store/outgoing.h"

typedef struct {
    const char *kind; /* its template, without ".txt" */
    Priority priority;
    const char *subject; /* the game's name, a token and a key are added to it */
    Json *data;          /* the template also sees what templates/where.txt lists */

    const Match *match;  /* or NULL */
    const SeatRow *seat; /* or NULL; the mail goes to its address, with its key */
    const char *to;      /* without a seat */
    const char *token;   /* or NULL */
    bool asks;           /* it is the seat's asking mail, without which no turn is played */
    Moment not_before;   /* or 0 */

    const Message *answers; /* or NULL */
    bool has_audit_trail;   /* the lines that `verify` reads go below the template's own */
    bool has_receipt;       /* the seat's is attached, if one is due */
    Pictures pictures;
    Attachments attachments;
} Mailing;

void mailing_queue(Host *host, Arena *arena, const Mailing *mailing);

/* Saves an unsent mail with another key and, unless `seat` is NULL, that seat's address. */
void mailing_restamp(Host *host, Arena *arena, OutgoingRow *mail, const SeatRow *seat,
                     const char *key);

/* The mail's plain text, as it would be sent. */
const char *mailing_preview(Host *host, Arena *arena, const Mailing *mailing);

/* Adds each order on the desk to `data` as "in_force", reviewed. */
void mailing_put_orders(Json *data, Desk *desk);
