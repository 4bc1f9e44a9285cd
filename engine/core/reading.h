/* Reads an order's parts from its words. */
#pragma once

#include "engine/core/lexer.h"

typedef struct Game Game;

/* One order being read. The take_ functions consume what they name if it is next, and otherwise
 * return false. The read_ functions demand it, and otherwise refuse the order and return false;
 * their `what` completes "expected ...", as in "a number of men". */
typedef struct {
    Arena *arena;
    const Game *game;
    int seat;
    Words words;
    int next;
    const char *refusal;
    bool quiet; /* nobody will see the refusal, so no pains are taken over it */
    bool loose; /* the words are a paraphrase, so a name may lack its accents or take an ending */
} Reading;

/* Notes why the order is refused, as a phrase with no capital or full stop. REFUSE is false. */
void reading_refuse(Reading *reading, const char *format, ...) PRINTF_LIKE(2);
#define REFUSE(...) (reading_refuse(__VA_ARGS__), false)

bool reading_done(const Reading *reading);

/* The next word, folded, without consuming it; "" at the end. */
const char *reading_peek(const Reading *reading);

/* That very word, in lower case. */
bool take_exactly(Reading *reading, const char *word);

/* A keyword in lower case, or its first three letters or more. */
bool take_keyword(Reading *reading, const char *keyword);

/* One of `names`, which may hold spaces. An exact name wins, else the only one that begins with
 * the three or more letters typed. NULL names are skipped. */
bool take_choice(Reading *reading, const char *const *names, int count, int *choice);
bool read_choice(Reading *reading, const char *what, const char *const *names, int count,
                 int *choice);

/* A player's name, as a seat counted from 0. */
bool read_seat(Reading *reading, const char *what, int *seat);

bool take_number(Reading *reading, int *value);
bool read_number(Reading *reading, const char *what, int lowest, int highest, int *value);

/* An amount in whole quarters: 2, 3/4, 1 1/2, 0.5 or 0,5. */
bool read_quarters(Reading *reading, const char *what, int *quarters);

/* Any one word, as typed; in a loose reading, only a coined one. */
bool read_word(Reading *reading, const char *what, const char **word);
