/* Questions about typed text that need neither a home nor a mail. */
#pragma once

#include "engine/core/rules.h"

/* The words of a line as it was typed. */
Words typed_words(Arena *arena, const char *line);

/* False without a game, or if it is not being played. */
bool typed_takes_orders(const Desk *desk);

/* True if the line would be taken as a request to the host, from anyone. */
bool typed_asks_the_host(Arena *arena, const char *line);

/* True if the line would be taken as an order of that desk's game, which may be NULL. */
bool typed_is_order(const Desk *desk, const char *line);

/* The same for any clause of the text, between its stops and commas. */
bool typed_holds_order(const Desk *desk, const char *text);

/* True if the line would be taken as an order or request from that desk, whose game may be NULL. */
bool typed_would_be_obeyed(const Desk *desk, const char *line);

/* NULL, or why the text is past the limits, as a phrase. */
const char *typed_too_long(Arena *arena, const char *text);
