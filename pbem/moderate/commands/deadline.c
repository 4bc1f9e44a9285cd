/* pbem deadline */
#include "pbem/actions/pace.h"
#include "pbem/moderate/frame/sitting.h"

static bool check_holidays(const Match *match, Moment moment, Error *error)
{
    const Holiday *holiday =
        holiday_on(match_schedule(match).holidays, day_of(match->row->zone, moment));
    return !holiday ||
           FAIL(error, ERROR_DATA, "that is in the holiday of %s; choose another day, or cancel it",
                holiday_words(match->arena, *holiday));
}

static bool move(Sitting *sitting, Error *error)
{
    const char *when = sitting->call->arguments.items[1];
    Match *match = sitting->match;
    int seconds = 0;
    Moment moment = 0;
    bool moved = *when == '+' ? duration_parse(when + 1, &seconds, error) &&
                                    pace_move_deadline(match, pace_later(match, seconds), error)
                              : moment_parse(when, match->row->zone, &moment, error) &&
                                    check_holidays(match, moment, error) &&
                                    pace_move_deadline(match, moment, error);
    return moved && sitting_say_turn(sitting);
}

static bool run(Call *call, Error *error)
{
    return sitting_change(call, ON_A_GAME, move, error);
}

const Command deadline_command = {
    .name = "deadline",
    .group = GROUP_MODERATE,
    .arguments = "GAME WHEN",
    .fewest_arguments = 2,
    .most_arguments = 2,
    .summary = "move the open turn's deadline",
    .help = "WHEN is like \"2027-03-28 18:00\", in the game's time zone, or like +2d or\n"
            "+12h. Later turns keep to the schedule.",
    .is_for_one_turn = true,
    .run = run,
};
