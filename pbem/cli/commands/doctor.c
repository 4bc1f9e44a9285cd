/* pbem doctor: tests the home and its servers, and prints the crontab line. */
#include <stdio.h>

#include "pbem/cli/doctor/checkup.h"
#include "pbem/cli/doctor/paste.h"
#include "pbem/cli/frame/shell.h"
#include "pbem/moderate/frame/call.h"

static const char *const result_names[] = {
    [FINDING_OK] = "ok",
    [FINDING_SKIPPED] = "skipped",
    [FINDING_WARNING] = "warning",
    [FINDING_FAILED] = "failed",
};

static void print_json(const Call *call, const Findings *findings, bool healthy,
                       const char *crontab)
{
    Json *json = json_object(call->arena);
    json_put_bool(json, "ok", healthy);
    Json *checks = json_put_array(json, "checks");
    EACH (const Finding, finding, *findings) {
        Json *check = json_put_object(checks, NULL);
        json_put_string(check, "check", finding->check);
        json_put_string(check, "result", result_names[finding->result]);
        json_put_string(check, "detail", finding->detail);
    }
    json_put_string(json, "crontab", crontab);
    shell_print_json(call, json);
}

static void print_text(const Findings *findings, bool healthy, const char *crontab)
{
    EACH (const Finding, finding, *findings)
        printf("%-8s %-12s %s\n", result_names[finding->result], finding->check, finding->detail);
    printf("\n%s this line to your crontab, with `crontab -e`:\n%s\n",
           healthy ? "To run the games, add" : "Once all is mended, add", crontab);
}

/* What the moderator must mend outranks what may pass by itself. */
static const Finding *worst_failure(const Findings *findings)
{
    const Finding *worst = NULL;
    EACH (const Finding, finding, *findings) {
        if (finding->result == FINDING_FAILED &&
            (!worst || (worst->kind == ERROR_TRY_LATER && finding->kind != ERROR_TRY_LATER)))
            worst = finding;
    }
    return worst;
}

static bool run(Call *call, Error *error)
{
    Findings findings = checkup(call->arena, call->home, call_flag(call, "round-trip"));
    const Finding *failure = worst_failure(&findings);
    const char *crontab = paste_crontab_line(call->arena, call->home);
    if (call->json)
        print_json(call, &findings, !failure, crontab);
    else
        print_text(&findings, !failure, crontab);
    return !failure ||
           FAIL(error, failure->kind, "the %s check failed: %s", failure->check, failure->detail);
}

static const Flag flags[] = {
    {"round-trip", NULL, "also mail the host's address, and wait for it to arrive"},
    {0},
};

const Command doctor_command = {
    .name = "doctor",
    .group = GROUP_SET_UP,
    .arguments = "",
    .summary = "test the settings and servers, and print the crontab line",
    .help = "Checks pbem.ini, file permissions, the database, your own templates, and the\n"
            "certificate and login of each server. Each failure names its mend. No game is\n"
            "changed and no orders are read.",
    .flags = flags,
    .run = run,
};
