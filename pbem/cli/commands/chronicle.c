/* pbem chronicle: a game's history, or the whole club's, as a static site. */
#include <sys/stat.h>

#include "pbem/cli/frame/shell.h"
#include "pbem/match/archive.h"
#include "pbem/match/league.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/notify/overview.h"
#include "pbem/render/chronicle.h"
#include "pbem/render/club_page.h"
#include "pbem/system/files.h"

static const Flag flags[] = {
    {"club", NULL, "in place of GAME: write every game, under a front page"},
    {0},
};

typedef struct {
    const char *folder;
    bool is_for_club; /* each game then has a folder of its own in it */
    int turns;        /* written so far */
} Site;

static bool write_game(Host *host, Arena *arena, const GameRow *row, Site *site, Error *error)
{
    const Json *export = archive_of(host, arena, row, error);
    site->turns += json_count(json_get(export, "records"));
    const char *folder =
        site->is_for_club ? path_from(arena, site->folder, row->name) : site->folder;
    const char *club = site->is_for_club ? host->settings.name : NULL;
    return export && chronicle_write(arena, host->templates, export, folder, club, error);
}

static bool write_club(Host *host, Site *site, Error *error)
{
    Arena *arena = host->arena;
    const Json *table = league_table(host, arena, (League){0}, error);
    if (!table || !folder_make(arena, site->folder, error))
        return false;
    Json *data = json_object(arena);
    json_put_string(data, "name", host->settings.name);
    Json *games = json_put_array(data, "games");
    Arena *scratch = arena_child(arena);
    Strings names = games_names(host->store, arena);
    EACH (const char *, name, names) {
        arena_reset(scratch);
        const Match *match = match_find(host, scratch, *name, error);
        if (match && !match->game.state)
            continue;
        if (!match || !write_game(host, scratch, match->row, site, error))
            return false;
        Json *game = json_put(games, NULL, overview_of_game(match, match->row->zone, false));
        json_put_string(game, "title", match->game.rules->title);
    }
    return club_page_write(arena, host->templates, data, table, site->folder, error);
}

static bool write_site(Host *host, const char *game, Site *site, Error *error)
{
    if (site->is_for_club)
        return write_club(host, site, error);
    const GameRow *row = match_find_row(host, host->arena, game, error);
    return row && write_game(host, host->arena, row, site, error);
}

static bool run(Call *call, Error *error)
{
    Arena *arena = call->arena;
    bool is_for_club = call_flag(call, "club");
    if (call->arguments.count != (is_for_club ? 1 : 2))
        return FAIL(error, ERROR_USAGE, "chronicle takes GAME DIR, or --club DIR");
    const char *folder = call->arguments.items[call->arguments.count - 1];
    if (!*folder)
        return FAIL(error, ERROR_USAGE, "name a folder for the site, such as \"site\"");
    Host *host = host_open(arena, call->home, error);
    if (!host)
        return false;

    /* Unlike the home, the site is for a web server to read. */
    store_begin(host->store, FOR_READING);
    umask(S_IWGRP | S_IWOTH);
    Site site = {folder, is_for_club, .turns = 0};
    if (!host_settle(host, write_site(host, call->arguments.items[0], &site, error), error))
        return false;
    Strings problems = templates_problems(host->templates);
    EACH (const char *, problem, problems)
        host_warn("%s", *problem);

    const char *index = path_from(arena, folder, "index.html");
    Json *answer = json_object(arena);
    json_put_string(answer, "index", index);
    json_put_int(answer, "turns", site.turns);
    shell_answer(call, answer, "Wrote %d turn%s. Open %s", site.turns, site.turns == 1 ? "" : "s",
                 index);
    return true;
}

const Command chronicle_command = {
    .name = "chronicle",
    .group = GROUP_AUDIT,
    .arguments = "GAME DIR",
    .fewest_arguments = 1,
    .most_arguments = 2,
    .summary = "write the game so far as a web site",
    .help = "Each resolved turn gets a page with its reports, pictures, orders and dice;\n"
            "export.json is there for `pbem verify`. The site holds no address, key, letter\n"
            "or open order, so it is safe to publish, and its files are readable by all.\n"
            "Run it again after each turn to bring DIR up to date.",
    .flags = flags,
    .run = run,
};
