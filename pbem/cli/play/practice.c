/* Plays a practice game's turns. What is saved is the settings and the orders, so a saved game can
 * hold no state that play could not reach. */
#include "pbem/cli/play/practice.h"

#include <assert.h>

#include "base/json_text.h"
#include "engine/core/sheet.h"
#include "pbem/audit/setup.h"
#include "pbem/audit/simulation.h"
#include "pbem/match/sheets.h"
#include "pbem/system/files.h"

enum { SAVE_LIMIT = 64 * 1024 * 1024 };

static void open_turn(Practice *practice)
{
    Arena *arena = practice->turn_arenas[json_count(practice->history) % 2];
    arena_reset(arena);
    simulation_carry_orders(arena, &practice->game, practice->sheets);
    const Sheet *carried = &practice->sheets[practice->seat];
    practice->desk = (Desk){.arena = arena,
                            .game = &practice->game,
                            .seat = practice->seat,
                            .sheet = sheet_copy(arena, carried),
                            .carried = *carried};
}

void practice_begin(Practice *practice)
{
    for (int index = 0; index < COUNT_OF(practice->turn_arenas); index++)
        practice->turn_arenas[index] = arena_child(practice->arena);
    practice->history = json_array(practice->arena);
    game_begin(practice->arena, &practice->game);
    open_turn(practice);
}

static Sheet bot_orders(const Practice *practice, Arena *arena, const Bot *bot, int seat)
{
    return game_bot_orders(arena, &practice->game, seat, bot, &practice->sheets[seat],
                           practice->seed);
}

Sheet practice_advice(const Practice *practice, Arena *arena)
{
    Error error;
    const Bot *sensible = game_bot(arena, &practice->game, "sensible", &error);
    assert(sensible);
    return bot_orders(practice, arena, sensible, practice->seat);
}

static void resolve_sheets(Practice *practice)
{
    Arena *arena = practice->desk.arena;
    Game *game = &practice->game;
    Json *orders = json_put_array(practice->history, NULL);
    for (int seat = 0; seat < game->seats; seat++)
        json_put(orders, NULL, sheet_save(arena, &practice->sheets[seat]));

    Hash seed = dice_turn_seed(practice->seed, game->turn, 1);
    practice->last = game_turn(arena, game, practice->sheets, seed.hex);
    game_resolve(&practice->last);
    open_turn(practice);
}

void practice_resolve(Practice *practice)
{
    for (int seat = 0; seat < practice->game.seats; seat++) {
        if (seat != practice->seat)
            practice->sheets[seat] =
                bot_orders(practice, practice->desk.arena, practice->bot, seat);
    }
    practice->sheets[practice->seat] = practice->desk.sheet;
    resolve_sheets(practice);
}

Json *practice_settings(Arena *arena, const Practice *practice)
{
    const Game *game = &practice->game;
    Json *settings = json_object(arena);
    json_put_string(settings, "rules", game->rules->name);
    json_put_int(settings, "version", game->version);
    json_put_int(settings, "turns", game->turns);
    json_put(settings, "option", game->options);
    json_put_int(settings, "players", game->seats);
    json_put_int(settings, "seat", practice->seat + 1);
    json_put_string(settings, "name", game->names[practice->seat]);
    json_put_string(settings, "bot", practice->bot->name);
    json_put_string(settings, "seed", practice->seed);
    return settings;
}

bool practice_save(const Practice *practice, Arena *arena, const char *path, Error *error)
{
    Json *saved = practice_settings(arena, practice);
    json_put_strings(saved, "names", practice->game.names, practice->game.seats);
    json_put(saved, "history", practice->history);
    json_put(saved, "orders", sheet_save(arena, &practice->desk.sheet));
    return file_write(arena, path, string_bytes(json_canonical(arena, saved)), error);
}

static bool load_settings(Practice *practice, const Json *saved, Error *error)
{
    static const SetupKeys keys = {.version = "version", .names = "names", .options = "option"};
    Arena *arena = practice->arena;
    int seat = json_get_int(saved, "seat", 0);
    practice->seed = json_get_string(saved, "seed", NULL);
    if (!practice->seed || seat < 1 || seat > json_count(json_get(saved, keys.names)))
        return FAIL(error, ERROR_DATA, "it is not a game that `pbem play` saved");
    practice->seat = seat - 1;
    if (!setup_read(arena, saved, keys, &practice->game, error))
        return false;
    practice->bot = game_bot(arena, &practice->game, json_get_string(saved, "bot", ""), error);
    return practice->bot != NULL;
}

static bool load_turn(Practice *practice, const Json *orders, Error *error)
{
    const Game *game = &practice->game;
    if (game->over || json_count(orders) != game->seats)
        return FAIL(error, ERROR_DATA, "the orders of turn %d are damaged", game->turn);
    int seat = 0;
    JSON_EACH (sheet, orders) {
        if (!sheet_load(practice->desk.arena, game, seat, sheet, &practice->sheets[seat], error))
            return false;
        seat++;
    }
    resolve_sheets(practice);
    return true;
}

static bool load_saved(Practice *practice, const Json *saved, Error *error)
{
    if (!load_settings(practice, saved, error))
        return false;
    practice_begin(practice);
    JSON_EACH (orders, json_get(saved, "history")) {
        if (!load_turn(practice, orders, error))
            return false;
    }
    Desk *desk = &practice->desk;
    if (!sheet_load(desk->arena, desk->game, desk->seat, json_get(saved, "orders"), &desk->sheet,
                    error))
        return false;
    desk_mark_carried(desk);
    return true;
}

bool practice_load(Practice *practice, Arena *arena, const char *path, Error *error)
{
    practice->arena = arena;
    Bytes text;
    if (!file_read(arena, path, SAVE_LIMIT, &text, error))
        return false;
    const Json *saved = json_parse(arena, text, error);
    if (saved && load_saved(practice, saved, error))
        return true;
    error->kind = ERROR_DATA;
    return FAIL_IN(error, "cannot resume %s (--new starts afresh)", path);
}
