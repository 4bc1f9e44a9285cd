/* pbem replace */
#include "pbem/actions/handover.h"
#include "pbem/moderate/frame/sitting.h"

static bool replace(Sitting *sitting, Error *error)
{
    const char *address = sitting->call->arguments.items[2];
    return handover_give(sitting->match, sitting->seat, address, HANDOVER_REPLACEMENT, error) &&
           sitting_say(sitting, "%s is now played from %s.", sitting->seat->name, address);
}

static bool run(Call *call, Error *error)
{
    return sitting_change_after_inbox(call, ON_A_PLAYER, STALES_ORDERS, replace, error);
}

const Command replace_command = {
    .name = "replace",
    .group = GROUP_MODERATE,
    .arguments = "GAME PLAYER ADDRESS",
    .fewest_arguments = 3,
    .most_arguments = 3,
    .summary = "give a seat to someone new",
    .help = "The seat keeps its name and its standing orders. This turn's orders and the\n"
            "old player's keys end. They are told, and the new player gets a welcome, the\n"
            "rules and the latest report.",
    .run = run,
};
