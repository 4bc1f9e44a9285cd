/* Looks incidents up, rolls on their tables, and sets them going. */
#include "engine/ubonga/incidents/incident.h"

#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/orders/plan.h"
#include "engine/ubonga/party/muster.h"
#include "engine/ubonga/post/roster.h"

const char *const incident_kinds[] = {"escort", "rescue", "relief", "patrol",
                                      "beast",  "war",    "raid",   "fire"};

const Incident *incident_numbered(int number)
{
    static const Incident *const lists[] = {
        incident_attacks, incident_beasts,  incident_disasters, incident_escorts,
        incident_patrols, incident_reliefs, incident_rescues,   incident_wars,
    };
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const Incident *incident = lists[i]; incident->number; incident++)
            if (incident->number == number)
                return incident;
    return NULL;
}

const Outcome *incident_roll(const Scene *scene, const Incident *incident, int modifier)
{
    int total = modifier;
    if (incident->dice > 1)
        total += scene_d6(scene, incident->dice, "outcome", "on the event's table");
    else
        total += scene_roll(scene, incident->sides ? incident->sides : 6, "outcome");
    const Outcome *outcome = incident->outcomes;
    while (total > outcome->upto && outcome[1].name)
        outcome++;
    SCENE_NOTE(scene, "%+d = %d on the table of event %d: %s", modifier, total, incident->number,
               outcome->name);
    return outcome;
}

Json *incident_event(const Scene *scene, const Incident *incident, const char *name)
{
    if (!scene->turn->events)
        return NULL;
    return scene_event(scene, string_format(scene->turn->arena, "%s_%s", incident->key, name));
}

static void respond(const Scene *outer, const Mission *mission)
{
    Response response = outer->plan->responses[mission_incident(mission)->kind];
    if (response.men == 0)
        return;
    int men = lesser(response.men, roster_hands(outer->post) - GARRISON_KEPT_BACK);
    Scene scene = *outer;
    if (2 * men >= response.men)
        scene.party =
            muster_for_mission(scene.post, mission, men, response.posture, scene_date(&scene));
    if (scene.party)
        muster_tell(&scene);
    else
        scene_tell(&scene, "no_response", response.men);
}

void incident_play(const Scene *scene, const Incident *incident)
{
    Scene own = scene_within(scene, "event");
    Json *event = scene_aside(&own, "incident");
    json_put_int(event, "number", incident->number);
    json_put_string(event, "title", incident->title);

    Mission draft = {.week = own.turn->game->turn, .incident = incident->number};
    incident->begin(&own, &draft);
    if (!draft.target.column || own.post->fate != FATE_IN_COMMAND)
        return;
    const Mission *mission = mission_open(&own, draft);
    if (mission)
        respond(&own, mission);
}
