/* One mail being dealt with for one of its sender's roles, and the one answer that it gets. */
#pragma once

#include "pbem/host/intake/script.h"
#include "pbem/host/reports.h"
#include "pbem/store/incoming.h"

struct Visit {
    Host *host;
    Arena *arena;
    MailRow *mail;
    const Message *message;
    HeldRow *offered; /* the hold whose token the mail carries, or NULL */

    Match *match; /* with `seat`; both are NULL for someone who writes as no player */
    SeatRow *seat;
    const char *address; /* where the answer goes: for a player, always their own */
    int askers;
    Trust trust;
    bool keyed;        /* the mail has a key of the seat's, old or new */
    const char *doubt; /* why the trust is less than a key's: a flag for the template */

    /* What has come of it so far. */
    Desk desk;
    RowId written; /* the mail whose lines are being served: this one, or a held one */
    bool mistaken; /* a line that was surely meant as an order has failed */
    Script requests;
    Strings sections; /* markup: answers to look-ups */
    Attachments attachments;
    LIST(Telling) reports; /* each goes as a mail of its own */
    const char *trouble;
    bool resigned;
    bool failed; /* a game is damaged; `error` says how */
    Error error;
};

/* Serves what the trust allows, holds the rest, answers, and notes the outcome on the mail. It
 * fails, for the caller to undo, only if a game is damaged. */
bool visit_run(Visit *visit, const char *text, Error *error);

/* Serves a text with that trust, adding its requests to the visit's. */
void visit_serve(Visit *visit, const char *text, Trust trust);

/* Sends the answer if one is due and the limits allow, and holds what must be confirmed. */
void visit_answer(Visit *visit);

/* True if the visit is for a seat that can give orders now. */
bool visit_takes_orders(const Visit *visit);

/* For a line that failed: true unless it may be prose that only begins like an order. */
bool request_surely_meant(const Request *request);

/* Renders a template into the answer. */
void visit_add_section(Visit *visit, const char *name, const Json *data);

/* Takes the next word as a game's name into `request->match`. If it names none, and `or_own`, that
 * is the game that the mail came by. */
bool request_read_game(Visit *visit, Request *request, bool or_own);

/* Both are false. The first takes a phrase with no capital or full stop. */
bool request_refuse(Request *request, const char *format, ...) PRINTF_LIKE(2);
bool request_refuse_for(Request *request, const Error *error);

/* For an error that leaves a game half changed, so that the whole mail must be undone. False. */
bool visit_fail(Visit *visit, const Error *error);
