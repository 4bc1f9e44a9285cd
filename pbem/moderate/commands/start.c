/* pbem start */
#include "pbem/actions/rounds.h"
#include "pbem/match/journal.h"
#include "pbem/moderate/frame/sitting.h"

static bool start(Sitting *sitting, Error *error)
{
    match_note_action(sitting->match, "start", "The moderator started the game.", NULL);
    return round_start_game(sitting->match, error) && sitting_say_turn(sitting);
}

static bool run(Call *call, Error *error)
{
    return sitting_change_after_inbox(call, ON_A_GAME, STALES_JOINS, start, error);
}

const Command start_command = {
    .name = "start",
    .group = GROUP_SET_UP,
    .arguments = "GAME",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .summary = "begin a game, and send the first mails",
    .help = "The first deadline is at least half a period away.",
    .run = run,
};
