/* The weekly draw, the queue of sequels and the record of decisions. */
#include "engine/ubonga/campaign/docket.h"

#include <string.h>

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/catalogue.h"
#include "engine/ubonga/post/roster_actions.h"
#include "engine/ubonga/post/supply.h"

enum { WEEKS_BEFORE_RECURRING = 8 };

static bool arises(const Scene *scene, Matter *matter)
{
    const Outpost *post = scene->post;
    const Dilemma *dilemma = matter->dilemma;
    Outlook now = {
        .game = scene->turn->game,
        .post = post,
        .week = scene->turn->game->turn + 1,
        .days_of_food = supply_days_of_food(post),
        .matter = matter,
    };
    return now.week >= dilemma->from_week && (!dilemma->arises || dilemma->arises(&now));
}

static void put_forward(const Scene *scene, Matter matter)
{
    const Dilemma *dilemma = matter.dilemma;
    matter.week = scene->turn->game->turn + 1;
    if (dilemma->dice)
        matter.figure = scene_d6(scene, dilemma->dice, "figure", "for the dilemma's figure");
    const Man *man =
        dilemma->names_man ? roster_pick(scene, RANK_PRIVATE, RANK_PRIVATE, "man") : NULL;
    if (man)
        matter.man = man->number;
    scene->post->affairs.matter = matter;
    turn_tally(scene->turn, "dilemma/%s", dilemma->key);
}

void docket_call(const Scene *scene, const char *key)
{
    if (!scene->post->affairs.matter.dilemma)
        put_forward(scene, (Matter){.dilemma = catalogue_find(key)});
}

void docket_defer(const Scene *scene, Matter matter, const char *key, int weeks)
{
    Affairs *affairs = &scene->post->affairs;
    matter.dilemma = catalogue_find(key);
    matter.week = scene->turn->game->turn + weeks;
    if (matter.week <= scene->turn->game->turns && affairs->sequel_count < MOST_SEQUELS)
        affairs->sequels[affairs->sequel_count++] = matter;
}

/* Takes out the oldest sequel of that sort that is due by that week. False if there is none. */
static bool take_sequel(const Scene *scene, bool outcome, int week, Matter *taken)
{
    Affairs *affairs = &scene->post->affairs;
    for (int i = 0; i < affairs->sequel_count; i++) {
        *taken = affairs->sequels[i];
        if (taken->week > week || (taken->dilemma->outcome != NULL) != outcome ||
            !arises(scene, taken))
            continue;
        memmove(affairs->sequels + i, affairs->sequels + i + 1,
                sizeof(Matter) * (size_t)(--affairs->sequel_count - i));
        return true;
    }
    return false;
}

void docket_play_outcomes(const Scene *scene)
{
    Matter matter;
    for (int number = 1; take_sequel(scene, true, scene->turn->game->turn, &matter); number++) {
        Scene own = scene_within(scene, "sequel%d", number);
        matter.dilemma->outcome(&own, &matter);
        turn_tally(scene->turn, "sequel/%s", matter.dilemma->key);
    }
}

static bool is_stale(const Scene *scene, const Dilemma *dilemma)
{
    const Affairs *affairs = &scene->post->affairs;
    int since = dilemma->recurs ? scene->turn->game->turn - WEEKS_BEFORE_RECURRING : 0;
    for (int i = 0; i < affairs->decision_count; i++)
        if (affairs->decisions[i].dilemma == dilemma && affairs->decisions[i].week > since)
            return true;
    return false;
}

/* A neighbour's report should not ask the same thing in the same week. */
static bool is_taken(const Game *game, const Dilemma *dilemma)
{
    for (int seat = 0; seat < game->seats && !arc_in_crisis(game, game->turn + 1); seat++)
        if (ubonga_post(game, seat)->affairs.matter.dilemma == dilemma)
            return true;
    return false;
}

/* It is no choice if only one answer can be given, or if the price of one would never fall due. */
static bool leaves_a_choice(const Scene *scene, Matter matter)
{
    const Game *game = scene->turn->game;
    for (int answer = 0; answer < MOST_ANSWERS; answer++)
        if (game->turn + 1 + matter.dilemma->answers[answer].weeks > game->turns)
            return false;
    if (matter.dilemma->dice)
        matter.figure = 6 * matter.dilemma->dice;
    return dilemma_open_answers(scene->turn->arena, scene->post, &matter) > 1;
}

static void draw(const Scene *scene)
{
    Matter possible[MOST_DILEMMAS];
    int count = 0;
    int chances = 0;
    bool has_private = roster_count(scene->post, AT_POST).fit[RANK_PRIVATE] > 0;
    for (int i = 0; catalogue_at(i); i++) {
        Matter matter = {.dilemma = catalogue_at(i)};
        if (!matter.dilemma->weight || is_stale(scene, matter.dilemma) ||
            is_taken(scene->turn->game, matter.dilemma) ||
            (matter.dilemma->names_man && !has_private) || !arises(scene, &matter) ||
            !leaves_a_choice(scene, matter))
            continue;
        possible[count++] = matter;
        chances += matter.dilemma->weight;
    }
    int chance = scene_pick(scene, chances, "draw", "next week's dilemma, by its chances");
    for (int i = 0; i < count; i++) {
        chance -= possible[i].dilemma->weight;
        if (chance < 0) {
            put_forward(scene, possible[i]);
            return;
        }
    }
}

void docket_raise(const Scene *scene)
{
    Matter sequel;
    if (scene->post->affairs.matter.dilemma)
        return;
    if (take_sequel(scene, false, scene->turn->game->turn + 1, &sequel))
        put_forward(scene, sequel);
    else
        draw(scene);
}

static void record(Affairs *affairs, Decision decision)
{
    if (affairs->decision_count == MOST_DECISIONS)
        memmove(affairs->decisions, affairs->decisions + 1,
                sizeof(Decision) * (size_t)--affairs->decision_count);
    affairs->decisions[affairs->decision_count++] = decision;
}

void docket_settle(const Scene *scene, const Matter *matter, int answer)
{
    Affairs *affairs = &scene->post->affairs;
    const Answer *row = &matter->dilemma->answers[answer];
    record(affairs, (Decision){matter->dilemma, answer, scene->turn->game->turn});
    dilemma_tell(scene, matter, row->word, dilemma_terms(matter, answer));
    affairs->customs[row->starts] = true;
    affairs->customs[row->ends] = false;
    affairs->customs[CUSTOM_NONE] = false;
    if (row->deed)
        row->deed(scene, matter);
    if (row->sequel)
        docket_defer(scene, *matter, row->sequel, row->weeks);
}

void docket_answer(const Scene *scene)
{
    Matter matter = scene->post->affairs.matter;
    if (!matter.dilemma)
        return;
    scene->post->affairs.matter = (Matter){0};
    const Sheet *sheet = &scene->turn->sheets[scene->seat];
    int answer = dilemma_chosen(&matter, sheet);
    Scene own = scene_within(scene, "answer");
    if (!sheet_find(sheet, "answer"))
        scene_event(&own, "unanswered");
    turn_tally(scene->turn, "answer/%s/%s", matter.dilemma->key,
               matter.dilemma->answers[answer].word);
    docket_settle(&own, &matter, answer);
}
