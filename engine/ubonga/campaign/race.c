/* Opens a mission to every post that can reach it, and settles who has it. */
#include "engine/ubonga/campaign/race.h"

#include "engine/ubonga/campaign/regard.h"
#include "engine/ubonga/campaign/river.h"
#include "engine/ubonga/campaign/terms.h"
#include "engine/ubonga/incidents/catalogue.h"
#include "engine/ubonga/incidents/deadline.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/party/party.h"

/* The events in which the Mbeechi attack on their own account. */
static const int mbeechi_attacks[] = {13, 34, 54, 61};

/* Those in which the slavers do. In a campaign they wait for the Jemadar, and come with warning. */
static const int slavers_attacks[] = {21, 62};

enum { SLAVERS_FROM_SCOUTING = 5 };

static bool is_among(const Incident *incident, const int *numbers, int count)
{
    for (int i = 0; i < count; i++)
        if (incident->number == numbers[i])
            return true;
    return false;
}

/* True if the campaign has an event of its own in place of the printed one, and has played it. */
static bool play_instead(const Scene *day, const Incident *incident)
{
    if (is_among(incident, slavers_attacks, COUNT_OF(slavers_attacks))) {
        terms_tell(day, "slavers_scout", (DilemmaTerms){.slavers = SLAVERS_FROM_SCOUTING});
        return true;
    }
    if (!is_among(incident, mbeechi_attacks, COUNT_OF(mbeechi_attacks)) ||
        regard_of(day->post, CIRCLE_MBEECHI) <= 0)
        return false;
    scene_event(day, "attack_averted");
    return true;
}

static bool is_open_to_all(const Outpost *post, const Mission *mission)
{
    return !mission->incident->from_post && !atlas_same(mission->home, post->site);
}

static void offer(const Scene *day, const Mission *mission, int from_seat)
{
    Scene own = scene_within(day, "event");
    Mission draft = *mission;
    draft.borrowed = true;
    if (!deadline_can_be_met(&own, draft, 0) || own.post->mission_count == MOST_MISSIONS)
        return;
    json_put_string(scene_event(&own, "mission_offered"), "neighbour",
                    own.turn->game->names[from_seat]);
    const Mission *opened = mission_open(&own, draft);
    if (opened)
        incident_respond(&own, opened);
}

int race_start(const Day *days, const Incident *incident)
{
    Scene river = {.turn = days->scene.turn};
    int seats = river.turn->game->seats;
    int seat = scene_pick(&river, seats, "event/post", "the post that it befalls");
    const Scene *day = &days[seat].scene;
    if (play_instead(day, incident))
        return seat;
    incident_play(day, incident);
    const Mission *mission = mission_of_week(day->post, river.turn->game->turn);
    if (!mission)
        return seat;
    river_share_map(river.turn->game, seat);
    for (int other = 0; other < seats && is_open_to_all(day->post, mission); other++)
        if (other != seat)
            offer(&days[other].scene, mission, seat);
    return seat;
}

Marks race_marks(const Outpost *post)
{
    Marks marks = {.count = post->mission_count};
    for (int i = 0; i < marks.count; i++) {
        marks.targets[i] = post->missions[i].target;
        marks.stages[i] = post->missions[i].stage;
    }
    return marks;
}

void race_judge(const Day *days, int seat, const Marks *marks)
{
    Outpost *post = days[seat].scene.post;
    const Game *game = days[seat].scene.turn->game;
    for (int i = 0; i < marks->count; i++) {
        Mission *mission = &post->missions[i];
        const Party *party = party_on_mission(post, mission->week);
        if (mission->stage == marks->stages[i] &&
            !(party && atlas_same(party->square, marks->targets[i])))
            continue;
        mission->borrowed = false;
        for (int other = 0; other < game->seats; other++) {
            Mission *copy = mission_of_week(days[other].scene.post, mission->week);
            if (copy && other != seat)
                json_put_string(mission_withdraw(&days[other].scene, copy, "mission_taken"),
                                "neighbour", game->names[seat]);
        }
    }
}

void race_end_day(const Scene *day)
{
    for (int i = 0; i < day->post->mission_count; i++) {
        Mission *mission = &day->post->missions[i];
        if (mission->borrowed && mission_wants_party(mission) &&
            scene_date(day) >= mission->deadline)
            mission_withdraw(day, mission, "mission_dropped");
    }
}
