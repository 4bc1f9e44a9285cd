/* A visit is the handling of one mail for one role of its sender: as a player in one game, or as
 * anyone at all. It gathers what comes of the mail's requests, for the one answer. */
#pragma once

#include "pbem/intake/visit/request.h"
#include "pbem/notify/reports.h"
#include "pbem/store/held.h"
#include "pbem/store/incoming.h"
#include "pbem/store/keys.h"
#include "pbem/store/questions.h"

/* How sure we are of who wrote a mail. */
typedef enum {
    TRUST_DOUBTED,   /* a player's key from another address, or a mail that failed DMARC */
    TRUST_ADDRESS,   /* the right address, which anyone can forge */
    TRUST_KEY,       /* the right address and this round's key */
    TRUST_CONFIRMED, /* the address's owner has seen it, and replied CONFIRM */
} Trust;

typedef struct {
    Host *host;
    Arena *arena;
    MailRow *mail;
    const Message *message;
    HeldRow *offered;            /* the hold whose token the mail carries, or NULL */
    const QuestionRow *question; /* the one that a moderator is replying to, or NULL */

    Match *match; /* with `seat`; both are NULL for someone who writes as no player */
    SeatRow *seat;
    const char *address; /* where the answer goes: for a player, always their own */
    int askers;
    Trust trust;
    bool keyed;            /* the mail has a key of the seat's, old or new */
    bool from_moderator;   /* by its address, whichever role this visit is for */
    bool also_plays;       /* the sender has a seat, whose visit is another */
    const KeyRow *old_key; /* the one that the mail carries, if it is out of date */
    const char *doubt;     /* why the trust is less than a key's: a flag for the template */

    /* What has come of it so far. */
    Desk desk;
    const char *shown;       /* the digest of our mails in the thread, or NULL if it is not known */
    RowId written;           /* the mail whose lines are being served: this one, or a held one */
    bool mistaken;           /* a doubtful line holds READY back */
    bool unreadied;          /* and has taken back an earlier one */
    const HeldRow *released; /* what a CONFIRM has just let through, and is yet to be served */
    Script requests;
    Strings sections; /* markup: answers to look-ups */
    Attachments attachments;
    LIST(Telling) reports; /* each goes as a mail of its own */
    const char *trouble;
    bool resigned;
    bool failed; /* a game is damaged; `error` says how */
    Error error;
} Visit;

/* True if the visit is for a seat that can give orders now. */
bool visit_takes_orders(const Visit *visit);

/* True while the lines being served are those of a held mail, which this one has confirmed. */
bool visit_serves_held(const Visit *visit);

/* Refuses the request if the seat's turn is locked. */
bool visit_check_unlocked(const Visit *visit, Request *request);

/* Renders a template into the answer. */
void visit_add_section(Visit *visit, const char *name, const Json *data);

/* Takes the next word as a game's name into `request->match`. If it names none, and `or_own`, that
 * is the game that the mail came by. */
bool visit_read_game(Visit *visit, Request *request, bool or_own);

/* For an error that leaves a game half changed, so that the whole mail must be undone. False. */
bool visit_fail(Visit *visit, const Error *error);
