/* All that a game of Ubonga remembers from week to week: one post for each player, with its
 * men, stores, map, parties and missions. Men who die, parties that disband and missions that
 * close keep their places until the day ends, so pointers to them last the day. */
#pragma once

#include "base/numbers.h"
#include "engine/core/rules.h"
#include "engine/ubonga/campaign/affairs.h"
#include "engine/ubonga/versions.h"

enum {
    MAP_COLUMNS = 30,
    MAP_ROWS = 20,
    DAYS_IN_WEEK = 7,
    MOST_SOLDIERS = 30,
    MOST_PORTERS = 30,
    MOST_MEN = MOST_SOLDIERS + MOST_PORTERS,
    MOST_VILLAGES = 80,
    MOST_VILLAGERS = 99,
    MOST_WARRIORS = 60, /* of one kind in one band: 10D6 */
    MOST_PARTIES = 5,
    MOST_MISSIONS = 12,
    MOST_WAYPOINTS = 24,
    MOST_STOCK = 99999,
    MOST_COUNT = 999999,         /* for points, dates and running totals */
    MOST_GOODWILL = MOST_REGARD, /* in a campaign, it is the village's regard */
    MOST_GIFTS_OFFERED = 6,
    PARTY_NAME_ROOM = 25,
};

/* Columns count from 1 at the left, and rows from 1 at the top. */
typedef struct {
    int column;
    int row;
} Square;

typedef enum {
    TERRAIN_UNKNOWN,
    TERRAIN_JUNGLE,
    TERRAIN_GRASS,
    TERRAIN_SWAMP,
    TERRAIN_MOUNTAIN,
    TERRAIN_COUNT,
} Biome;

typedef enum { COURSE_STREAM, COURSE_TRAIL, COURSE_COUNT } Course;

/* A course leaves a square by two directions, from 1 to 8. The second is 0 where it ends, and both
 * are where there is none. */
typedef struct {
    unsigned char terrain;
    unsigned char ends[COURSE_COUNT][2];
    bool impassable;
} Land;

typedef struct {
    Land land[MAP_ROWS][MAP_COLUMNS];
} Atlas;

typedef enum { PEOPLE_MBEECHI, PEOPLE_DINKO, PEOPLE_OTHER, PEOPLE_FOREST, PEOPLE_COUNT } People;

typedef enum {
    ATTITUDE_HOSTILE,
    ATTITUDE_INHOSPITABLE,
    ATTITUDE_FRIENDLY,
    ATTITUDE_UNMET,
    ATTITUDE_RUINED,
    ATTITUDE_COUNT,
} Attitude;

typedef struct {
    Square square;
    People people;
    Attitude attitude;
    int warriors;
    int asked_for; /* the last famine for which it was asked to give food */
} Village;

typedef enum {
    RANK_LIEUTENANT,
    RANK_SERGEANT,
    RANK_CORPORAL,
    RANK_PRIVATE,
    RANK_PORTER,
    RANK_COUNT,
} Rank;

typedef enum {
    HEALTH_FIT,
    HEALTH_SICK,
    HEALTH_WOUNDED,
    HEALTH_STRETCHER,
    HEALTH_DEAD,
    HEALTH_COUNT,
} Health;

enum { AT_POST = 0 };

typedef struct {
    Rank rank;
    int number; /* which gives a soldier his name */
    int place;  /* AT_POST, or his party's number */
    Health health;
    int days_unfit;
} Man;

typedef enum { GOOD_FOOD, GOOD_ROUNDS, GOOD_GIFTS, GOOD_MEDICINE, GOOD_BOATS, GOOD_COUNT } Good;

typedef struct {
    int goods[GOOD_COUNT];
    int days_unfed;
} Stores;

typedef enum { POSTURE_DEFENSIVE, POSTURE_FRIENDLY, POSTURE_FORCEFUL, POSTURE_COUNT } Posture;

/* What a party does when it has passed its last waypoint. */
typedef enum { THEN_CARRY_ON, THEN_HOME, THEN_CAMP, THEN_COUNT } RouteEnd;

typedef struct {
    Square waypoints[MOST_WAYPOINTS];
    int count;
    RouteEnd then; /* to carry on is to go to its mission, or home if it has none */
} Route;

typedef struct {
    char name[PARTY_NAME_ROOM];
    int number;
    Square square;
    Route route;
    Stores stores;
    Posture posture;
    int gifts_offered;
    int gifts_to_trade;
    int hunters;
    int fewest;  /* with fewer fit soldiers, it turns back */
    int mission; /* its week, or 0 */
    bool disbanded;
} Party;

typedef enum {
    STAGE_OPEN,
    STAGE_SECOND,   /* each incident gives this its own meaning */
    STAGE_HOMEWARD, /* only the passengers remain to be brought to the post */
    STAGE_PLEDGED,  /* no party is needed any more */
    STAGE_CLOSED,
} Stage;

typedef struct Incident Incident;

typedef struct {
    int week; /* in which it arose; players know it by this number */
    const Incident *incident;
    Stage stage;
    int deadline;  /* a date: see scene_date */
    Square target; /* where a party must go */
    Square home;   /* the village concerned, or else the first target */
    Square goal;   /* where a moving band is bound */
    int arrival;   /* the date on which it gets there */
    int rifles;
    int muskets;
    int spears;
    int amount; /* of whatever the incident counts: food wanted, cattle, squares searched */
    int pledged;
    int passengers;
    bool borrowed; /* a neighbour's, in a campaign: it may be won, but not forfeited */
} Mission;

/* In the order in which they get men when there are too few. */
typedef enum {
    DETAIL_SENTRY,
    DETAIL_HUNT,
    DETAIL_PIER,
    DETAIL_STOCKADE,
    DETAIL_TOWER,
    DETAIL_BARRACKS,
    DETAIL_GARDEN,
    DETAIL_BOAT,
    DETAIL_DRILL,
    DETAIL_COUNT,
} Detail;

typedef enum { FATE_IN_COMMAND, FATE_DEAD, FATE_DISMISSED, FATE_OVERRUN, FATE_COUNT } Fate;

typedef struct {
    Square site; /* Ubonga, unless several posts share the river */
    Fate fate;
    int weeks_held;
    int weeks_unserved; /* those that were left when the command ended */
    int merit;          /* the points from missions and from holding the post */
    int missions_won;
    int missions_lost;
    int soldiers_lost;
    int porters_lost;
    int enlisted; /* how many soldiers have ever served */
    int villagers;
    int goodwill;
    bool has_pier;
    bool drilled;
    int progress[DETAIL_COUNT]; /* man-days; for the pier, days */
    Stores stores;
    Atlas atlas;

    Man men[MOST_MEN];
    int man_count;
    Village villages[MOST_VILLAGES];
    int village_count;
    Party parties[MOST_PARTIES];
    int party_count;
    Mission missions[MOST_MISSIONS];
    int mission_count;
    Affairs affairs;
} Outpost;

typedef struct {
    bool boat_due;
    bool boat_sighted; /* in a campaign: it comes in the week that awaits orders */
    int evening;       /* which of the diary's quiet evenings was told last; 0 before any */
    Outpost posts[MOST_SEATS];
} District;

/* The words that stand for these in orders, events and the saved state. */
extern const char *const ubonga_terrains[TERRAIN_COUNT];
extern const char *const ubonga_peoples[PEOPLE_COUNT];
extern const char *const ubonga_attitudes[ATTITUDE_COUNT];
extern const char *const ubonga_ranks[RANK_COUNT];
extern const char *const ubonga_healths[HEALTH_COUNT];
extern const char *const ubonga_goods[GOOD_COUNT];
extern const char *const ubonga_postures[POSTURE_COUNT];
extern const char *const ubonga_details[DETAIL_COUNT];
extern const char *const ubonga_fates[FATE_COUNT];

extern const int ubonga_first_men[RANK_COUNT];
extern const int ubonga_first_goods[GOOD_COUNT];

/* True if the game is played with the campaign's house rules. */
static inline bool ubonga_is_campaign(const Game *game)
{
    return json_get_bool(game->options, "campaign");
}

static inline District *ubonga_district(const Game *game)
{
    return game->state;
}

static inline Outpost *ubonga_post(const Game *game, int seat)
{
    return &ubonga_district(game)->posts[seat];
}

/* Adds to a running total, which stops at what the state can hold. */
static inline void ubonga_count(int *total, int change)
{
    *total = clamp(*total + change, -MOST_COUNT, MOST_COUNT);
}
