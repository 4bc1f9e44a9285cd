/* Where and when something happens: whose post, which day, which party. A scene labels the dice
 * rolled in it, stamps its events, and keeps the accounts of men and stores. */
#pragma once

#include "engine/ubonga/state.h"

typedef struct Plan Plan;

/* What came into a command or left it today. Moving things between post and party is neither. */
typedef struct {
    int gained[GOOD_COUNT];
    int spent[GOOD_COUNT];
    int joined;
    int died;
    bool befell[FATE_COUNT]; /* each thing that would end the command, and not only the first */
} Ledger;

typedef struct {
    bool hot;
    bool rain;
} Weather;

typedef struct {
    Turn *turn;
    int seat;
    Outpost *post;
    const Plan *plan;
    Ledger *ledger;
    const Weather *weather; /* the day's; NULL if the game leaves the hazards out */
    int day;                /* 1 to 7 */
    Party *party;           /* NULL at the post */
    char label[LABEL_ROOM];
} Scene;

static inline bool scene_has(const Scene *scene, int since)
{
    return game_has(scene->turn->game, since);
}

/* The same scene, with one more part to its dice's labels. */
Scene scene_within(const Scene *scene, const char *label_format, ...) PRINTF_LIKE(2);

/* The same day, with one of its parties. */
Scene scene_of_party(const Scene *day, Party *party);

/* One die, which the caller then explains with SCENE_NOTE. */
int scene_roll(const Scene *scene, int sides, const char *label_format, ...) PRINTF_LIKE(3);

#define SCENE_NOTE(scene, ...)                                                                     \
    ((scene)->turn->dice.arena ? dice_note(&(scene)->turn->dice, __VA_ARGS__) : (void)0)

/* True on a die of `upto` or less. `what` completes its note: "on 2 or less, ...". */
bool scene_chance(const Scene *scene, int sides, int upto, const char *what,
                  const char *label_format, ...) PRINTF_LIKE(5);

/* The sum of `count` D6, labelled "<label>/1" and so on, and noted as a number of `what`. */
int scene_d6(const Scene *scene, int count, const char *label, const char *what);

/* One of `count` things, from 0. No die is rolled when there is no choice. */
int scene_pick(const Scene *scene, int count, const char *label, const char *what);

enum { CARDS_IN_PACK = 52, CARD_ACE = 1, CARD_JACK = 11 };

typedef struct {
    int value; /* from the ace, 1, to the king, 13 */
    bool heart;
    bool red;
    const char *value_name;
    const char *suit_name;
} Card;

/* The pack runs ace to king in hearts, diamonds, clubs and spades, from 1 to 52. */
Card scene_card(int place);

/* An event for the seat's diary, with "day" and any "party"; NULL if nobody will read it. */
Json *scene_event(const Scene *scene, const char *type);

/* The same, for an event that has only a "count" to add. */
void scene_tell(const Scene *scene, const char *type, int count);

/* An event that only `replay` shows. */
Json *scene_aside(const Scene *scene, const char *type);

/* Days since the game began, from 1. */
int scene_date(const Scene *scene);

int scene_place(const Scene *scene);
Square scene_square(const Scene *scene);

void scene_merit(const Scene *scene, int points);
void scene_goodwill(const Scene *scene, int change);

/* Ends the command, unless it has ended already. */
void scene_defeat(const Scene *scene, Fate fate);

/* The stores at hand: the party's, or else the post's. */
Stores *stock_at_hand(const Scene *scene);
int stock_count(const Scene *scene, Good good);
void stock_gain(const Scene *scene, Good good, int amount);

/* Uses or loses as much of `amount` as there is, and returns that. */
int stock_spend(const Scene *scene, Good good, int amount);

/* Moves as much of `amount` as there is, and there is room for. */
void stock_move(Stores *from, Stores *to, Good good, int amount);
