/* Opens, moves and ends missions. */
#include "engine/ubonga/incidents/mission.h"

#include "engine/ubonga/land/explore.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/party/party.h"

Mission *mission_of_week(const Post *post, int week)
{
    for (int i = 0; i < post->mission_count; i++)
        if (post->missions[i].week == week && post->missions[i].stage != STAGE_CLOSED)
            return (Mission *)&post->missions[i];
    return NULL;
}

const Incident *mission_incident(const Mission *mission)
{
    return incident_numbered(mission->incident);
}

bool mission_wants_party(const Mission *mission)
{
    return mission->stage <= STAGE_SECOND;
}

int mission_forfeit(const Mission *mission)
{
    return mission_incident(mission)->points / 3;
}

void mission_put(Json *object, const Mission *mission)
{
    if (!object)
        return;
    json_put_int(object, "mission", mission->week);
    json_put_string(object, "title", mission_incident(mission)->title);
    json_put_string(object, "kind", incident_kinds[mission_incident(mission)->kind]);
    atlas_put(object, "square", mission->target);
    atlas_put(object, "home", mission->home);
    atlas_put(object, "goal", mission->goal);
    json_put_int(object, "due_week", (mission->deadline - 1) / DAYS_IN_WEEK + 1);
    json_put_int(object, "due_day", (mission->deadline - 1) % DAYS_IN_WEEK + 1);
    json_put_int(object, "rifles", mission->rifles);
    json_put_int(object, "muskets", mission->muskets);
    json_put_int(object, "spears", mission->spears);
    json_put_int(object, "amount", mission->amount);
    json_put_int(object, "pledged", mission->pledged);
    json_put_int(object, "passengers", mission->passengers);
}

Json *mission_event(const Scene *scene, const Mission *mission, const char *name)
{
    Json *event = incident_event(scene, mission_incident(mission), name);
    mission_put(event, mission);
    return event;
}

Mission *mission_open(const Scene *scene, Mission draft)
{
    Post *post = scene->post;
    if (post->mission_count == MOST_MISSIONS || mission_of_week(post, draft.week))
        return NULL;
    if (!draft.home.column)
        draft.home = draft.target;
    if (!draft.goal.column)
        draft.goal = draft.target;
    if (!draft.deadline)
        draft.deadline = scene_date(scene) + atlas_distance(atlas_ubonga, draft.target) +
                         mission_incident(&draft)->days;
    mission_event(scene, &draft, "begins");
    mission_put(scene_event(scene, "mission_opens"), &draft);
    post->missions[post->mission_count] = draft;
    return &post->missions[post->mission_count++];
}

/* A band that would arrive early is still beyond the map's edge, and so does not move yet. */
static Square band_after(const Mission *mission, Square square, int date)
{
    if (!mission->arrival || atlas_distance(square, mission->goal) <= mission->arrival - date)
        return square;
    return atlas_step(square, atlas_direction(square, mission->goal));
}

Square mission_aim(const Mission *mission, Square from, int date)
{
    if (!mission_wants_party(mission))
        return atlas_ubonga;
    Square band = mission->target;
    for (int days = 1; mission->arrival && atlas_distance(from, band) > days; days++)
        band = band_after(mission, band, date + days);
    return band;
}

void mission_set_marching(const Scene *scene, Mission *mission, Square goal, int days)
{
    mission->goal = goal;
    mission->arrival = scene_date(scene) + days;
    mission->deadline = mission->arrival;
}

void mission_march(const Scene *scene, Mission *mission)
{
    mission->target = band_after(mission, mission->target, scene_date(scene));
}

const Outcome *mission_consult(const Scene *scene, Mission *mission, int modifier)
{
    const Outcome *outcome = incident_roll(scene, mission_incident(mission), modifier);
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

static void finish(const Scene *scene, Mission *mission, const char *type, int points)
{
    Json *event = scene_event(scene, type);
    mission_put(event, mission);
    json_put_int(event, "points", points);
    turn_tally(scene->turn, "%s", type);
    mission->stage = STAGE_CLOSED;
    for (Party *party; (party = party_on_mission(scene->post, mission->week));)
        party->mission = 0;
}

void mission_win(const Scene *scene, Mission *mission)
{
    const Incident *incident = mission_incident(mission);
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
    if (mission_incident(mission)->local && village && village_is_peaceful(village))
        village_turn(scene, mission->home, ATTITUDE_INHOSPITABLE);
    if (mission_incident(mission)->vital)
        scene_defeat(scene, FATE_DISMISSED);
}

void mission_close(const Scene *scene, Mission *mission)
{
    finish(scene, mission, "mission_closed", 0);
}

void mission_bring_home(const Scene *scene, Mission *mission, int passengers)
{
    mission->stage = STAGE_HOMEWARD;
    mission->target = atlas_ubonga;
    mission->passengers = lesser(passengers, MOST_WARRIORS);
    mission_put(scene_event(scene, "mission_homeward"), mission);
}

void mission_move_to(const Scene *scene, Mission *mission, Square square)
{
    ubonga_count(&mission->deadline, atlas_distance(mission->target, square));
    mission->target = square;
    mission_put(scene_event(scene, "mission_moves"), mission);
}

void mission_move_on(const Scene *scene, Mission *mission)
{
    int steps = scene_pick(scene, 3, "steps", "the squares further off") + 1;
    mission_move_to(scene, mission, explore_square_near(scene, mission->target, steps));
}

Enemy mission_enemy(const Mission *mission, Surprise surprise)
{
    return (Enemy){
        .name = mission_incident(mission)->enemy,
        .rifles = mission->rifles,
        .troop = TROOP_DINKO,
        .muskets = mission->muskets,
        .spears = mission->spears,
        .surprise = surprise,
    };
}

Battle mission_fight(const Scene *scene, const Mission *mission, Surprise surprise)
{
    Enemy enemy = mission_enemy(mission, surprise);
    return battle_in_field(scene, &enemy);
}

void mission_battle(const Scene *scene, Mission *mission)
{
    if (mission_fight(scene, mission, SURPRISE_NONE).won)
        mission_win(scene, mission);
}

void mission_ambushed(const Scene *scene, Mission *mission)
{
    if (mission_fight(scene, mission, SURPRISE_OF_US).won)
        mission_win(scene, mission);
}

void mission_begin_day(const Scene *day)
{
    for (int i = 0; i < day->post->mission_count; i++) {
        Mission *mission = &day->post->missions[i];
        Play *each_day = mission_incident(mission)->each_day;
        if (each_day && mission->stage != STAGE_HOMEWARD) {
            Scene scene = scene_within(day, "mission%d", mission->week);
            each_day(&scene, mission);
        }
    }
}

void mission_end_day(const Scene *day)
{
    Post *post = day->post;
    for (int i = 0; i < post->mission_count && post->fate == FATE_IN_COMMAND; i++) {
        Mission *mission = &post->missions[i];
        if (!mission_wants_party(mission) || scene_date(day) < mission->deadline)
            continue;
        Scene scene = scene_within(day, "mission%d/lapse", mission->week);
        Play *lapse = mission_incident(mission)->lapse;
        mission_event(&scene, mission, "lapses");
        (lapse ? lapse : mission_lose)(&scene, mission);
    }
    int kept = 0;
    for (int i = 0; i < post->mission_count; i++)
        if (post->missions[i].stage != STAGE_CLOSED)
            post->missions[kept++] = post->missions[i];
    post->mission_count = kept;
}
