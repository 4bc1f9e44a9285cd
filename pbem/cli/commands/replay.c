/* pbem replay: plays a past turn again from its record, and tells it die by die. Only records are
 * read, and the open turn has none, so its dice cannot be shown. */
#include <stdio.h>

#include "base/numbers.h"
#include "base/unicode.h"
#include "pbem/audit/audit.h"
#include "pbem/audit/record_open.h"
#include "pbem/audit/supposing.h"
#include "pbem/cli/frame/shell.h"
#include "pbem/match/archive.h"
#include "pbem/moderate/frame/call.h"
#include "pbem/render/retell.h"
#include "pbem/saved/saved.h"
#include "pbem/system/signing.h"

static const Flag flags[] = {
    {"player", "NAME", "tell only what bears on this player"},
    {"try", "'NAME: ORDER'", "suppose that this had been ordered too; may be repeated"},
    {0},
};

typedef struct {
    const Json *record;
    int seat;
    Strings tried;
    OpenRecord opened;
    Excerpt excerpt;
    const Standing *before;
    const Standing *after;
    const Standing *recorded; /* what really happened, if other orders were tried */
} Replay;

static const Json *record_in_home(const Call *call, Error *error)
{
    int turn;
    if (call->arguments.count < 2) {
        error_set(error, ERROR_USAGE,
                  "there is no file %s; for a game, add the turn: `pbem replay GAME TURN`",
                  call->arguments.items[0]);
        return NULL;
    }
    if (!call_turn(call, 1, &turn, error))
        return NULL;
    return archive_record(call->arena, call->home, call->arguments.items[0], turn, error);
}

static const Json *record_in_file(const Call *call, Error *error)
{
    const char *path = call->arguments.items[0];
    Evidence evidence = {.checkers = &signing_checkers};
    const Json *record = NULL;
    int turn = -1;
    if ((call->arguments.count > 1 && !call_turn(call, 1, &turn, error)) ||
        !saved_add_file(call->arena, &evidence, path, error) ||
        !evidence_find_record(call->arena, &evidence, turn, &record, error))
        return NULL;
    if (!record && turn < 0)
        error_set(error, ERROR_DATA, "%s holds no record", path);
    else if (!record)
        error_set(error, ERROR_DATA, "%s holds no record of turn %d", path, turn);
    return record;
}

static bool play(const Call *call, Replay *replay, Error *error)
{
    Arena *arena = call->arena;
    Game *game = &replay->opened.game;
    const char *player = call_flag(call, "player");
    EACH (const GivenFlag, flag, call->flags) {
        if (string_equal(flag->name, "try"))
            PUSH(arena, replay->tried, unicode_one_line(arena, flag->value));
    }
    if (!record_open(arena, replay->record, &replay->opened, error) ||
        (player && !supposing_find_seat(arena, game, player, &replay->seat, error)) ||
        !supposing_apply(arena, &replay->opened, replay->tried, replay->seat, error))
        return false;

    if (replay->tried.count > 0) {
        Game real = *game;
        if (!game_load(arena, &real, json_get(replay->record, "after"), error))
            return false;
        replay->recorded = game_standings(arena, &real);
    }
    replay->before = game_standings(arena, game);
    Turn turn = record_replay(arena, &replay->opened);
    replay->after = game_standings(arena, game);
    replay->excerpt = retell_excerpt(arena, &turn, replay->seat);
    return true;
}

static Json *replay_json(Arena *arena, const Replay *replay)
{
    static const char *const copied[] = {"turn", "attempt", "seed", "commitment", "players"};
    const Game *game = &replay->opened.game;
    Json *json = json_object(arena);
    for (int i = 0; i < COUNT_OF(copied); i++)
        json_put(json, copied[i], json_get(replay->record, copied[i]));
    if (json_is_object(json_get(replay->record, "beacon"))) {
        json_put(json, "beacon", json_get(replay->record, "beacon"));
        json_put_string(json, "dice_seed", replay->opened.dice_seed);
    }
    json_put_bool(json, "tried", replay->tried.count > 0);

    Json *orders = json_put_array(json, "orders");
    for (int seat = 0; seat < game->seats; seat++)
        json_put(orders, NULL, sheet_save(arena, &replay->opened.sheets[seat]));
    Json *rolls = json_put_array(json, "rolls");
    EACH (const Roll, roll, replay->excerpt.rolls) {
        Json *entry = json_put_object(rolls, NULL);
        json_put_string(entry, "label", roll->label);
        json_put_int(entry, "sides", roll->sides);
        json_put_int(entry, "value", roll->value);
        json_put_string(entry, "note", roll->note);
    }
    json_put(json, "events", replay->excerpt.events);
    json_put(json, "after", game_save(arena, game));
    return json;
}

static void print_heading(Arena *arena, const Replay *replay)
{
    const Json *record = replay->record;
    int attempt = json_get_int(record, "attempt", 1);
    printf("%s (%s), turn %d", unicode_one_line(arena, json_get_string(record, "game", "")),
           replay->opened.game.rules->title, json_get_int(record, "turn", 0));
    if (attempt > 1)
        printf(", attempt %d", attempt);
    printf(", record %.*s\n", SHORT_HASH_DIGITS, json_get_string(record, "hash", ""));
    printf("Seed        %s\n", json_get_string(record, "seed", ""));
    printf("Commitment  %s\n", json_get_string(record, "commitment", ""));
    if (json_is_object(json_get(record, "beacon"))) {
        printf("Beacon      round %d\n", json_get_int(json_get(record, "beacon"), "round", 0));
        printf("Dice seed   %s\n", replay->opened.dice_seed);
    }
    JSON_EACH (action, json_get(record, "actions"))
        printf("Moderator   %s\n", unicode_one_line(arena, json_get_string(action, "text", "")));
    if (replay->tried.count > 0)
        puts("\nThis is not what happened: it is the same dice with other orders.");
}

/* Prints a line's first column, which is as wide as the longest name. */
static void print_name(const Game *game, const char *name)
{
    int widest = unicode_width("Score");
    for (int seat = 0; seat < game->seats; seat++)
        widest = greater(widest, unicode_width(game->names[seat]));
    printf("%s%*s", name, widest + 2 - unicode_width(name), "");
}

static void print_orders(const Replay *replay)
{
    const Game *game = &replay->opened.game;
    for (int seat = 0; seat < game->seats; seat++) {
        const Sheet *sheet = &replay->opened.sheets[seat];
        if (replay->seat != NO_SEAT && seat != replay->seat)
            continue;
        for (int i = 0; i < greater(sheet->count, 1); i++) {
            print_name(game, i == 0 ? game->names[seat] : "");
            puts(sheet->count > 0 ? sheet->items[i].text : "(no orders)");
        }
    }
}

static void print_scores(const Replay *replay)
{
    const Game *game = &replay->opened.game;
    print_name(game, "Score");
    puts(replay->recorded ? "Before   Tried  Really" : "Before   After");
    for (int seat = 0; seat < game->seats; seat++) {
        print_name(game, game->names[seat]);
        printf("%6d  %6d", replay->before[seat].score, replay->after[seat].score);
        if (replay->recorded)
            printf("  %6d", replay->recorded[seat].score);
        puts("");
    }
}

static void print_replay(const Call *call, const Replay *replay)
{
    Arena *arena = call->arena;
    print_heading(arena, replay);
    if (replay->opened.called_off) {
        puts("\nThe game was called off, and this turn was never played.");
        return;
    }
    puts("");
    print_orders(replay);
    Templates *templates = templates_open(arena, NULL);
    printf("\n%s\n", retell_text(arena, templates, &replay->opened.game, &replay->excerpt));
    print_scores(replay);
}

static bool run(Call *call, Error *error)
{
    bool in_file = saved_is_file(call->arguments.items[0]);
    Replay replay = {
        .record = in_file ? record_in_file(call, error) : record_in_home(call, error),
        .seat = NO_SEAT,
    };

    /* A forged record would be told as convincingly as a true one, so it is audited first. */
    if (!replay.record || !audit_record(call->arena, &signing_checkers, replay.record, error) ||
        !play(call, &replay, error))
        return false;
    if (call->json)
        shell_print_json(call, replay_json(call->arena, &replay));
    else
        print_replay(call, &replay);
    return true;
}

const Command replay_command = {
    .name = "replay",
    .group = GROUP_AUDIT,
    .arguments = "GAME TURN | FILE [TURN]",
    .fewest_arguments = 1,
    .most_arguments = 2,
    .summary = "tell a past turn die by die, or try other orders on it",
    .help = "A FILE is a turn's record, a saved report or an export, and needs no home;\n"
            "without TURN, its last turn is told. Nothing is ever changed. Tried orders\n"
            "go on top of those given, so CANCEL and CLEAR work too.\n"
            "\n"
            "  pbem replay friday 3 --player Bear\n"
            "  pbem replay turn-3.json --try 'Bear: RAID Wolf'",
    .flags = flags,
    .run = run,
};
