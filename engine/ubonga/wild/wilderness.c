/* The daily D6 and the first seven results in mountains are the author's. The other results, and
 * how a beast is fought, are house rules. */
#include "engine/ubonga/wild/wilderness.h"
#include "engine/ubonga/combat/tables.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/party/party.h"
#include "engine/ubonga/post/roster_actions.h"

enum {
    ENCOUNTER_ON = 1,
    MORE_BABOONS = 10,
    DRIVEN_OFF_BY_ONE_IN = 6,
    PULLED_OUT_FROM = 3,
    RUNS_FROM = 5
};

static Man *anyone(const Scene *scene)
{
    return roster_pick(scene, RANK_PRIVATE, RANK_PORTER, "who");
}

static void hurt_someone(const Scene *scene, Json *event)
{
    (void)event;
    Man *man = anyone(scene);
    if (man)
        roster_hurt(scene, man);
}

/* His load goes with him. */
static void lose_porter(const Scene *scene, Json *event)
{
    Man *man = roster_pick(scene, RANK_PORTER, RANK_PORTER, "who");
    if (!man)
        return;
    roster_kill(scene, man);
    json_put_bool(event, "dead", true);
    json_put_int(event, "food", stock_spend(scene, GOOD_FOOD, PORTER_LOAD));
}

static void sink_porter(const Scene *scene, Json *event)
{
    bool saved = scene_roll(scene, 6, "rope") >= PULLED_OUT_FROM;
    SCENE_NOTE(scene, "he is pulled out on %d or more: %s", PULLED_OUT_FROM, saved ? "yes" : "no");
    if (!saved)
        lose_porter(scene, event);
}

/* Each fit soldier fires once, as at men in open order. Returns the hits, up to `beasts`. */
static int volley(const Scene *scene, Json *event, int beasts)
{
    int upto = skirmish_firing[WEAPON_RIFLE].hits[CLASS_OPEN_ORDER - 1];
    int shots =
        stock_spend(scene, GOOD_ROUNDS, roster_count(scene->post, scene_place(scene)).fit_soldiers);
    int hits = 0;
    for (int shot = 1; shot <= shots; shot++)
        hits += scene_chance(scene, 20, upto, "a rifle hits", "shot/%d", shot);
    json_put_int(event, "count", beasts);
    json_put_int(event, "shot", lesser(hits, beasts));
    return lesser(hits, beasts);
}

static void fight_beasts(const Scene *scene, Json *event, int beasts)
{
    bool driven_off = DRIVEN_OFF_BY_ONE_IN * volley(scene, event, beasts) >= beasts;
    json_put_bool(event, "driven_off", driven_off);
    if (!driven_off)
        hurt_someone(scene, event);
}

static void fight_baboons(const Scene *scene, Json *event)
{
    fight_beasts(scene, event,
                 MORE_BABOONS + scene_d6(scene, 1, "beasts", "baboons, on top of 10"));
}

static void fight_one(const Scene *scene, Json *event)
{
    fight_beasts(scene, event, 1);
}

/* They charge only if the porter runs. */
static void face_gorillas(const Scene *scene, Json *event)
{
    int gorillas = scene_d6(scene, 1, "beasts", "gorillas");
    bool runs = scene_roll(scene, 6, "porter") >= RUNS_FROM;
    SCENE_NOTE(scene, "he runs on %d or more: %s", RUNS_FROM,
               runs ? "he runs" : "he keeps his head");
    json_put_int(event, "count", gorillas);
    json_put_bool(event, "runs", runs);
    if (runs)
        fight_beasts(scene, event, gorillas);
}

static void feed_chimpanzees(const Scene *scene, Json *event)
{
    int chimpanzees = scene_d6(scene, 3, "beasts", "chimpanzees");
    int left = chimpanzees - volley(scene, event, chimpanzees);
    json_put_int(event, "food",
                 stock_spend(scene, GOOD_FOOD, scene_d6(scene, left, "taken", "food taken")));
}

static void bar_the_way(const Scene *scene, Json *event)
{
    Square square = scene_square(scene);
    scene->post->atlas.land[square.row - 1][square.column - 1].impassable = true;
    atlas_put(event, "square", square);
}

static void go_astray(const Scene *scene, Json *event)
{
    Party *party = scene->party;
    Json *path = json_put_array(event, "path");
    atlas_put(path, NULL, party->square);
    party->square =
        locate_near(scene, party->square, scene_pick(scene, 3, "steps", "the squares astray") + 1);
    if (atlas_terrain(&scene->post->atlas, party->square) == TERRAIN_UNKNOWN)
        explore_square(scene, party->square, 0);
    atlas_put(path, NULL, party->square);
    atlas_put(event, "square", party->square);
}

static void sicken(const Scene *scene, Json *event, int cases)
{
    int sick = 0;
    for (; sick < cases; sick++) {
        Scene own = scene_within(scene, "case%d", sick + 1);
        Man *man = anyone(&own);
        if (!man)
            break;
        roster_sicken(man, scene_d6(&own, 1, "days", "days sick"));
    }
    json_put_int(event, "count", sick);
}

static void sicken_many(const Scene *scene, Json *event)
{
    sicken(scene, event, scene_d6(scene, 1, "cases", "fall sick"));
}

static void sicken_few(const Scene *scene, Json *event)
{
    sicken(scene, event, scene_pick(scene, 3, "cases", "how many fall sick") + 1);
}

static void spoil_food(const Scene *scene, Json *event)
{
    json_put_int(event, "food",
                 stock_spend(scene, GOOD_FOOD, scene_d6(scene, 4, "amount", "food lost")));
}

static void find_food(const Scene *scene, Json *event)
{
    int food = scene_d6(scene, 4, "amount", "food found");
    stock_gain(scene, GOOD_FOOD, food);
    json_put_int(event, "food", food);
}

static void find_medicine(const Scene *scene, Json *event)
{
    (void)event;
    stock_gain(scene, GOOD_MEDICINE, 1);
}

static void look_about(const Scene *scene, Json *event)
{
    (void)event;
    explore_around(scene, 1);
}

static const Encounter fall = {"fall", lose_porter, false};
static const Encounter baboons = {"baboons", fight_baboons, false};
static const Encounter impassable = {"impassable", bar_the_way, true};
static const Encounter lost = {"lost", go_astray, true};
static const Encounter cold = {"cold", sicken_many, false};
static const Encounter chimpanzees = {"chimpanzees", feed_chimpanzees, false};
static const Encounter gorillas = {"gorillas", face_gorillas, false};
static const Encounter rockfall = {"rockfall", hurt_someone, false};
static const Encounter mist = {"mist", NULL, true};
static const Encounter view = {"view", look_about, false};
static const Encounter leopard = {"leopard", fight_one, false};
static const Encounter thicket = {"thicket", NULL, true};
static const Encounter flies = {"flies", sicken_few, false};
static const Encounter ants = {"ants", spoil_food, false};
static const Encounter fruit = {"fruit", find_food, false};
static const Encounter bark = {"bark", find_medicine, false};
static const Encounter lion = {"lion", fight_one, false};
static const Encounter rhinoceros = {"rhinoceros", hurt_someone, false};
static const Encounter blaze = {"blaze", NULL, true};
static const Encounter hyenas = {"hyenas", spoil_food, false};
static const Encounter herd = {"herd", find_food, false};
static const Encounter quicksand = {"quicksand", sink_porter, false};
static const Encounter crocodile = {"crocodile", fight_one, false};
static const Encounter mire = {"mire", NULL, true};
static const Encounter mosquitoes = {"mosquitoes", sicken_many, false};
static const Encounter mould = {"mould", spoil_food, false};
static const Encounter fish = {"fish", find_food, false};

const Encounter *const wilderness_tables[][WILDERNESS_ROWS] = {
    [TERRAIN_JUNGLE] = {&leopard, &baboons, &thicket, &lost, &flies, &chimpanzees, &gorillas, &ants,
                        &fruit, &bark},
    [TERRAIN_GRASS] = {&lion, &baboons, &blaze, &rhinoceros, &flies, &hyenas, &herd, &herd, &view,
                       &view},
    [TERRAIN_SWAMP] = {&quicksand, &crocodile, &mire, &lost, &mosquitoes, &mosquitoes, &mould,
                       &mire, &fish, &fish},
    [TERRAIN_MOUNTAIN] = {&fall, &baboons, &impassable, &lost, &cold, &chimpanzees, &gorillas,
                          &rockfall, &mist, &view},
};

bool wilderness_play(const Scene *day)
{
    Square square = scene_square(day);
    Biome terrain = atlas_terrain(&day->post->atlas, square);
    if (!day->weather || atlas_same(square, day->post->site) || terrain == TERRAIN_UNKNOWN)
        return false;
    Scene scene = scene_within(day, "wild");
    if (!scene_chance(&scene, 6, ENCOUNTER_ON, "the party meets something", "encounter"))
        return false;
    const Encounter *encounter =
        wilderness_tables[terrain][scene_roll(&scene, WILDERNESS_ROWS, "what") - 1];
    SCENE_NOTE(&scene, "the table for %s: %s", ubonga_terrains[terrain], encounter->name);
    turn_tally(scene.turn, "wild/%s", encounter->name);
    Json *event = scene_event(&scene, string_format(scene.turn->arena, "wild_%s", encounter->name));
    if (encounter->play)
        encounter->play(&scene, event);
    return encounter->takes_the_day;
}
