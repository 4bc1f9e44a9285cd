/* pbem export: prints a game's records as one JSON document. */
#include "pbem/cli/frame/shell.h"
#include "pbem/match/archive.h"

static bool run(Call *call, Error *error)
{
    const Json *export = archive_export(call->arena, call->home, call->arguments.items[0], error);
    if (!export)
        return false;
    shell_print_json(call, export);
    return true;
}

const Command export_command = {
    .name = "export",
    .group = GROUP_AUDIT,
    .arguments = "GAME",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .summary = "print a game's records as JSON, for anyone to verify",
    .help = "The export is safe to publish at any time: it holds no address, key, letter,\n"
            "open order or unrevealed seed.\n"
            "\n"
            "  pbem export friday >friday.json && pbem verify friday.json",
    .run = run,
};
