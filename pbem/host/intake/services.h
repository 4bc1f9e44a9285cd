/* The host's own words, in tables that end with a NULL word. */
#pragma once

#include "pbem/host/intake/script.h"

extern const Service lobby_services[];  /* for anyone: HELP, GAMES, JOIN and the like */
extern const Service player_services[]; /* that change something for a player */
extern const Service lookup_services[]; /* that only tell a player something */
extern const Service moderator_services[];
extern const Service *const moderator_status;

bool letter_check(Visit *visit, Request *request);
bool letter_serve(Visit *visit, Request *request);
bool confirm_serve(Visit *visit, Request *request);
