/* Games. The numbers of these enums are stored, so they never change. */
#pragma once

#include "pbem/store/store.h"
#include "pbem/system/clock.h"

#define NEVER INT64_MAX

typedef enum { PHASE_OPEN = 0, PHASE_RUNNING = 1, PHASE_FINISHED = 2 } Phase;
typedef enum { PAUSE_NONE = 0, PAUSE_BY_MODERATOR = 1, PAUSE_DESERTED = 2 } Pause;

/* Why the host itself keeps a turn from being played. */
typedef enum {
    HOLD_NONE = 0,
    HOLD_FOR_MAIL = 1,    /* it is due, but someone has not been asked for orders */
    HOLD_FOR_RESTORE = 2, /* the database is older than mail that has gone out */
} Hold;

typedef struct {
    RowId id;
    const char *name;
    const char *rules;
    int version;
    int turns;
    const char *options; /* JSON */
    const char *seed;
    bool seed_by_hand;

    const char *schedule;
    const char *zone;
    bool invite_only;
    bool approval;    /* the moderator approves each joiner who was not invited */
    RowId rematch_of; /* a game, or 0 */
    Moment starts_by; /* for one that members have made, until it starts; otherwise 0 */
    int full_at;      /* it starts by itself with this many seats; 0 if never */
    int remind;       /* seconds before the deadline; 0 for no reminder */
    int grace;        /* seconds after it, for those who have not written */
    int misses;       /* turns missed in a row before a bot stands in; 0 for never */

    Phase phase;
    Pause pause;
    int turn;
    int attempt;
    int round; /* rises each time orders are asked for afresh; reply keys last for one */
    Moment opened;
    Moment deadline; /* 0 for none */
    bool reminded;
    bool waited;         /* this turn has had its one extra period */
    bool forced;         /* the moderator wants it resolved now */
    Moment wake;         /* when a run next needs to look at it */
    const char *trouble; /* the fault that the moderator was last told of */

    Hold hold;
    int seen_turn;          /* the furthest that mail shows the game to have got, if that is */
    int seen_round;         /* further than this database knew */
    RowId restored_at_mail; /* the latest mail when it was last restored */

    /* For a fair game. */
    const char *signing_secret; /* "" in any other */
    const char *lock;           /* JSON; "" unless the turn is locked */
    int lock_round;             /* of the beacon; 0 likewise */
    bool delay_told;            /* everyone has heard that the round can't be had */
    const char *proposal;       /* JSON: what the players are asked to agree to; or "" */
    bool consented;             /* they all have to something, which is yet to be done */

    const char *last_hash; /* of the latest record */
    const char *actions;   /* JSON: the moderator's, for the next record */
    const char *state;     /* JSON; "" until it starts */
} GameRow;

typedef LIST(GameRow) GameRows;

GameRow *games_by_id(Store *store, Arena *arena, RowId id);
GameRow *games_by_name(Store *store, Arena *arena, const char *name);

/* The latest rematch of that game, unless it was called off before its start; or NULL. */
GameRow *games_rematch_of(Store *store, Arena *arena, RowId game);

Strings games_names(Store *store, Arena *arena);
Strings games_due(Store *store, Arena *arena, Moment now);

/* The lowest round of the beacon above `after` that a due game is locked for, or 0. */
int games_next_lock_round(Store *store, int after, Moment now);

/* True if a fair game is not yet finished. */
bool games_any_fair(Store *store);

Strings games_joinable(Store *store, Arena *arena);

/* "TURN ROUND NAME" for each game, as far as it is known to have got. */
Strings games_milestones(Store *store, Arena *arena);

GameRows games_troubled(Store *store, Arena *arena);
bool games_any_held(Store *store, Hold hold);

/* True if the game's turn opened before that moment, or has another deadline than that one. */
bool games_moved_on(Store *store, RowId game, Moment opened, Moment deadline);

void games_save(Store *store, GameRow *game);

/* With all that belongs to it, by the schema's triggers. */
void games_delete(Store *store, const GameRow *game);
