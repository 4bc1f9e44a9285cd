#include "pbem/actions/locking.h"

#include "base/json_text.h"
#include "pbem/audit/beacon.h"
#include "pbem/match/papers.h"
#include "pbem/notify/mailing.h"
#include "pbem/store/records.h"
#include "pbem/system/signing.h"

static void send_notice(const Match *match, const LockedSeat *seats, int number)
{
    Arena *arena = match->arena;
    const GameRow *row = match->row;
    Mailing mailing = {.kind = "lock",
                       .priority = PRIORITY_REPORT,
                       .subject = string_format(arena, "turn %d is locked", row->turn),
                       .data = json_object(arena),
                       .match = match,
                       .seat = &match->seats.items[number]};
    Desk desk = {
        .arena = arena, .game = &match->game, .seat = number, .sheet = seats[number].orders};
    mailing_put_orders(mailing.data, &desk);
    json_put_bool(mailing.data, "by_bot", seats[number].by_bot);
    Attachment lock = {.name = string_format(arena, "lock-%d.json", row->turn),
                       .type = "application/json",
                       .content = string_bytes(row->lock)};
    PUSH(arena, mailing.attachments, lock);
    mailing_queue(match->host, arena, &mailing);
}

bool locking_lock(Match *match, Error *error)
{
    GameRow *row = match->row;
    LockedSeat seats[MOST_SEATS] = {0};
    if (!round_close(match, seats, error))
        return false;
    TurnFacts facts = papers_facts(match);
    row->lock_round = beacon_round_for_lock(match->host->now);
    Json *lock = lock_make(match->arena, &match->game, &facts, seats, row->lock_round);
    signing_sign(match->arena, row->signing_secret, "lock", lock);
    row->lock = json_canonical(match->arena, lock);
    records_count_lock(match->host->store);
    row->deadline = 0;
    row->hold = row->hold == HOLD_FOR_MAIL ? HOLD_NONE : row->hold;
    for (int number = 0; number < match->seats.count; number++) {
        if (seats[number].person)
            send_notice(match, seats, number);
    }
    return true;
}

bool locking_recall(const Match *match, const Json *lock, const char *signature, LockedSeat *seats,
                    Plays *plays, Error *error)
{
    if (!lock || !lock_check_shape(lock, error) ||
        !lock_open(match->arena, &match->game, lock, seats, error))
        return FAIL_IN(error, "game %s is damaged, in its lock", match->row->name);
    plays->lock = lock;
    plays->beacon = signature;
    for (int number = 0; number < match->seats.count; number++)
        plays->own[number] = seats[number].orders;
    return true;
}

bool locking_resolve(Match *match, const char *signature, Error *error)
{
    const GameRow *row = match->row;
    LockedSeat seats[MOST_SEATS];
    Plays plays = {0};
    const Json *lock = json_parse(match->arena, string_bytes(row->lock), error);
    if (!locking_recall(match, lock, signature, seats, &plays, error))
        return false;
    Hash seed = dice_turn_seed(row->seed, row->turn, row->attempt);
    Hash dice_seed = beacon_dice_seed(seed.hex, row->lock_round, signature);
    for (int number = 0; number < match->seats.count; number++) {
        plays.by_bot[number] = seats[number].by_bot;
        plays.sheets[number] =
            lock_orders(match->arena, &match->game, number, &seats[number], dice_seed.hex);
    }
    return round_play(match, &plays, error);
}
