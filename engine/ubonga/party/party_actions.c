/* Retreats and homecomings. */
#include "engine/ubonga/party/party_actions.h"
#include "engine/ubonga/incidents/mission_actions.h"
#include "engine/ubonga/post/roster.h"

void party_turn_home(const Outpost *post, Party *party)
{
    party->route = (Route){.then = THEN_HOME};
    if (!party_is_escorting(post, party))
        party->mission = 0;
}

void party_rout(const Scene *scene)
{
    Party *party = scene->party;
    for (Good good = 0; good < GOOD_COUNT; good++)
        stock_spend(scene, good, stock_count(scene, good) / 2);
    scene_event(scene, "routed");
    if (party_is_escorting(scene->post, party))
        mission_lose(scene, mission_of_week(scene->post, party->mission));
    party_turn_home(scene->post, party);
}

bool party_lose_passengers(const Scene *scene, int killed)
{
    Mission *mission = mission_of_week(scene->post, scene->party->mission);
    mission->passengers -= killed;
    if (mission->passengers > 0)
        return true;
    mission_lose(scene, mission);
    return false;
}

void party_disband(const Scene *scene)
{
    Outpost *post = scene->post;
    Party *party = scene->party;
    Headcount count = roster_count(post, party->number);

    /* One whose only man was dismissed comes here again, when its turn comes to march. */
    Json *event = party->disbanded ? NULL : scene_event(scene, count.men ? "home" : "party_lost");
    json_put_int(event, "soldiers", count.soldiers);
    json_put_int(event, "porters", count.men - count.soldiers);
    json_put_int(event, "food", stock_count(scene, GOOD_FOOD));

    Mission *mission = mission_of_week(post, party->mission);
    if (count.men == 0 && party_is_escorting(post, party))
        mission_lose(scene, mission);
    else if (mission && mission->stage == STAGE_HOMEWARD)
        mission_win(scene, mission);
    for (Good good = 0; good < GOOD_COUNT; good++) {
        stock_move(&party->stores, &post->stores, good, count.men ? MOST_STOCK : 0);
        stock_spend(scene, good, MOST_STOCK);
    }
    for (int i = 0; i < post->man_count; i++)
        if (post->men[i].place == party->number)
            post->men[i].place = AT_POST;
    party->mission = 0;
    party->disbanded = true;
}

void party_end_day(Outpost *post)
{
    int kept = 0;
    for (int i = 0; i < post->party_count; i++)
        if (!post->parties[i].disbanded)
            post->parties[kept++] = post->parties[i];
    post->party_count = kept;
}
