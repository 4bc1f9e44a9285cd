/* The host's own order words, as data. intake/services/ has what each of them does. */
#pragma once

#include "engine/core/speech/phrases.h"

/* Who may ask for something. A mail may be from several at once. */
typedef enum {
    ASKER_ANYONE = 1,
    ASKER_PLAYER = 2,
    ASKER_MODERATOR = 4,
    ASKER_CONFIRMING = 8, /* the role that the mail's token, if any, was sent to */
    ASKER_MEMBER = 16,    /* someone whom the club knows, in just one of their roles */
    ANY_ASKER = -1,
} Asker;

typedef enum {
    KEYWORD_HELP,
    KEYWORD_GAMES,
    KEYWORD_RULES,
    KEYWORD_JOIN,
    KEYWORD_WATCH,
    KEYWORD_UNWATCH,
    KEYWORD_CONFIRM,
    KEYWORD_READY,
    KEYWORD_WAIT,
    KEYWORD_AWAY,
    KEYWORD_BOOK,
    KEYWORD_UNBOOK,
    KEYWORD_BACK,
    KEYWORD_TIMEZONE,
    KEYWORD_ADDRESS,
    KEYWORD_UNSUBSCRIBE,
    KEYWORD_FORGET,
    KEYWORD_TELL,
    KEYWORD_RESIGN,
    KEYWORD_STATUS,
    KEYWORD_ORDERS,
    KEYWORD_REPORT,
    KEYWORD_EXPORT,
    KEYWORD_ODDS,
    KEYWORD_OVERVIEW,
    KEYWORD_PAUSE,
    KEYWORD_RESUME,
    KEYWORD_EXTEND,
    KEYWORD_RESOLVE,
    KEYWORD_MORE_TIME, /* after KEYWORD_EXTEND, which a moderator means by the same word */
    KEYWORD_PROPOSE,
    KEYWORD_REMATCH,
    KEYWORD_CHALLENGE,
    KEYWORD_STANDBY,
    KEYWORD_TABLE,
    KEYWORD_COMMAND, /* any of moderate/table.h */
    KEYWORD_MESSAGE, /* TELL MODERATOR */
    KEYWORD_ANSWER,  /* a moderator's reply to one */
    KEYWORD_COUNT,
} KeywordId;

typedef struct {
    const char *word;
    Asker asker;
    int most_words;    /* after its own; a longer line is prose that happens to begin with it */
    bool is_lookup;    /* it only tells a player something */
    const char *usage; /* with it, the word is also taken as people say it: see asks.h */
} Keyword;

extern const Keyword all_keywords[KEYWORD_COUNT];
extern const Saying keyword_sayings[];

/* The line that closes a letter. */
#define LETTER_END "END"

/* The keyword that a line of those words asks for, or NULL. `askers` is a set of Asker. */
const Keyword *keyword_of_line(Words words, int askers);

/* The first keyword that is spelt so, in any letter case, or NULL. */
const Keyword *keyword_named(const char *word);

/* False for NULL. */
bool keyword_is(const Keyword *keyword, KeywordId id);
