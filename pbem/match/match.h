/* A game as the host holds it: its row, its seats and the engine's game, loaded together. */
#pragma once

#include "engine/core/game.h"
#include "pbem/home/host.h"
#include "pbem/store/games.h"
#include "pbem/store/seats.h"
#include "pbem/system/schedule.h"

/* What a seat's receipt says. */
typedef struct {
    const char *previous; /* with `attempt`, what it is for */
    int attempt;
    int number;
    bool present;
    const char *orders;
} Vouched;

typedef struct Match {
    Arena *arena;
    Host *host;
    GameRow *row;
    SeatRows seats;
    Game game; /* has a state once it has started */

    SeatRow stored[MOST_SEATS]; /* as the seats were loaded, or last saved */
    Vouched saved[MOST_SEATS];  /* their receipts then */
    const Json *consent;        /* while what the players agreed to is done: what its action adds */
} Match;

/* ERROR_DATA if there is no such game, or if it is damaged. */
Match *match_find(Host *host, Arena *arena, const char *name, Error *error);
GameRow *match_find_row(Host *host, Arena *arena, const char *name, Error *error);
Match *match_load(Host *host, Arena *arena, GameRow *row, Error *error);

/* Call after seats have been added or removed. */
void match_name_seats(Match *match);

/* By name, as orders name players. ERROR_DATA, listing the names there are. */
SeatRow *match_find_seat(const Match *match, const char *name, Error *error);
SeatRow *match_seat_by_id(const Match *match, RowId id);

/* Counted from 0; NO_SEAT for NULL. */
int match_seat_number(const Match *match, const SeatRow *seat);

/* How many seats people hold. */
int match_people(const Match *match);

/* The turn of its last record, if it has one. */
int match_last_turn(const Match *match);

/* ERROR_DATA, saying what phase it is in instead. */
bool match_require_running(const Match *match, Error *error);

bool match_is_fair(const Match *match);
bool match_is_locked(const Match *match);

/* As match_require_running, and also ERROR_DATA if the turn is locked. */
bool match_require_unlocked(const Match *match, Error *error);

/* ERROR_DATA in a fair game that has started, unless consent.h is at work. */
bool match_require_consent(const Match *match, Error *error);

/* The seat's receipt as it now stands. Its number rises by itself, whatever changed the seat. */
Vouched match_vouched(const Match *match, const SeatRow *seat);

/* ERROR_DATA, saying what to do, for a game that is held after a restore. */
bool match_require_unheld(const Match *match, Error *error);

/* The zone in which the seat's player is shown times. For NULL, the game's. */
const char *match_zone(const Match *match, const SeatRow *seat);

/* With the club's holidays. */
Schedule match_schedule(const Match *match);

/* For a turn that opens now. A period that has yet to be given its first day is counted from here.
 */
Moment match_fresh_deadline(Match *match);

/* Those who are ranked first in a finished game; otherwise none. */
Strings match_winners(const Match *match);

int match_most_seats(const Match *match);

/* True for a seat in a running game that has lost its person, and that is not out. */
bool match_is_vacant(const Match *match, const SeatRow *seat);

/* How many seats a joiner could take now. */
int match_free_seats(const Match *match);
