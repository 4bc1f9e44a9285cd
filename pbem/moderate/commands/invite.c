/* pbem invite */
#include "pbem/actions/seating.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/notify/offers.h"
#include "pbem/store/guests.h"
#include "pbem/store/members.h"
#include "pbem/system/address.h"

static bool invite(Sitting *sitting, Error *error)
{
    const char *address =
        address_in_ascii(sitting->match->arena, sitting->call->arguments.items[1]);
    Match *match = sitting->match;
    if (!seating_check_address(match, address, error))
        return false;
    if (members_unsubscribed(sitting->host->store, address_identity(match->arena, address)))
        return FAIL(error, ERROR_DATA, "%s has unsubscribed; they can still send JOIN", address);
    if (match_free_seats(match) == 0)
        return FAIL(error, ERROR_DATA, "%s has no free seat", match->row->name);
    guests_add(sitting->host->store, match->row->id, GUEST_INVITED,
               address_identity(match->arena, address), address);
    Mailing mailing = {.kind = "invitation",
                       .priority = PRIORITY_NOTICE,
                       .subject = "an invitation",
                       .data = json_object(match->arena),
                       .match = match,
                       .to = address};
    offer_put_terms(mailing.data, match);
    mailing_queue(sitting->host, match->arena, &mailing);
    host_log(sitting->host, match->row->name, "invite", "%s", address);
    return sitting_say(sitting, "Invited %s to %s.", address, match->row->name);
}

static bool run(Call *call, Error *error)
{
    return sitting_change(call, ON_A_GAME, invite, error);
}

const Command invite_command = {
    .name = "invite",
    .group = GROUP_SET_UP,
    .arguments = "GAME ADDRESS",
    .fewest_arguments = 2,
    .most_arguments = 2,
    .summary = "mail someone an invitation to join",
    .help = "In a game made with --invite-only, only those invited can join.",
    .run = run,
};
