#include "pbem/run/run.h"

#include "pbem/actions/consent.h"
#include "pbem/actions/forgetting.h"
#include "pbem/actions/leap.h"
#include "pbem/actions/pace.h"
#include "pbem/actions/setback.h"
#include "pbem/home/crash.h"
#include "pbem/intake/intake.h"
#include "pbem/match/match.h"
#include "pbem/match/saving.h"
#include "pbem/notify/digest.h"
#include "pbem/notify/notices.h"
#include "pbem/notify/troubles.h"
#include "pbem/run/beacons.h"
#include "pbem/run/deadlines.h"
#include "pbem/run/fetch.h"
#include "pbem/run/gone.h"
#include "pbem/run/lock.h"
#include "pbem/run/recovery.h"
#include "pbem/run/send.h"
#include "pbem/store/incoming.h"
#include "pbem/store/meters.h"

enum { GAMES_A_COMMIT = 16, GAMES_A_HASTY_COMMIT = 4 };

/* `resolve` waits for nothing, not even for a restored game to catch up. The mail that was kept
 * for that game is still read first. */
static bool override_setback(Host *host, const Demand *demand, Error *error)
{
    GameRow *row = games_by_name(host->store, host->arena, demand->game);
    if (!row || row->hold != HOLD_FOR_RESTORE || row->phase != PHASE_RUNNING ||
        row->turn != demand->turn)
        return true;
    host_warn("turn %d of %s was played before the database was restored; it is played again as "
              "you asked, with dice that are known, and the players are told",
              row->turn, row->name);
    store_begin(host->store, FOR_WRITING);
    Match *match = match_find(host, host->arena, demand->game, error);
    bool worked = match && setback_accept(match, error);
    if (worked)
        match_save(match);
    return host_settle(host, worked, error) && intake_all(host, error);
}

static bool meet_demand(Host *host, Demand *demand, Error *error)
{
    if (!override_setback(host, demand, error))
        return false;
    store_begin(host->store, FOR_WRITING);
    Match *match = match_find(host, host->arena, demand->game, error);
    demand->was_open =
        match && match->row->phase == PHASE_RUNNING && match->row->turn == demand->turn;
    bool worked = match && (!demand->was_open || pace_force(match, error));
    if (worked && demand->was_open)
        match_save(match);
    return host_settle(host, worked, error);
}

static bool attend_match(Match *match, FetchedRounds rounds, Error *error)
{
    if (match->row->consented)
        return consent_carry_out(match, error);
    return match_is_locked(match) ? beacons_attend(match, rounds, error)
                                  : deadlines_attend(match, error);
}

static void attend_game(Host *host, Arena *arena, const char *name, FetchedRounds rounds)
{
    GameRow *row = games_by_name(host->store, arena, name);
    if (!row)
        return;
    crash_blame(AT_GAME, row->id);
    store_step_begin(host->store);
    Error error;
    row->trouble = "";
    Match *match = match_load(host, arena, row, &error);
    bool worked = match && attend_match(match, rounds, &error);
    if (worked)
        match_save(match);
    store_step_end(host->store, worked);
    crash_blame(AT_NOTHING, 0);
    if (!worked)
        notify_broken_game(host, row->id, &error);
}

/* Reports can leave only once they are committed, so an outbox that stands idle brings that on. */
static bool is_time_to_commit(int uncommitted, const Delivery *delivery)
{
    return uncommitted >= (send_wants_more(delivery) ? GAMES_A_HASTY_COMMIT : GAMES_A_COMMIT);
}

static bool attend_games(Host *host, Delivery *delivery, Error *error)
{
    Strings due = games_due(host->store, host->arena, host->now);
    FetchedRounds rounds = due.count > 0 ? beacons_fetch(host) : (FetchedRounds){0};
    Arena *arena = arena_new();
    bool worked = true;
    for (int next = 0; worked && next < due.count;) {
        int first = next;
        store_begin(host->store, FOR_WRITING);
        do {
            attend_game(host, arena, due.items[next++], rounds);
            arena_reset(arena);
        } while (next < due.count && !is_time_to_commit(next - first, delivery));
        worked = store_commit(host->store, error) &&
                 (next == due.count || send_meanwhile(delivery, error));
    }
    arena_free(arena);
    return worked;
}

static void tell_of_broken_templates(Host *host)
{
    Strings problems = templates_problems(host->templates);
    for (int i = 0; i < problems.count; i++) {
        const char *meter = string_format(host->arena, "template/%s", problems.items[i]);
        if (host->settings.moderators.count)
            host_warn("%s", problems.items[i]);
        if (meter_spend(host->store, meter, 1, host->now))
            notify_moderator(host, "", "a broken template", problems.items[i]);
    }
}

/* What is forgotten may be needed by mail that is still unread, or be old only by a wrong clock. */
static bool tidy_up(Host *host, bool may_forget, Error *error)
{
    store_begin(host->store, FOR_NOTING);
    setback_check_file(host);
    tell_of_broken_templates(host);
    digest_send_if_due(host);
    if (may_forget) {
        incoming_forget(host->store, host->now);
        if (host->settings.keep_mail != KEPT_FOR_GOOD)
            incoming_drop_raw(host->store, host->now - host->settings.keep_mail);
        outgoing_forget(host->store, host->now);
    }
    return store_commit(host->store, error);
}

/* What came of reading the inbox. */
typedef struct {
    bool fetched;
    Error why_not;
    bool clock_leapt;
} Reception;

/* The caller holds the reading lock. */
static bool receive(Host *host, Reception *reception, Error *error)
{
    crash_watch(host);
    if (!clock_now(&host->now, error) || !crash_recover(host, error))
        return false;
    reception->fetched = fetch_mail(host, &reception->why_not);
    store_begin(host->store, FOR_NOTING);
    troubles_note_inbox(host->store, host->arena, reception->fetched ? NULL : &reception->why_not);
    setback_check_file(host);
    reception->clock_leapt = leap_check(host);
    gone_catch_up(host); /* after the fetch, so that no reply or bounce is to a queued mail */
    return store_commit(host->store, error) && intake_all(host, error);
}

/* Orders may be waiting in an inbox that can't be read, so then no turn is resolved. */
static bool read_and_play(Host *host, Demand *demand, Delivery *delivery, Reception *reception,
                          Error *error)
{
    if (!receive(host, reception, error))
        return false;

    /* A fair game's lock can't be taken back, so none is timed by a clock that has just jumped. */
    bool doubts_clock = reception->clock_leapt && !demand && games_any_fair(host->store);
    if (!reception->fetched)
        host_fault(host, &reception->why_not);
    else if ((demand && !meet_demand(host, demand, error)) ||
             (!doubts_clock && !attend_games(host, delivery, error)))
        return false;
    return tidy_up(host, reception->fetched && !reception->clock_leapt, error);
}

/* `*again` is set if mail went for which a turn may have been waiting. */
static bool play_and_send(Host *host, Demand *demand, Delivery *delivery, bool *again, Error *error)
{
    int lock = LOCK_BUSY;
    if (!(demand ? lock_take : lock_try)(host->home, LOCK_READING, &lock, error))
        return false;
    if (lock == LOCK_BUSY)
        return true;
    Reception reception;
    bool worked = read_and_play(host, demand, delivery, &reception, error);
    lock_free(lock);
    if (!worked)
        return false;

    bool held = games_any_held(host->store, HOLD_FOR_MAIL);
    Error why;
    if (send_finish(delivery, &why))
        *again = held && reception.fetched && host->progress.sent > 0;
    else if (reception.fetched || why.kind != reception.why_not.kind)
        host_fault(host, &why); /* one line is enough when both servers are down together */
    return true;
}

static bool run_once(Host *host, Demand *demand, bool *again, Error *error)
{
    Arena *arena = arena_new();
    bool worked = play_and_send(host, demand, send_begin(host, arena), again, error);
    arena_free(arena);
    return worked;
}

/* A run fails for as long as something is wrong, though it did not try that thing itself. */
static void find_lasting_fault(Host *host)
{
    Troubles troubles = troubles_find(host->store, host->arena, host->now);
    EACH (const Trouble, trouble, troubles) {
        if (!host->faulted && trouble->gravity != TROUBLE_WARNING)
            host_fault(host, &trouble->error);
    }
}

bool run_all(Host *host, Demand *demand, Error *error)
{
    bool again = false;
    if (!run_once(host, demand, &again, error) || (again && !run_once(host, NULL, &again, error)))
        host_fault(host, error);
    if (!forgetting_finish(host, error))
        host_fault(host, error);
    find_lasting_fault(host);
    if (host->faulted)
        *error = host->fault;
    return !host->faulted;
}

bool run_receive(Host *host, bool insist, int *lock, Error *error)
{
    Reception reception;
    if (!lock_take(host->home, LOCK_READING, lock, error) || !receive(host, &reception, error))
        return false;
    if (!reception.fetched && insist) {
        *error = reception.why_not;
        return FAIL_IN(error, "nothing was changed, as mail in the inbox must be read first");
    }
    if (!reception.fetched)
        host_warn("warning: any orders in the inbox will count as later than this: %s",
                  reception.why_not.message);
    return true;
}

bool run_send(Host *host, Error *error)
{
    Arena *arena = arena_new();
    bool worked = tidy_up(host, false, error) && send_finish(send_begin(host, arena), error);
    arena_free(arena);
    return worked;
}
