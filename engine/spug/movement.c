#include "engine/spug/movement.h"

#include <string.h>

#include "base/numbers.h"
#include "engine/spug/fire.h"
#include "engine/spug/formation.h"

/* The nearest of the group that the watcher could shoot at without turning round, or NULL. */
static SpugFigure *in_view(const Game *game, const SpugFigure *watcher, const SpugBand *group)
{
    SpugBand seen = {0};
    for (int i = 0; i < group->count; i++) {
        SpugFigure *figure = group->figures[i];
        if (spug_fights(figure) && spug_can_fire(game, watcher, figure) &&
            facing_arc(watcher->at, watcher->facing, figure->at) != ARC_REAR)
            seen.figures[seen.count++] = figure;
    }
    return spug_nearest(&seen, watcher->at);
}

void spug_take_stock(SpugBattle *battle, int group)
{
    const Game *game = battle->game;
    SpugBand band = spug_group(game, group, SPUG_DOWN);
    SpugBand enemies = spug_side(game, other_side(spug_group_side(group)), SPUG_READY);
    memset(battle->moments, 0, sizeof battle->moments);
    for (int i = 0; i < enemies.count; i++)
        spug_moment(battle, enemies.figures[i])->watchful =
            in_view(game, enemies.figures[i], &band) != NULL;
}

static void check_in_sight(SpugBattle *battle, SpugFigure *watcher, SpugFigure *seen)
{
    const Game *game = battle->game;
    int passes =
        spug_test(battle, watcher, SPUG_FOR_IN_SIGHT, SPUG_CHECK_DICE, spug_rep(game, watcher));
    bool hurried = passes == 1 && !spug_in_cover(game, watcher, seen);
    const char *shot = hurried ? "fires at -1 REP" : "fires";
    spug_conclude(battle, passes, passes == 0 ? "notices nothing" : shot);
    *spug_moment(battle, watcher) = (SpugMoment){.watchful = true, .unaware = passes == 0};
    if (passes > 0)
        spug_snap_fire(battle, watcher, seen, hurried ? -1 : 0);
}

void spug_look_out(SpugBattle *battle, const SpugBand *band)
{
    SpugBand enemies = spug_side(battle->game, other_side(band->figures[0]->side), SPUG_READY);
    for (int i = 0; i < enemies.count; i++) {
        SpugFigure *watcher = enemies.figures[i];
        if (spug_moment(battle, watcher)->watchful)
            continue;
        SpugFigure *seen = in_view(battle->game, watcher, band);
        if (seen)
            check_in_sight(battle, watcher, seen);
    }
}

/* A figure that has ducked, fallen or been knocked off its path goes no further. */
static bool take_step(SpugBattle *battle, SpugFigure *figure, const Path *path, int step)
{
    SpugMoment *moment = spug_moment(battle, figure);
    moment->moving = moment->moving && step <= path->steps && figure->condition == SPUG_READY &&
                     point_equal(figure->at, path->points[step - 1]);
    if (moment->moving) {
        figure->facing = facing_towards(figure->at, path_end(path), figure->facing);
        figure->at = path->points[step];
    }
    return moment->moving;
}

void spug_advance(SpugBattle *battle, const SpugBand *band, const Path *paths)
{
    for (int i = 0; i < band->count; i++)
        spug_moment(battle, band->figures[i])->moving = paths[i].steps > 0;

    /* The first look is before any step, since those who had ducked have just stood up. */
    for (int step = 1, movers = band->count; movers > 0; step++) {
        spug_look_out(battle, band);
        movers = 0;
        for (int i = 0; i < band->count; i++)
            movers += take_step(battle, band->figures[i], &paths[i], step);
    }
}

int spug_pace(SpugBattle *battle, const SpugBand *band, bool fast, Point to)
{
    const Game *game = battle->game;
    const SpugFigure *leader = spug_leader(game, band);
    int normal = spug_normal_move(leader->kind);
    if (!fast || path_round(spug_table(game), leader->at, to, normal).end != PATH_SPENT)
        return normal;

    /* One roll serves the group, and the worst result governs: that of the lowest REP. */
    int rep = spug_rep(game, leader);
    for (int i = 0; i < band->count; i++) {
        rep = lesser(rep, spug_rep(game, band->figures[i]));
        band->figures[i]->fast = true;
    }
    int passes = spug_test(battle, leader, SPUG_FOR_FAST_MOVE, SPUG_CHECK_DICE, rep);
    int inches = spug_fast_move(leader->kind, passes);
    if (battle->turn->events)
        spug_conclude(battle, passes,
                      string_format(battle->turn->arena, "the group may move %d inches", inches));
    return inches;
}

void spug_march(SpugBattle *battle, const SpugBand *band, Point to, int inches)
{
    const Table *table = spug_table(battle->game);
    const SpugFigure *leader = spug_leader(battle->game, band);
    Path lead = path_round(table, leader->at, to, inches);
    Point places[SPUG_GROUP_FIGURES];
    Path paths[SPUG_GROUP_FIGURES];
    spug_form_up(battle->game, band, leader, path_end(&lead), inches, places);
    for (int i = 0; i < band->count; i++) {
        const SpugFigure *figure = band->figures[i];
        paths[i] = figure == leader ? lead : path_round(table, figure->at, places[i], inches);
    }

    Json *event = NULL;
    if (lead.steps > 0 || lead.end == PATH_BLOCKED)
        event = spug_group_event(battle, lead.steps > 0 ? "moved" : "blocked", leader->group);
    point_put(json_put_object(event, "from"), leader->at);
    point_put(json_put_object(event, "towards"), to);
    json_put_int(event, "fast", leader->fast ? inches : 0);
    spug_advance(battle, band, paths);
    point_put(json_put_object(event, "to"), leader->at);
    json_put_bool(event, "stopped", !point_equal(leader->at, path_end(&lead)));
}

void spug_hold(SpugBattle *battle, const SpugBand *band)
{
    const SpugFigure *leader = spug_leader(battle->game, band);
    int inches = spug_normal_move(leader->kind);
    Point places[SPUG_GROUP_FIGURES];
    Path paths[SPUG_GROUP_FIGURES];
    spug_form_up(battle->game, band, leader, leader->at, inches, places);
    for (int i = 0; i < band->count; i++) {
        Point at = band->figures[i]->at;
        bool straggles = point_distance(at, leader->at) > SPUG_HUDDLE;
        paths[i] = path_round(spug_table(battle->game), at, straggles ? places[i] : at, inches);
    }
    spug_advance(battle, band, paths);
}

/* The nearest point on an edge that the figure can get to, or where it stands if there is none. */
static Point way_out(const Table *table, Point from)
{
    Point best = from;
    int least = 4 * LARGEST_TABLE;
    for (Facing edge = FACING_NORTH; edge < FACING_COUNT; edge += 2) {
        Point exit = table_edge_point(table, from, edge);
        int distance = point_distance(from, exit);
        if (distance < least && table_passable(table, exit) &&
            path_round(table, from, exit, least).end != PATH_BLOCKED) {
            best = exit;
            least = distance;
        }
    }
    return best;
}

void spug_crawl_away(SpugBattle *battle, SpugFigure *figure)
{
    const Table *table = spug_table(battle->game);
    Path path = path_round(table, figure->at, way_out(table, figure->at), SPUG_FLIGHT);
    Point at = path_end(&path);
    figure->facing = facing_towards(figure->at, at, figure->facing);
    figure->at = at;
    if (!point_equal(at, table_edge_point(table, at, table_nearest_edge(table, at))))
        return;
    figure->condition = SPUG_ESCAPED;
    Json *event = spug_figure_event(battle, "escaped", figure);
    json_put_int(event, "spugs", spug_head_count(battle->game, figure->side));
}
