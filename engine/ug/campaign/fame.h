/* What the campaign adds to the state of a game of Ug. All of it is house rules. */
#pragma once

#include "engine/ug/set.h"

enum {
    UG_MOST_RENOWN = 9000000, /* more than can be won in MOST_TURNS */
    UG_PACT_TURNS = 4,
    UG_FRESH_TURNS = 2, /* for which a deed can be boasted of */
    UG_MOST_TRADED = 2, /* elements */
    UG_MOST_TRADED_FOOD = 4 * 4,
    UG_MOST_ANNALS = 16,
};

typedef enum {
    UG_AT_HOME, /* gave no order */
    UG_RAID,
    UG_GUARD,
    UG_SHARE,
    UG_GRAB,
    UG_PAINT,
    UG_INVENT,
    UG_VENTURE_COUNT,
} UgVenture;

typedef struct {
    UgVenture venture;
    int aim; /* the seat to raid, or the thing to invent; otherwise 0 */
} UgChoice;

/* Roughly, the most valuable first. */
typedef enum {
    UG_WHEEL,
    UG_TROUSERS,
    UG_DOG,
    UG_BEER,
    UG_POT,
    UG_HOE,
    UG_SPEAR,
    UG_DRUM,
    UG_FIRE,
    UG_SUBMARINE,
    UG_INVENTION_COUNT,
} UgInvention;

typedef enum { UG_CALF, UG_BULL, UG_GREAT_HERD, UG_HERD_COUNT } UgHerdKind;

typedef enum { UG_FOOD, UG_ELEMENTS, UG_KNOWLEDGE, UG_GOODS_COUNT } UgGoodsKind;

typedef struct {
    UgGoodsKind kind;
    int amount; /* quarters, elements, or which invention */
} UgGoods;

typedef struct {
    int with; /* a seat, or NO_SEAT for no trade */
    UgGoods gives;
    UgGoods gets;
} UgTrade;

typedef struct {
    int renown;
    int gained; /* in the last turn */
    UgSet inventions;
    int paintings;
    UgVenture deed; /* the venture that it can boast of, or UG_AT_HOME */
    int deed_turns; /* for which that stays fresh, this one included */

    int partner;    /* a seat, or NO_SEAT */
    int pact_turns; /* still to run, this one included */
    int wooing;     /* the seat to which last turn's offer of a pact is still open, or NO_SEAT */
    UgTrade offer;  /* last turn's, if it is still open */
    int marks;      /* one for each treachery */
    UgSet grudges;  /* against tribes that have wronged it */

    UgChoice last;
    int streak; /* turns running that it has made that choice */
    int tried[UG_VENTURE_COUNT];
} UgFame;

/* What can be the news of a turn, from the dullest to the most shocking. */
typedef enum {
    UG_NEWS_QUIET,
    UG_NEWS_PACT,
    UG_NEWS_PAINTING,
    UG_NEWS_TRAMPLED,
    UG_NEWS_REPULSE,
    UG_NEWS_RAID,
    UG_NEWS_MAMMOTH,
    UG_NEWS_INVENTION,
    UG_NEWS_AMBUSH,
    UG_NEWS_NEW_LEADER,
    UG_NEWS_ART_THEFT,
    UG_NEWS_IDEA_THEFT,
    UG_NEWS_TABLE_BATTLE,
    UG_NEWS_JILTING,
    UG_NEWS_SQUABBLE,
    UG_NEWS_REVENGE,
    UG_NEWS_GRAB,
    UG_NEWS_BETRAYAL,
    UG_NEWS_DOUBLE_CROSS,
    UG_NEWS_COUNT,
} UgNews;

/* A turn's headline, kept for the saga. */
typedef struct {
    UgNews news;
    UgSet doers;
    UgSet others; /* to whom it was done */
    UgInvention thing;
    int turn;
} UgAnnal;

typedef struct {
    UgHerdKind herd;
    UgSet ideas; /* the inventions on offer */
    UgFame fames[MOST_SEATS];
    UgAnnal annals[UG_MOST_ANNALS]; /* oldest first; a long game forgets the dullest */
    int annal_count;
} UgCampaign;

extern const char *const ug_venture_names[UG_VENTURE_COUNT];
extern const char *const ug_invention_names[UG_INVENTION_COUNT];
extern const char *const ug_herd_names[UG_HERD_COUNT];
extern const char *const ug_news_names[UG_NEWS_COUNT];

void ug_campaign_begin(UgCampaign *campaign);
void ug_campaign_codec(Codec *codec, void *item);
