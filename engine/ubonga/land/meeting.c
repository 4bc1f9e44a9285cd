/* Inhabitants, attitude and trade. */
#include "engine/ubonga/land/meeting.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/combat/battle.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/party/party_actions.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/supply.h"

const int meeting_people_upto[2][PEOPLE_COUNT] = {
    {[PEOPLE_MBEECHI] = 5, [PEOPLE_DINKO] = 8, [PEOPLE_OTHER] = 10, [PEOPLE_FOREST] = 10},
    {[PEOPLE_MBEECHI] = 2, [PEOPLE_DINKO] = 6, [PEOPLE_OTHER] = 9, [PEOPLE_FOREST] = 10},
};

enum { HOSTILE_UPTO = -3, FRIENDLY_FROM = 2, VILLAGE_UPTO = 3, GOODWILL_FOR_ONE = 3 };

int meeting_strength(int ours, int theirs)
{
    if (ours >= 2 * theirs)
        return ours >= 3 * theirs ? 3 : 2;
    if (theirs >= 2 * ours)
        return theirs >= 3 * ours ? -3 : -2;
    return 0;
}

Attitude meeting_attitude(int difference)
{
    if (difference <= HOSTILE_UPTO)
        return ATTITUDE_HOSTILE;
    return difference >= FRIENDLY_FROM ? ATTITUDE_FRIENDLY : ATTITUDE_INHOSPITABLE;
}

static int party_strength(const Scene *scene)
{
    return 2 * roster_count(scene->post, scene_place(scene)).fit_soldiers;
}

static People roll_people(const Scene *scene, Biome terrain)
{
    bool beyond = atlas_distance(scene_square(scene), scene->post->site) > NEAR_UBONGA;
    int face = scene_roll(scene, 10, "people");
    People people = 0;
    while (face > meeting_people_upto[beyond][people])
        people++;
    if (people == PEOPLE_FOREST && terrain != TERRAIN_JUNGLE)
        people = PEOPLE_OTHER;
    SCENE_NOTE(scene, "peoples %s Ubonga: %s", beyond ? "far from" : "near",
               ubonga_peoples[people]);
    return people;
}

/* Whoever is in a square with no known village: a new village, `band` filled in, or NULL. Only a
 * square entered for the first time can turn out to have a village. */
static Village *roll_inhabitants(const Scene *scene, Village *band, bool first_visit)
{
    Biome terrain = atlas_terrain(&scene->post->atlas, scene_square(scene));
    int upto = explore_terrains[terrain].peopled_upto;
    if (!scene_chance(scene, 10, upto, "there are people", "inhabitants"))
        return NULL;
    People people = roll_people(scene, terrain);
    if (first_visit && scene_chance(scene, 6, VILLAGE_UPTO, "they have a village", "settled")) {
        Village *village = village_found(scene, scene_square(scene), people);
        if (village)
            return village;
    }
    *band = (Village){.people = people, .attitude = ATTITUDE_UNMET};
    band->warriors = scene_d6(scene, 4, "band", "warriors");
    return band;
}

/* What passed between the party and those whom it met. */
typedef struct {
    int gifts;
    bool spurned;
} Parley;

static Attitude roll_attitude(const Scene *scene, const Village *them, Parley *parley)
{
    Posture posture = scene->party->posture;
    int strength = meeting_strength(party_strength(scene), them->warriors);
    int modifier = posture == POSTURE_FORCEFUL ? strength : strength / 2;
    modifier +=
        scene->post->goodwill / GOODWILL_FOR_ONE + regard_of_people(scene->post, them->people);
    if (posture == POSTURE_FRIENDLY) {
        parley->gifts = stock_spend(scene, GOOD_GIFTS, scene->party->gifts_offered);
        parley->spurned = scene_roll(scene, 6, "gifts") > parley->gifts;
        SCENE_NOTE(scene, "%d gifts: %s", parley->gifts,
                   parley->spurned ? "too few, so hostile" : "enough");
        if (parley->spurned)
            return ATTITUDE_HOSTILE;
        modifier += parley->gifts;
    } else {
        modifier += scene_d6(scene, 1, "for", "added for the posture");
        modifier -= scene_d6(scene, 1, "against", "taken off for the posture");
    }
    int ours = scene_d6(scene, 2, "ours", "for the party") + modifier;
    int theirs = scene_roll(scene, 8, "theirs/1");
    SCENE_NOTE(scene, "2D8 for them: %d so far", theirs);
    theirs += scene_roll(scene, 8, "theirs/2");
    Attitude attitude = meeting_attitude(ours - theirs);
    SCENE_NOTE(scene, "the party's %d (with %+d) less their %d: %s", ours, modifier, theirs,
               ubonga_attitudes[attitude]);
    return attitude;
}

static Enemy warriors_of(const Village *them)
{
    Enemy enemy = {.name = ubonga_peoples[them->people], .troop = TROOP_DINKO, .attacking = true};
    if (them->people == PEOPLE_MBEECHI) {
        enemy.troop = TROOP_MBEECHI;
        enemy.muskets = them->warriors;
    } else if (them->people == PEOPLE_FOREST) {
        enemy.troop = TROOP_FOREST;
        enemy.bows = them->warriors;
    } else {
        enemy.muskets = them->people == PEOPLE_OTHER ? them->warriors / 3 : 0;
        enemy.spears = them->warriors - enemy.muskets;
    }
    return enemy;
}

/* Where no strength is set for retreating, a party that wins dearly turns for home, unless it has a
 * mission. */
static void fight(const Scene *scene, Village *them)
{
    Enemy enemy = warriors_of(them);
    Engagement battle = battle_in_field(scene, &enemy);
    them->warriors -= battle.enemy_killed;
    Party *party = scene->party;
    int fit = roster_count(scene->post, party->number).fit_soldiers;
    if (!scene_has(scene, UBONGA_BEATEN_PARTIES_RETREAT) && battle.won &&
        battle.soldiers_hit >= fit && !party->mission && party->route.count > 0) {
        json_put_bool(scene_event(scene, "turns_back"), "mauled", true);
        party_turn_home(scene->post, party);
    }
}

static void trade(const Scene *scene)
{
    Party *party = scene->party;
    int room = party_capacity(scene->post, party->number) - party_load(party->stores.goods);
    int gifts = lesser(party->gifts_to_trade, room / FOOD_FOR_A_GIFT_ABROAD);
    party->gifts_to_trade -= supply_barter(scene, gifts, FOOD_FOR_A_GIFT_ABROAD);
}

Meeting meeting_play(const Scene *scene, bool first_visit)
{
    Village band;
    Village *them = village_at(scene->post, scene_square(scene));
    bool known = them && them->attitude != ATTITUDE_UNMET;
    if (!them)
        them = roll_inhabitants(scene, &band, first_visit);
    if (!them || them->attitude == ATTITUDE_RUINED || them->warriors == 0)
        return MET_NOBODY;

    Parley parley = {0};
    /* In a campaign, a people who think well of the post do not attack its parties. */
    int regard = regard_of_people(scene->post, them->people);
    if ((them->people == PEOPLE_MBEECHI && regard <= 0) || them->people == PEOPLE_FOREST)
        them->attitude = ATTITUDE_HOSTILE;
    if (them->attitude == ATTITUDE_UNMET || them->attitude == ATTITUDE_INHOSPITABLE)
        them->attitude = roll_attitude(scene, them, &parley);
    if (them->attitude == ATTITUDE_HOSTILE && regard > 0)
        them->attitude = ATTITUDE_INHOSPITABLE;

    Json *event = scene_event(scene, "meeting");
    atlas_put(event, "square", scene_square(scene));
    json_put_string(event, "people", ubonga_peoples[them->people]);
    json_put_int(event, "warriors", them->warriors);
    json_put_int(event, "population", village_population(them));
    json_put_int(event, "gifts", parley.gifts);
    json_put_bool(event, "spurned", parley.spurned);
    json_put_bool(event, "village", them != &band);
    json_put_bool(event, "known", known);
    json_put_bool(event, ubonga_attitudes[them->attitude], true);

    if (them->attitude == ATTITUDE_FRIENDLY) {
        trade(scene);
        return MET_AND_FED;
    }
    if (them->attitude == ATTITUDE_INHOSPITABLE)
        return MET_IN_PEACE;
    fight(scene, them);
    return MET_IN_BATTLE;
}
