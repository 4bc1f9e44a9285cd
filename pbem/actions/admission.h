/* Who is let into a game: the invited, the standby list, and those whom the moderator has to
 * approve. joining.h seats them. Refusals are ERROR_DATA. */
#pragma once

#include "pbem/match/match.h"

/* False if the game is only for the invited, and that address is not one of them. */
bool admission_is_open_to(const Match *match, const char *address);

bool admission_needs_approval(const Match *match, const char *address);

/* Keeps an application, and asks the moderators about it unless they have been asked. */
bool admission_apply(const Match *match, const char *name, const char *address, Error *error);

/* Ends an application. Returns the name that was asked for, and spells the address as they did. */
const char *admission_take_application(const Match *match, const char **address, Error *error);

/* Offers a vacant seat to all who stand by and could take it, but for the one who has left it. */
void admission_call_standbys(const Match *match, const SeatRow *seat, const char *leaver);

void admission_tell_declined(const Match *match, const char *address);

/* Tells a seat's person that the moderator has taken it from them. */
void admission_tell_unseated(const Match *match, const SeatRow *seat, bool replaced);
