/* Plays a simulation's games on several threads. Each thread takes the next batch of games and
 * keeps totals of its own; sums do not care who played what. */
#include "pbem/audit/simulation.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/numbers.h"

enum { BATCHES_FOR_EACH_JOB = 200, LARGEST_BATCH = 64 };

const char *const simulation_names[MOST_SEATS] = {
    "Bear", "Wolf", "Elk", "Owl", "Fox", "Lynx", "Hare", "Boar", "Crow", "Seal", "Newt", "Yak",
};

typedef struct {
    const SimulationPlan *plan;
    int batch;
    atomic_int taken;
    atomic_int done;
    atomic_bool abandoned;
} Queue;

typedef struct {
    Queue *queue;
    int job;
    bool shows_progress;
    pthread_t thread;
    Arena *game_arena;
    Arena *turn_arenas[2]; /* by turns, since standing orders are carried from one to the other */
    SimulationTotals totals;
} Worker;

static Desk desk_of(Arena *arena, const Game *game, int seat, const Sheet *sheets)
{
    return (Desk){
        .arena = arena, .game = game, .seat = seat, .sheet = sheets[seat], .carried = sheets[seat]};
}

void simulation_give_orders(Arena *arena, const Game *game, const Bot *const *bots, Whim *whim,
                            Sheet *sheets)
{
    for (int seat = 0; seat < game->seats; seat++) {
        Desk desk = desk_of(arena, game, seat, sheets);
        if (bots[seat]->play)
            bots[seat]->play(&desk, whim);
        sheets[seat] = desk.sheet;
    }
}

void simulation_carry_orders(Arena *arena, const Game *game, Sheet *sheets)
{
    for (int seat = 0; seat < game->seats; seat++)
        sheets[seat] = orders_carry(arena, game, seat, &sheets[seat]);
}

static void add_result(Worker *worker, const Game *game)
{
    const Standing *standings = game_standings(worker->game_arena, game);
    int first = 0;
    for (int seat = 0; seat < game->seats; seat++)
        first += standings[seat].rank == 1;
    for (int seat = 0; seat < game->seats; seat++) {
        SeatTotals *totals = &worker->totals.seats[seat];
        totals->score += standings[seat].score;
        totals->wins += standings[seat].rank == 1 && first == 1;
        totals->draws += standings[seat].rank == 1 && first > 1;
    }
}

static void ask_guests(Worker *worker, Arena *arena, const Game *game, int number, Sheet *sheets)
{
    Queue *queue = worker->queue;
    const Guests *guests = &queue->plan->guests;
    for (int seat = 0; seat < game->seats && !queue->abandoned; seat++) {
        if (queue->plan->bots[seat]->play)
            continue;
        Desk desk = desk_of(arena, game, seat, sheets);
        GuestTurn turn = {.job = worker->job, .game_number = number, .desk = &desk};
        if (!guests->play(guests->context, &turn))
            queue->abandoned = true;
        worker->totals.seats[seat].refused += turn.refused;
        sheets[seat] = desk.sheet;
    }
}

static void play_game(Worker *worker, int number)
{
    const SimulationPlan *plan = worker->queue->plan;
    arena_reset(worker->game_arena);
    const char *game_seed = string_format(worker->game_arena, "%s/%d", plan->seed, number);
    Game game = plan->game;
    game_begin(worker->game_arena, &game);
    Whim whim = whim_start(game_seed, game.turn);
    Sheet sheets[MOST_SEATS] = {0};

    while (!game.over) {
        Arena *arena = worker->turn_arenas[game.turn % 2];
        arena_reset(arena);
        simulation_carry_orders(arena, &game, sheets);
        simulation_give_orders(arena, &game, plan->bots, &whim, sheets);
        ask_guests(worker, arena, &game, number, sheets);

        Hash seed = dice_turn_seed(game_seed, game.turn, 1);
        Turn turn = {
            .arena = arena, .game = &game, .sheets = sheets, .tally = &worker->totals.tally};
        dice_start(&turn.dice, seed.hex, NULL);
        worker->totals.turns += game.turn > 0;
        game_resolve(&turn);
        worker->totals.rolls += turn.dice.count;
    }
    add_result(worker, &game);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Queue *queue = worker->queue;
    int games = queue->plan->games;
    for (;;) {
        int start = atomic_fetch_add(&queue->taken, queue->batch);
        if (start >= games || queue->abandoned)
            return NULL;
        int count = lesser(queue->batch, games - start);
        for (int i = 1; i <= count; i++)
            play_game(worker, start + i);
        int done = atomic_fetch_add(&queue->done, count) + count;
        if (worker->shows_progress)
            queue->plan->progress(done, games);
    }
}

/* A worker lives in an arena of its own, so that no two threads write to one cache line. */
static Worker *worker_new(Queue *queue, int job)
{
    Arena *arena = arena_new();
    Worker *worker = NEW(arena, Worker);
    worker->queue = queue;
    worker->job = job;
    worker->totals.tally.arena = arena;
    worker->game_arena = arena_child(arena);
    worker->turn_arenas[0] = arena_child(arena);
    worker->turn_arenas[1] = arena_child(arena);
    return worker;
}

/* Adds the worker's totals to `sum`, and frees it. */
static void worker_finish(Worker *worker, SimulationTotals *sum)
{
    const SimulationTotals *part = &worker->totals;
    sum->turns += part->turns;
    sum->rolls += part->rolls;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        sum->seats[seat].score += part->seats[seat].score;
        sum->seats[seat].wins += part->seats[seat].wins;
        sum->seats[seat].draws += part->seats[seat].draws;
        sum->seats[seat].refused += part->seats[seat].refused;
    }
    EACH (const TallyEntry, entry, part->tally.entries)
        tally_add(&sum->tally, entry->name, entry->count);

    arena_free(part->tally.arena);
}

SimulationTotals simulation_run(Arena *arena, const SimulationPlan *plan)
{
    int jobs = lesser(plan->jobs, plan->games);
    Queue queue = {
        .plan = plan,
        .batch = clamp(plan->games / (jobs * BATCHES_FOR_EACH_JOB), 1, LARGEST_BATCH),
    };
    SimulationTotals sum = {.tally.arena = arena};

    /* If a thread cannot start, the others play its share. */
    LIST(Worker *) others = {0};
    for (int job = 1; job < jobs; job++) {
        Worker *other = worker_new(&queue, job);
        if (pthread_create(&other->thread, NULL, work, other) == 0)
            PUSH(arena, others, other);
        else
            worker_finish(other, &sum);
    }
    Worker *own = worker_new(&queue, 0);
    own->shows_progress = plan->progress != NULL;
    work(own);
    worker_finish(own, &sum);
    for (int i = 0; i < others.count; i++) {
        pthread_join(others.items[i]->thread, NULL);
        worker_finish(others.items[i], &sum);
    }
    return sum;
}
