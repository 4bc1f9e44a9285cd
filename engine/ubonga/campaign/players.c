/* Each gives the campaign's orders, and leaves the post's to the printed game's bot. */
#include "engine/ubonga/campaign/players.h"

#include "engine/ubonga/bots.h"
#include "engine/ubonga/campaign/aid.h"
#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/column.h"
#include "engine/ubonga/campaign/preview.h"
#include "engine/ubonga/campaign/worth.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster.h"

static void give_answer(Desk *desk, int answer)
{
    const Dilemma *dilemma = ubonga_post(desk->game, desk->seat)->affairs.matter.dilemma;
    orders_give(desk, "ANSWER %s", dilemma->answers[answer].word);
}

/* The game as the orders so far will leave it, with any column gone. */
static Game *game_after(Desk *desk)
{
    Game *game = preview_game(desk);
    EACH (const Order, order, desk->sheet)
        if (((const Directive *)order->data)->purpose == FOR_PARTY)
            directive_obey(desk->arena, ubonga_post(game, desk->seat), order->data,
                           directive_date(game));
    return game;
}

/* The neighbours' seats, nearest first, as `step` counts from 0. Past either end of the river it
 * gives a number that is no seat. */
static int neighbour_at(const Desk *desk, int step)
{
    return desk->seat + (step / 2 + 1) * ((step + desk->game->turn) % 2 ? -1 : 1);
}

void players_help(Desk *desk)
{
    const Game *game = desk->game;
    const char *gift = aid_advice(desk->arena, preview_game(desk), desk->seat).order;
    if (gift)
        orders_give(desk, "%s", gift);
    if (ubonga_post(game, desk->seat)->affairs.siege_week == game->turn)
        return;
    for (int step = 0; step < 2 * game->seats; step++) {
        int neighbour = neighbour_at(desk, step);
        if (neighbour < 0 || neighbour >= game->seats ||
            column_fault(desk->arena, game, desk->seat, neighbour))
            continue;
        int men = column_men_to_spare(game, ubonga_post(preview_game(desk), desk->seat));
        if (men)
            orders_give(desk, "RELIEVE %s %d", game->names[neighbour], men);
        return;
    }
}

/* True if hunting would use the rounds that an assault will need, and the food will last. */
static bool should_save_rounds(const Game *game, const Outpost *post)
{
    int weeks = post->affairs.siege_week - game->turn;
    return weeks >= 0 && post->stores.goods[GOOD_ROUNDS] < ROUNDS_FOR_AN_ASSAULT + 100 &&
           post->stores.goods[GOOD_FOOD] > 9 * roster_count(post, AT_POST).men;
}

void players_keep_post(Desk *desk, Whim *whim)
{
    const Game *game = desk->game;
    desk->game = game_after(desk);
    const Outpost *post = ubonga_post(desk->game, desk->seat);
    ubonga_play_sensibly(desk, whim);
    desk->game = game;
    if (should_save_rounds(game, post))
        orders_give(desk, "HUNT 0");
    for (int i = 0; i < post->party_count && post->affairs.siege_week == game->turn; i++)
        if (!party_is_escorting(post, &post->parties[i]))
            orders_give(desk, "RECALL %s", post->parties[i].name);
}

void players_sensibly(Desk *desk, Whim *whim)
{
    if (ubonga_post(desk->game, desk->seat)->affairs.matter.dilemma)
        give_answer(desk, worth_best_answer(desk, whim));
    players_help(desk);
    players_keep_post(desk, whim);
}

void players_randomly(Desk *desk, Whim *whim)
{
    const Game *game = desk->game;
    const Outpost *post = ubonga_post(game, desk->seat);
    const Matter *matter = &post->affairs.matter;
    int answer = matter->dilemma ? whim_below(whim, dilemma_answer_count(matter->dilemma)) : 0;
    if (matter->dilemma && !dilemma_lack(desk->arena, post, matter, answer))
        give_answer(desk, answer);
    int neighbour = whim_below(whim, game->seats);
    int amount = 1 + whim_below(whim, 12);
    if (neighbour != desk->seat && whim_below(whim, 4) == 0)
        orders_give(desk, "SEND %s %s %d", game->names[neighbour],
                    amount % 3 ? ubonga_goods[whim_below(whim, GOOD_COUNT)] : "men", amount);
    if (neighbour != desk->seat && !column_fault(desk->arena, game, desk->seat, neighbour))
        orders_give(desk, "RELIEVE %s %d", game->names[neighbour], amount);
    ubonga_play_randomly(desk, whim);
}
