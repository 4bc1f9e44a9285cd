/* pbem play: a game at the terminal against bots. */
#include <sys/stat.h>

#include "base/json_text.h"
#include "base/numbers.h"
#include "base/unicode.h"
#include "pbem/audit/simulation.h"
#include "pbem/cli/play/console.h"
#include "pbem/home/host.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/system/files.h"

enum { USUAL_SEATS = 4, SEED_DIGITS = 8 };

static const Flag flags[] = {
    {"rules", "R", "the game to play"},
    {"rules-version", "N", "an earlier version of the rules (default: the newest)"},
    {"players", "N", "how many, with you (default 4, if the game allows)"},
    {"seat", "N", "which of them you are (default 1)"},
    {"name", "NAME", "your name in the game"},
    {"bot", "B", "your rivals, from the bots below (default sensible)"},
    {"turns", "N", "the length of the game"},
    {"seed", "TEXT", "the same seed and orders give the same game"},
    {"option", "K=V", "an option of the game; may be repeated"},
    {"html", "DIR", "also write each report there, as HTML with its pictures"},
    {"save", "FILE", "keep the game there (default: play/R.json in the home)"},
    {"new", NULL, "start afresh, in place of the saved game"},
    {0},
};

/* A bot whose name the person has taken gets the name of the person's seat. */
static const char *const *name_seats(const Call *call, int own_seat)
{
    Arena *arena = call->arena;
    const char **names = arena_copy(arena, simulation_names, sizeof simulation_names);
    const char *name = call_flag(call, "name");
    if (!name)
        return names;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (string_equal(unicode_fold(arena, name), unicode_fold(arena, names[seat])))
            names[seat] = names[own_seat];
    }
    names[own_seat] = name;
    return names;
}

/* The game keeps what the flags do not name. */
static bool read_settings(const Call *call, Practice *practice, Error *error)
{
    Game *game = &practice->game;
    if (!call_game(call, game, error))
        return false;
    const Rules *rules = game->rules;
    game->seats =
        clamp(game->seats ? game->seats : USUAL_SEATS, rules->fewest_seats, rules->most_seats);
    int seat = 1;
    if (!call_flag_number(call, "players", rules->fewest_seats, rules->most_seats, &game->seats,
                          error) ||
        !call_flag_number(call, "seat", 1, game->seats, &seat, error))
        return false;
    practice->seat = seat - 1;
    game->names = name_seats(call, practice->seat);

    const char *seed = call_flag(call, "seed");
    practice->seed =
        seed ? unicode_one_line(call->arena, seed)
             : string_format(call->arena, "%.*s", SEED_DIGITS, host_random(call->arena));
    const char *bot = call_flag(call, "bot");
    practice->bot = game_bot(call->arena, game, bot ? bot : "sensible", error);
    return practice->bot != NULL;
}

/* Only the settings that were given must match the saved game. */
static bool check_same_game(const Call *call, const Practice *saved, const char *path, Error *error)
{
    Practice *asked = NEW(call->arena, Practice);
    asked->game = saved->game;
    if (!read_settings(call, asked, error))
        return FAIL_IN(error, "the game saved in %s (--new replaces it)", path);

    const Json *saved_settings = practice_settings(call->arena, saved);
    JSON_EACH (setting, practice_settings(call->arena, asked)) {
        const char *key = json_key(setting);
        const char *flag = string_equal(key, "version") ? "rules-version" : key;
        if (call_flag(call, flag) &&
            json_difference(call->arena, setting, json_get(saved_settings, key)))
            return FAIL(error, ERROR_USAGE,
                        "the game saved in %s has another --%s; leave that out to resume it, add "
                        "--new to replace it, or name another file with --save",
                        path, flag);
    }
    return true;
}

static bool find_save_path(const Call *call, const Rules *rules, const char **path, Error *error)
{
    *path = call_flag(call, "save");
    struct stat status;
    if (*path && (!**path || (stat(*path, &status) == 0 && !S_ISREG(status.st_mode))))
        return FAIL(error, ERROR_USAGE, "--save needs an ordinary file, which \"%s\" is not",
                    *path);
    if (*path)
        return true;
    const char *folder = path_from(call->arena, call->home, "play");
    *path = string_format(call->arena, "%s/%s.json", folder, rules->name);
    return folder_make(call->arena, folder, error);
}

static bool begin_or_resume(const Call *call, Screen *screen, Error *error)
{
    Practice *practice = screen->practice = NEW(call->arena, Practice);
    if (!call_game(call, &practice->game, error) ||
        !find_save_path(call, practice->game.rules, &screen->save_path, error))
        return false;
    screen->is_resumed = !call_flag(call, "new") && file_exists(screen->save_path);
    if (screen->is_resumed)
        return practice_load(practice, call->arena, screen->save_path, error) &&
               check_same_game(call, practice, screen->save_path, error);
    if (!read_settings(call, practice, error) ||
        !game_configure(call->arena, &practice->game, error))
        return false;
    practice->arena = call->arena;
    practice_begin(practice);
    return true;
}

static bool run(Call *call, Error *error)
{
    if (call->json)
        return FAIL(error, ERROR_USAGE, "play has no --json; try `pbem simulate --json`");
    if (call_flag(call, "html") && !*call_flag(call, "html"))
        return FAIL(error, ERROR_USAGE, "--html needs a folder, such as \"reports\"");
    Screen screen = {
        .templates = templates_open(call->arena, path_from(call->arena, call->home, "templates")),
        .gallery = gallery_new(call->arena),
        .html_folder = call_flag(call, "html"),
    };
    if (!begin_or_resume(call, &screen, error))
        return false;
    templates_check(screen.templates);
    screen.arena = arena_new();
    bool ok = console_run(&screen, error);
    arena_free(screen.arena);
    return ok;
}

const Command play_command = {
    .name = "play",
    .group = GROUP_TRY,
    .arguments = "",
    .summary = "learn a game at the terminal, against bots",
    .help = "The orders and reports are those of a game by mail. Type your orders, one a\n"
            "line, then READY to play the turn. HINT suggests orders, AUTO lets a bot give\n"
            "them (AUTO 5, AUTO ALL), and HELP lists the rest. Leave whenever you like: the\n"
            "same command resumes the game. It needs no `pbem init`.\n"
            "\n"
            "  pbem play --rules ug\n"
            "  echo 'AUTO ALL' | pbem play --rules ug --new --html reports",
    .flags = flags,
    .run = run,
};
