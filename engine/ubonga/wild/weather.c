/* The two dice, and the rain to July, are the author's. The rest is house rules. */
#include "engine/ubonga/wild/weather.h"
#include "engine/ubonga/post/roster_actions.h"
#include "engine/ubonga/post/supply.h"
#include "engine/ubonga/post/work.h"

const MonthRow weather_months[] = {
    {"January", 4},   {"February", 2}, {"March", 5},     {"April", 10},
    {"May", 13},      {"June", 10},    {"July", 10},     {"August", 6},
    {"September", 4}, {"October", 6},  {"November", 10}, {"December", 8},
};

const MonthRow *weather_month(int week)
{
    return &weather_months[(week - 1) / WEEKS_IN_MONTH % MONTHS];
}

const Weather *weather_roll(Turn *turn)
{
    if (!json_get_bool(turn->game->options, "hazards"))
        return NULL;
    Weather *days = NEW_ARRAY(turn->arena, Weather, DAYS_IN_WEEK);
    const MonthRow *month = weather_month(turn->game->turn);
    Dice *dice = &turn->dice;
    for (int day = 1; day <= DAYS_IN_WEEK; day++) {
        Weather *weather = &days[day - 1];
        weather->hot = dice_roll(dice, 10, "weather/day%d/heat", day) >= HOT_FROM;
        dice_note(dice, "great heat on %d or more: %s", HOT_FROM,
                  weather->hot ? "hot" : "bearable");
        weather->rain = dice_roll(dice, 20, "weather/day%d/rain", day) <= month->rain_upto;
        dice_note(dice, "rain in %s on %d or less: %s", month->name, month->rain_upto,
                  weather->rain ? "rain" : "dry");
    }
    return days;
}

void weather_take_toll(const Scene *day)
{
    if (!day->weather)
        return;
    bool sheltered = !day->party && work_is_built(day->post, DETAIL_BARRACKS);
    if (!day->weather->hot && (!day->weather->rain || sheltered))
        return;
    Scene scene = scene_within(day, "sickness");
    int upto = scene.party ? SICKNESS_ABROAD_UPTO : SICKNESS_AT_POST_UPTO;
    bool strikes = scene_chance(&scene, 6, upto, "the weather lays a man up", "strikes");
    Man *man = strikes ? roster_pick(&scene, RANK_PRIVATE, RANK_PORTER, "who") : NULL;
    if (!man)
        return;
    roster_sicken(man, scene_d6(&scene, 1, "days", "days sick"));
    Json *event = roster_event(&scene, "under_the_weather", man);
    json_put_string(event, "cause", scene.weather->hot ? "heat" : "rain");
    json_put_int(event, "days", man->days_unfit);
}
