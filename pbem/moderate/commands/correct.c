/* pbem correct */
#include "pbem/moderate/frame/sitting.h"

static bool correct(Sitting *sitting, Error *error)
{
    const TypedOrders *typed = sitting->call->prepared;
    Proposal proposal = {.kind = PROPOSE_CORRECT,
                         .seat = match_seat_number(sitting->match, sitting->seat),
                         .typed = *typed};
    return sitting_propose(sitting, proposal, "Resolved the turn again, and sent new reports.",
                           error);
}

static bool run(Call *call, Error *error)
{
    return read_typed_orders(call, call->arguments.items[2], error) &&
           sitting_change_after_inbox(call, ON_A_PLAYER, STALES_ORDERS, correct, error);
}

const Command correct_command = {
    .name = "correct",
    .group = GROUP_MODERATE,
    .arguments = "GAME PLAYER FILE",
    .fewest_arguments = 3,
    .most_arguments = 3,
    .summary = "mend an order in the last turn, and resolve it again with the same dice",
    .help = "FILE (or - for standard input) holds lines that change the player's orders\n"
            "as a mail would have. Orders for the next turn are cleared. The old record\n"
            "is kept, and `pbem verify` reports it. `pbem replay` can try the change\n"
            "first. In a fair game, the other players are asked to agree.",
    .is_for_one_turn = true,
    .run = run,
};
