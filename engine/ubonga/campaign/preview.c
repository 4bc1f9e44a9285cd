/* Pays for the answer and the gifts, on a copy. */
#include "engine/ubonga/campaign/preview.h"

#include "engine/ubonga/campaign/aid.h"
#include "engine/ubonga/campaign/dilemma.h"
#include "engine/ubonga/orders/review.h"

static const char *fault_of_aid(const Scene *scene, const Directive *directive)
{
    const Game *game = scene->turn->game;
    Arena *arena = scene->turn->arena;
    DilemmaTerms asked = aid_asked(directive);
    const char *lack = terms_lack(scene->post, terms_times(asked, -1));
    int room = aid_room(ubonga_post(game, directive->seat));
    if (lack)
        return string_format(arena, "the post has not so much to send: it needs more %s", lack);
    if (asked.soldiers > room)
        return string_format(arena, "%s has room for only %d more soldiers",
                             game->names[directive->seat], room);
    return NULL;
}

Game *preview_game(Desk *desk)
{
    Game *game = NEW(desk->arena, Game);
    *game = *desk->game;
    game->state = NEW(desk->arena, District);
    for (int seat = 0; seat < game->seats; seat++)
        *ubonga_post(game, seat) = *ubonga_post(desk->game, seat);

    Turn silent = {.arena = desk->arena, .game = game};
    Ledger ledger = {0};
    Scene scene = {.turn = &silent, .post = ubonga_post(game, desk->seat), .ledger = &ledger};
    const Matter *matter = &scene.post->affairs.matter;
    if (matter->dilemma)
        terms_apply(&scene, dilemma_terms(matter, dilemma_chosen(matter, &desk->sheet)));
    /* An answer that costs labourers must not refuse the report's own offers: details make do. */
    scene.post->goodwill = ubonga_post(desk->game, desk->seat)->goodwill;
    scene.post->villagers = ubonga_post(desk->game, desk->seat)->villagers;
    EACH (Order, order, desk->sheet) {
        const Directive *directive = order->data;
        if (directive->purpose != FOR_AID)
            continue;
        order->fault = fault_of_aid(&scene, directive);
        if (!order->fault)
            terms_apply(&scene, terms_times(aid_asked(directive), -1));
    }
    return game;
}

void preview_review(Desk *desk)
{
    Desk after = *desk;
    after.game = preview_game(desk);
    directive_review(&after);
}
