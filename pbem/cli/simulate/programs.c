/* Starts each program once for each job, puts a turn to it, and applies the orders that it gives.
 */
#include "pbem/cli/simulate/programs.h"

#include <string.h>

#include "base/json_text.h"
#include "base/numbers.h"
#include "base/unicode.h"
#include "pbem/home/host.h"
#include "pbem/system/coprocess.h"

enum { QUOTED_BYTES = 80 };

static const char prefix[] = "exec:";

/* Only its own job's thread touches one while games are played. */
typedef struct {
    Coprocess *programs[MOST_SEATS]; /* seats with the same path share one */
    bool has_failed;
    Error failure;
    Error first_refusal; /* its message is empty if there was none */
} Job;

typedef struct {
    const SimulationPlan *plan;
    Job *jobs;
    LIST(Coprocess *) started;
} Programs;

const char *programs_path(const char *bot_name)
{
    return string_starts_any_case(bot_name, prefix) ? bot_name + strlen(prefix) : NULL;
}

static const char *question(const Desk *desk, int game_number)
{
    const Game *game = desk->game;
    Json *json = json_object(desk->arena);
    json_put_int(json, "game", game_number);
    json_put_int(json, "turn", game->turn);
    json_put_int(json, "turns", game->turns);
    json_put_int(json, "seat", desk->seat);
    json_put_strings(json, "players", game->names, game->seats);
    json_put(json, "options", game->options);
    json_put(json, "state", game_save(desk->arena, game));
    json_put(json, "orders", sheet_save(desk->arena, &desk->sheet));

    const Standing *standings = game_standings(desk->arena, game);
    Json *list = json_put_array(json, "standings");
    for (int seat = 0; seat < game->seats; seat++) {
        Json *entry = json_put_object(list, NULL);
        json_put_int(entry, "score", standings[seat].score);
        json_put_int(entry, "rank", standings[seat].rank);
    }
    return json_canonical(desk->arena, json);
}

static const char *quoted(Arena *arena, Bytes text)
{
    text.size = text.size < QUOTED_BYTES ? text.size : QUOTED_BYTES;
    return unicode_one_line(arena, unicode_repair(arena, text));
}

static bool read_answer(Arena *arena, Bytes answer, Strings *lines, Error *error)
{
    const Json *json = json_parse(arena, answer, error);
    bool is_sense = json_is_array(json);
    JSON_EACH (line, json) {
        is_sense = is_sense && json_is_string(line);
        if (is_sense)
            PUSH(arena, *lines, json_string(line));
    }
    return is_sense || FAIL(error, ERROR_DATA,
                            "it answered \"%s\", which is not a JSON array of order lines, such as "
                            "[\"PASS\"]",
                            quoted(arena, answer));
}

static void say_where(const Programs *programs, const GuestTurn *turn, Error *error)
{
    const Desk *desk = turn->desk;
    error_prefix(error, "%s, as %s in turn %d of game %d", programs->plan->bots[desk->seat]->name,
                 desk->game->names[desk->seat], desk->game->turn, turn->game_number);
}

static bool play(void *context, GuestTurn *turn)
{
    const Programs *programs = context;
    Job *job = &programs->jobs[turn->job];
    Desk *desk = turn->desk;
    Bytes answer;
    Strings lines = {0};
    if (!coprocess_ask(job->programs[desk->seat], desk->arena, question(desk, turn->game_number),
                       &answer, &job->failure) ||
        !read_answer(desk->arena, answer, &lines, &job->failure)) {
        say_where(programs, turn, &job->failure);
        job->has_failed = true;
        return false;
    }

    const Verdict *verdicts = orders_apply(desk, lines.items, lines.count);
    for (const Verdict *verdict = verdicts; verdict < verdicts + lines.count; verdict++) {
        if (verdict->kind == LINE_ORDER || verdict->kind == LINE_BLANK)
            continue;
        turn->refused++;
        if (*job->first_refusal.message)
            continue;
        error_set(&job->first_refusal, ERROR_DATA, "\"%s\" was refused: %s",
                  quoted(desk->arena, string_bytes(verdict->typed)),
                  verdict->note ? verdict->note : "it is not an order");
        say_where(programs, turn, &job->first_refusal);
    }
    return true;
}

static bool start_job(Arena *arena, Programs *programs, Job *job, int seconds, Error *error)
{
    const Bot *const *bots = programs->plan->bots;
    for (int seat = 0; seat < programs->plan->game.seats; seat++) {
        for (int earlier = 0; earlier < seat; earlier++) {
            if (string_equal(bots[earlier]->name, bots[seat]->name))
                job->programs[seat] = job->programs[earlier];
        }
        if (bots[seat]->play || job->programs[seat])
            continue;
        job->programs[seat] =
            coprocess_start(arena, programs_path(bots[seat]->name), seconds, error);
        if (!job->programs[seat])
            return FAIL_IN(error, "%s", bots[seat]->name);
        PUSH(arena, programs->started, job->programs[seat]);
    }
    return true;
}

/* Gives a job's failure. If none failed, shows one refused line, so that a slip is easy to find. */
static bool review_jobs(const Job *jobs, int count, Error *error)
{
    const char *refusal = "";
    for (const Job *job = jobs; job < jobs + count; job++) {
        if (job->has_failed) {
            *error = job->failure;
            return false;
        }
        if (!*refusal)
            refusal = job->first_refusal.message;
    }
    if (*refusal)
        host_warn("%s", refusal);
    return true;
}

bool programs_simulate(Arena *arena, const SimulationPlan *plan, int seconds_to_answer,
                       SimulationTotals *totals, Error *error)
{
    int jobs = lesser(plan->jobs, plan->games);
    Programs programs = {.plan = plan, .jobs = NEW_ARRAY(arena, Job, jobs)};
    bool worked = true;
    for (int job = 0; worked && job < jobs; job++)
        worked = start_job(arena, &programs, &programs.jobs[job], seconds_to_answer, error);
    if (worked) {
        SimulationPlan hosted = *plan;
        hosted.guests = (Guests){.play = play, .context = &programs};
        *totals = simulation_run(arena, &hosted);
        worked = review_jobs(programs.jobs, jobs, error);
    }
    for (int i = 0; i < programs.started.count; i++)
        coprocess_stop(programs.started.items[i], !worked);
    return worked;
}
