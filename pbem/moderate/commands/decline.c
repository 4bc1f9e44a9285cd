/* pbem decline */
#include "pbem/actions/admission.h"
#include "pbem/moderate/frame/sitting.h"

static bool decline(Sitting *sitting, Error *error)
{
    const char *address = sitting->call->arguments.items[1];
    if (!admission_take_application(sitting->match, &address, error))
        return false;
    admission_tell_declined(sitting->match, address);
    return sitting_say(sitting, "Told %s that they have no seat in %s.", address,
                       sitting->match->row->name);
}

static bool run(Call *call, Error *error)
{
    return sitting_change(call, ON_A_GAME, decline, error);
}

const Command decline_command = {
    .name = "decline",
    .group = GROUP_SET_UP,
    .arguments = "GAME ADDRESS",
    .fewest_arguments = 2,
    .most_arguments = 2,
    .summary = "turn down someone who has asked to join",
    .help = "They are told, and may ask again.",
    .run = run,
};
