/* pbem outbox */
#include <limits.h>

#include "pbem/moderate/frame/sitting.h"
#include "pbem/notify/overview.h"
#include "pbem/store/outgoing.h"

static bool list(Sitting *sitting, Error *error)
{
    (void)error;
    sitting->json = json_object(sitting->call->arena);
    const Json *unsent = json_put(sitting->json, "unsent",
                                  overview_of_queue(sitting->host, sitting->call->arena, 0));
    if (json_count(unsent) == 0)
        return sitting_say(sitting, "No mail is waiting.");
    return sitting_show(sitting, "unsent.txt", sitting->json);
}

static void drop(Sitting *sitting, OutgoingRow *mail)
{
    if (mail->asks && mail->state == OUTGOING_QUEUED)
        sitting_say(sitting,
                    "No turn will wait for \"%s\" to reach %s; `pbem report --resend` sends it "
                    "again.",
                    mail->subject, mail->recipient);
    mail->state = OUTGOING_DROPPED;
    outgoing_save(sitting->host->store, mail);
}

static bool change(Sitting *sitting, Error *error)
{
    const Call *call = sitting->call;
    Host *host = sitting->host;
    bool retry = string_equal_any_case(call->arguments.items[0], "retry");
    const char *which = call->arguments.count > 1 ? call->arguments.items[1] : "all";
    bool all = string_equal_any_case(which, "all");
    int id = 0;
    if (!all && !string_to_int(which, 1, INT_MAX, &id))
        return FAIL(error, ERROR_USAGE, "ID must be a number from `pbem outbox`, or all");

    int changed = 0;
    OutgoingRows unsent = outgoing_unsent(host->store, call->arena);
    EACH (OutgoingRow, mail, unsent) {
        if (!all && mail->id != id)
            continue;
        if (retry)
            outgoing_requeue(host->store, mail, host->now);
        else
            drop(sitting, mail);
        host_log(host, "", retry ? "retry" : "drop", "\"%s\" to %s", mail->subject,
                 mail->recipient);
        changed++;
    }
    if (!all && changed == 0)
        return FAIL(error, ERROR_DATA, "no mail %d is waiting; `pbem outbox` lists them", id);
    host->progress.queued += retry ? changed : 0;
    return sitting_say(sitting, "Mails %s: %d.", retry ? "to try again" : "dropped", changed);
}

static bool run(Call *call, Error *error)
{
    const char *verb = call->arguments.count ? call->arguments.items[0] : "list";
    if (string_equal_any_case(verb, "list"))
        return sitting_look(call, ON_THE_HOME, list, error);
    if (string_equal_any_case(verb, "retry") ||
        (string_equal_any_case(verb, "drop") && call->arguments.count == 2))
        return sitting_change(call, ON_THE_HOME, change, error);
    return FAIL(error, ERROR_USAGE,
                "outbox takes nothing, retry [ID] or drop ID; see `pbem outbox --help`");
}

const Command outbox_command = {
    .name = "outbox",
    .group = GROUP_RUN,
    .arguments = "[retry|drop ID]",
    .fewest_arguments = 0,
    .most_arguments = 2,
    .summary = "list, retry or drop mail that has not gone out",
    .help = "ID is a number from the list, or \"all\". Without one, retry takes all.",
    .run = run,
};
