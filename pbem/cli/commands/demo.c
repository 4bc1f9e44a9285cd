/* pbem demo */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "engine/registry.h"
#include "pbem/actions/founding.h"
#include "pbem/actions/rounds.h"
#include "pbem/actions/seating.h"
#include "pbem/audit/simulation.h"
#include "pbem/cli/demo/puppet.h"
#include "pbem/cli/frame/shell.h"
#include "pbem/match/archive.h"
#include "pbem/match/saving.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/moderate/frame/terms.h"
#include "pbem/notify/reports.h"
#include "pbem/run/run.h"
#include "pbem/system/files.h"

enum { PLAYERS = 4, TURNS = 6 };

static const char game_name[] = "demo";

/* A fresh one, so that the demo can never touch a real mailbox. */
static Host *make_home(Arena *arena, Error *error)
{
    const char *folder = getenv("TMPDIR");
    char *home = string_format(arena, "%s/pbem-demo-XXXXXX", folder && *folder ? folder : "/tmp");
    if (!mkdtemp(home)) {
        error_set(error, ERROR_TRY_LATER, "cannot make %s: %s", home, strerror(errno));
        return NULL;
    }
    bool written = file_write(arena, path_from(arena, home, "pbem.ini"),
                              string_bytes(settings_sample()), error);
    return written ? host_open(arena, home, error) : NULL;
}

static bool start_game(Host *host, GameRow *row, Error *error)
{
    Arena *arena = host->arena;
    store_begin(host->store, FOR_WRITING);
    Match *match = founding_open(host, arena, row, "The demo made the game.", error);
    bool worked = match != NULL;
    for (int seat = 0; worked && seat < lesser(PLAYERS, match_most_seats(match)); seat++) {
        const char *name = simulation_names[seat];
        worked = seating_add_person(
            match, name, string_format(arena, "%s@example.org", string_lower(arena, name)), error);
    }
    worked = worked && round_start_game(match, error);
    if (worked)
        match_save(match);
    return host_settle(host, worked, error) && run_send(host, error);
}

/* Returns the finished game. */
static Match *play(Host *host, Error *error)
{
    for (;;) {
        Match *match = match_find(host, host->arena, game_name, error);
        if (!match || match->row->phase == PHASE_FINISHED)
            return match;
        Whim whim = whim_start(match->row->seed, match->row->turn);
        EACH (const SeatRow, seat, match->seats) {
            if (!puppet_reply(match, seat, &whim, error))
                return NULL;
        }
        int resolved = host->progress.resolved;
        if (!run_all(host, NULL, error))
            return NULL;
        if (host->progress.resolved == resolved) {
            error_set(error, ERROR_DATA, "the replies did not end the turn; see `pbem -C %s mail`",
                      host->home);
            return NULL;
        }
    }
}

static bool verify(const Match *match, Error *error)
{
    return archive_audit_game(match->host, match->arena, match->row, &(Evidence){0}, &(Chain){0},
                              error);
}

static bool show_last_report(const Match *match, Error *error)
{
    Telling telling;
    Mailing mailing;
    if (!report_recall(match, REPORT_LATEST, &telling, error) ||
        !report_write(match, match->seats.items, &telling, &mailing, error))
        return false;
    printf("This is the last report that went to %s.\n\n%s\n", match->seats.items[0].address,
           mailing_preview(match->host, match->arena, &mailing));
    return true;
}

static bool run(Call *call, Error *error)
{
    if (!call_flag(call, "rules"))
        PUSH(call->arena, call->flags, ((GivenFlag){"rules", all_rules[0]->name}));
    if (!call_flag(call, "turns"))
        PUSH(call->arena, call->flags,
             ((GivenFlag){"turns", string_format(call->arena, "%d", TURNS)}));
    GameRow *row = terms_usual(call->arena, game_name);
    Host *host = terms_read(call, row, error) ? make_home(call->arena, error) : NULL;
    const Match *match = host && start_game(host, row, error) ? play(host, error) : NULL;
    if (!match || !verify(match, error) || (!call->json && !show_last_report(match, error)))
        return false;

    const Progress *done = &host->progress;
    Json *json = json_object(call->arena);
    json_put_string(json, "home", host->home);
    json_put_string(json, "game", game_name);
    json_put_int(json, "read", done->read);
    json_put_int(json, "sent", done->sent);
    json_put_bool(json, "verified", true);
    shell_answer(call, json,
                 "Bots played this game of %s by mail, with %d replies and %d mails back.\n"
                 "Every turn is verified against its seed. The mails are in:\n"
                 "  %s/new\n  %s/new\n"
                 "To see a turn die by die:\n  pbem -C %s replay %s 1",
                 match->game.rules->title, done->read, done->sent, host->settings.inbox.folder,
                 host->settings.outbox.folder, host->home, game_name);
    return true;
}

static const Flag flags[] = {
    {"rules", "R", "the game to play (the first below)"},
    {"turns", "N", "how many turns (6)"},
    {"option", "K=V", "an option of the rules"},
    {"seed", "TEXT", "the same seed gives the same game (default: random)"},
    {0},
};

const Command demo_command = {
    .name = "demo",
    .group = GROUP_TRY,
    .arguments = "",
    .summary = "let bots play a sample game by mail",
    .help = "It needs no account or server. The game is played in a temporary home of\n"
            "its own, through Maildirs, by the same code as `pbem run`.",
    .flags = flags,
    .run = run,
};
