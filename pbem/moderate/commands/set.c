/* pbem set */
#include "pbem/actions/amend.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/moderate/frame/terms.h"

static bool change_terms(Sitting *sitting, Error *error)
{
    const Call *call = sitting->call;
    GameRow *row = sitting->match->row;
    GameRow before = *row;
    if (row->phase == PHASE_FINISHED)
        return FAIL(error, ERROR_DATA, "%s is finished, so nothing in it can change", row->name);
    if ((row->phase == PHASE_RUNNING && !terms_may_change_in_play(call, row, error)) ||
        !terms_read(call, row, error))
        return false;
    sitting->match = match_load(sitting->host, call->arena, row, error);
    if (!sitting->match || !amend_game(sitting->match, &before, error))
        return false;
    sitting_warn(sitting, terms_seed_warning(call, row));
    sitting_say(sitting, "Changed %s.", row->name);
    return row->phase == PHASE_OPEN || sitting_say_turn(sitting);
}

static bool run(Call *call, Error *error)
{
    if (call->flags.count == 0)
        return FAIL(
            error, ERROR_USAGE,
            "say what to change, as in --schedule \"wed 20:00\"; set takes the flags of new");
    return sitting_change(call, ON_A_GAME, change_terms, error);
}

const Command set_command = {
    .name = "set",
    .group = GROUP_SET_UP,
    .arguments = "GAME",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .summary = "change what `new` set",
    .help = "What is not named stays as it is, but other --rules come with their own\n"
            "options and length. Once a game has started, only its calendar and joining\n"
            "rules can change, and a new schedule or zone renews the open deadline.",
    .flags = terms_flags,
    .run = run,
};
