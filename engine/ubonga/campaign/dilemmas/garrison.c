/* Each dilemma stands below the functions that it names. */
#include "engine/ubonga/campaign/dilemmas/garrison.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/post/roster_actions.h"
#include "engine/ubonga/post/work.h"

static bool food_is_short(const Outlook *now)
{
    return now->days_of_food < 18 && !now->post->affairs.customs[CUSTOM_SHORT_RATIONS];
}

static const Dilemma rations = {
    "rations",
    .weight = 20,
    .arises = food_is_short,
    .recurs = true,
    .usual = 1,
    .answers =
        {
            {"buy", .terms = {.food = 450, .gifts = -5}, .needs = {.dinko = -1}},
            {"cut", .terms = {.men = -1}, .starts = CUSTOM_SHORT_RATIONS, .sequel = "grumbling",
             .weeks = 4},
            {"seize", .terms = {.food = 700, .village = -2}},
        },
};

static bool rations_are_cut(const Outlook *now)
{
    return now->post->affairs.customs[CUSTOM_SHORT_RATIONS];
}

static const Dilemma grumbling = {
    "grumbling",
    .arises = rations_are_cut,
    .usual = 2,
    .answers =
        {
            {"restore", .terms = {.men = 1}, .ends = CUSTOM_SHORT_RATIONS},
            {"sweeten", .terms = {.gifts = -4, .men = 1}},
            {"persist", .terms = {.governor = 1, .men = -1}, .sequel = "grumbling", .weeks = 5},
        },
};

static bool men_are_low(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_MEN) <= 1;
}

static void lock_up(const Scene *scene, const Matter *matter)
{
    Man *man = dilemma_man(scene->post, matter);
    if (man)
        roster_sicken(man, 2 * DAYS_IN_WEEK);
}

static void let_go(const Scene *scene, const Matter *matter)
{
    Man *man = dilemma_man(scene->post, matter);
    if (man)
        terms_discharge(scene, man);
}

static const Dilemma deserter = {
    "deserter",
    .weight = 3,
    .from_week = 4,
    .arises = men_are_low,
    .names_man = true,
    .usual = 2,
    .answers =
        {
            {"punish", .terms = {.governor = 1, .men = -1}, .deed = lock_up},
            {"pardon", .terms = {.governor = -1, .men = 1}, .sequel = "pardoned", .weeks = 4},
            {"discharge", .deed = let_go},
        },
};

static bool he_is_here(const Outlook *now)
{
    return dilemma_man(now->post, now->matter) != NULL;
}

static void repay_or_run(const Scene *scene, const Matter *matter)
{
    if (regard_of(scene->post, CIRCLE_MEN) >= FRIEND_FROM) {
        dilemma_tell(scene, matter, "repays", (DilemmaTerms){.slavers = -6});
        return;
    }
    let_go(scene, matter);
    dilemma_tell(scene, matter, "runs", (DilemmaTerms){.rounds = -60, .soldiers = -1});
}

static const Dilemma pardoned = {"pardoned", .arises = he_is_here, .outcome = repay_or_run};

static const Dilemma festival = {
    "festival",
    .weight = 2,
    .from_week = 3,
    .arises = dilemma_while_building,
    .usual = 2,
    .answers =
        {
            {"feast", .terms = {.food = -180, .men = 1, .busy = 6}},
            {"invite", .terms = {.food = -450, .village = 1, .men = 1, .busy = 6}},
            {"work", .terms = {.men = -1, .work = 110, .governor = 1}},
        },
};

static bool village_is_warm(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_VILLAGE) >= 0;
}

static const Dilemma wedding = {
    "wedding",
    .weight = 2,
    .from_week = 6,
    .arises = village_is_warm,
    .names_man = true,
    .usual = 1,
    .answers =
        {
            {"allow", .terms = {.gifts = -2, .village = 1, .governor = -1}, .sequel = "kin",
             .weeks = 5},
            {"forbid", .terms = {.governor = 1, .men = -1}},
        },
};

static void take_sides(const Scene *scene, const Matter *matter)
{
    if (regard_of(scene->post, CIRCLE_VILLAGE) >= FRIEND_FROM) {
        dilemma_tell(scene, matter, "enlist", (DilemmaTerms){.soldiers = 2});
        return;
    }
    let_go(scene, matter);
    dilemma_tell(scene, matter, "leave", (DilemmaTerms){.villagers = -4});
}

static const Dilemma kin = {"kin", .arises = he_is_here, .outcome = take_sides};

/* The figure is their pay: a gift for each four. */
static bool porters_are_many(const Outlook *now)
{
    now->matter->figure = roster_count(now->post, AT_POST).fit_porters / 4;
    return now->matter->figure >= 3;
}

static const Dilemma wages = {
    "wages",
    .weight = 2,
    .from_week = 5,
    .arises = porters_are_many,
    .usual = 1,
    .answers =
        {
            {"pay", .each = {.gifts = -1}},
            {"promise", .sequel = "arrears", .weeks = 6},
            {"release", .each = {.porters = -2}},
        },
};

static const Dilemma arrears = {
    "arrears",
    .usual = 2,
    .answers =
        {
            {"settle", .terms = {.gifts = -2}, .each = {.gifts = -1}},
            {"flour", .each = {.food = -90}},
            {"stall", .each = {.food = -20, .porters = -2}},
        },
};

static bool a_wound_festers(const Outlook *now)
{
    const Outpost *post = now->post;
    for (const Man *man = post->men; man < post->men + post->man_count; man++)
        if (man->health == HEALTH_STRETCHER && man->place == AT_POST &&
            man->rank != RANK_LIEUTENANT && man->rank != RANK_PORTER)
            now->matter->man = man->number;
    return now->matter->man != 0;
}

static void mend(const Scene *scene, const Matter *matter)
{
    Man *man = dilemma_man(scene->post, matter);
    if (man)
        man->days_unfit = lesser(man->days_unfit, DAYS_IN_WEEK);
}

static void risk_his_life(const Scene *scene, const Matter *matter, int dies_upto)
{
    Man *man = dilemma_man(scene->post, matter);
    if (!dilemma_chance(scene, dies_upto, "he dies") || !man) {
        dilemma_tell(scene, matter, "lives", (DilemmaTerms){0});
        return;
    }
    dilemma_tell(scene, matter, "dies", (DilemmaTerms){.men = -1});
    roster_kill(scene, man);
}

static void try_the_healer(const Scene *scene, const Matter *matter)
{
    risk_his_life(scene, matter, 2);
}

static void wait_and_see(const Scene *scene, const Matter *matter)
{
    risk_his_life(scene, matter, work_is_built(scene->post, DETAIL_BARRACKS) ? 1 : 3);
}

static const Dilemma gangrene = {
    "gangrene",
    .weight = 6,
    .arises = a_wound_festers,
    .usual = 2,
    .answers =
        {
            {"dose", .terms = {.medicine = -2}, .deed = mend},
            {"healer", .terms = {.gifts = -3, .hill = 1}, .needs = {.hill = -1},
             .deed = try_the_healer},
            {"wait", .deed = wait_and_see},
        },
};

/* The figure is the hundreds of rounds in the store. */
static bool rounds_are_many(const Outlook *now)
{
    now->matter->figure = lesser(now->post->stores.goods[GOOD_ROUNDS] / 100, MOST_FIGURE);
    return now->matter->figure >= 5;
}

static const Dilemma damp = {
    "damp",
    .weight = 2,
    .from_week = 4,
    .arises = rounds_are_many,
    .usual = 0,
    .answers =
        {
            {"restack", .sequel = "misfires", .weeks = 4},
            {"dry", .terms = {.busy = 8}},
            {"practise", .terms = {.men = 1}, .each = {.rounds = -40}},
        },
};

static void open_the_boxes(const Scene *scene, const Matter *matter)
{
    if (work_is_built(scene->post, DETAIL_BARRACKS))
        dilemma_tell(scene, matter, "none", (DilemmaTerms){0});
    else
        dilemma_tell(scene, matter, "many",
                     (DilemmaTerms){.rounds = -stock_count(scene, GOOD_ROUNDS) / 3});
}

static const Dilemma misfires = {"misfires", .outcome = open_the_boxes};

static bool ranks_are_thin(const Outlook *now)
{
    return roster_count(now->post, EVERYWHERE).soldiers <= 22 &&
           roster_count(now->post, AT_POST).fit_porters >= 4;
}

static const Dilemma ranks = {
    "ranks",
    .weight = 8,
    .arises = ranks_are_thin,
    .recurs = true,
    .usual = 2,
    .answers =
        {
            {"enlist", .terms = {.rounds = -80, .men = -1, .soldiers = 4, .porters = -4}},
            {"petition", .terms = {.governor = -1}, .sequel = "draft", .weeks = 4},
            {"manage", .terms = {.governor = 1}},
        },
};

static void land_the_draft(const Scene *scene, const Matter *matter)
{
    dilemma_tell(scene, matter, "lands", (DilemmaTerms){.rounds = 60, .soldiers = 3});
}

static const Dilemma draft = {"draft", .outcome = land_the_draft};

const Dilemma *const dilemmas_of_garrison[] = {
    &rations, &grumbling, &deserter, &pardoned, &festival, &wedding, &kin, &wages,
    &arrears, &gangrene,  &damp,     &misfires, &ranks,    &draft,   NULL,
};
