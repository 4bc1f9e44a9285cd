/* The seats of games. The numbers of Role are stored, so they never change. */
#pragma once

#include "pbem/store/store.h"

typedef enum { ROLE_PERSON = 0, ROLE_BOT = 1, ROLE_VACANT = 2 } Role;

typedef struct {
    RowId id;
    RowId game;
    const char *name;
    Role role;
    const char *bot; /* which plays for it when no person does */
    const char *address;
    const char *identity;
    RowId leaver;     /* for a vacant seat, the member who left it; otherwise 0 */
    RowId member;     /* 0 unless a person plays it */
    const char *zone; /* its member's; "" for the game's */
    int epoch;        /* rises when the address changes, which ends its keys */

    bool wrote; /* this turn */
    bool ready;
    bool waiting;        /* has said WAIT */
    int misses;          /* in a row */
    int away;            /* turns still to be played by the bot */
    int receipts;        /* the number of its last, this turn */
    const char *orders;  /* JSON: those in force */
    const char *carried; /* JSON: those that the turn began with */
    const char *earlier; /* JSON: those that the turn before began with, in case it is taken back */
    const char *filled;  /* JSON: for each slot changed this turn, the latest mail's id by then */
} SeatRow;

typedef LIST(SeatRow) SeatRows;

/* In seat order. */
SeatRows seats_of_game(Store *store, Arena *arena, RowId game);

/* The seats of an address, or of which it is a confirmed alias, newest first. */
SeatRows seats_of_identity(Store *store, Arena *arena, const char *identity);

/* A member's seats in all games, oldest first. */
SeatRows seats_of_member(Store *store, Arena *arena, RowId member);
void seats_save(Store *store, SeatRow *seat);
bool seats_equal(const SeatRow *seat, const SeatRow *other);
void seats_delete(Store *store, RowId seat);
void seats_add_alias(Store *store, RowId seat, const char *identity);
void seats_drop_aliases(Store *store, RowId seat);
