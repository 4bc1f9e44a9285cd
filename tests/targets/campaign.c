#include "tests/targets/campaign.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/core/options.h"
#include "engine/registry.h"
#include "pbem/audit/simulation.h"

enum { MOST_GAMES = 1000000 };

int campaign_games(int argc, char **argv, int usual)
{
    int games = usual;
    if (argc > 1 && !string_to_int(argv[1], 1, MOST_GAMES, &games)) {
        fprintf(stderr, "GAMES must be a number from 1 to %d\n", MOST_GAMES);
        exit(ERROR_USAGE);
    }
    return games;
}

Game campaign_configured(Arena *arena, const char *rules_name, int seats)
{
    Error error;
    const Rules *rules = rules_find(arena, rules_name, &error);
    const char *setting = "campaign=yes";
    Game game = {.rules = rules,
                 .version = rules->version,
                 .turns = rules->usual_turns,
                 .seats = seats,
                 .names = simulation_names,
                 .options = options_read(arena, rules, rules->version, &setting, 1, &error)};
    if (!game.options || !game_configure(arena, &game, &error))
        abort();
    return game;
}

void campaign_play(Arena *arena, Game *game, const char *seed, CampaignPlayers *players,
                   void *context)
{
    game_begin(arena, game);
    Whim whim = whim_start(seed, game->turn);
    Sheet sheets[MOST_SEATS] = {0};

    /* Turns use these by turns, since standing orders are carried from one to the next. */
    Arena *arenas[] = {arena_child(arena), arena_child(arena)};
    while (!game->over) {
        Turn turn = {.arena = arenas[game->turn % 2], .game = game, .sheets = sheets};
        arena_reset(turn.arena);
        simulation_carry_orders(turn.arena, game, sheets);

        Desk desks[MOST_SEATS] = {0};
        for (int seat = 0; seat < game->seats; seat++)
            desks[seat] =
                (Desk){turn.arena, game, seat, .sheet = sheets[seat], .carried = sheets[seat]};
        players(context, desks, &whim);
        for (int seat = 0; seat < game->seats; seat++)
            sheets[seat] = desks[seat].sheet;

        dice_start(&turn.dice, dice_turn_seed(seed, game->turn, 1).hex, NULL);
        game_resolve(&turn);
    }
}
