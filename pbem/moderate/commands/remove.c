/* pbem remove */
#include "pbem/actions/admission.h"
#include "pbem/actions/handover.h"
#include "pbem/moderate/frame/sitting.h"

static bool remove_player(Sitting *sitting, Error *error)
{
    if (sitting->seat->role == ROLE_VACANT)
        return FAIL(error, ERROR_DATA, "%s's seat is already vacant", sitting->seat->name);
    sitting_say(sitting, "Removed %s's player from %s.", sitting->seat->name,
                sitting->match->row->name);
    if (sitting->seat->role == ROLE_PERSON && sitting->match->row->phase == PHASE_RUNNING)
        admission_tell_unseated(sitting->match, sitting->seat, false);
    handover_vacate(sitting->match, sitting->seat);
    return true;
}

static bool run(Call *call, Error *error)
{
    return sitting_change_after_inbox(call, ON_A_PLAYER, STALES_ORDERS, remove_player, error);
}

const Command remove_command = {
    .name = "remove",
    .group = GROUP_MODERATE,
    .arguments = "GAME PLAYER",
    .fewest_arguments = 2,
    .most_arguments = 2,
    .summary = "take a player out of a game",
    .help = "Before the start their seat goes too. After it, they are told, the standby\n"
            "list is called, and a bot plays the seat until someone joins.",
    .run = run,
};
