/* Founds and changes villages. */
#include "engine/ubonga/land/village_actions.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/locate.h"

enum { FEWEST_WARRIORS = 12, DINKO_UPTO = 4 };

Village *village_found(const Scene *scene, Square square, People people)
{
    Outpost *post = scene->post;
    Village *village = village_at(post, square);
    if (!village && post->village_count == MOST_VILLAGES)
        return NULL;
    if (!village)
        village = &post->villages[post->village_count++];
    *village = (Village){
        .square = square,
        .people = people,
        .attitude = ATTITUDE_UNMET,
        .warriors = FEWEST_WARRIORS + scene_d6(scene, 2, "warriors", "warriors, on top of 12"),
    };
    return village;
}

static bool is_taken(const Outpost *post, Square square)
{
    const Village *village = village_at(post, square);
    return atlas_same(square, post->site) || (village && village->attitude == ATTITUDE_HOSTILE);
}

Square village_report(const Scene *scene, Square square)
{
    for (int tried = 0; tried < MAP_COLUMNS && is_taken(scene->post, square); tried++)
        square.column = square.column % MAP_COLUMNS + 1;
    const Village *known = village_at(scene->post, square);
    if (known && village_is_peaceful(known))
        return square;
    Scene own = scene_within(scene, "village");
    bool dinko = scene_chance(&own, 6, DINKO_UPTO, "they are Dinko, and not hill people", "people");
    village_found(&own, square, dinko ? PEOPLE_DINKO : PEOPLE_OTHER);
    return square;
}

Square village_for_event(const Scene *scene, int known_upto)
{
    Square known[MOST_VILLAGES] = {0};
    int count = 0;
    for (int i = 0; i < scene->post->village_count; i++)
        if (village_is_peaceful(&scene->post->villages[i]))
            known[count++] = scene->post->villages[i].square;
    if (count > 0 && known_upto > 0 &&
        scene_chance(scene, 6, known_upto, "the village is a known one", "known"))
        return known[scene_pick(scene, count, "which", "the village")];
    return village_report(scene, locate_anywhere(scene));
}

void village_turn(const Scene *scene, Square square, Attitude attitude)
{
    Village *village = village_at(scene->post, square);
    if (!village || village->attitude == ATTITUDE_RUINED || village->attitude == attitude)
        return;
    village->attitude = attitude;
    Json *event = scene_event(scene, "village_turns");
    atlas_put(event, "square", square);
    json_put_string(event, "people", ubonga_peoples[village->people]);
    json_put_bool(event, ubonga_attitudes[attitude], true);
}
