/* A player's orders for one turn, and how typed lines change them. Receipts, bots, `verify` and
 * the turn itself all come through here, so they cannot disagree about what a line means. */
#pragma once

#include "engine/core/sheet.h"
#include "engine/core/speech/glance.h"

typedef enum {
    LINE_BLANK,   /* empty, or only a comment */
    LINE_ECHO,    /* our own text, behind its prefix */
    LINE_PROSE,   /* passed over; `note` may hold "did you mean" */
    LINE_REFUSED, /* `note` says why */
    LINE_ORDER,   /* `understood` is its standard spelling; `note` may hold a warning */
} LineKind;

typedef struct {
    LineKind kind;
    const char *typed;
    const char *understood;
    const char *note;
    bool doubtful; /* it was not taken, but may well have been meant as an order */
} Verdict;

/* Applies typed lines, CANCEL, CLEAR and PASS among them, and gives a verdict for each. They are
 * reviewed together, so one mail can move men from one task to another in either order. */
Verdict *orders_apply(Desk *desk, const char *const *typed, int count);

/* True if the line alone would be taken as an order, or nearly. */
bool orders_recognise(const Desk *desk, const char *line);

/* One that knows the words of those rules' orders, but not the players' names. */
const Glance *orders_glance(Arena *arena, const Rules *rules);

/* Sets the faults and warnings of the orders on the sheet afresh. */
void orders_review(Desk *desk);
