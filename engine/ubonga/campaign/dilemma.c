/* What dilemmas have in common. */
#include "engine/ubonga/campaign/dilemma.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/combat/battle.h"
#include "engine/ubonga/orders/directive.h"
#include "engine/ubonga/post/roster_actions.h"

int dilemma_answer_count(const Dilemma *dilemma)
{
    int count = 0;
    while (count < MOST_ANSWERS && dilemma->answers[count].word)
        count++;
    return count;
}

int dilemma_words(const Dilemma *dilemma, const char *words[MOST_ANSWERS])
{
    for (int answer = 0; answer < MOST_ANSWERS; answer++)
        words[answer] = dilemma->answers[answer].word;
    return dilemma_answer_count(dilemma);
}

int dilemma_chosen(const Matter *matter, const Sheet *sheet)
{
    const Order *order = sheet_find(sheet, "answer");
    return order ? ((const Directive *)order->data)->count : matter->dilemma->usual;
}

DilemmaTerms dilemma_terms(const Matter *matter, int answer)
{
    const Answer *row = &matter->dilemma->answers[answer];
    return terms_about(terms_add(row->terms, row->each, matter->figure), matter->them);
}

const char *dilemma_lack(Arena *arena, const Outpost *post, const Matter *matter, int answer)
{
    if (answer == matter->dilemma->usual)
        return NULL;
    DilemmaTerms needs = matter->dilemma->answers[answer].needs;
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++) {
        int needed = needs.of[TERM_REGARD + circle];
        if (needed && regard_of(post, circle) < needed)
            return terms_words(arena, needs);
    }
    const char *lack = terms_lack(post, dilemma_terms(matter, answer));
    return lack ? string_format(arena, "more %s", lack) : NULL;
}

int dilemma_open_answers(Arena *arena, const Outpost *post, const Matter *matter)
{
    int open = 0;
    for (int answer = 0; answer < dilemma_answer_count(matter->dilemma); answer++)
        open += !dilemma_lack(arena, post, matter, answer);
    return open;
}

bool dilemma_while_building(const Outlook *now)
{
    return terms_building(now->post) != DETAIL_COUNT;
}

static const Man *man_numbered(const Outpost *post, int number)
{
    for (const Man *man = post->men; number && man < post->men + post->man_count; man++)
        if (man->number == number && man->rank != RANK_LIEUTENANT)
            return man;
    return NULL;
}

Man *dilemma_man(const Outpost *post, const Matter *matter)
{
    const Man *man = man_numbered(post, matter->man);
    return man && man->place == AT_POST && man->health != HEALTH_DEAD ? (Man *)man : NULL;
}

void dilemma_put(Json *object, Arena *arena, const Outpost *post, const Matter *matter)
{
    if (!object)
        return;
    const Man *man = man_numbered(post, matter->man);
    Man departed = {.rank = RANK_PRIVATE, .number = matter->man};
    json_put_int(object, "figure", matter->figure);
    if (matter->man)
        json_put_string(object, "man", roster_name(arena, man ? man : &departed));
    json_put_string(object, "them", regard_circles[matter->them]);
}

void dilemma_tell(const Scene *scene, const Matter *matter, const char *name, DilemmaTerms terms)
{
    Arena *arena = scene->turn->arena;
    const char *type = string_format(arena, "%s_%s", matter->dilemma->key, name);
    dilemma_put(terms_tell(scene, type, terms_about(terms, matter->them)), arena, scene->post,
                matter);
}

bool dilemma_chance(const Scene *scene, int upto, const char *what)
{
    return scene_chance(scene, 6, upto, what, "chance");
}

bool dilemma_fight(const Scene *scene, int soldiers, const char *enemy, int warriors)
{
    Enemy band = {.name = enemy, .troop = TROOP_DINKO, .muskets = warriors / 3};
    band.spears = warriors - band.muskets;
    return battle_in_village(scene, &band, soldiers).won;
}

void dilemma_sicken(const Scene *scene, int count, int days)
{
    Squad privates = roster_fit(scene->post, AT_POST, RANK_PRIVATE, RANK_PRIVATE);
    for (int i = 0; i < lesser(count, privates.count); i++)
        roster_sicken(privates.men[i], days);
}
