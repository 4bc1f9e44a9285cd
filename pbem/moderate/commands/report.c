/* pbem report */
#include "pbem/moderate/frame/call.h"
#include "pbem/moderate/frame/sitting.h"
#include "pbem/notify/reports.h"

static bool recall(const Sitting *sitting, Telling *telling, Error *error)
{
    int turn = REPORT_LATEST;
    return call_flag_number(sitting->call, "turn", 0, MOST_TURNS, &turn, error) &&
           report_recall(sitting->match, turn, telling, error);
}

static bool show(Sitting *sitting, Error *error)
{
    Telling telling;
    Mailing mailing;
    if (!recall(sitting, &telling, error) ||
        !report_write(sitting->match, sitting->seat, &telling, &mailing, error))
        return false;
    sitting_quote(sitting, mailing_preview(sitting->host, sitting->call->arena, &mailing));
    sitting->json = json_object(sitting->call->arena);
    json_put_string(sitting->json, "subject", mailing.subject);
    json_put_string(sitting->json, "text", sitting->text.data);
    return true;
}

static bool resend(Sitting *sitting, Error *error)
{
    const Match *match = sitting->match;
    const SeatRow *seat = sitting->seat;
    Telling telling;
    if (seat && seat->role != ROLE_PERSON)
        return FAIL(error, ERROR_DATA, "%s is played by a bot, and has no address", seat->name);
    if (!recall(sitting, &telling, error) || !(seat ? report_send(match, seat, &telling, error)
                                                    : report_send_all(match, &telling, error)))
        return false;
    const char *text =
        string_format(match->arena, "A report was resent to %s.", seat ? seat->name : "everyone");
    host_log(sitting->host, match->row->name, "resend", "%s", text);
    return sitting_say(sitting, "%s", text);
}

static bool run(Call *call, Error *error)
{
    Scope scope = call->arguments.count == 2 ? ON_A_PLAYER : ON_A_GAME;
    if (call_flag(call, "resend"))
        return sitting_change(call, scope, resend, error);
    return sitting_look(call, scope, show, error);
}

static const Flag flags[] = {
    {"turn", "N", "that turn, and not the latest"},
    {"resend", NULL, "mail it again"},
    {0},
};

const Command report_command = {
    .name = "report",
    .group = GROUP_MODERATE,
    .arguments = "GAME [PLAYER]",
    .fewest_arguments = 1,
    .most_arguments = 2,
    .summary = "show a report, or send it again",
    .help = "Without PLAYER it shows the public report, or resends everyone's.",
    .flags = flags,
    .run = run,
};
