/* Carries a fight's casualties back to the roster, and tells of it in a few lines. */
#include "engine/ubonga/combat/aftermath.h"

#include "engine/ubonga/combat/rounds.h"
#include "engine/ubonga/post/roster.h"
#include "engine/ubonga/post/roster_actions.h"

/* Names the soldiers and counts the porters who are now in that state of health. */
static void put_casualties(const Skirmish *skirmish, Json *event, Health health)
{
    Arena *arena = skirmish->scene.turn->arena;
    Strings names = {0};
    int porters = 0;
    for (int i = 0; i < skirmish->figure_count; i++) {
        const Man *man = skirmish->figures[i].man;
        if (!man || man->health != health)
            continue;
        if (man->rank == RANK_PORTER)
            porters++;
        else
            PUSH(arena, names, roster_name(arena, man));
    }
    if (porters)
        PUSH(arena, names, porters == 1 ? "a porter" : string_format(arena, "%d porters", porters));
    if (names.count == 0)
        return;
    json_put_bool(event, "hurt", true);
    json_put_string(event, ubonga_healths[health],
                    string_join(arena, names.items, names.count, ", ", " and "));
}

static void put_bearings(const Skirmish *skirmish, Json *event)
{
    Arena *arena = skirmish->scene.turn->arena;
    Strings sides = {0};
    for (Facing facing = 0; facing < FACING_COUNT; facing++) {
        bool taken = false;
        for (int i = 0; i < skirmish->group_count; i++)
            taken |=
                skirmish->groups[i].side == SIDE_THEIRS && skirmish->groups[i].bearing == facing;
        if (taken)
            PUSH(arena, sides, facing_names[facing]);
    }
    json_put_string(event, "from", string_join(arena, sides.items, sides.count, ", ", " and "));
    json_put_bool(event, "surrounded", skirmish_surrounded(skirmish));
}

static void tell_battle(const Skirmish *skirmish, const Enemy *enemy, Engagement battle,
                        int wounded)
{
    Json *event = scene_event(&skirmish->scene, "fight");
    if (!event)
        return;
    int soldiers = 0;
    Cover cover = COVER_NONE;
    for (const Group *group = skirmish->groups; group < skirmish->groups + skirmish->group_count;
         group++) {
        if (group->side == SIDE_OURS && group->troop != TROOP_PORTER) {
            soldiers += group->count;
            cover = group->cover > cover ? group->cover : cover;
        }
    }
    json_put_string(event, "enemy", enemy->name);
    json_put_int(event, "size", enemy_size(enemy));
    json_put_int(event, "soldiers", soldiers);
    if (scene_has(&skirmish->scene, UBONGA_ENEMIES_HAVE_BEARINGS))
        put_bearings(skirmish, event);
    json_put_bool(event, "stockade", cover == COVER_FORT && skirmish->post_cover == COVER_FORT);
    json_put_int(event, "indoors", skirmish->indoors);
    json_put_bool(event, "barricade",
                  cover == COVER_BARRICADE || skirmish->post_cover == COVER_BARRICADE);
    json_put_bool(event, "won", battle.won);
    json_put_int(event, "turns", skirmish->rounds);
    json_put_int(event, "shots", skirmish->shots);
    json_put_bool(event, "out_of_rounds", stock_count(&skirmish->scene, GOOD_ROUNDS) == 0);
    json_put_int(event, "charges", skirmish->charges);
    json_put_int(event, "melees", skirmish->melees);
    json_put_int(event, "enemy_killed", battle.enemy_killed);
    json_put_int(event, "enemy_wounded", wounded);
    json_put_int(event, "passengers_killed", battle.passengers_killed);
    put_casualties(skirmish, event, HEALTH_DEAD);
    put_casualties(skirmish, event, HEALTH_STRETCHER);
    put_casualties(skirmish, event, HEALTH_WOUNDED);
}

/* Those who are on their feet at the end get away. Returns how many were wounded. */
static int count_their_losses(const Skirmish *skirmish, const Group *group, Engagement *battle)
{
    bool all_taken = !scene_has(&skirmish->scene, UBONGA_ONLY_THE_FALLEN_ARE_TAKEN);
    int wounded = 0;
    for (const Figure *figure = group->figures; figure < group->figures + group->count; figure++) {
        bool taken = figure->state == FIGURE_WOUNDED || (figure->state == FIGURE_FIT && all_taken);
        battle->enemy_killed += figure->state == FIGURE_KILLED;
        battle->rifles_taken += taken && figure->weapon == WEAPON_RIFLE;
        wounded += figure->state == FIGURE_WOUNDED;
    }
    return wounded;
}

static void count_our_losses(const Scene *scene, const Group *group, Engagement *battle)
{
    for (const Figure *figure = group->figures; figure < group->figures + group->count; figure++) {
        if (!figure->man) {
            battle->passengers_killed += figure->state == FIGURE_KILLED;
        } else if (figure->state != FIGURE_FIT) {
            battle->soldiers_hit += figure->man->rank != RANK_PORTER;
            (figure->state == FIGURE_KILLED ? roster_kill : roster_wound)(scene, figure->man);
        }
    }
}

Engagement skirmish_settle(Skirmish *skirmish, const Enemy *enemy)
{
    const Scene *scene = &skirmish->scene;
    Engagement battle = {.won = skirmish_fight(skirmish)};
    battle.boats_taken = skirmish->boats_taken;
    int wounded = 0;
    for (const Group *group = skirmish->groups; group < skirmish->groups + skirmish->group_count;
         group++) {
        if (group->side == SIDE_THEIRS)
            wounded += count_their_losses(skirmish, group, &battle);
        else
            count_our_losses(scene, group, &battle);
    }
    tell_battle(skirmish, enemy, battle, wounded);
    turn_tally(scene->turn, "fight/%s/%s", scene->party ? "field" : "post",
               battle.won ? "won" : "lost");
    return battle;
}
