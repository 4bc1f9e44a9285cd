/* Adds up, checks, applies and words terms. */
#include "engine/ubonga/campaign/terms.h"

#include <assert.h>

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/post/roster_actions.h"
#include "engine/ubonga/post/work.h"

static_assert(sizeof(DilemmaTerms) == sizeof(int[TERM_COUNT]),
              "each term has its place in the array");

bool terms_are_empty(DilemmaTerms terms)
{
    for (int term = 0; term < TERM_COUNT; term++)
        if (terms.of[term])
            return false;
    return true;
}

DilemmaTerms terms_add(DilemmaTerms terms, DilemmaTerms more, int times)
{
    for (int term = 0; term < TERM_COUNT; term++)
        terms.of[term] += more.of[term] * times;
    return terms;
}

DilemmaTerms terms_times(DilemmaTerms terms, int times)
{
    return terms_add((DilemmaTerms){0}, terms, times);
}

DilemmaTerms terms_about(DilemmaTerms terms, Circle them)
{
    terms.of[TERM_REGARD + them] += terms.them;
    terms.them = 0;
    return terms;
}

const char *terms_lack(const Outpost *post, DilemmaTerms terms)
{
    for (Good good = 0; good < GOOD_COUNT; good++)
        if (post->stores.goods[good] + terms.of[TERM_GOODS + good] < 0)
            return ubonga_goods[good];
    Headcount count = roster_count(post, AT_POST);
    if (count.fit[RANK_PRIVATE] + terms.soldiers < 0 || roster_hands(post) < terms.busy)
        return "soldiers";
    return count.fit_porters + terms.porters < 0 ? "porters" : NULL;
}

void terms_discharge(const Scene *scene, Man *man)
{
    man->health = HEALTH_DEAD; /* which takes him off the roster at nightfall */
    scene->ledger->died++;
}

static void change_men(const Scene *scene, Rank rank, int change)
{
    if (change >= 0) {
        roster_recruit(scene, rank, change);
        return;
    }
    Squad squad = roster_fit(scene->post, AT_POST, rank, rank);
    for (int i = greater(0, squad.count + change); i < squad.count; i++)
        terms_discharge(scene, squad.men[i]);
}

Detail terms_building(const Outpost *post)
{
    static const Detail by_need[] = {DETAIL_STOCKADE, DETAIL_GARDEN, DETAIL_BARRACKS, DETAIL_TOWER};
    for (int i = 0; i < COUNT_OF(by_need); i++)
        if (!work_is_built(post, by_need[i]))
            return by_need[i];
    return DETAIL_COUNT;
}

static void build(const Scene *scene, int man_days)
{
    Outpost *post = scene->post;
    for (Detail detail; man_days > 0 && (detail = terms_building(post)) != DETAIL_COUNT;) {
        int done = lesser(man_days, work_table[detail].needed - post->progress[detail]);
        post->progress[detail] += done;
        man_days -= done;
        if (work_is_built(post, detail))
            json_put_bool(scene_event(scene, "built"), ubonga_details[detail], true);
    }
}

void terms_apply(const Scene *scene, DilemmaTerms terms)
{
    Outpost *post = scene->post;
    for (Good good = 0; good < GOOD_COUNT; good++) {
        stock_gain(scene, good, greater(0, terms.of[TERM_GOODS + good]));
        stock_spend(scene, good, -terms.of[TERM_GOODS + good]);
    }
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++)
        regard_change(post, circle, terms.of[TERM_REGARD + circle]);
    change_men(scene, RANK_PRIVATE, terms.soldiers);
    change_men(scene, RANK_PORTER, terms.porters);
    post->villagers = clamp(post->villagers + terms.villagers, 0, MOST_VILLAGERS);
    build(scene, terms.work);
    post->affairs.busy += terms.busy;
    ubonga_count(&post->affairs.slavers, terms.slavers);
    scene_merit(scene, terms.points);
}

static const char *name_of(int term)
{
    static const char *const others[TERM_COUNT - TERM_OTHERS] = {
        "soldiers",          "porters", "villagers", "man-days built",
        "busy for the week", "slavers", "points",    "they",
    };
    if (term < TERM_REGARD)
        return ubonga_goods[term - TERM_GOODS];
    return term < TERM_OTHERS ? regard_circles[term - TERM_REGARD] : others[term - TERM_OTHERS];
}

const char *terms_words(Arena *arena, DilemmaTerms terms)
{
    Strings parts = {0};
    for (int term = 0; term < TERM_COUNT; term++) {
        const int *amount = &terms.of[term];
        if (*amount == 0)
            continue;
        PUSH(arena, parts,
             amount == &terms.work || amount == &terms.busy
                 ? string_format(arena, "%d %s", *amount, name_of(term))
                 : string_format(arena, "%s %+d", name_of(term), *amount));
    }
    return string_join(arena, parts.items, parts.count, ", ", ", ");
}

Json *terms_tell(const Scene *scene, const char *type, DilemmaTerms terms)
{
    Json *event = scene_event(scene, type);
    if (event)
        json_put_string(event, "terms", terms_words(scene->turn->arena, terms));
    terms_apply(scene, terms);
    return event;
}
