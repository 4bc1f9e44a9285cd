/* Names, loads and destinations. */
#include "engine/ubonga/party/party.h"

#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"
#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/trek.h"
#include "engine/ubonga/post/roster.h"

Party *party_numbered(const Outpost *post, int number)
{
    for (int i = 0; i < post->party_count; i++)
        if (post->parties[i].number == number)
            return (Party *)&post->parties[i];
    return NULL;
}

Party *party_named(Arena *arena, const Outpost *post, const char *name)
{
    const char *folded = unicode_fold(arena, name);
    for (int i = 0; i < post->party_count; i++)
        if (string_equal(unicode_fold(arena, post->parties[i].name), folded))
            return (Party *)&post->parties[i];
    return NULL;
}

Party *party_on_mission(const Outpost *post, int week)
{
    for (int i = 0; i < post->party_count; i++)
        if (post->parties[i].mission == week)
            return (Party *)&post->parties[i];
    return NULL;
}

char party_letter(const Party *party)
{
    return (char)('A' + party->number - 1);
}

bool party_name_is_sound(Arena *arena, const char *name)
{
    static const char *const keywords[] = {"all", "send", "sen", "home", "men", "porters"};
    if (strlen(name) >= PARTY_NAME_ROOM || !unicode_valid(string_bytes(name)))
        return false;
    Words words = lexer_split(arena, lexer_clean(arena, name));
    if (words.count != 1 || !string_equal(words.items[0].text, name))
        return false;
    const char *folded = words.items[0].folded;
    for (const char *at = folded; *at; at++) {
        bool letter = is_lower_case(*at) || !is_ascii(*at);
        if (!letter && (at == folded || !strchr("0123456789-", *at)))
            return false;
    }
    for (int i = 0; i < COUNT_OF(keywords); i++)
        if (string_equal(folded, keywords[i]))
            return false;
    return *folded != '\0';
}

int party_load(const int goods[GOOD_COUNT])
{
    return goods[GOOD_FOOD] + divide_up(goods[GOOD_ROUNDS], ROUNDS_IN_A_LOAD) + goods[GOOD_GIFTS] +
           goods[GOOD_MEDICINE] + goods[GOOD_BOATS] * BOAT_LOAD;
}

int party_passengers(const Outpost *post, const Party *party)
{
    const Mission *mission = mission_of_week(post, party->mission);
    return mission ? mission->passengers : 0;
}

/* The passengers who will leave it at its mission's target. */
static int travellers(const Outpost *post, const Party *party)
{
    const Mission *mission = party ? mission_of_week(post, party->mission) : NULL;
    return mission && mission_wants_party(mission) ? mission->passengers : 0;
}

int party_capacity(const Outpost *post, int number)
{
    Headcount count = roster_count(post, number);
    int bearers = lesser(count.stretchers * BEARERS_FOR_A_STRETCHER, count.fit_porters);
    return (count.fit_porters - bearers) * PORTER_LOAD + bearers * BEARER_LOAD +
           count.fit_soldiers * SOLDIER_LOAD +
           travellers(post, party_numbered(post, number)) * TRAVELLER_LOAD;
}

int party_mouths(const Outpost *post, const Party *party)
{
    return roster_count(post, party->number).men + party_passengers(post, party);
}

bool party_afloat(const Outpost *post, const Party *party)
{
    return party->stores.goods[GOOD_BOATS] * SEATS_IN_A_BOAT >= party_mouths(post, party);
}

bool party_is_escorting(const Outpost *post, const Party *party)
{
    const Mission *mission = mission_of_week(post, party->mission);
    return mission && (mission->stage == STAGE_HOMEWARD || mission->incident->from_post);
}

/* Where it goes from `last`, its last waypoint. */
static Square after_route(const Outpost *post, const Party *party, Square last, int date)
{
    const Mission *mission = mission_of_week(post, party->mission);
    if (party->route.then == THEN_CAMP)
        return last;
    if (party->route.then == THEN_CARRY_ON && mission && mission_wants_party(mission))
        return mission_aim(mission, last, date);
    return post->site;
}

Square party_destination(const Outpost *post, const Party *party, int date)
{
    if (party->route.count > 0)
        return party->route.waypoints[0];
    return after_route(post, party, party->square, date);
}

static int days_of_trip(const Outpost *post, const Party *party, int date, bool and_home)
{
    Square squares[MOST_WAYPOINTS + 2];
    int count = party->route.count;
    memcpy(squares, party->route.waypoints, sizeof party->route.waypoints);
    squares[count] = after_route(post, party, count ? squares[count - 1] : party->square, date);
    squares[count + 1] = post->site;
    return trek_days(post, party->square, squares, count + 1 + and_home, party_afloat(post, party));
}

int party_days_out(const Outpost *post, const Party *party, int date)
{
    return days_of_trip(post, party, date, false);
}

int party_days_in_all(const Outpost *post, const Party *party, int date)
{
    return days_of_trip(post, party, date, true);
}

int party_food_needed(const Outpost *post, const Party *party, int date)
{
    int leaving = travellers(post, party);
    int food = (party_mouths(post, party) - leaving) * party_days_in_all(post, party, date);
    return leaving ? food + leaving * party_days_out(post, party, date) : food;
}

bool party_is_beaten(const Game *game, const Outpost *post, const Party *party)
{
    return game_has(game, UBONGA_BEATEN_PARTIES_RETREAT) &&
           roster_count(post, party->number).fit_soldiers < party->fewest;
}
