/* Those who have to do with a game but hold no seat in it. The numbers of GuestKind are stored, so
 * they never change. */
#pragma once

#include "pbem/store/store.h"

typedef enum {
    GUEST_WATCHING = 0,
    GUEST_INVITED = 1,
    GUEST_STANDING_BY = 2,
    GUEST_APPLYING = 3,
} GuestKind;

void guests_add(Store *store, RowId game, GuestKind kind, const char *identity,
                const char *address);
void guests_remove(Store *store, RowId game, GuestKind kind, const char *identity);
void guests_remove_everywhere(Store *store, const char *identity);
void guests_move(Store *store, const char *old_identity, const char *identity, const char *address);
Strings guests_addresses(Store *store, Arena *arena, RowId game, GuestKind kind);

/* The names of the games of which that address is such a guest. */
Strings guests_games(Store *store, Arena *arena, GuestKind kind, const char *identity);

/* In place of a game's id, for the standby list of the whole club. */
enum { ANY_GAME = 0 };

/* The addresses of those who stand by for that game or for any, each once. */
Strings guests_standbys(Store *store, Arena *arena, RowId game);

/* Takes someone off every standby list. False if they were on none. */
bool guests_stand_down(Store *store, const char *identity);

typedef struct {
    const char *address;
    const char *name; /* that they asked to play under; it may be "" */
} Applicant;

void guests_apply(Store *store, RowId game, const char *identity, Applicant applicant);

/* Its address is NULL if they have not applied. */
Applicant guests_applicant(Store *store, Arena *arena, RowId game, const char *identity);
