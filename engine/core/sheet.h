/* Orders in their standard spelling, and the sheet that holds a player's. */
#pragma once

#include "base/json.h"
#include "engine/core/reading.h"

enum { MOST_ORDERS = 200, LONGEST_ORDER = 1000 }; /* on one sheet; bytes in one */

typedef struct Rules Rules;
typedef struct Verb Verb;

typedef struct {
    const Verb *verb;
    const char *slot; /* a later order for the same slot replaces it: "raid", "route/scouts" */
    const char *text; /* the standard spelling, which must read back as the same order */
    const void *data; /* the rule set's own struct */
    bool carried;     /* a standing order from an earlier turn; never changes a result */

    /* Set by the rule set's `review`, as phrases with no capital or full stop. A fault refuses a
     * new order. An older order keeps its slot, and the turn does what it can with it. */
    const char *fault;
    const char *warning;
} Order;

/* One kind of order. `read` starts after the verb and sets the slot, text and data. It judges the
 * line against the state alone; whatever depends on other orders is for `review`. Words that it
 * leaves unread refuse the order. It need know only the standard form: speech/ rewrites what people
 * say into that, guided by `usage` (see speech/form.h) and the rule set's sayings. */
struct Verb {
    const char *word;  /* "RAID" */
    const char *usage; /* "RAID <tribe>", under 60 columns */
    bool standing;     /* carried into later turns, for as long as `read` accepts it */
    bool (*read)(Reading *reading, Order *order);
    bool hostile;      /* it is aimed at an enemy, who may be named after "against" */
    int since;         /* the version of the rules that brought it, if not the first */
    const char *needs; /* a switch among the options, without which the order does not exist */
    bool unsaid; /* it may be left out: a line of one whole word that `read` accepts is the order */
};

/* The orders in force, oldest first. A replaced order moves to the end. */
typedef LIST(Order) Sheet;

/* Everything that one seat's orders are judged against. */
typedef struct {
    Arena *arena;
    const Game *game;
    int seat;
    Sheet sheet;
    Sheet carried;  /* what the turn began with, which CLEAR goes back to */
    Strings locked; /* slots that later orders have settled, so that these lines must leave */
} Desk;

/* The verb that `word` spells in full, or NULL: of any version of the rules, or of this game. */
const Verb *verb_find(const Rules *rules, const char *word);
const Verb *verb_in_game(const Game *game, const char *word);

/* A reading of the words after the first. */
Reading desk_reading(const Desk *desk, Words words);

/* Reads all that is left as an order of that verb. If it is false, `refusal` is set. */
bool order_read(Reading *reading, const Verb *verb, Order *order);

/* Reads a line that needs no cleaning. Returns the refusal, or NULL. */
const char *order_read_standard(const Desk *desk, const char *line, Order *order);

/* For bots: puts one order on the sheet, unreviewed. The line must be one that `read` accepts. */
void orders_give(Desk *desk, const char *format, ...) PRINTF_LIKE(2);

/* The standing orders of `sheet` that still make sense in `game`, which has just resolved it. */
Sheet orders_carry(Arena *arena, const Game *game, int seat, const Sheet *sheet);

const Order *sheet_find(const Sheet *sheet, const char *slot);
Sheet sheet_copy(Arena *arena, const Sheet *sheet);
void sheet_put(Arena *arena, Sheet *sheet, Order order);
void sheet_remove(Sheet *sheet, const char *slot);

/* A sheet as an array of standard spellings, and back. Loading fails with ERROR_DATA for a line
 * that is not an order in its standard spelling, or that repeats a slot. */
Json *sheet_save(Arena *arena, const Sheet *sheet);
bool sheet_load(Arena *arena, const Game *game, int seat, const Json *json, Sheet *sheet,
                Error *error);
