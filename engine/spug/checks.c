/* The reaction checks, row by row in their printed order. There is no Rally check to take, since
 * Spugs cannot rally. */
#include "engine/spug/checks.h"

enum { OTHERS = 0 };

typedef struct {
    int passes;
    unsigned who; /* it must have all of these traits */
    SpugResponse response;
} Row;

#define IGNORES .words = "ignores it"
#define DUCKS_BACK .words = "ducks back", .ducks = true
#define RETURNS_FIRE .words = "returns fire", .fires = true
#define BREAKS .words = "breaks", .crunched = true

static const Row received_fire[] = {
    {2, SPUG_IS_CRUNCHED, {IGNORES}},
    {2, SPUG_IS_COMMANDER, {DUCKS_BACK}},
    {2, SPUG_IS_OUTGUNNED, {DUCKS_BACK}},
    {2, SPUG_CANNOT_FIRE, {DUCKS_BACK}},
    {2, SPUG_IS_MOVING, {.words = "finishes its move"}},
    {2, OTHERS, {RETURNS_FIRE}},

    {1, SPUG_IS_CRUNCHED, {IGNORES}},
    {1, SPUG_IS_COMMANDER, {DUCKS_BACK}},
    {1, SPUG_IS_IN_COVER | SPUG_CAN_FIRE, {RETURNS_FIRE}},
    {1, OTHERS, {DUCKS_BACK}},

    {0, SPUG_IS_CRUNCHED, {IGNORES}},
    {0,
     SPUG_IS_IN_COVER,
     {.words = "ducks back to other cover", .ducks = true, .leaves_cover = true}},
    {0, OTHERS, {BREAKS}},
};

static const Row being_charged[] = {
    {2, SPUG_CAN_FIRE, {.words = "fires and stands", .fires = true, .melee_dice = 2}},
    {2, SPUG_HAS_CLAWS, {.words = "stands", .melee_dice = 2}},
    {2, OTHERS, {.words = "runs", .runs = true, .melee_dice = 2}},

    {1, SPUG_IS_IN_COVER, {.words = "fires and stands", .fires = true, .melee_dice = 2}},
    {1, OTHERS, {.words = "runs", .runs = true, .melee_dice = 1}},

    {0, SPUG_IS_IN_COVER, {.words = "fires and runs", .fires = true, .runs = true}},
    {0, OTHERS, {BREAKS}},
};

static const Row surprised_by_fire[] = {
    {2, OTHERS, {.words = "checks Received Fire", .takes_received_fire = true}},
    {1, OTHERS, {DUCKS_BACK}},
    {0, OTHERS, {BREAKS}},
};

static const Row surprised_by_charge[] = {
    {2, OTHERS, {.words = "fires and runs", .fires = true, .runs = true, .melee_dice = 2}},
    {1, OTHERS, {.words = "runs", .runs = true, .melee_dice = 1}},
    {0, OTHERS, {.words = "freezes"}},
};

static const Row *const checks[SPUG_CHECK_COUNT] = {
    [SPUG_RECEIVED_FIRE] = received_fire,
    [SPUG_BEING_CHARGED] = being_charged,
    [SPUG_SURPRISED_BY_FIRE] = surprised_by_fire,
    [SPUG_SURPRISED_BY_CHARGE] = surprised_by_charge,
};

const SpugResponse *spug_response(SpugCheck check, int passes, unsigned traits)
{
    const Row *row = checks[check];
    while (row->passes != passes || (row->who & traits) != row->who)
        row++;
    return &row->response;
}

const SpugResponse *spug_vehicle_response(const SpugResponse *on_foot)
{
    static const SpugResponse stands = {.words = "stands", .melee_dice = 2};
    static const SpugResponse fires = {.words = "fires and stands", .fires = true, .melee_dice = 2};
    if (!on_foot->ducks && !on_foot->runs && !on_foot->crunched)
        return on_foot;
    return on_foot->fires ? &fires : &stands;
}
