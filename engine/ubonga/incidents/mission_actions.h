/* A mission from its opening to its end, and the plays that many incidents share. */
#pragma once

#include "engine/ubonga/incidents/mission.h"

/* Enters a mission in the post's list, and tells of it. NULL if there is no room. */
Mission *mission_open(const Scene *scene, Mission draft);

/* The event "<key>_<name>", with the mission put in it. */
Json *mission_event(const Scene *scene, const Mission *mission, const char *name);

/* Sets a band marching from the target to `goal`, to arrive in so many days. */
void mission_set_marching(const Scene *scene, Mission *mission, Square goal, int days);

/* Rolls on the incident's table, and plays the outcome. */
const MissionOutcome *mission_consult(const Scene *scene, Mission *mission, int modifier);

/* These people will go out with whichever party takes the mission. */
void mission_take_along(const Scene *scene, Mission *mission, int passengers);

/* The mission is won once these people have been brought to the post. */
void mission_bring_home(const Scene *scene, Mission *mission, int passengers);

/* Moves the target, with a day more for each square. */
void mission_move_to(const Scene *scene, Mission *mission, Square square);

/* Closes it and frees its party, with nothing won or lost. Returns the event, of that type. */
Json *mission_withdraw(const Scene *scene, Mission *mission, const char *type);

Play mission_roll;         /* mission_consult, with no modifier */
Play mission_win;          /* points, goodwill, and a friendly village if it is local */
Play mission_lose;         /* the reverse */
Play mission_win_friends;  /* won, and the people at its target make a friendly village */
Play mission_lose_village; /* lost, and the village at its `home` is no more */
Play mission_close;        /* neither: nothing more could have been done */
Play mission_at_village;   /* the target is a village, as likely known as not */
Play mission_move_on;      /* the quarry is 1 to 3 squares further off */
Play mission_march;        /* the band's step for the day */
void mission_begin_day(const Scene *day);

/* Closes, at no cost, each mission whose village has been destroyed. */
void mission_drop_ruined(const Scene *day);

/* Lets deadlines pass, and clears away what has closed. */
void mission_end_day(const Scene *day);
