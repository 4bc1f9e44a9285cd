/* Finds missions, and reckons where their quarry will be. */
#include "engine/ubonga/incidents/mission.h"

#include "engine/ubonga/land/atlas.h"

Mission *mission_of_week(const Outpost *post, int week)
{
    for (int i = 0; i < post->mission_count; i++)
        if (post->missions[i].week == week && post->missions[i].stage != STAGE_CLOSED)
            return (Mission *)&post->missions[i];
    return NULL;
}

bool mission_wants_party(const Mission *mission)
{
    return mission->stage <= STAGE_SECOND;
}

int mission_forfeit(const Mission *mission)
{
    return mission->borrowed ? 0 : mission->incident->points / 3;
}

void mission_put(Json *object, const Mission *mission)
{
    if (!object)
        return;
    json_put_int(object, "mission", mission->week);
    json_put_string(object, "title", mission->incident->title);
    json_put_string(object, "kind", incident_kinds[mission->incident->kind]);
    atlas_put(object, "square", mission->target);
    atlas_put(object, "home", mission->home);
    atlas_put(object, "goal", mission->goal);
    json_put_int(object, "due_week", (mission->deadline - 1) / DAYS_IN_WEEK + 1);
    json_put_int(object, "due_day", (mission->deadline - 1) % DAYS_IN_WEEK + 1);
    json_put_bool(object, "borrowed", mission->borrowed);
    json_put_int(object, "rifles", mission->rifles);
    json_put_int(object, "muskets", mission->muskets);
    json_put_int(object, "spears", mission->spears);
    json_put_int(object, "amount", mission->amount);
    json_put_int(object, "pledged", mission->pledged);
    json_put_int(object, "passengers", mission->passengers);
}

/* A band that would arrive early is still beyond the map's edge, and so does not move yet. */
Square mission_band_after(const Mission *mission, Square square, int date)
{
    if (!mission->arrival || atlas_distance(square, mission->goal) <= mission->arrival - date)
        return square;
    return atlas_step(square, atlas_direction(square, mission->goal));
}

Square mission_aim(const Mission *mission, Square from, int date)
{
    Square band = mission->target;
    for (int days = 1; mission->arrival && atlas_distance(from, band) > days; days++)
        band = mission_band_after(mission, band, date + days);
    return band;
}
