/* The week's dilemma, regard, the coming assault and the neighbours' needs. */
#include "engine/ubonga/campaign/briefing.h"

#include "engine/ubonga/campaign/aid.h"
#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/boat.h"
#include "engine/ubonga/campaign/column.h"
#include "engine/ubonga/campaign/customs.h"
#include "engine/ubonga/campaign/dilemma.h"
#include "engine/ubonga/campaign/dispatch.h"
#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/post/roster.h"

static void put_matter(Json *campaign, Arena *arena, const Outpost *post)
{
    const Matter *matter = &post->affairs.matter;
    const Dilemma *dilemma = matter->dilemma;
    Json *object = json_put_object(campaign, "matter");
    json_put_string(object, "key", dilemma->key);
    json_put_string(object, "usual", dilemma->answers[dilemma->usual].word);
    Json *closed = json_put_array(object, "closed");
    Json *ask = json_put_object(json_put_object(object, "ask"), dilemma->key);
    dilemma_put(ask, arena, post, matter);
    for (int answer = 0; answer < dilemma_answer_count(dilemma); answer++) {
        const char *word = dilemma->answers[answer].word;
        const char *lack = dilemma_lack(arena, post, matter, answer);
        if (!lack) {
            json_put_string(json_put_object(ask, word), "terms",
                            terms_words(arena, dilemma_terms(matter, answer)));
            continue;
        }
        json_put_bool(ask, word, false);
        Json *entry = json_put_object(closed, NULL);
        json_put_string(entry, "word", word);
        json_put_string(entry, "lack", lack);
    }
}

static void put_standing(Json *campaign, Arena *arena, const Outpost *post)
{
    Json *regard = json_put_array(campaign, "regard");
    for (Circle circle = 0; circle < CIRCLE_COUNT; circle++) {
        Json *entry = json_put_object(regard, NULL);
        int value = regard_of(post, circle);
        json_put_string(entry, "circle", regard_circles[circle]);
        json_put_format(entry, "value", value ? "%+d" : "%d", value);
        json_put_bool(entry, "later", circle > 0);
    }
    Json *customs = json_put_array(campaign, "customs");
    for (Custom custom = 0; custom < CUSTOM_COUNT; custom++) {
        Json *entry = post->affairs.customs[custom] ? json_put_object(customs, NULL) : NULL;
        json_put_string(entry, "name", customs_table[custom].name);
        json_put_bool(entry, "later", json_count(customs) > 1);
    }
    json_put_string(campaign, "weekly", terms_words(arena, customs_weekly(post)));
}

/* The next assault: the one that is known, or else the last month's. */
static void put_assault(Json *object, const Game *game, const Outpost *post)
{
    int week = post->affairs.siege_week;
    Headcount count = roster_count(post, week == game->turn ? AT_POST : EVERYWHERE);
    int rifles = week == game->turn ? count.fit_soldiers : count.soldiers;
    int strength = arc_strength(game, post, week ? week : game->turns);
    json_put_int(object, "week", week);
    json_put_bool(object, "now", week == game->turn);
    json_put_bool(object, "near", week && week - game->turn < WEEKS_OF_A_WAVE);
    json_put_int(object, "strength", strength);
    json_put_int(object, "rifles", rifles);
    json_put_int(object, "match", arc_match(rifles));
    json_put_bool(object, "outmatched", strength > arc_match(rifles));
    json_put_bool(object, "walled", work_is_built(post, DETAIL_STOCKADE));
    json_put_int(object, "rounds_needed", ROUNDS_FOR_AN_ASSAULT);
    json_put_bool(object, "short_of_rounds",
                  post->stores.goods[GOOD_ROUNDS] < ROUNDS_FOR_AN_ASSAULT);
}

static void put_boat(Json *boat, const Desk *desk)
{
    static const char *const places[MOST_SEATS] = {"first", "second", "third",    "fourth",
                                                   "fifth", "sixth",  "seventh",  "eighth",
                                                   "ninth", "tenth",  "eleventh", "twelfth"};
    const Game *game = desk->game;
    const District *district = ubonga_district(game);
    json_put_bool(boat, "sighted", district->boat_sighted);
    json_put_bool(boat, "due", district->boat_due);
    json_put_int(boat, "week", boat_next_due(game, game->turn));
    json_put_string(boat, "place", places[boat_place(game, desk->seat)]);
    json_put_int(boat, "posts", game->seats);
    json_put_string(boat, "share",
                    terms_words(desk->arena, terms_times(boat_half_share, HALVES_IN_A_SHARE)));
}

static void put_call(Json *call, const Desk *desk, int seat)
{
    const Game *game = desk->game;
    const Outpost *post = ubonga_post(game, desk->seat);
    const Outpost *other = ubonga_post(game, seat);
    json_put_string(call, "name", game->names[seat]);
    if (other->affairs.siege_week != game->turn || post->affairs.siege_week == game->turn ||
        column_fault(desk->arena, game, desk->seat, seat))
        return;
    Json *besieged = json_put_object(call, "besieged");
    int men = column_men_to_spare(game, post);
    put_assault(besieged, game, other);
    json_put_int(besieged, "men", men);
    json_put_int(besieged, "remain", roster_hands(post) - men);
}

static void put_advice(Json *campaign, const Desk *desk)
{
    Advice advice = aid_advice(desk->arena, desk->game, desk->seat);
    Json *gift = advice.order ? json_put_object(campaign, "gift") : NULL;
    json_put_string(gift, "name", desk->game->names[advice.neighbour]);
    json_put_string(gift, "order", advice.order);
    json_put_bool(gift, "food", advice.terms.food);
    json_put_bool(gift, "rounds", advice.terms.rounds);
    json_put_bool(gift, "men", advice.terms.soldiers);
}

static void put_posts(Json *campaign, const Desk *desk)
{
    const Game *game = desk->game;
    Json *posts = json_put_array(campaign, "posts");
    Json *calls = json_put_array(campaign, "calls");
    for (int seat = 0; seat < game->seats; seat++) {
        const Outpost *post = ubonga_post(game, seat);
        Json *entry = json_put_object(posts, NULL);
        json_put_string(entry, "name", game->names[seat]);
        atlas_put(entry, "site", post->site);
        json_put_int(entry, "food", post->stores.goods[GOOD_FOOD]);
        json_put_int(entry, "rounds", post->stores.goods[GOOD_ROUNDS]);
        put_assault(entry, game, post);
        if (seat != desk->seat)
            put_call(json_put_object(calls, NULL), desk, seat);
    }
}

void briefing_put(Json *view, const Desk *desk)
{
    const Game *game = desk->game;
    Json *campaign = json_put_object(view, "campaign");
    if (desk->seat == NO_SEAT)
        return;
    const Outpost *post = ubonga_post(game, desk->seat);
    if (game->over) {
        dispatch_put(json_put_object(campaign, "dispatch"), desk->arena, game, post);
        return;
    }
    if (post->affairs.matter.dilemma)
        put_matter(campaign, desk->arena, post);
    put_standing(campaign, desk->arena, post);
    json_put_int(campaign, "month_end", customs_month_end(game, game->turn));
    if (arc_assault_is_ahead(game, post))
        put_assault(json_put_object(campaign, "siege"), game, post);
    put_boat(json_put_object(campaign, "boat"), desk);
    json_put_string(campaign, "neighbour", game->names[(desk->seat + 1) % game->seats]);
    put_posts(campaign, desk);
    put_advice(campaign, desk);
}
