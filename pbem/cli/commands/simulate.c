/* pbem simulate: bots play many games in memory, and the totals are printed. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/unicode.h"
#include "pbem/audit/simulation.h"
#include "pbem/cli/frame/shell.h"
#include "pbem/cli/simulate/programs.h"
#include "pbem/moderate/frame/call.h"

enum {
    USUAL_SEATS = 4,
    USUAL_GAMES = 1000,
    MOST_GAMES = 1000000000,
    MOST_JOBS = 256,
    USUAL_BOT_SECONDS = 10,
    MOST_BOT_SECONDS = 86400,
    SEED_DIGITS = 16,
    BAR_COLUMNS = 40,
    BOT_COLUMNS = 10,
};

static const Flag flags[] = {
    {"rules", "R", "the rule set to play"},
    {"rules-version", "N", "an earlier version of the rules (default: the newest)"},
    {"players", "N", "the number of seats (default 4, or the nearest allowed)"},
    {"turns", "N", "the length of each game (default: the rule set's)"},
    {"games", "N", "how many games to play (default 1000)"},
    {"bot", "B", "one of the bots below, or exec:PATH (default sensible)"},
    {"bot-timeout", "N", "seconds that a program has to answer (default 10)"},
    {"seed", "TEXT", "makes the run repeatable (default: random)"},
    {"option", "K=V", "an option of the rule set; K=@FILE reads it from a file"},
    {"jobs", "N", "threads to use (default: one for each processor)"},
    {0},
};

static const Bot *find_bot(Arena *arena, const Game *game, const char *name, Error *error)
{
    if (!programs_path(name))
        return game_bot(arena, game, name, error);
    Bot *program = NEW(arena, Bot);
    program->name = name;
    return program;
}

static bool seat_bots(const Call *call, SimulationPlan *plan, Error *error)
{
    Game *game = &plan->game;
    const Rules *rules = game->rules;
    const char *given = call_flag(call, "bot");
    Strings bots = string_split(call->arena, given ? given : "sensible", ',');

    game->names = simulation_names;
    game->seats =
        clamp(bots.count > 1 ? bots.count : USUAL_SEATS, rules->fewest_seats, rules->most_seats);
    if (!call_flag_number(call, "players", rules->fewest_seats, rules->most_seats, &game->seats,
                          error))
        return false;
    if (bots.count != 1 && bots.count != game->seats)
        return FAIL(error, ERROR_USAGE,
                    "--bot names %d bots for %d seats; name one for all, or one for each",
                    bots.count, game->seats);
    for (int seat = 0; seat < game->seats; seat++) {
        const char *name = string_trim(call->arena, bots.items[bots.count > 1 ? seat : 0]);
        plan->bots[seat] = find_bot(call->arena, game, name, error);
        if (!plan->bots[seat])
            return false;
    }
    return true;
}

static bool read_plan(const Call *call, SimulationPlan *plan, Error *error)
{
    const char *seed = call_flag(call, "seed");
    plan->seed =
        seed ? seed : string_format(call->arena, "%.*s", SEED_DIGITS, host_random(call->arena));
    plan->games = USUAL_GAMES;
    plan->jobs = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS);
    if (!call_game(call, &plan->game, error) || !seat_bots(call, plan, error) ||
        !call_flag_number(call, "games", 1, MOST_GAMES, &plan->games, error) ||
        !call_flag_number(call, "jobs", 1, MOST_JOBS, &plan->jobs, error))
        return false;
    if (game_configure(call->arena, &plan->game, error))
        return true;
    error->kind = ERROR_USAGE;
    return false;
}

static void show_progress(int done, int games)
{
    char bar[BAR_COLUMNS + 1] = {0};
    memset(bar, '#', (size_t)((int64_t)done * BAR_COLUMNS / games));
    fprintf(stderr, "\r[%-*s] %d of %d games", BAR_COLUMNS, bar, done, games);
}

static double mean(int64_t sum, int64_t count)
{
    return (double)sum / (double)count;
}

static double mean_score(const SimulationPlan *plan, const SimulationTotals *totals)
{
    int64_t sum = 0;
    for (int seat = 0; seat < plan->game.seats; seat++)
        sum += totals->seats[seat].score;
    return mean(sum, (int64_t)plan->games * plan->game.seats);
}

static void put_mean(Json *json, const char *key, double value)
{
    json_put_decimal(json, key, (int64_t)(value * 10000 + (value < 0 ? -0.5 : 0.5)), 4);
}

static Json *totals_json(Arena *arena, const SimulationPlan *plan, const SimulationTotals *totals)
{
    Json *json = json_object(arena);
    json_put_string(json, "rules", plan->game.rules->name);
    json_put_int(json, "rules_version", plan->game.version);
    json_put_string(json, "seed", unicode_repair(arena, string_bytes(plan->seed)));
    json_put_int(json, "games", plan->games);
    json_put_decimal(json, "turns", totals->turns, 0);
    json_put_decimal(json, "rolls", totals->rolls, 0);
    put_mean(json, "mean_score", mean_score(plan, totals));

    Json *seats = json_put_array(json, "seats");
    for (int seat = 0; seat < plan->game.seats; seat++) {
        Json *entry = json_put_object(seats, NULL);
        json_put_string(entry, "bot", unicode_repair(arena, string_bytes(plan->bots[seat]->name)));
        put_mean(entry, "mean_score", mean(totals->seats[seat].score, plan->games));
        json_put_decimal(entry, "wins", totals->seats[seat].wins, 0);
        json_put_decimal(entry, "draws", totals->seats[seat].draws, 0);
        json_put_decimal(entry, "refused", totals->seats[seat].refused, 0);
    }
    Json *tally = json_put_object(json, "tally");
    EACH (const TallyEntry, entry, totals->tally.entries)
        json_put_decimal(tally, entry->name, entry->count, 0);
    return json;
}

static void print_seats(const SimulationPlan *plan, const SimulationTotals *totals)
{
    int width = BOT_COLUMNS;
    for (int seat = 0; seat < plan->game.seats; seat++)
        width = greater(width, (int)strlen(plan->bots[seat]->name));
    printf("\nSeat  %-*s  Mean score     Won   Drawn\n", width, "Bot");
    for (int seat = 0; seat < plan->game.seats; seat++) {
        const SeatTotals *sums = &totals->seats[seat];
        printf("%4d  %-*s  %10.2f  %5.1f%%  %5.1f%%", seat + 1, width, plan->bots[seat]->name,
               mean(sums->score, plan->games), 100 * mean(sums->wins, plan->games),
               100 * mean(sums->draws, plan->games));
        if (sums->refused > 0)
            printf("  refused: %" PRId64, sums->refused);
        putchar('\n');
    }
    printf(" all  %*s  %10.2f\n", width, "", mean_score(plan, totals));
}

/* Puts event/2 before event/10. */
static int compare_naturally(const void *first, const void *second)
{
    const char *a = ((const TallyEntry *)first)->name;
    const char *b = ((const TallyEntry *)second)->name;
    for (;; a++, b++) {
        size_t a_digits = strspn(a, "0123456789");
        size_t b_digits = strspn(b, "0123456789");
        if (a_digits && b_digits && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        if (*a != *b || !*a)
            return *a - *b;
    }
}

static void print_tally(Tally *tally, int games)
{
    if (tally->entries.count == 0)
        return;
    qsort(tally->entries.items, (size_t)tally->entries.count, sizeof(TallyEntry),
          compare_naturally);
    int width = (int)strlen("Happening");
    EACH (const TallyEntry, entry, tally->entries)
        width = greater(width, (int)strlen(entry->name));
    printf("\n%-*s  %12s  %10s\n", width, "Happening", "Times", "A game");
    EACH (const TallyEntry, entry, tally->entries)
        printf("%-*s  %12" PRId64 "  %10.3f\n", width, entry->name, entry->count,
               mean(entry->count, games));
}

static bool run(Call *call, Error *error)
{
    SimulationPlan plan = {.progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    int seconds = USUAL_BOT_SECONDS;
    if (!read_plan(call, &plan, error) ||
        !call_flag_number(call, "bot-timeout", 1, MOST_BOT_SECONDS, &seconds, error))
        return false;
    SimulationTotals totals;
    bool finished = programs_simulate(call->arena, &plan, seconds, &totals, error);
    if (plan.progress)
        fprintf(stderr, "\r%*s\r", 2 * BAR_COLUMNS - 1, "");
    if (!finished)
        return false;

    if (call->json) {
        shell_print_json(call, totals_json(call->arena, &plan, &totals));
        return true;
    }
    printf("%s: %d game%s, %" PRId64 " turns, %" PRId64 " dice (--seed %s)\n",
           plan.game.rules->title, plan.games, plan.games == 1 ? "" : "s", totals.turns,
           totals.rolls, unicode_one_line(call->arena, plan.seed));
    print_seats(&plan, &totals);
    print_tally(&totals.tally, plan.games);
    return true;
}

const Command simulate_command = {
    .name = "simulate",
    .group = GROUP_TRY,
    .arguments = "",
    .summary = "let bots play many games in memory, and count what happens",
    .help = "Needs no home. The same seed gives the same result for any number of jobs.\n"
            "Set-up is not counted among the turns. Give --bot one name for all seats, or\n"
            "B,B,... for each. exec:PATH is a program of yours, as docs/bots.md describes.\n"
            "\n"
            "  pbem simulate --rules ug --games 10000 --bot sensible,random,idle",
    .flags = flags,
    .run = run,
};
