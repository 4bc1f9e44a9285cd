/* Each dilemma stands below the functions that it names. */
#include "engine/ubonga/campaign/dilemmas/government.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/post/roster.h"

static bool governor_wants_more(const Outlook *now)
{
    return regard_of(now->post, CIRCLE_GOVERNOR) < ALLY_FROM;
}

static const Dilemma tax = {
    "tax",
    .weight = 3,
    .from_week = 6,
    .arises = governor_wants_more,
    .usual = 2,
    .answers =
        {
            {"collect", .terms = {.gifts = 6, .dinko = -1, .hill = -1, .governor = 2}},
            {"cover", .terms = {.gifts = -7, .governor = 1}},
            {"delay", .terms = {.governor = -1}, .sequel = "inspector", .weeks = 4},
        },
};

static void show_him_round(const Scene *scene, const Matter *matter)
{
    if (terms_building(scene->post) == DETAIL_COUNT)
        dilemma_tell(scene, matter, "pleased", (DilemmaTerms){.points = 3});
    else
        dilemma_tell(scene, matter, "shocked", (DilemmaTerms){.governor = -2});
}

static const Dilemma inspector = {
    "inspector",
    .usual = 0,
    .answers =
        {
            {"show", .deed = show_him_round},
            {"safari", .terms = {.dinko = -1, .governor = 2, .points = 3, .busy = 6}},
            {"chiefs", .terms = {.governor = 1, .points = 2}, .needs = {.dinko = 2, .hill = 2}},
        },
};

static bool garrison_is_strong(const Outlook *now)
{
    return roster_count(now->post, EVERYWHERE).soldiers >= 22 && now->week + 7 <= now->game->turns;
}

static const Dilemma levy = {
    "levy",
    .weight = 2,
    .from_week = 5,
    .arises = garrison_is_strong,
    .usual = 2,
    .answers =
        {
            {"soldiers", .terms = {.governor = 2, .men = -1, .soldiers = -4}, .sequel = "veterans",
             .weeks = 6},
            {"carriers", .terms = {.village = -1, .governor = 1, .porters = -6}},
            {"plead", .terms = {.governor = -2, .men = 1}},
        },
};

static void come_back(const Scene *scene, const Matter *matter)
{
    if (dilemma_chance(scene, 3, "all come back"))
        dilemma_tell(scene, matter, "all", (DilemmaTerms){.rounds = 100, .soldiers = 4});
    else
        dilemma_tell(scene, matter, "some", (DilemmaTerms){.soldiers = 2});
}

static const Dilemma veterans = {"veterans", .outcome = come_back};

static bool rounds_are_wanted(const Outlook *now)
{
    return now->post->stores.goods[GOOD_ROUNDS] < 900;
}

static void search_the_cargo(const Scene *scene, const Matter *matter)
{
    if (dilemma_chance(scene, 3, "there are guns"))
        dilemma_tell(scene, matter, "guilty",
                     (DilemmaTerms){.rounds = 150, .governor = 1, .slavers = -5});
    else
        dilemma_tell(scene, matter, "clean", (DilemmaTerms){.governor = -2});
}

static const Dilemma trader = {
    "trader",
    .weight = 3,
    .from_week = 3,
    .arises = rounds_are_wanted,
    .recurs = true,
    .usual = 2,
    .answers =
        {
            {"buy", .terms = {.rounds = 350, .gifts = -5}, .sequel = "cartridges", .weeks = 3},
            {"search", .terms = {.busy = 4}, .deed = search_the_cargo},
            {"wave", .terms = {.gifts = 4, .slavers = 5}},
        },
};

static void try_the_cartridges(const Scene *scene, const Matter *matter)
{
    int face = scene_d6(scene, 1, "cartridges", "for the cargo (1-2 stolen, 3-4 duds)");
    if (face <= 2)
        dilemma_tell(scene, matter, "stolen", (DilemmaTerms){.governor = -1});
    else if (face <= 4)
        dilemma_tell(scene, matter, "duds", (DilemmaTerms){.rounds = -150});
    else
        dilemma_tell(scene, matter, "sound", (DilemmaTerms){0});
}

static const Dilemma cartridges = {"cartridges", .outcome = try_the_cartridges};

static bool there_is_a_story(const Outlook *now)
{
    return now->post->missions_won + now->post->affairs.assaults_held > 0 &&
           now->week + 4 <= now->game->turns;
}

static const Dilemma reporter = {
    "reporter",
    .weight = 2,
    .arises = there_is_a_story,
    .usual = 2,
    .answers =
        {
            {"boast", .terms = {.men = -1, .points = 6}, .sequel = "headlines", .weeks = 4},
            {"appeal", .terms = {.governor = -1}, .sequel = "parcels", .weeks = 4},
            {"credit", .terms = {.food = -80, .men = 1}},
        },
};

static void read_the_papers(const Scene *scene, const Matter *matter)
{
    if (scene->post->missions_won > scene->post->missions_lost)
        dilemma_tell(scene, matter, "believed", (DilemmaTerms){.governor = 1});
    else
        dilemma_tell(scene, matter, "mocked", (DilemmaTerms){.governor = -2});
}

static const Dilemma headlines = {"headlines", .outcome = read_the_papers};

static void open_the_parcels(const Scene *scene, const Matter *matter)
{
    dilemma_tell(scene, matter, "come", (DilemmaTerms){.food = 150, .gifts = 5, .medicine = 3});
}

static const Dilemma parcels = {"parcels", .outcome = open_the_parcels};

static bool governor_is_displeased(const Outlook *now)
{
    now->matter->them = regard_coldest(now->post);
    return regard_of(now->post, CIRCLE_GOVERNOR) <= -FRIEND_FROM;
}

static const Dilemma censure = {
    "censure",
    .weight = 10,
    .arises = governor_is_displeased,
    .recurs = true,
    .usual = 2,
    .answers =
        {
            {"blame", .terms = {.governor = 2, .men = -2}},
            {"fine", .terms = {.food = 100, .governor = 2, .them = -2, .busy = 8}},
            {"stand", .terms = {.governor = -1, .men = 1}},
        },
};

static bool cloth_is_piling_up(const Outlook *now)
{
    now->matter->them = regard_coldest(now->post);
    return now->post->stores.goods[GOOD_GIFTS] >= 22;
}

static const Dilemma moths = {
    "moths",
    .weight = 14,
    .from_week = 5,
    .arises = cloth_is_piling_up,
    .recurs = true,
    .usual = 2,
    .answers =
        {
            {"embassy", .terms = {.gifts = -14, .them = 2}},
            {"bounty", .terms = {.gifts = -12, .slavers = -14}},
            {"remit", .terms = {.gifts = -8, .governor = 1}},
        },
};

static bool all_is_built(const Outlook *now)
{
    return !dilemma_while_building(now) && roster_hands(now->post) >= 16;
}

static const Dilemma road = {
    "road",
    .weight = 5,
    .arises = all_is_built,
    .usual = 2,
    .answers =
        {
            {"cut", .terms = {.hill = -1, .governor = 1, .busy = 12}, .sequel = "caravans",
             .weeks = 4},
            {"entrench", .terms = {.governor = -1, .busy = 12, .slavers = -10}},
            {"games", .terms = {.men = 1, .food = -150}},
        },
};

static void use_the_road(const Scene *scene, const Matter *matter)
{
    if (regard_of(scene->post, CIRCLE_HILL) >= 0)
        dilemma_tell(scene, matter, "trade", (DilemmaTerms){.gifts = 4});
    else
        dilemma_tell(scene, matter, "slavers", (DilemmaTerms){.slavers = 6});
}

static const Dilemma caravans = {"caravans", .outcome = use_the_road};

const Dilemma *const dilemmas_of_government[] = {
    &moths,  &road,       &caravans, &tax,       &inspector, &levy,    &veterans,
    &trader, &cartridges, &reporter, &headlines, &parcels,   &censure, NULL,
};
