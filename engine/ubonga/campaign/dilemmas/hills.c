/* Each dilemma stands below the functions that it names. */
#include "engine/ubonga/campaign/dilemmas/hills.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/post/roster_actions.h"
#include "engine/ubonga/post/work.h"

static bool rounds_can_be_spared(const Outlook *now)
{
    return now->post->stores.goods[GOOD_ROUNDS] >= 400 &&
           regard_of(now->post, CIRCLE_HILL) > -FRIEND_FROM;
}

static const Dilemma rifles = {
    "rifles",
    .weight = 3,
    .from_week = 4,
    .arises = rounds_can_be_spared,
    .usual = 2,
    .answers =
        {
            {"give", .terms = {.rounds = -200, .hill = 2, .governor = -2}, .sequel = "volleys",
             .weeks = 5},
            {"cloth", .terms = {.gifts = -5, .hill = 1}},
            {"refuse", .terms = {.hill = -1, .governor = 1, .points = 2}},
        },
};

static void use_the_rifles(const Scene *scene, const Matter *matter)
{
    if (regard_of(scene->post, CIRCLE_HILL) >= FRIEND_FROM)
        dilemma_tell(scene, matter, "north", (DilemmaTerms){.slavers = -14});
    else
        dilemma_tell(scene, matter, "south", (DilemmaTerms){.dinko = -3});
}

static const Dilemma volleys = {"volleys", .outcome = use_the_rifles};

static bool hill_people_visit(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_HILL) >= 0 && now->week + 4 <= now->game->turns;
}

static const Dilemma smith = {
    "smith",
    .weight = 3,
    .from_week = 3,
    .arises = hill_people_visit,
    .usual = 1,
    .answers =
        {
            {"forge", .terms = {.gifts = -8, .hill = 1}, .starts = CUSTOM_FORGE},
            {"decline", .terms = {.hill = -1, .governor = 1}},
            {"hoes", .terms = {.gifts = -5, .village = 1}},
        },
};

static bool governor_has_hopes(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_GOVERNOR) > -FRIEND_FROM &&
           now->week + 6 <= now->game->turns;
}

static const Dilemma concession = {
    "concession",
    .weight = 3,
    .from_week = 5,
    .arises = governor_has_hopes,
    .usual = 0,
    .answers =
        {
            {"sign", .terms = {.gifts = 7, .hill = -2, .governor = 1}, .starts = CUSTOM_RUBBER,
             .sequel = "quotas", .weeks = 5},
            {"refuse", .terms = {.hill = 1, .governor = -1}},
            {"consult", .terms = {.gifts = -3, .hill = 1, .busy = 4}, .needs = {.hill = 2}},
        },
};

static const Dilemma quotas = {
    "quotas",
    .usual = 1,
    .answers =
        {
            {"arrest", .terms = {.hill = 3, .governor = -3}, .ends = CUSTOM_RUBBER},
            {"overlook", .terms = {.gifts = 6, .village = -1, .hill = -2, .governor = 1}},
            {"warn", .terms = {.governor = -1, .busy = 6}},
        },
};

static const Dilemma grove = {
    "grove",
    .weight = 2,
    .arises = dilemma_while_building,
    .usual = 0,
    .answers =
        {
            {"fell", .terms = {.work = 70}, .sequel = "arrows", .weeks = 3},
            {"spare", .terms = {.gifts = -2}, .sequel = "bark", .weeks = 4},
        },
};

static void loose_arrows(const Scene *scene, const Matter *matter)
{
    bool seen = work_is_built(scene->post, DETAIL_TOWER);
    dilemma_tell(scene, matter, seen ? "seen" : "fly", (DilemmaTerms){0});
    if (!seen)
        roster_injure(scene, roster_pick(scene, RANK_PRIVATE, RANK_PRIVATE, "victim"));
}

static const Dilemma arrows = {"arrows", .outcome = loose_arrows};

static void leave_bark(const Scene *scene, const Matter *matter)
{
    dilemma_tell(scene, matter, "left", (DilemmaTerms){.medicine = 2});
}

static const Dilemma bark = {"bark", .outcome = leave_bark};

const Dilemma *const dilemmas_of_hills[] = {
    &rifles, &volleys, &smith, &concession, &quotas, &grove, &arrows, &bark, NULL,
};
