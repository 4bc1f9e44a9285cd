/* Plans the waves, and fights the assaults. */
#include "engine/ubonga/campaign/siege.h"

#include "engine/ubonga/campaign/arc.h"
#include "engine/ubonga/campaign/docket.h"
#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/combat/battle.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/party/party_actions.h"
#include "engine/ubonga/post/roster.h"

enum {
    SHORTEST_WITH_A_VANGUARD = 18,
    WEEKS_OF_NOTICE = 6, /* of the last week of a wave, at the least */
    FAINT_HEARTS = 2,    /* for each step of the men's regard below 0 */
    REARGUARD_ONE_IN = 4,
    SLAVERS_FROM_A_FALL = 8,
};

/* He begins at any post, and takes them in order down the river and round again. */
static void plan_wave(Turn *turn, int last_week)
{
    const Game *game = turn->game;
    Scene river = {.turn = turn};
    int weeks = lesser(game->seats, WEEKS_OF_A_WAVE);
    int shift = scene_pick(&river, game->seats, "wave/order", "the order of the assaults");
    for (int seat = 0; seat < game->seats; seat++) {
        int week = greater(last_week - (seat + shift) % game->seats % weeks, game->turn + 1);
        ubonga_post(game, seat)->affairs.siege_week = week;
        Json *event = turn_event(turn, "siege_foretold", TOLD_TO_SEATS, seat);
        json_put_int(event, "week", week);
        json_put_bool(event, "crisis", arc_in_crisis(game, week));
    }
}

void siege_look_ahead(Turn *turn)
{
    const Game *game = turn->game;
    int warnings = arc_warnings(game, game->turn);
    if (warnings > arc_warnings(game, game->turn - 1))
        turn_event(turn, string_format(turn->arena, "warning_%d", warnings), TOLD_TO_ALL, NO_SEAT);

    Scene river = {.turn = turn};
    int middle = game->turns / 2;
    if (game->turns >= SHORTEST_WITH_A_VANGUARD && game->turn == middle - WEEKS_OF_NOTICE + 1)
        plan_wave(turn, middle + scene_pick(&river, 3, "wave/week", "the vanguard's week"));
    if (game->turn == greater(1, game->turns - WEEKS_OF_NOTICE))
        plan_wave(turn, game->turns);
}

static Enemy slavers(int count)
{
    Enemy enemy = {.name = "slavers", .troop = TROOP_MBEECHI};
    enemy.baluchis = count / 3;
    enemy.muskets = (count + 1) / 3;
    enemy.spears = (count + 2) / 3;
    return enemy;
}

/* The party fights a rearguard. If it wins, all whom it has drawn off run with them. Returns how
 * many are kept from the assault. */
static int relieve(const Scene *column, const Scene *besieged, int most)
{
    const Game *game = column->turn->game;
    int soldiers = roster_count(column->post, column->party->number).fit_soldiers;
    int drawn_off = lesser(most, soldiers * DRAWN_OFF_BY_A_SOLDIER);
    if (drawn_off == 0) {
        scene_event(column, "relief_needless");
        return 0;
    }
    Enemy enemy = slavers(divide_up(drawn_off, REARGUARD_ONE_IN));
    enemy.surprise = SURPRISE_OF_THEM;
    json_put_string(scene_event(column, "relief_attacks"), "neighbour",
                    game->names[besieged->seat]);
    Engagement battle = battle_in_field(column, &enemy);
    int kept_off = battle.won ? drawn_off : battle.enemy_killed;
    if (battle.won) {
        int points = lesser(POINTS_FOR_A_RELIEF, soldiers);
        json_put_string(
            terms_tell(column, "relief_won", (DilemmaTerms){.governor = 1, .points = points}),
            "neighbour", game->names[besieged->seat]);
        ubonga_count(&column->post->affairs.reliefs, 1);
    }
    Json *event = scene_event(besieged, "relief_comes");
    json_put_string(event, "neighbour", game->names[column->seat]);
    json_put_int(event, "count", kept_off);
    turn_tally(column->turn, "relief/%s", battle.won ? "won" : "lost");
    return kept_off;
}

/* Columns draw off three quarters of the slavers at most, and then go home. */
static int call_on_neighbours(const Day *days, const Scene *besieged, int strength)
{
    int seats = besieged->turn->game->seats;
    int kept_off = 0;
    for (int step = 1; step < seats; step++) {
        Scene day = scene_within(&days[(besieged->seat + step) % seats].scene, "relief%d",
                                 besieged->seat + 1);
        for (int i = 0; i < day.post->party_count; i++) {
            Party *party = &day.post->parties[i];
            Scene column = scene_of_party(&day, party);
            if (party->disbanded || party->route.then != THEN_CAMP ||
                !atlas_same(party_destination(day.post, party, scene_date(&day)),
                            besieged->post->site))
                continue;
            if (atlas_distance(party->square, besieged->post->site) <= 1)
                kept_off += relieve(&column, besieged, 3 * strength / 4 - kept_off);
            else
                scene_event(&column, "relief_late");
            party_turn_home(day.post, party);
        }
    }
    return kept_off;
}

/* Men who believe in their commander leave their beds for the walls. Others take to them. */
static void stand_to(const Scene *scene)
{
    Outpost *post = scene->post;
    int regard = regard_of(post, CIRCLE_MEN);
    int risen = 0;
    for (Man *man = post->men; man < post->men + post->man_count; man++) {
        if (regard < FRIEND_FROM || man->place != AT_POST || man->rank == RANK_PORTER ||
            (man->health != HEALTH_SICK && man->health != HEALTH_WOUNDED))
            continue;
        man->health = HEALTH_FIT;
        man->days_unfit = 0;
        risen++;
    }
    int faint = lesser(-regard * FAINT_HEARTS, roster_count(post, AT_POST).fit[RANK_PRIVATE]);
    dilemma_sicken(scene, faint, 2);
    if (risen || faint > 0)
        scene_tell(scene, risen ? "siege_zeal" : "siege_faint", risen ? risen : faint);
}

static void hold(const Scene *scene, bool crisis, Engagement battle)
{
    DilemmaTerms terms = {.points = crisis ? POINTS_FOR_THE_CRISIS : POINTS_FOR_THE_VANGUARD};
    terms.slavers = crisis ? 0 : -battle.enemy_killed;
    json_put_bool(terms_tell(scene, "siege_held", terms), "crisis", crisis);
    turn_event(scene->turn, "news_of_siege", TOLD_AS_NEWS, scene->seat);
    ubonga_count(&scene->post->affairs.assaults_held, 1);
    if (!crisis)
        docket_defer(scene, (Matter){0}, "prisoners", 1);
}

/* His victory brings him recruits against every other post. */
static void fall(const Day *days, const Scene *scene)
{
    scene_defeat(scene, FATE_OVERRUN);
    for (int seat = 0; seat < scene->turn->game->seats; seat++)
        if (seat != scene->seat)
            json_put_string(
                terms_tell(&days[seat].scene, "neighbour_falls",
                           (DilemmaTerms){.governor = -1, .slavers = SLAVERS_FROM_A_FALL}),
                "neighbour", scene->turn->game->names[scene->seat]);
}

void siege_assault(const Day *days, int seat)
{
    Scene scene = scene_within(&days[seat].scene, "siege");
    const Game *game = scene.turn->game;
    bool crisis = arc_in_crisis(game, game->turn);
    int strength = arc_strength(game, scene.post, game->turn);
    Json *event = scene_event(&scene, "siege_begins");
    json_put_int(event, "count", strength);
    json_put_bool(event, "crisis", crisis);
    scene.post->affairs.siege_week = 0;

    Enemy enemy = slavers(strength - call_on_neighbours(days, &scene, strength));
    stand_to(&scene);
    Alarm alarm = {.alerted = true, .barricades = true, .commanded_from_house = true};
    Engagement battle = battle_at_post(&scene, &enemy, alarm);
    turn_tally(scene.turn, "%s/%s", crisis ? "crisis" : "vanguard", battle.won ? "held" : "fell");
    if (battle.won)
        hold(&scene, crisis, battle);
    else
        fall(days, &scene);
}
