/* pbem forget */
#include "pbem/actions/forgetting.h"
#include "pbem/actions/membership.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/system/address.h"

static bool forget(Sitting *sitting, Error *error)
{
    Arena *arena = sitting->call->arena;
    Host *host = sitting->host;
    const char *address = address_in_ascii(arena, sitting->call->arguments.items[0]);
    if (!address_check(address, error))
        return false;
    if (string_equal(address_identity(arena, address),
                     address_identity(arena, host->settings.address)))
        return FAIL(error, ERROR_DATA, "%s is the host's own address, which every mail bears",
                    address);
    if (!forgetting_knows(host, arena, address))
        return FAIL(error, ERROR_DATA, "nothing is kept of %s; `pbem members` lists the members",
                    address);

    const MemberRow *member = forgetting_whom(host->store, arena, address);
    Strings games = membership_games(host->store, arena, member ? member->id : 0, false);
    if (games.count > 0)
        sitting_say(sitting, "They leave %s.",
                    string_join(arena, games.items, games.count, ", ", " and "));
    return forgetting_begin(host, arena, address, 0, error) &&
           sitting_say(sitting, "Their address, mail and letters are erased from the database. "
                                "Mailboxes and older backups still have them.");
}

static bool run(Call *call, Error *error)
{
    return sitting_change_after_inbox(call, ON_THE_HOME, STALES_ORDERS, forget, error);
}

const Command forget_command = {
    .name = "forget",
    .group = GROUP_MODERATE,
    .arguments = "ADDRESS",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .summary = "erase a person's address, mail and letters",
    .help = "They leave all their games. Their seats' names and past orders stay in the\n"
            "records, so games still verify. It can't be undone.",
    .run = run,
};
