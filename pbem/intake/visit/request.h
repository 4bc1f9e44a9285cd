/* One thing that a mail asks for, and what became of it. */
#pragma once

#include "pbem/match/match.h"
#include "pbem/moderate/frame/command.h"
#include "pbem/system/keywords.h"

typedef struct {
    bool is_known; /* if not, the reading has the refusal */
    bool is_all;
    bool is_moderator;
    LIST(int) seats;
} Addressees;

typedef struct {
    int line; /* where it begins, from 1 */
    int last_line;
    const char *typed;      /* that line */
    const char *restated;   /* the same in the standard form, if it was not in that; or NULL */
    const char *source;     /* all of its lines */
    Reading reading;        /* at the word after the first */
    const Keyword *keyword; /* NULL for a line of the game's */

    const Command *command; /* for KEYWORD_COMMAND */
    const char *stands_for; /* the command line that a moderator's short word means, or NULL */
    const char *letter;     /* for TELL, or the lines that belong to a command */
    Addressees to;
    bool unended; /* a block with no END */

    /* What became of it. */
    LineKind kind;
    bool held;
    bool doubtful;            /* it failed, but is no mere prose */
    const Keyword *meant_for; /* perhaps, though it was not taken for that; or NULL */
    const char *understood;
    const char *note;

    /* From `check`, for `serve`. */
    Match *match;
    const char *text;
    int number;
    bool must_be_confirmed; /* whatever its service needs */
    bool checked;           /* in a rehearsal, which left a note if it failed */
} Request;

typedef LIST(Request) Script;

/* True if one of the words is that name, in any letter case. */
bool words_hold(Words words, const char *name);

/* The request's line as typed, after its own word and `words` more. */
const char *request_rest(const Request *request, int words);

/* Makes it a request for that keyword, as if `line` had been typed. */
void request_restate(Request *request, const Keyword *keyword, const char *line);

/* Refuses a line that was perhaps meant for that keyword, which may be NULL. */
void request_doubt(Request *request, const Keyword *keyword, const char *why);

/* True if a letter names that seat. */
bool request_is_for(const Request *request, int seat);

/* True for a line that is short, begins in capitals or holds figures, as orders do. */
bool request_looks_like_order(const Request *request);

/* Both are false. The first takes a phrase with no capital or full stop. */
bool request_refuse(Request *request, const char *format, ...) PRINTF_LIKE(2);
bool request_refuse_for(Request *request, const Error *error);
