/* Where a Spug battle stands between turns, and the facts that follow from it. */
#pragma once

#include "engine/spug/scenario.h"

typedef struct {
    SpugScenario scenario;
    int activations; /* in each turn */
    bool always_act; /* no side sits out a whole turn */
} SpugConfig;

/* From fittest to furthest gone. */
typedef enum {
    SPUG_READY,
    SPUG_DUCKED, /* cannot fire until its group next acts, and is hidden by any cover it has */
    SPUG_DOWN,   /* a human, who spends his group's next activation getting up */
    SPUG_CRUNCHED,
    SPUG_ESCAPED, /* a Crunched Spug that has left the table */
    SPUG_OUT,     /* a human who is out of the fight */
    SPUG_DEAD,
    SPUG_CONDITION_COUNT,
} SpugCondition;

typedef struct {
    /* From the scenario, so never saved. */
    char name[SPUG_NAME_ROOM + 4]; /* "Red 3" */
    int side;
    int group;
    int number; /* in its group, from 1 */
    SpugKind kind;
    SpugWeaponId gun;
    bool on_foot; /* has a head to count, and can be knocked back, frightened and Crunched */

    Point at;
    Facing facing;
    SpugCondition condition;
    bool fast; /* it moved fast in its side's latest activation */
} SpugFigure;

typedef struct {
    SpugFigure figures[SPUG_MOST_FIGURES];
    int figure_count;
    SpugHive hives[SIDES];
    Outcome outcome;
} SpugState;

/* Some of the figures. */
typedef struct {
    SpugFigure *figures[SPUG_MOST_FIGURES];
    int count;
} SpugBand;

enum { SPUG_ANY_GROUP = -1 };

extern const char *const spug_condition_names[SPUG_CONDITION_COUNT];

/* Makes each of the scenario's figures, standing on its group's point. */
void spug_enlist(const Game *game, SpugState *state);

void spug_codec(Codec *codec, void *item);

static inline SpugState *spug_state(const Game *game)
{
    return game->state;
}

static inline const SpugScenario *spug_scenario(const Game *game)
{
    return &((const SpugConfig *)game->config)->scenario;
}

static inline int spug_activations(const Game *game)
{
    return ((const SpugConfig *)game->config)->activations;
}

static inline const Table *spug_table(const Game *game)
{
    return &spug_scenario(game)->setting.table;
}

static inline const char *spug_group_name(const Game *game, int group)
{
    return spug_scenario_group(spug_scenario(game), group)->name;
}

static inline const SpugProfile *spug_profile(const SpugFigure *figure)
{
    return &spug_profiles[figure->kind];
}

static inline bool spug_fights(const SpugFigure *figure)
{
    return figure->condition <= SPUG_DOWN;
}

static inline bool spug_on_table(const SpugFigure *figure)
{
    return figure->condition <= SPUG_CRUNCHED;
}

/* A side's figures, or one group's, that are in no worse condition than `worst`. */
SpugBand spug_side(const Game *game, int side, SpugCondition worst);
SpugBand spug_group(const Game *game, int group, SpugCondition worst);

/* Each is NULL for an empty band. The leader has the highest REP, and is the first on a tie. */
SpugFigure *spug_leader(const Game *game, const SpugBand *band);
SpugFigure *spug_nearest(const SpugBand *band, Point to);

/* The nearest of the enemy's figures that still fight, or NULL. */
SpugFigure *spug_nearest_enemy(const Game *game, const SpugFigure *figure);

/* The side's Spugs on the table, Crunched ones included and scouts and vehicles not. */
int spug_head_count(const Game *game, int side);

/* The side's REP bonus, as its head count and the hive make it now. */
int spug_bonus(const Game *game, int side);
int spug_rep(const Game *game, const SpugFigure *figure);

bool spug_in_cover(const Game *game, const SpugFigure *figure, const SpugFigure *from);
bool spug_sees(const Game *game, const SpugFigure *viewer, const SpugFigure *figure);

/* True if the firer is ready, has the target in sight and range, and can hurt it. */
bool spug_can_fire(const Game *game, const SpugFigure *firer, const SpugFigure *target);

SpugWeaponId spug_melee_weapon(const SpugFigure *figure);
