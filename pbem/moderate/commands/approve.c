/* pbem approve */
#include "pbem/actions/admission.h"
#include "pbem/actions/joining.h"
#include "pbem/actions/rounds.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/notify/notices.h"

static bool approve(Sitting *sitting, Error *error)
{
    Match *match = sitting->match;
    const char *address = sitting->call->arguments.items[1];
    const char *name = admission_take_application(match, &address, error);
    const SeatRow *seat = name ? joining_seat(match, name, address, error) : NULL;
    if (!seat)
        return false;
    sitting_say(sitting, "%s plays %s in %s.", address, seat->name, match->row->name);
    if (!round_start_if_full(match, error))
        return false;
    if (match->row->phase == PHASE_OPEN)
        notify_player(match, seat, "you have a seat", notice_words(match, "approved", NULL));
    return true;
}

static bool run(Call *call, Error *error)
{
    return sitting_change(call, ON_A_GAME, approve, error);
}

const Command approve_command = {
    .name = "approve",
    .group = GROUP_SET_UP,
    .arguments = "GAME ADDRESS",
    .fewest_arguments = 2,
    .most_arguments = 2,
    .summary = "seat someone who has asked to join",
    .help = "For a game made with --approval. `pbem status` shows who is waiting.",
    .run = run,
};
