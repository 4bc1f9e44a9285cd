/* pbem verify: audits a game in the home, or files that need none, and says what was proved. */
#include <limits.h>
#include <stdio.h>

#include "pbem/audit/audit.h"
#include "pbem/audit/findings.h"
#include "pbem/cli/frame/shell.h"
#include "pbem/match/archive.h"
#include "pbem/render/wrap.h"
#include "pbem/saved/saved.h"
#include "pbem/system/signing.h"

enum { COLUMNS = 79, DETAIL_INDENT = 6 };

static void print_wrapped(Arena *arena, int indent, const char *line)
{
    Strings lines = wrap_lines(arena, line, COLUMNS - indent);
    for (int i = 0; i < lines.count; i++)
        printf("%*s%s\n", indent, "", lines.items[i]);
}

static void print_record(Arena *arena, const Json *record, bool superseded)
{
    printf("%4d  %.*s  %5d  %s\n", json_get_int(record, "turn", 0), SHORT_HASH_DIGITS,
           json_get_string(record, "hash", ""), json_get_int(record, "rolls", 0),
           json_get_string(record, "promised_in", "its own record only"));
    if (json_get(record, "round"))
        printf("%*sBeacon round %d, %s.\n", DETAIL_INDENT, "", json_get_int(record, "round", 0),
               json_get_bool(record, "witnessed") ? "witnessed" : "not witnessed");
    if (superseded)
        print_wrapped(arena, DETAIL_INDENT, "This record was superseded.");
    JSON_EACH (action, json_get(record, "actions"))
        print_wrapped(arena, DETAIL_INDENT,
                      string_format(arena, "%s: %s", json_get_string(action, "action", ""),
                                    json_get_string(action, "text", "")));
}

/* Each turn's superseded records come before the one that counts. */
static void print_records(Arena *arena, const Json *findings)
{
    const Json *current = json_first(json_get(findings, "records"));
    const Json *old = json_first(json_get(findings, "superseded"));
    if (!current && !old)
        return;
    puts("Turn  Record         Dice  Commitment found in");
    while (current || old) {
        bool is_old = json_get_int(old, "turn", INT_MAX) <= json_get_int(current, "turn", INT_MAX);
        const Json **next = is_old ? &old : &current;
        print_record(arena, *next, is_old);
        *next = json_next(*next);
    }
    puts("");
}

static void print_findings(Arena *arena, const Json *findings)
{
    print_records(arena, findings);
    JSON_EACH (note, json_get(findings, "notes"))
        print_wrapped(arena, 0, json_string(note));
    JSON_EACH (warning, json_get(findings, "warnings"))
        printf("warning: %s\n", json_string(warning));
    puts(json_get_string(findings, "verdict", ""));
}

static bool audit_files(const Call *call, Evidence *evidence, Chain *chain, Error *error)
{
    for (int i = 0; i < call->arguments.count; i++) {
        if (!saved_add_file(call->arena, evidence, call->arguments.items[i], error))
            return false;
    }
    return audit_evidence(call->arena, evidence, chain, error);
}

static bool run(Call *call, Error *error)
{
    Evidence evidence = {.checkers = &signing_checkers};
    Chain chain;
    const char *first = call->arguments.items[0];
    bool sound = call->arguments.count > 1 || saved_is_file(first)
                     ? audit_files(call, &evidence, &chain, error)
                     : archive_audit(call->arena, call->home, first, &evidence, &chain, error);
    if (!sound) {
        if (call->json && error->kind == ERROR_AUDIT)
            shell_print_json(call, findings_of_failure(call->arena, error));
        return false;
    }
    const Json *findings = findings_make(call->arena, &evidence, &chain);
    if (call->json)
        shell_print_json(call, findings);
    else
        print_findings(call->arena, findings);
    return true;
}

const Command verify_command = {
    .name = "verify",
    .group = GROUP_AUDIT,
    .arguments = "GAME | FILE...",
    .fewest_arguments = 1,
    .most_arguments = INT_MAX,
    .summary = "check a game's dice and results, or those of saved reports",
    .help = "Checks each seed against its commitment, plays each turn again, and follows\n"
            "the chain from record to record. Orders are held to any receipts among the\n"
            "files. A FILE is an export, a record, a lock, a receipt or a saved mail (.eml);\n"
            "give any mix of them, in any order. Files need no home and no network.\n"
            "Exits 1 if the audit fails, naming the turn and the first field that differs.\n"
            "\n"
            "  pbem verify turn-3.json\n"
            "  pbem verify welcome.eml report-*.eml",
    .run = run,
};
