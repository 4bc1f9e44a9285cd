/* pbem readdress */
#include "pbem/actions/handover.h"
#include "pbem/moderate/frame/sitting.h"

static bool readdress(Sitting *sitting, Error *error)
{
    const char *address = sitting->call->arguments.items[2];
    return handover_give(sitting->match, sitting->seat, address, HANDOVER_READDRESS, error) &&
           sitting_say(sitting, "%s is now played from %s.", sitting->seat->name, address);
}

static bool run(Call *call, Error *error)
{
    return sitting_change_after_inbox(call, ON_A_PLAYER, STALES_ORDERS, readdress, error);
}

const Command readdress_command = {
    .name = "readdress",
    .group = GROUP_MODERATE,
    .arguments = "GAME PLAYER ADDRESS",
    .fewest_arguments = 3,
    .most_arguments = 3,
    .summary = "change a player's address",
    .help = "Their orders stand. Their old keys end, and the latest report goes to the\n"
            "new address. To end a key that has leaked, give the same address again.",
    .run = run,
};
