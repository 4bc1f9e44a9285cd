/* Describes a Spug battle for its templates: the sides, their groups and the text map. */
#include "engine/spug/view.h"

#include "engine/spug/orders.h"
#include "engine/spug/score.h"
#include "engine/table/map.h"

static void put_map(Json *view, Arena *arena, const Game *game)
{
    const SpugState *state = spug_state(game);
    const SpugObjective *objective = &spug_scenario(game)->objective;
    TextMap *map = map_new(arena, spug_table(game));
    if (objective->points > 0)
        map_put(map, objective->at, "+");
    for (int i = 0; i < state->figure_count; i++) {
        const SpugFigure *figure = &state->figures[i];
        const char letter[] = {figure->name[0], '\0'};
        if (spug_on_table(figure))
            map_put(map, figure->at,
                    spug_fights(figure) ? string_upper(arena, letter)
                                        : string_lower(arena, letter));
    }
    map_view(map, view, "map");
}

/* The figures that still fight, as runs of those that are alike. */
static void put_batches(Json *json, const Game *game, const SpugBand *band)
{
    Json *batches = json_put_array(json, "batches");
    for (int first = 0, next = 0; first < band->count; first = next) {
        const SpugFigure *figure = band->figures[first];
        while (next < band->count && band->figures[next]->kind == figure->kind &&
               band->figures[next]->gun == figure->gun)
            next++;
        Json *batch = json_put_object(batches, NULL);
        json_put_int(batch, "count", next - first);
        json_put_string(batch, "kind", spug_kind_names[figure->kind]);
        json_put_bool(batch, "plural", next - first > 1 && figure->kind != SPUG_COMMS);
        json_put_int(batch, "rep", spug_rep(game, figure));
        json_put_string(batch, "weapon", spug_weapon_names[figure->gun]);
        json_put_int(batch, "range", spug_weapons[figure->gun].range);
        json_put_bool(batch, "last", next == band->count);
    }
}

static void put_group(Json *json, const Game *game, int group)
{
    SpugBand everyone = spug_group(game, group, SPUG_DEAD);
    int counts[SPUG_CONDITION_COUNT] = {0};
    for (int i = 0; i < everyone.count; i++)
        counts[everyone.figures[i]->condition]++;
    json_put_string(json, "group", spug_group_name(game, group));
    for (int condition = 0; condition < SPUG_CONDITION_COUNT; condition++)
        json_put_int(json, spug_condition_names[condition], counts[condition]);

    SpugBand band = spug_group(game, group, SPUG_DOWN);
    const SpugFigure *leader = spug_leader(game, &band);
    json_put_int(json, "fighting", band.count);
    json_put_int(json, "size", everyone.count);
    if (!leader)
        return;
    point_put(json, leader->at);
    put_batches(json, game, &band);
    const SpugFigure *enemy = spug_nearest_enemy(game, leader);
    if (enemy) {
        Json *nearest = json_put_object(json, "nearest");
        json_put_string(nearest, "enemy", spug_group_name(game, enemy->group));
        json_put_int(nearest, "inches", point_distance(leader->at, enemy->at));
        json_put_bool(nearest, "in_sight", spug_sees(game, leader, enemy));
        int covered = 0;
        for (int i = 0; i < band.count; i++)
            covered += spug_in_cover(game, band.figures[i], enemy);
        json_put_int(nearest, "covered", covered);
    }
}

static void put_side(Json *json, const Desk *desk, int side)
{
    const Game *game = desk->game;
    const SpugForce *force = &spug_scenario(game)->forces[side];
    SpugHive hive = spug_state(game)->hives[side];
    json_put_string(json, "force", force->name);
    json_put_string(json, "player", game->names[side]);
    json_put_bool(json, "mine", side == desk->seat);
    json_put_int(json, "score", spug_score(game, side));
    json_put_int(json, "losses", spug_losses(game, side));
    json_put_int(json, "spugs", spug_head_count(game, side));
    json_put_int(json, "bonus", spug_bonus(game, side));
    json_put_bool(json, "hive_contact", hive == SPUG_HIVE_CONTACT);
    json_put_bool(json, "hive_lost", hive == SPUG_HIVE_LOST);
    json_put_bool(json, "has_comms", spug_has_comms(game, side));
    Json *groups = json_put_array(json, "groups");
    for (int i = 0; i < force->group_count; i++)
        put_group(json_put_object(groups, NULL), game, side * SPUG_SIDE_GROUPS + i);
}

static void put_objective(Json *view, const Game *game)
{
    const SpugObjective *objective = &spug_scenario(game)->objective;
    if (objective->points == 0)
        return;
    Json *json = json_put_object(view, "objective");
    json_put_string(json, "place", objective->name);
    point_put(json, objective->at);
    json_put_int(json, "points", objective->points);
    int holder = spug_objective_holder(game);
    if (holder != NO_SEAT)
        json_put_string(json, "holder", spug_scenario(game)->forces[holder].name);
}

Json *spug_view(const Desk *desk)
{
    const Game *game = desk->game;
    const Setting *setting = &spug_scenario(game)->setting;
    Json *view = json_object(desk->arena);
    json_put_string(view, "scenario", setting->title);
    json_put_string(view, "briefing", setting->briefing);
    json_put_int(view, "activations", spug_activations(game));
    put_objective(view, game);
    put_map(view, desk->arena, game);

    /* The reader's side comes first. */
    Json *sides = json_put_array(view, "sides");
    int first = desk->seat == NO_SEAT ? 0 : desk->seat;
    put_side(json_put_object(sides, NULL), desk, first);
    put_side(json_put_object(sides, NULL), desk, other_side(first));
    return view;
}
