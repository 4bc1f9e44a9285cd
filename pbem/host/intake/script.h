/* Splits what someone typed into requests: the host's own words, letters, and lines for the game.
 * The lines of a letter are never requests. */
#pragma once

#include "engine/core/rules.h"

/* How sure we are of who wrote a mail. */
typedef enum {
    TRUST_DOUBTED,   /* a player's key from another address, or a mail that failed DMARC */
    TRUST_ADDRESS,   /* the right address, which anyone can forge */
    TRUST_KEY,       /* the right address and this round's key */
    TRUST_CONFIRMED, /* the address's owner has seen it, and replied CONFIRM */
} Trust;

/* Who may ask for something. A mail may be from several at once. */
typedef enum {
    ASKER_ANYONE = 1,
    ASKER_PLAYER = 2,
    ASKER_MODERATOR = 4,
    ASKER_CONFIRMING = 8, /* the role that the mail's token, if any, was sent to */
} Asker;

typedef struct Visit Visit;
typedef struct Request Request;

/* One of the host's own words. Its functions return false after request_refuse. */
typedef struct {
    const char *word;
    Asker asker;
    Trust needs;    /* with less, the request is held */
    int most_words; /* after its own; a longer line is prose that happens to begin with it */

    /* Reads and checks the request, changing nothing, and sets `understood` to a spelling that
     * will mean the same when it is confirmed. Without it, the word stands alone. */
    bool (*check)(Visit *visit, Request *request);
    bool (*serve)(Visit *visit, Request *request);
} Service;

/* In place of a letter's seat. */
enum { TO_ALL = -1, TO_UNKNOWN = -2 };

struct Request {
    int line;               /* where it begins, from 1 */
    const char *typed;      /* that line */
    const char *source;     /* all of its lines */
    Reading reading;        /* at the word after the first */
    const Service *service; /* NULL for a line of the game's */

    const char *letter; /* for TELL */
    int to;
    bool unended; /* a block with no END */

    /* What became of it. */
    LineKind kind;
    bool held;
    bool surely_meant; /* it failed, but is no mere prose */
    const char *understood;
    const char *note;

    /* From `check`, for `serve`. */
    struct Match *match;
    const char *text;
    int number;
};

typedef LIST(Request) Script;

/* NULL, or why the text is past the limits, as a phrase. */
const char *script_too_long(Arena *arena, const char *text);

/* `game` names the players whom letters may be for; it may be NULL. `askers` is a set of Asker. */
Script script_read(Arena *arena, const Game *game, int askers, const char *text);

/* The request's line as typed, after its own word and `words` more. */
const char *request_rest(const Request *request, int words);

/* True for a Subject that is one of the host's words, and so counts as the body's first line. */
bool script_fits_subject(Arena *arena, const char *subject);

bool script_is_keyword(const char *word);
bool script_is_lookup(const char *word);

/* True if the line would be taken as an order or request from that desk, whose game may be NULL. */
bool script_would_obey(const Desk *desk, const char *line);
