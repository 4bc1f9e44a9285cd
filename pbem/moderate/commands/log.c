/* pbem log */
#include "pbem/store/log.h"
#include "pbem/moderate/frame/sitting.h"

static bool show(Sitting *sitting, Error *error)
{
    (void)error;
    Arena *arena = sitting->call->arena;
    LogRows entries =
        log_entries(sitting->host->store, arena, sitting->match ? sitting->match->row->name : "");
    sitting->json = json_object(arena);
    Json *list = json_put_array(sitting->json, "log");
    EACH (const LogRow, entry, entries) {
        Json *item = json_put_object(list, NULL);
        json_put_string(item, "at", moment_iso(arena, entry->at));
        json_put_string(item, "game", entry->game);
        json_put_string(item, "action", entry->action);
        json_put_string(item, "text", entry->text);
        sitting_say(sitting, "%s  %s  %s: %s", moment_iso(arena, entry->at),
                    *entry->game ? entry->game : "-", entry->action, entry->text);
    }
    return true;
}

static bool run(Call *call, Error *error)
{
    return sitting_look(call, call->arguments.count ? ON_A_GAME : ON_THE_HOME, show, error);
}

const Command log_command = {
    .name = "log",
    .group = GROUP_MODERATE,
    .arguments = "[GAME]",
    .fewest_arguments = 0,
    .most_arguments = 1,
    .summary = "list what the moderator has done and been told",
    .run = run,
};
