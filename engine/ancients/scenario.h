/* A battle before its first turn: the table, the two armies and the aim. */
#pragma once

#include "engine/ancients/unit.h"
#include "engine/table/scenario.h"
#include "engine/table/victory.h"

enum { ARMY_UNITS = 12, MOST_UNITS = SIDES * ARMY_UNITS, MOST_OBJECTIVES = 4, MOST_PASSES = 5 };

/* In inches between centres: enemies this close are in contact, and friends stand no closer. */
enum { CONTACT = 3, OBJECTIVE_REACH = 6 };

/* For the names that nobody types: those of armies, leaders and objectives. */
enum { LONG_NAME_ROOM = 41 };

/* The units that act on one card, and their leader. */
typedef struct {
    char name[NAME_ROOM]; /* empty for a wing of one unit, which goes by that unit's name */
    char leader[LONG_NAME_ROOM];
    int passes; /* the leader's automatic morale passes */
    int side;
} Wing;

typedef struct {
    char name[LONG_NAME_ROOM];
    Point at;
    int worth;
} Objective;

typedef struct {
    int breaks_at; /* the percentage of its stands that an army can't bear to lose */
    int margin;    /* the lead in points that wins when the turns run out */
    Objective objectives[MOST_OBJECTIVES];
    int objective_count;
} Aim;

typedef struct {
    Setting setting;
    Aim aim;
    char armies[SIDES][LONG_NAME_ROOM];
    Wing wings[MOST_UNITS];
    int wing_count;
    Unit units[MOST_UNITS];
    int unit_count;
} Scenario;

/* The game's `scenario` option, checked. */
const Scenario *ancients_scenario(Arena *arena, const Game *game, Error *error);

/* Adds a unit to the latest wing, and gives it its letter: from A for one side, N for the other. */
void ancients_enlist(Scenario *scenario, Unit unit);

const char *ancients_wing_name(const Scenario *scenario, int wing);
