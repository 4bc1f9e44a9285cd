/* Ubonga on the bench: quiet weeks, forced events, decided fights and single days. */
#pragma once

#include "engine/ubonga/incidents/catalogue.h"
#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"
#include "pbem/render/templates.h"
#include "tests/unit/support/trial.h"

extern const Rules ubonga_rules;

#define assert_square(square, at_column, at_row)                                                   \
    (assert_int_equal((square).column, at_column), assert_int_equal((square).row, at_row))

/* A solo campaign, with the dice loaded for a quiet week: no event, boat, game or strangers, and
 * new ground all grass. Each call that resolves something loads them so again. */
Trial *outpost_start(Arena *arena);
void outpost_calm(Trial *trial);
Outpost *outpost_post(const Trial *trial);

/* Gives the orders, which must be accepted, and resolves the week. */
void outpost_week(Trial *trial, const char *orders);

/* Loads that event for day 7 of the coming week. Any random square will be 8,5. */
void outpost_force(Trial *trial, int number);

/* Loads every fight so that one side always hits and never yields. Hits wound lightly. */
void outpost_decide_fights(Trial *trial, bool we_win);

/* A scene on day 2 of the open week, with fresh events and dice, for playing one step alone. At
 * least one week must have been resolved. */
Scene outpost_scene(Trial *trial, Party *party);

/* Puts a party with ample stores in that square. */
Party *outpost_party(Trial *trial, int men, int porters, Square square);

/* The last turn's or scene's first event of that type, which must exist; and one of its numbers. */
const Json *outpost_event(const Trial *trial, const char *type);
int outpost_figure(const Trial *trial, const char *type, const char *key);
int outpost_count_events(const Trial *trial, const char *type);
int outpost_count_rolls(const Trial *trial, const char *pattern);

/* Fails unless the templates can word each of the last turn's or scene's events. */
void outpost_check_phrases(const Trial *trial, Templates *templates);
