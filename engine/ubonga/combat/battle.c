/* Deploys both sides for a fight in the field, at the post or in its village. */
#include "engine/ubonga/combat/battle.h"

#include "engine/ubonga/combat/aftermath.h"
#include "engine/ubonga/combat/deploy.h"
#include "engine/ubonga/combat/movement.h"
#include "engine/ubonga/combat/skirmish.h"
#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/party/party_actions.h"
#include "engine/ubonga/plan.h"
#include "engine/ubonga/post/roster.h"

enum {
    HUNTER_AWAY_UPTO = 2,
    UNSEEN_RANGE_DICE = 3,
};

static const Point porters_at = {-3, 0};
static const Point boats_at = {12, 0};

/* Takes the last `count` men out of a squad, who are its most junior. */
static Squad split_off(Squad *squad, int count)
{
    Squad part = {.count = clamp(count, 0, squad->count)};
    squad->count -= part.count;
    for (int i = 0; i < part.count; i++)
        part.men[i] = squad->men[squad->count + i];
    return part;
}

static int hunters_away(const Scene *scene, int soldiers)
{
    int away = 0;
    for (int hunter = 1; hunter <= lesser(scene->party->hunters, soldiers - 1); hunter++)
        away += scene_chance(scene, 6, HUNTER_AWAY_UPTO, "a hunter misses the fight", "hunter/%d",
                             hunter);
    return away;
}

static bool can_use_posture(const Scene *scene, const Enemy *enemy, Posture posture)
{
    return scene->party->posture == posture && enemy->surprise == SURPRISE_NONE &&
           (enemy->attacking || !scene_has(scene, UBONGA_POSTURES_NEED_AN_ATTACK));
}

static void deploy_party(Skirmish *skirmish, const Enemy *enemy)
{
    const Scene *scene = &skirmish->scene;
    int place = scene_place(scene);
    Squad soldiers = roster_fit(scene->post, place, RANK_LIEUTENANT, RANK_PRIVATE);
    Squad porters = roster_fit(scene->post, place, RANK_PORTER, RANK_PORTER);
    split_off(&soldiers, hunters_away(scene, soldiers.count));

    Group pattern = {.unready = enemy->surprise == SURPRISE_OF_US};
    if (can_use_posture(scene, enemy, POSTURE_DEFENSIVE))
        pattern.cover = COVER_BARRICADE;
    deploy_squad(skirmish, &soldiers, pattern);
    pattern.at = porters_at;
    Group unsheltered = pattern;
    unsheltered.cover = pattern.unready ? COVER_NONE : COVER_PRONE;
    bool barricade = pattern.cover == COVER_BARRICADE;
    if (barricade && porters.count > 0) {
        Squad covered = split_off(&porters, scene_d6(scene, 1, "covered", "porters under cover"));
        deploy_squad(skirmish, &covered, pattern);
    }
    deploy_squad(skirmish, &porters, unsheltered);
    if (scene_has(scene, UBONGA_ESCORTS_HAVE_PASSENGERS))
        deploy_passengers(skirmish, party_passengers(scene->post, scene->party),
                          barricade ? pattern : unsheltered);
}

/* A forceful party moves before the enemy can: it opens the range, and lies down. */
static void move_first(Skirmish *skirmish)
{
    if (skirmish->groups[0].side != SIDE_OURS)
        return;
    Scene scene = scene_within(&skirmish->scene, "first_move");
    int inches = skirmish_roll_move(skirmish, &scene, &skirmish->groups[0], false);
    const Group *nearest = skirmish_nearest_enemy(skirmish, &skirmish->groups[0]);
    for (int i = 0; nearest && i < skirmish->group_count && skirmish->groups[i].side == SIDE_OURS;
         i++) {
        skirmish_give_ground(&skirmish->groups[i], nearest, inches);
        skirmish->groups[i].cover = COVER_PRONE;
    }
}

Engagement battle_in_field(const Scene *scene, const Enemy *enemy)
{
    const Atlas *atlas = &scene->post->atlas;
    const TerrainRow *ground = &explore_terrains[atlas_terrain(atlas, scene_square(scene))];
    Skirmish skirmish = {
        .scene = scene_within(scene, "fight"),
        .rough = ground->rough,
        .road = atlas_has(atlas, scene_square(scene), COURSE_TRAIL),
    };
    deploy_party(&skirmish, enemy);
    Approach approach = {.dice = ground->range_dice};
    approach.unready = enemy->surprise == SURPRISE_OF_THEM;
    deploy_enemy(&skirmish, enemy, approach);
    if (can_use_posture(scene, enemy, POSTURE_FORCEFUL))
        move_first(&skirmish);
    Engagement battle = skirmish_settle(&skirmish, enemy);
    if (!battle.won)
        party_rout(scene);
    else if (battle.passengers_killed > 0)
        battle.won = party_lose_passengers(scene, battle.passengers_killed);
    return battle;
}

static int sentries_of(const Scene *scene)
{
    return work_assign(scene->post, scene->plan->gangs).gangs[DETAIL_SENTRY].soldiers;
}

bool battle_warning(const Scene *scene)
{
    int eyes = sentries_of(scene);
    if (eyes > 0 && work_is_built(scene->post, DETAIL_TOWER))
        eyes += TOWER_SENTRIES;
    eyes = lesser(eyes, MOST_USEFUL_SENTRIES);
    bool warned = scene_chance(scene, 6, eyes, "the sentries give warning", "sentries");
    json_put_bool(scene_event(scene, "sentries"), "warned", warned);
    return warned;
}

/* With no stockade, the seniors hold the buildings, but for one who leads the men outside. */
static void man_the_buildings(Skirmish *skirmish, Squad *soldiers, Group pattern)
{
    const Outpost *post = skirmish->scene.post;
    int room = ROOM_IN_HOUSE + (work_is_built(post, DETAIL_BARRACKS) ? ROOM_IN_BARRACKS : 0);
    Squad inside = *soldiers;
    *soldiers = split_off(&inside, inside.count - room);
    if (soldiers->count > 0) {
        Man *leader = inside.men[1];
        inside.men[1] = soldiers->men[0];
        soldiers->men[0] = leader;
    }
    skirmish->indoors = inside.count;
    pattern.cover = COVER_FORT;
    deploy_squad(skirmish, &inside, pattern);
}

static void deploy_garrison(Skirmish *skirmish, Alarm alarm)
{
    const Scene *scene = &skirmish->scene;
    const Outpost *post = scene->post;
    Rank highest = alarm.commanded_from_house ? RANK_SERGEANT : RANK_LIEUTENANT;
    Squad soldiers = roster_fit(post, AT_POST, highest, RANK_PRIVATE);
    int privates = roster_count(post, AT_POST).fit[RANK_PRIVATE];
    Squad outside = split_off(&soldiers, lesser(alarm.caught_outside, privates));
    deploy_squad(skirmish, &outside, (Group){.at = {alarm.inches, 0}, .making_for_post = true});

    Group pattern = {.cover = skirmish->post_cover};
    int unready = greater(0, alarm.asleep + !alarm.alerted - post->drilled);
    if (unready) {
        Squad sentries = split_off(&soldiers, sentries_of(scene));
        deploy_squad(skirmish, &sentries, pattern);
    }
    Squad sally = split_off(&soldiers, alarm.sally);
    deploy_squad(skirmish, &sally, (Group){.unready = unready, .sallying = true});
    pattern.unready = unready;
    if (pattern.cover != COVER_FORT && scene_has(scene, UBONGA_BUILDINGS_ARE_DEFENDED))
        man_the_buildings(skirmish, &soldiers, pattern);
    deploy_squad(skirmish, &soldiers, pattern);
}

Engagement battle_at_post(const Scene *scene, const Enemy *enemy, Alarm alarm)
{
    Skirmish skirmish = {
        .scene = scene_within(scene, "fight"),
        .rough = alarm.at_night,
        .road = alarm.caught_outside > 0,
        .post_cover = alarm.barricades ? COVER_BARRICADE : COVER_PRONE,
        .boats = alarm.for_boats ? stock_count(scene, GOOD_BOATS) : 0,
        .boats_at = boats_at,
    };
    if (work_is_built(scene->post, DETAIL_STOCKADE))
        skirmish.post_cover = COVER_FORT;
    deploy_garrison(&skirmish, alarm);
    bool seen = alarm.alerted && !alarm.at_night && !alarm.caught_outside;
    Approach approach = {
        .around = alarm.for_boats ? boats_at : (Point){alarm.inches, 0},
        .dice = seen ? explore_terrains[TERRAIN_GRASS].range_dice : UNSEEN_RANGE_DICE,
    };
    deploy_enemy(&skirmish, enemy, approach);
    return skirmish_settle(&skirmish, enemy);
}

Engagement battle_in_village(const Scene *scene, const Enemy *enemy, int soldiers)
{
    Skirmish skirmish = {.scene = scene_within(scene, "sally"), .rough = true};
    Squad garrison = roster_fit(scene->post, AT_POST, RANK_SERGEANT, RANK_PRIVATE);
    garrison.count = lesser(garrison.count, soldiers);
    deploy_squad(&skirmish, &garrison, (Group){.sallying = true});
    deploy_enemy(&skirmish, enemy, (Approach){.dice = UNSEEN_RANGE_DICE, .unready = 1});
    return skirmish_settle(&skirmish, enemy);
}
