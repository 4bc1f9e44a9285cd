/* Each dilemma stands below the functions that it names. */
#include "engine/ubonga/campaign/dilemmas/village.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/post/work.h"

static bool there_is_room(const Outlook *now)
{
    return now->post->villagers <= MOST_VILLAGERS - 18;
}

static const Dilemma runaways = {
    "runaways",
    .weight = 3,
    .arises = there_is_room,
    .dice = 3,
    .usual = 2,
    .answers =
        {
            {"shelter", .terms = {.village = 1}, .each = {.food = -20, .villagers = 1},
             .sequel = "claimant", .weeks = 3},
            {"resettle", .terms = {.gifts = -3, .points = 4}, .needs = {.dinko = 1}},
            {"refuse", .terms = {.village = -1, .mbeechi = 1}},
        },
};

static const Dilemma claimant = {
    "claimant",
    .usual = 1,
    .answers =
        {
            {"ransom", .terms = {.gifts = -5}},
            {"defy", .terms = {.mbeechi = -1, .points = 6}},
            {"surrender", .terms = {.village = -3, .mbeechi = 2, .points = -8},
             .each = {.villagers = -1}},
        },
};

static bool village_is_wary(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_VILLAGE) <= FRIEND_FROM;
}

static const Dilemma goat = {
    "goat",
    .weight = 2,
    .from_week = 3,
    .arises = village_is_wary,
    .names_man = true,
    .usual = 2,
    .answers =
        {
            {"try", .terms = {.village = 2, .men = -2}},
            {"repay", .terms = {.gifts = -4}},
            {"deny", .terms = {.village = -2, .men = 1}},
        },
};

static bool village_fears_the_jemadar(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_VILLAGE) >= 0 && arc_warnings(now->game, now->week) >= 2;
}

static const Dilemma militia = {
    "militia",
    .weight = 6,
    .arises = village_fears_the_jemadar,
    .usual = 2,
    .answers =
        {
            {"arm", .terms = {.rounds = -120, .village = 1, .governor = -2},
             .starts = CUSTOM_MILITIA},
            {"hedge", .terms = {.dinko = -1, .busy = 8}, .starts = CUSTOM_HEDGE},
            {"refuse", .terms = {.village = -1, .governor = 1}},
        },
};

static bool village_is_crowded(const Outlook *now)
{
    return now->post->villagers >= 45;
}

static const Dilemma smallpox = {
    "smallpox",
    .weight = 2,
    .from_week = 6,
    .arises = village_is_crowded,
    .usual = 2,
    .answers =
        {
            {"cordon", .terms = {.dinko = -1, .governor = 1}},
            {"treat", .terms = {.medicine = -5}},
            {"hope", .sequel = "epidemic", .weeks = 2},
        },
};

static void spread(const Scene *scene, const Matter *matter)
{
    bool has_ward = work_is_built(scene->post, DETAIL_BARRACKS);
    if (!dilemma_chance(scene, has_ward ? 2 : 5, "it spreads")) {
        dilemma_tell(scene, matter, "passes", (DilemmaTerms){0});
        return;
    }
    dilemma_tell(scene, matter, "spreads",
                 (DilemmaTerms){.village = -2, .men = -1, .villagers = -10});
    dilemma_sicken(scene, 4, 2 * DAYS_IN_WEEK);
}

static const Dilemma epidemic = {"epidemic", .outcome = spread};

static bool it_is_sowing_time(const Outlook *now)
{
    return now->days_of_food >= 12 && now->week + 7 <= now->game->turns &&
           dilemma_while_building(now);
}

static const Dilemma seed = {
    "seed",
    .weight = 3,
    .arises = it_is_sowing_time,
    .usual = 2,
    .answers =
        {
            {"lend", .terms = {.food = -470}, .sequel = "harvest", .weeks = 7},
            {"hire", .terms = {.food = -220, .work = 100}},
            {.word = "keep"},
        },
};

static void reap(const Scene *scene, const Matter *matter)
{
    if (dilemma_chance(scene, 1, "the crop fails"))
        dilemma_tell(scene, matter, "fails", (DilemmaTerms){.village = 1});
    else
        dilemma_tell(scene, matter, "comes",
                     (DilemmaTerms){.food = 450 + 50 * regard_of(scene->post, CIRCLE_VILLAGE)});
}

static const Dilemma harvest = {"harvest", .outcome = reap};

static bool walls_stand(const Outlook *now)
{
    return work_is_built(now->post, DETAIL_STOCKADE) && !arc_in_crisis(now->game, now->week);
}

static const Dilemma water = {
    "water",
    .weight = 2,
    .from_week = 5,
    .arises = walls_stand,
    .usual = 0,
    .answers =
        {
            {"river", .sequel = "flux", .weeks = 3},
            {"dig", .terms = {.men = -1, .busy = 4}, .starts = CUSTOM_WELL},
            {"miners", .terms = {.food = -100, .gifts = -6}, .needs = {.hill = -1},
             .starts = CUSTOM_WELL},
        },
};

static void drink_the_river(const Scene *scene, const Matter *matter)
{
    bool strikes = dilemma_chance(scene, 4, "the flux strikes");
    dilemma_tell(scene, matter, strikes ? "strikes" : "spares",
                 (DilemmaTerms){.medicine = -strikes, .men = -strikes});
    dilemma_sicken(scene, strikes ? 5 : 0, 10);
}

static const Dilemma flux = {"flux", .outcome = drink_the_river};

static bool fish_would_help(const Outlook *now)
{
    return now->days_of_food < 35 && now->week + 6 <= now->game->turns;
}

static const Dilemma weir = {
    "weir",
    .weight = 2,
    .arises = fish_would_help,
    .usual = 1,
    .answers =
        {
            {"build", .terms = {.village = 1, .mbeechi = -1, .busy = 4}, .starts = CUSTOM_WEIR,
             .sequel = "stakes", .weeks = 6},
            {.word = "forbid"},
            {"lease", .terms = {.gifts = -5, .busy = 4}, .starts = CUSTOM_WEIR},
        },
};

static void cut_the_stakes(const Scene *scene, const Matter *matter)
{
    bool cut = regard_of(scene->post, CIRCLE_MBEECHI) <= -FRIEND_FROM;
    scene->post->affairs.customs[CUSTOM_WEIR] &= !cut;
    dilemma_tell(scene, matter, cut ? "cut" : "stand", (DilemmaTerms){0});
}

static bool weir_stands(const Outlook *now)
{
    return now->post->affairs.customs[CUSTOM_WEIR];
}

static const Dilemma stakes = {"stakes", .arises = weir_stands, .outcome = cut_the_stakes};

const Dilemma *const dilemmas_of_village[] = {
    &runaways, &claimant, &goat, &militia, &smallpox, &epidemic, &seed,
    &harvest,  &water,    &flux, &weir,    &stakes,   NULL,
};
