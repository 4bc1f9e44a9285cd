/* Loads and unloads the canoes. */
#include "engine/ubonga/campaign/aid.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/post/roster.h"

enum { HUNGRY_DAYS = 6, AMPLE_DAYS = 20, MEN_KEPT_AT_THE_END = 14 };

DilemmaTerms aid_asked(const Directive *directive)
{
    DilemmaTerms terms = {.soldiers = directive->outfit.men};
    for (Good good = 0; good < GOOD_COUNT; good++)
        terms.of[TERM_GOODS + good] = directive->outfit.goods[good];
    return terms;
}

const char *aid_order(Arena *arena, const char *neighbour, DilemmaTerms terms)
{
    Text text = text_new(arena);
    text_addf(&text, "SEND %s", neighbour);
    for (Good good = 0; good < GOOD_COUNT; good++)
        if (terms.of[TERM_GOODS + good])
            text_addf(&text, " %s %d", ubonga_goods[good], terms.of[TERM_GOODS + good]);
    if (terms.soldiers)
        text_addf(&text, " men %d", terms.soldiers);
    return text.data;
}

int aid_room(const Outpost *post)
{
    return MOST_SOLDIERS - roster_count(post, EVERYWHERE).soldiers;
}

static DilemmaTerms needed(const Game *game, const Outpost *post, const Outpost *other)
{
    const int *ours = post->stores.goods;
    const int *theirs = other->stores.goods;
    int our_mouths = roster_count(post, EVERYWHERE).men;
    DilemmaTerms aid = {0};
    if (theirs[GOOD_FOOD] < HUNGRY_DAYS * roster_count(other, EVERYWHERE).men)
        aid.food = clamp(ours[GOOD_FOOD] - AMPLE_DAYS * our_mouths, 0, 300) / 100 * 100;
    if (other->affairs.siege_week != game->turn)
        return aid;
    bool is_safe = !arc_assault_is_ahead(game, post);
    int spare_rounds =
        ours[GOOD_ROUNDS] - ROUNDS_FOR_AN_ASSAULT - (is_safe ? 0 : ROUNDS_FOR_AN_ASSAULT);
    aid.rounds =
        greater(0, lesser(ROUNDS_FOR_AN_ASSAULT - theirs[GOOD_ROUNDS], spare_rounds)) / 50 * 50;
    int privates = roster_count(post, AT_POST).fit[RANK_PRIVATE];
    if (is_safe)
        aid.soldiers = greater(0, lesser(aid_room(other), privates - MEN_KEPT_AT_THE_END));
    return aid;
}

Advice aid_advice(Arena *arena, const Game *game, int seat)
{
    Advice advice = {0};
    for (int step = 1; step < game->seats; step++) {
        int other = (seat + step) % game->seats;
        DilemmaTerms terms = needed(game, ubonga_post(game, seat), ubonga_post(game, other));
        bool besieged = ubonga_post(game, other)->affairs.siege_week == game->turn;
        if (!terms_are_empty(terms) && (!advice.order || besieged))
            advice = (Advice){other, terms, aid_order(arena, game->names[other], terms)};
    }
    return advice;
}

/* As much as the sender has, and as many men as the receiver has room for. */
static DilemmaTerms load(const Scene *day, const Canoes *canoes, const Directive *directive)
{
    DilemmaTerms terms = aid_asked(directive);
    int room = aid_room(ubonga_post(day->turn->game, directive->seat));
    for (int seat = 0; seat < day->turn->game->seats; seat++)
        room -= canoes->parcels[seat][directive->seat].soldiers;
    int privates = roster_count(day->post, AT_POST).fit[RANK_PRIVATE];
    terms.soldiers = greater(0, lesser(terms.soldiers, lesser(room, privates)));
    for (Good good = 0; good < GOOD_COUNT; good++)
        terms.of[TERM_GOODS + good] = lesser(terms.of[TERM_GOODS + good], stock_count(day, good));
    return terms;
}

void aid_send(const Scene *day, Canoes *canoes)
{
    EACH (const Order, order, day->turn->sheets[day->seat]) {
        const Directive *directive = order->data;
        if (directive->purpose != FOR_AID)
            continue;
        DilemmaTerms parcel = load(day, canoes, directive);
        canoes->parcels[day->seat][directive->seat] = parcel;
        json_put_string(terms_tell(day, "aid_sent", terms_times(parcel, -1)), "neighbour",
                        day->turn->game->names[directive->seat]);
        turn_tally(day->turn, "aid");
    }
}

void aid_receive(const Scene *day, const Canoes *canoes)
{
    for (int seat = 0; seat < day->turn->game->seats; seat++) {
        DilemmaTerms parcel = canoes->parcels[seat][day->seat];
        if (!terms_are_empty(parcel))
            json_put_string(terms_tell(day, "aid_comes", parcel), "neighbour",
                            day->turn->game->names[seat]);
    }
}
