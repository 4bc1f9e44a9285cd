#include "pbem/run/beacons.h"

#include "pbem/actions/locking.h"
#include "pbem/audit/beacon.h"
#include "pbem/notify/notices.h"
#include "pbem/system/relay.h"

enum { WAIT_BEFORE_TELLING = HOUR };

FetchedRounds beacons_fetch(Host *host)
{
    FetchedRounds rounds = {0};
    Relays *relays = relays_new(host->arena, host->settings.beacon_url);
    for (int round = 0; (round = games_next_lock_round(host->store, round, host->now));) {
        if (beacon_time(round) > host->now)
            break;
        Error error;
        FetchedRound fetched = {round, relays_fetch(relays, round, &error)};
        if (!fetched.signature && !host->faulted)
            host_fault(host, &error);
        PUSH(host->arena, rounds, fetched);
    }
    return rounds;
}

static void tell_of_delay(Match *match)
{
    GameRow *row = match->row;
    row->delay_told = true;
    const char *subject = string_format(match->arena, "turn %d is delayed", row->turn);
    const char *round = string_format(match->arena, "%d", row->lock_round);
    notify_players(match, NULL, subject, notice_words_with(match, "beacon_late", "round", round));
    notify_moderator(match->host, row->name, subject,
                     notice_words_with(match, "moderator_beacon_late", "round", round));
}

bool beacons_attend(Match *match, FetchedRounds rounds, Error *error)
{
    const GameRow *row = match->row;
    EACH (const FetchedRound, fetched, rounds) {
        if (fetched->round != row->lock_round)
            continue;
        if (fetched->signature) {
            bool resolved = locking_resolve(match, fetched->signature, error);
            match->host->progress.resolved += resolved;
            return resolved;
        }
        if (!row->delay_told &&
            match->host->now >= beacon_time(row->lock_round) + WAIT_BEFORE_TELLING)
            tell_of_delay(match);
    }
    return true;
}
