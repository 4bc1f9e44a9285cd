/* Opens, moves and ends missions. */
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/incidents/deadline.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/locate.h"
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/party/party.h"

enum { DAYS_IN_HAND = 2, VILLAGE_KNOWN_UPTO = 3 };

Json *mission_event(const Scene *scene, const Mission *mission, const char *name)
{
    Json *event = incident_event(scene, mission->incident, name);
    mission_put(event, mission);
    return event;
}

Mission *mission_open(const Scene *scene, Mission draft)
{
    Outpost *post = scene->post;
    if (post->mission_count == MOST_MISSIONS || mission_of_week(post, draft.week))
        return NULL;
    if (!draft.home.column)
        draft.home = draft.target;
    if (!draft.goal.column)
        draft.goal = draft.target;
    if (!draft.deadline)
        draft.deadline = scene_date(scene) + atlas_distance(scene->post->site, draft.target) +
                         draft.incident->days;
    if (scene_has(scene, UBONGA_MISSIONS_WAIT_FOR_ORDERS) && !draft.borrowed)
        deadline_allow_for_orders(scene, &draft, DAYS_IN_HAND + draft.incident->searching);
    mission_event(scene, &draft, "begins");
    mission_put(scene_event(scene, "mission_opens"), &draft);
    post->missions[post->mission_count] = draft;
    return &post->missions[post->mission_count++];
}

void mission_set_marching(const Scene *scene, Mission *mission, Square goal, int days)
{
    mission->goal = goal;
    mission->arrival = scene_date(scene) + days;
    mission->deadline = mission->arrival;
}

void mission_march(const Scene *scene, Mission *mission)
{
    mission->target = mission_band_after(mission, mission->target, scene_date(scene));
}

const MissionOutcome *mission_consult(const Scene *scene, Mission *mission, int modifier)
{
    const MissionOutcome *outcome = incident_roll(scene, mission->incident, modifier);
    Json *event = mission_event(scene, mission, outcome->name);
    json_put_int(event, "points", outcome->points);
    json_put_int(event, "gifts", outcome->gifts);
    json_put_int(event, "food", outcome->food);
    scene_merit(scene, outcome->points);
    scene_goodwill(scene, outcome->goodwill);
    stock_gain(scene, GOOD_GIFTS, outcome->gifts);
    stock_gain(scene, GOOD_FOOD, outcome->food);
    if (outcome->play)
        outcome->play(scene, mission);
    return outcome;
}

void mission_roll(const Scene *scene, Mission *mission)
{
    mission_consult(scene, mission, 0);
}

Json *mission_withdraw(const Scene *scene, Mission *mission, const char *type)
{
    Json *event = scene_event(scene, type);
    mission_put(event, mission);
    mission->stage = STAGE_CLOSED;
    for (Party *party; (party = party_on_mission(scene->post, mission->week));)
        party->mission = 0;
    return event;
}

static void finish(const Scene *scene, Mission *mission, const char *type, int points)
{
    json_put_int(mission_withdraw(scene, mission, type), "points", points);
    turn_tally(scene->turn, "%s", type);
}

void mission_win(const Scene *scene, Mission *mission)
{
    const Incident *incident = mission->incident;
    finish(scene, mission, "mission_won", incident->points);
    json_put_string(turn_event(scene->turn, "news_of_mission", TOLD_AS_NEWS, scene->seat), "title",
                    incident->title);
    scene_merit(scene, incident->points);
    scene_goodwill(scene, 1);
    ubonga_count(&scene->post->missions_won, 1);
    if (incident->local)
        village_turn(scene, mission->home, ATTITUDE_FRIENDLY);
}

void mission_lose(const Scene *scene, Mission *mission)
{
    finish(scene, mission, "mission_lost", mission_forfeit(mission));
    scene_merit(scene, -mission_forfeit(mission));
    scene_goodwill(scene, -1);
    ubonga_count(&scene->post->missions_lost, 1);
    const Village *village = village_at(scene->post, mission->home);
    if (mission->incident->local && village && village_is_peaceful(village))
        village_turn(scene, mission->home, ATTITUDE_INHOSPITABLE);
    if (mission->incident->vital)
        scene_defeat(scene, FATE_DISMISSED);
}

void mission_win_friends(const Scene *scene, Mission *mission)
{
    Square square = village_report(scene, mission->target);
    mission_win(scene, mission);
    village_turn(scene, square, ATTITUDE_FRIENDLY);
}

void mission_lose_village(const Scene *scene, Mission *mission)
{
    village_turn(scene, mission->home, ATTITUDE_RUINED);
    mission_lose(scene, mission);
}

void mission_close(const Scene *scene, Mission *mission)
{
    finish(scene, mission, "mission_closed", 0);
}

void mission_take_along(const Scene *scene, Mission *mission, int passengers)
{
    if (scene_has(scene, UBONGA_ESCORTS_HAVE_PASSENGERS))
        mission->passengers = passengers;
}

void mission_bring_home(const Scene *scene, Mission *mission, int passengers)
{
    mission->stage = STAGE_HOMEWARD;
    mission->target = scene->post->site;
    mission->passengers = lesser(passengers, MOST_WARRIORS);
    mission_put(scene_event(scene, "mission_homeward"), mission);
}

void mission_move_to(const Scene *scene, Mission *mission, Square square)
{
    ubonga_count(&mission->deadline, atlas_distance(mission->target, square));
    mission->target = square;
    mission_put(scene_event(scene, "mission_moves"), mission);
}

void mission_at_village(const Scene *scene, Mission *mission)
{
    mission->target = village_for_event(scene, VILLAGE_KNOWN_UPTO);
}

void mission_move_on(const Scene *scene, Mission *mission)
{
    int steps = scene_pick(scene, 3, "steps", "the squares further off") + 1;
    mission_move_to(scene, mission, locate_near(scene, mission->target, steps));
}

void mission_begin_day(const Scene *day)
{
    for (int i = 0; i < day->post->mission_count; i++) {
        Mission *mission = &day->post->missions[i];
        Play *each_day = mission->incident->each_day;
        if (each_day && mission->stage != STAGE_HOMEWARD) {
            Scene scene = scene_within(day, "mission%d", mission->week);
            each_day(&scene, mission);
        }
    }
}

static bool needs_its_village(const Mission *mission)
{
    const Incident *incident = mission->incident;
    return (incident->local || incident->settles) && mission->stage != STAGE_HOMEWARD &&
           mission->stage != STAGE_CLOSED && !(incident->burns && mission->stage == STAGE_SECOND);
}

void mission_drop_ruined(const Scene *day)
{
    Outpost *post = day->post;
    for (int i = 0; i < post->mission_count && scene_has(day, UBONGA_RUIN_ENDS_A_MISSION); i++)
        if (needs_its_village(&post->missions[i]) && village_is_ruin(post, post->missions[i].home))
            finish(day, &post->missions[i], "mission_ruined", 0);
}

/* The week's new mission must be in reach when it is reported. If the game ends too soon for that,
 * it is left to the next commander. */
static void leave_in_reach(const Scene *day)
{
    const Game *game = day->turn->game;
    Mission *mission = mission_of_week(day->post, game->turn);
    if (!mission || !mission_wants_party(mission) || party_on_mission(day->post, mission->week))
        return;
    deadline_allow_for_orders(day, mission, 0);
    if (deadline_soonest(day->post, mission, scene_date(day) + 1) >
        deadline_last_date(game, mission))
        finish(day, mission, "mission_handed_on", 0);
}

void mission_end_day(const Scene *day)
{
    Outpost *post = day->post;
    for (int i = 0; i < post->mission_count && post->fate == FATE_IN_COMMAND; i++) {
        Mission *mission = &post->missions[i];
        if (!mission_wants_party(mission) || scene_date(day) < mission->deadline)
            continue;
        Scene scene = scene_within(day, "mission%d/lapse", mission->week);
        Play *lapse = mission->incident->lapse;
        mission_event(&scene, mission, "lapses");
        (lapse ? lapse : mission_lose)(&scene, mission);
    }
    mission_drop_ruined(day);
    if (day->day == DAYS_IN_WEEK && scene_has(day, UBONGA_MISSIONS_WAIT_FOR_ORDERS))
        leave_in_reach(day);
    int kept = 0;
    for (int i = 0; i < post->mission_count; i++)
        if (post->missions[i].stage != STAGE_CLOSED)
            post->missions[kept++] = post->missions[i];
    post->mission_count = kept;
}
