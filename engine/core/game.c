#include "engine/core/game.h"

#include <assert.h>

#include "base/unicode.h"
#include "engine/core/options.h"

enum { LONGEST_NAME_BYTES = 120 };

static bool check_names(Arena *arena, const Game *game, Error *error)
{
    for (int seat = 0; seat < game->seats; seat++) {
        const char *name = game->names[seat];
        if (!*name || string_bytes(name).size > LONGEST_NAME_BYTES ||
            !string_equal(name, unicode_one_line(arena, name)))
            return FAIL(error, ERROR_DATA, "player %d's name must be one short line", seat + 1);
        for (int other = 0; other < seat; other++) {
            if (string_equal(unicode_fold(arena, name), unicode_fold(arena, game->names[other])))
                return FAIL(error, ERROR_DATA, "two players are called %s", name);
        }
    }
    return true;
}

bool game_configure(Arena *arena, Game *game, Error *error)
{
    const Rules *rules = game->rules;
    if (game->version < 1 || game->version > rules->version)
        return FAIL(error, ERROR_DATA,
                    "this pbem knows %s up to version %d of its rules, not %d; a newer one may",
                    rules->title, rules->version, game->version);
    if (game->seats < rules->fewest_seats || game->seats > rules->most_seats)
        return FAIL(error, ERROR_DATA, "%s takes %d to %d players, not %d", rules->title,
                    rules->fewest_seats, rules->most_seats, game->seats);
    if (game->turns < 1 || game->turns > MOST_TURNS)
        return FAIL(error, ERROR_DATA, "a game has 1 to %d turns, not %d", MOST_TURNS, game->turns);
    if (!check_names(arena, game, error) || !options_check(arena, game, error))
        return false;
    if (!rules->configure)
        return true;
    game->config = rules->configure(arena, game, error);
    return game->config != NULL;
}

void game_begin(Arena *arena, Game *game)
{
    game->turn = game->rules->first_turn;
    game->over = false;
    game->state = arena_alloc(arena, game->rules->state_size);
    game->rules->begin(game);
}

static void game_codec(Codec *codec, void *item)
{
    Game *game = item;
    codec_int(codec, "turn", &game->turn, game->rules->first_turn, game->turns);
    codec_bool(codec, "over", &game->over);
    if (codec_ok(codec))
        game->rules->codec(codec, game->state);
}

bool game_load(Arena *arena, Game *game, const Json *state, Error *error)
{
    game->state = arena_alloc(arena, game->rules->state_size);
    return codec_load(arena, game_codec, game, game, state, error);
}

Json *game_save(Arena *arena, const Game *game)
{
    Game copy = *game;
    return codec_save(arena, game_codec, &copy, game);
}

Turn game_turn(Arena *arena, Game *game, const Sheet *sheets, const char *turn_seed)
{
    Turn turn = {.arena = arena, .game = game, .sheets = sheets, .events = json_array(arena)};
    dice_start(&turn.dice, turn_seed, arena);
    return turn;
}

void game_resolve(Turn *turn)
{
    Game *game = turn->game;
    assert(!game->over);
    game->rules->resolve(turn);
    if (game->turn == game->turns)
        game->over = true;
    if (!game->over)
        game->turn++;
}

Standing *game_standings(Arena *arena, const Game *game)
{
    Standing *standings = NEW_ARRAY(arena, Standing, game->seats);
    game->rules->standings(game, standings);
    return standings;
}

int game_seat_named(Arena *arena, const Game *game, const char *name)
{
    Reading reading = {
        .arena = arena, .game = game, .words = lexer_split(arena, lexer_clean(arena, name))};
    int seat = NO_SEAT;
    return read_seat(&reading, "a player", &seat) && reading_done(&reading) ? seat : NO_SEAT;
}

Sheet game_bot_orders(Arena *arena, const Game *game, int seat, const Bot *bot,
                      const Sheet *standing, const char *seed)
{
    Desk desk = {.arena = arena,
                 .game = game,
                 .seat = seat,
                 .sheet = sheet_copy(arena, standing),
                 .carried = *standing};
    Whim whim = whim_start(string_format(arena, "%s/seat%d", seed, seat + 1), game->turn);
    bot->play(&desk, &whim);
    return desk.sheet;
}

static void play_idle(Desk *desk, Whim *whim)
{
    (void)desk;
    (void)whim;
}

const Bot *game_bot(Arena *arena, const Game *game, const char *name, Error *error)
{
    static const Bot idle = {.name = "idle", .play = play_idle};
    if (string_equal_any_case(name, idle.name))
        return &idle;

    const Rules *rules = game->rules;
    Strings names = {0};
    PUSH(arena, names, idle.name);
    for (int i = 0; i < rules->bot_count; i++) {
        if (!game_has(game, rules->bots[i].since))
            continue;
        if (string_equal_any_case(name, rules->bots[i].name))
            return &rules->bots[i];
        PUSH(arena, names, rules->bots[i].name);
    }
    error_set(error, ERROR_USAGE, "%s has no bot \"%s\"; choose %s", rules->title, name,
              string_join(arena, names.items, names.count, ", ", " or "));
    return NULL;
}
