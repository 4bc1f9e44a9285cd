/* Which member a seat belongs to. */
#pragma once

#include "pbem/match/match.h"
#include "pbem/store/members.h"

/* Makes the seat that of the member with its address, who is enrolled if they are new, and gives it
 * their time zone. Two seats of one game are two people's, though only a +tag tells them apart. */
void enrolment_claim(const Match *match, SeatRow *seat);

/* The same for a seat that is taken over. A new member who takes Wolf's is known as "Wolf II". */
void enrolment_inherit(const Match *match, SeatRow *seat);

/* If the seat's member has no name of their own yet, they take this one, unless it is the one that
 * they inherited. */
void enrolment_name(const Match *match, const SeatRow *seat, const char *name);

/* For a seat whose person has given it another address. The member goes with it, unless they still
 * play elsewhere from the old one, or the new one is another member's. */
void enrolment_follow(const Match *match, SeatRow *seat);

/* Ends the keys and aliases that tie the seat to its address. */
void enrolment_cut_off(Store *store, SeatRow *seat);

/* Gives a member another address, and their seats in finished games with them. The caller sees to
 * the other seats, whose games must hear of it. */
void enrolment_readdress(Store *store, Arena *arena, MemberRow *member, const char *address);
