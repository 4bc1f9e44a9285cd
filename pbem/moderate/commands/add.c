/* pbem add */
#include "pbem/actions/rounds.h"
#include "pbem/actions/seating.h"
#include "pbem/match/journal.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/moderate/frame/sitting.h"

static bool add(Sitting *sitting, Error *error)
{
    const char *const *arguments = sitting->call->arguments.items;
    const char *bot = call_flag(sitting->call, "bot");
    Match *match = sitting->match;
    const SeatRow *seat = bot ? seating_add_bot(match, arguments[1], bot, error)
                              : seating_add_person(match, arguments[1], arguments[2], error);
    if (!seat)
        return false;
    match_note_action(match, "add",
                      string_format(match->arena, "The moderator seated %s.", seat->name), NULL);
    sitting_say(sitting, "%s has seat %d in %s.", seat->name, match->seats.count, match->row->name);
    if (!round_start_if_full(match, error))
        return false;
    return match->row->phase == PHASE_OPEN || sitting_say_turn(sitting);
}

static bool run(Call *call, Error *error)
{
    if ((call->arguments.count == 3) == (call_flag(call, "bot") != NULL))
        return FAIL(
            error, ERROR_USAGE,
            "add takes either the player's ADDRESS or --bot; put a name with spaces in quotes");
    return sitting_change(call, ON_A_GAME, add, error);
}

static const Flag flags[] = {
    {"bot", "B", "seat a bot, such as sensible, and give no address"},
    {0},
};

const Command add_command = {
    .name = "add",
    .group = GROUP_SET_UP,
    .arguments = "GAME PLAYER [ADDRESS]",
    .fewest_arguments = 2,
    .most_arguments = 3,
    .summary = "seat a player or a bot",
    .help = "PLAYER is the name that orders will use. No mail goes out until the game\n"
            "starts.",
    .flags = flags,
    .run = run,
};
