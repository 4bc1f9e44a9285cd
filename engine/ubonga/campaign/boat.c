/* When the boat comes, and what it lands. */
#include "engine/ubonga/campaign/boat.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/post/supply.h"

enum { FIRST_DUE = 6, SIGHTED_UPTO = 4, FIRST_CALL = 2 };

const DilemmaTerms boat_half_share = {
    .food = 400, .rounds = 240, .gifts = 5, .medicine = 2, .soldiers = 2, .porters = 1};

int boat_next_due(const Game *game, int week)
{
    int due = FIRST_DUE +
              divide_up(greater(0, week - FIRST_DUE), WEEKS_BETWEEN_BOATS) * WEEKS_BETWEEN_BOATS;
    return arc_in_crisis(game, due) ? 0 : due;
}

int boat_place(const Game *game, int seat)
{
    int food = ubonga_post(game, seat)->stores.goods[GOOD_FOOD];
    int place = 0;
    for (int other = 0; other < game->seats; other++) {
        int theirs = ubonga_post(game, other)->stores.goods[GOOD_FOOD];
        place += theirs < food || (theirs == food && other < seat);
    }
    return place;
}

/* With only one post, there is a half share aboard for a mission station further up. */
Voyage boat_set_out(const Game *game)
{
    Voyage voyage = {.halves = game->seats * HALVES_IN_A_SHARE + (game->seats == 1)};
    for (int seat = 0; seat < game->seats; seat++) {
        voyage.places[seat] = boat_place(game, seat);
        ubonga_post(game, seat)->affairs.boat_halves = HALVES_IN_A_SHARE;
    }
    return voyage;
}

void boat_call(const Scene *day, Voyage *voyage, int place)
{
    const Game *game = day->turn->game;
    int its_day = FIRST_CALL + place * (DAYS_IN_WEEK - FIRST_CALL) / game->seats;
    if (!ubonga_district(game)->boat_sighted || voyage->places[day->seat] != place ||
        day->day != its_day)
        return;
    int claimed = day->post->affairs.boat_halves;
    int halves = lesser(claimed, voyage->halves);
    voyage->halves -= halves;
    DilemmaTerms cargo = terms_times(boat_half_share, halves);
    for (Good good = 0; good < GOOD_COUNT && !day->post->has_pier; good++)
        cargo.of[TERM_GOODS + good] /= 2;
    Json *event = terms_tell(day, "boat_calls", cargo);
    json_put_bool(event, "short", halves < claimed);
    json_put_bool(event, "pier", day->post->has_pier);
    if (claimed != HALVES_IN_A_SHARE)
        json_put_bool(turn_event(day->turn, "news_of_cargo", TOLD_AS_NEWS, day->seat), "more",
                      claimed > HALVES_IN_A_SHARE);
}

void boat_look_out(Turn *turn)
{
    District *district = ubonga_district(turn->game);
    int next_week = turn->game->turn + 1;
    district->boat_due |= next_week == boat_next_due(turn->game, next_week);
    district->boat_due &= !arc_in_crisis(turn->game, next_week);
    district->boat_sighted = false;
    if (!district->boat_due)
        return;
    district->boat_sighted = dice_roll(&turn->dice, 6, "boat/sighted") <= SIGHTED_UPTO;
    dice_note(&turn->dice, "the supply boat is sighted on %d or less: %s", SIGHTED_UPTO,
              district->boat_sighted ? "it comes next week" : "not yet");
    district->boat_due = !district->boat_sighted;
}
