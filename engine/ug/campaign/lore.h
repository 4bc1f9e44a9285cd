/* The campaign's tables, and the sums that go with them. Nothing here rolls a die or changes a
 * tribe, so the turn, the odds, the bots and the reports all ask the same questions. Outside a
 * campaign, nobody knows any invention and nothing is modified. */
#pragma once

#include "engine/ug/state.h"
#include "engine/ug/working.h"

typedef enum { UG_SPRING, UG_SUMMER, UG_AUTUMN, UG_WINTER, UG_SEASON_COUNT } UgSeason;

enum {
    UG_FEWEST_ELEMENTS = 3, /* stragglers make a tribe up to this */
    UG_INVENTING_ROLL = 4,  /* the least that succeeds */
};

/* In renown. */
typedef struct {
    int most_for_size; /* a turn, at 1 for each element */
    int raid;
    int on_the_leader;
    int revenge;
    int guard;
    int mammoth; /* for each tribe that the herd needs */
    int painting;
    int for_each_word; /* of a painter's communication */
    int invention;
    int late_invention; /* in the last four turns, when the thing itself is of less use */
    int in_season;
    int wheel; /* a turn */
    int trousers;
    int mark; /* lost each turn */
    int table_battle;
} UgPrices;

extern const UgPrices ug_prices;
extern const char *const ug_season_names[UG_SEASON_COUNT];

/* Of the turn now open, and of any. Seasons are counted back from the last turn, a winter. */
UgSeason ug_season(const Game *game);
UgSeason ug_season_of(const Game *game, int turn);

static inline bool ug_is_last_winter(const Game *game)
{
    return game->turn == game->turns;
}

static inline bool ug_knows(const Game *game, int seat, UgInvention thing)
{
    return ug_in(ug_fame(game, seat)->inventions, (int)thing);
}

static inline bool ug_can_invent(const Game *game, int seat, UgInvention thing)
{
    return ug_in(ug_campaign(game)->ideas, (int)thing) && !ug_knows(game, seat, thing);
}

/* "the dog", but "fire". */
const char *ug_invention_title(UgInvention thing);

/* The rolls that inventions and seasons change. */
typedef enum { UG_FOR_BIRTHS, UG_FOR_HUNTING, UG_FOR_CROPS, UG_FOR_TALK } UgPurpose;

/* The first three are rolled as the next turn dawns, and so in its season. */
void ug_modify_by_lore(UgModifiers *modifiers, const Game *game, int seat, UgPurpose purpose);

/* What a tribe's pot saves for the next turn. */
int ug_food_kept(const Game *game, int seat);

/* How a raid finds its target. */
typedef struct {
    UgVenture venture; /* the target's */
    bool partner_guards;
    bool betrayed; /* by this raider */
} UgWatch;

/* What each side of a raid adds in missiles and melee. */
void ug_modify_attack(UgModifiers *modifiers, const Game *game, int raider, UgWatch watch);
void ug_modify_defence(UgModifiers *modifiers, const Game *game, int raider, int defender,
                       UgWatch watch);

/* True for a living tribe with more renown than `rival`, and no less than any other. */
bool ug_leads(const Game *game, int seat, int rival);

/* What each venture pays if it succeeds this turn, with the season and the last winter. */
int ug_raid_renown(const Game *game, int raider, int defender);
int ug_guard_renown(const Game *game);
int ug_painting_renown(const Game *game, int seat);
int ug_invention_renown(const Game *game);

/* A painting with no deed, in no season. A deed doubles it. */
int ug_plain_painting(const Game *game, int seat);

/* What a tribe scores at the end of each turn, whatever it did. */
int ug_size_renown(int size);
int ug_admiration(const Game *game, int seat);
int ug_shame(const Game *game, int seat);

typedef struct {
    int needs;  /* tribes */
    int renown; /* for all the hunters together */
    int food;
    int grabbed; /* the renown of a lone grabber */
} UgHerd;

UgHerd ug_herd(const Game *game);

/* How many inventions are on offer at once. */
int ug_idea_count(const Game *game);

/* What is added to the die for inventing, and how many of its faces then succeed. */
UgModifiers ug_inventing_modifiers(const Game *game, int seat);
int ug_inventing_faces(const Game *game, int seat);
