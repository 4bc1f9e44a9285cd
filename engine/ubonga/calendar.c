/* Rolls for the week's weather and event. */
#include "engine/ubonga/calendar.h"

#include "engine/ubonga/incidents/catalogue.h"
#include "engine/ubonga/post/work.h"
#include "engine/ubonga/wild/weather.h"

/* Half the quiet weeks have an evening to tell of. The first is chosen by a die, and the rest
 * follow it, so that none is told twice. */
static int roll_evening(Turn *turn)
{
    District *district = ubonga_district(turn->game);
    if (!game_has(turn->game, UBONGA_EVENINGS_ARE_ROLLED))
        return turn->game->turn;
    bool told = dice_roll(&turn->dice, 2, "evening/told") == 1;
    dice_note(&turn->dice, "the diary tells of an evening on 1: %s", told ? "yes" : "no");
    if (!told)
        return 0;
    if (!district->evening) {
        district->evening = dice_roll(&turn->dice, 100, "evening/first");
        dice_note(&turn->dice, "the evening to begin with");
    }
    ubonga_count(&district->evening, 1);
    return district->evening;
}

Calendar calendar_roll(Turn *turn, int events_upto)
{
    Dice *dice = &turn->dice;
    Calendar calendar = {.weather = weather_roll(turn)};
    bool occurs = dice_roll(dice, 6, "event/occurs") <= events_upto;
    dice_note(dice, "an event on %d or less: %s", events_upto, occurs ? "there is one" : "none");
    if (!occurs) {
        calendar.evening = roll_evening(turn);
        return calendar;
    }
    int number = 10 * dice_roll(dice, 6, "event/tens");
    dice_note(dice, "the event's tens");
    number += dice_roll(dice, 6, "event/ones");
    calendar.incident = incident_numbered(number);
    dice_note(dice, "event %d: %s", number, calendar.incident->title);
    calendar.incident_day = FIRST_WORK_DAY - 1 + dice_roll(dice, 6, "event/day");
    dice_note(dice, "it comes on day %d", calendar.incident_day);
    turn_tally(turn, "event/%d", number);
    return calendar;
}
