/* A turn's record: all that is needed to check it, and no address, key or clock time.
 * docs/fairness.md specifies it. */
#pragma once

#include "engine/core/game.h"

/* A fair game writes the second format, and every other game the first. */
enum { PLAIN_FORMAT = 1, FAIR_FORMAT = 2, RECORD_FORMAT = FAIR_FORMAT };
enum { SHORT_HASH_DIGITS = 12 };

/* Records and exports of every format up to the newest are read. */
static inline bool record_format_is_known(int format)
{
    return format >= 1 && format <= RECORD_FORMAT;
}

/* What the host knows of a turn that it is about to resolve. */
typedef struct {
    const char *game_name;
    const char *game_seed;
    bool seed_by_hand;
    int attempt;          /* from 1; a reopened turn has a later one, and so a fresh seed */
    const char *previous; /* the hash of the record before; NULL for the first */

    /* What the moderator did that touched play since the record before, or NULL: an array of
     * objects with "action" and "text". "correct" and "reopen" also have "supersedes", the hash of
     * the record that they set aside. */
    const Json *actions;

    const Sheet *sheets;
    const bool *by_bot; /* for each seat, whether a bot gave its orders; or NULL */
    bool called_off;    /* the moderator ends the game here: the turn is not played */

    /* For a fair game, and otherwise NULL. A turn that is called off has only the key. */
    const char *key;
    const Json *lock;
    const char *beacon; /* the signature of the lock's round */
} TurnFacts;

typedef struct {
    Json *record; /* has "hash", "seed", "after" and, once the game is over, "game_seed" */
    Turn turn;    /* with its dice and events */
} Resolution;

/* Resolves the game's open turn in place, and records it. A fair game's host then signs. */
Resolution record_resolve(Arena *arena, Game *game, const TurnFacts *facts);

/* How a record of the open turn begins, and a lock: with what names the game and the turn. */
Json *record_heading(Arena *arena, const Game *game, const TurnFacts *facts);

/* Its fields but the key, as rows of a table for shape.h. */
// clang-format off
#define RECORD_HEADING_FIELDS \
    {.key = "format", .type = FIELD_NUMBER}, \
    {.key = "game", .type = FIELD_TEXT}, \
    {.key = "rules", .type = FIELD_TEXT}, \
    {.key = "rules_version", .type = FIELD_NUMBER}, \
    {.key = "turns", .type = FIELD_NUMBER}, \
    {.key = "players", .type = FIELD_ARRAY}, \
    {.key = "options", .type = FIELD_OBJECT}, \
    {.key = "seed_by_hand", .type = FIELD_SWITCH}, \
    {.key = "turn", .type = FIELD_NUMBER}, \
    {.key = "attempt", .type = FIELD_NUMBER}, \
    {.key = "previous", .type = FIELD_HASH, .nullable = true}
// clang-format on

/* True if the record's seed is the one that the game seed gives for its turn and attempt. */
bool record_comes_from(const Json *record, const char *game_seed);

bool record_action_is(const Json *action, const char *name);

/* True for those that are taken on known dice, and so in a fair game need the players' consent. */
bool record_action_needs_consent(const Json *action);

/* An untrusted record, taken apart. */
typedef struct {
    Game game; /* in the state before the turn */
    Sheet *sheets;
    const char *dice_seed; /* the turn's seed, or in a fair game what the beacon makes of it */
    bool called_off;
} OpenRecord;

/* Plays the turn again, leaving `opened->game` in the state after it. */
Turn record_replay(Arena *arena, OpenRecord *opened);

/* The same, but faster, without events or a log of the dice. Returns how many were rolled. */
int64_t record_replay_silently(Arena *arena, OpenRecord *opened);
