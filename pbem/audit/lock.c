#include "pbem/audit/lock.h"

#include "engine/core/sheet.h"
#include "pbem/audit/beacon.h"
#include "pbem/audit/seal.h"
#include "pbem/audit/shape.h"

/* The first few are those that no other document has. */
enum { OWN_FIELDS = 3 };
static const JsonField lock_fields[] = {
    {.key = "chain", .type = FIELD_HASH},  {.key = "round", .type = FIELD_ROUND},
    {.key = "seats", .type = FIELD_ARRAY}, RECORD_HEADING_FIELDS,
    {.key = "key", .type = FIELD_HASH},    {.key = "commitment", .type = FIELD_HASH},
    {.key = "hash", .type = FIELD_HASH},   {.key = "signature", .type = FIELD_TEXT},
};

static const JsonField seat_fields[] = {
    {.key = "orders", .type = FIELD_ARRAY},  {.key = "receipt", .type = FIELD_NUMBER},
    {.key = "person", .type = FIELD_SWITCH}, {.key = "bot", .type = FIELD_TEXT},
    {.key = "by_bot", .type = FIELD_SWITCH},
};

Json *lock_make(Arena *arena, const Game *game, const TurnFacts *facts, const LockedSeat *seats,
                int round)
{
    Json *lock = record_heading(arena, game, facts);
    Hash seed = dice_turn_seed(facts->game_seed, game->turn, facts->attempt);
    Hash commitment = dice_commitment(seed.hex);
    json_put_string(lock, "commitment", commitment.hex);
    json_put_string(lock, "chain", beacon_chain);
    json_put_int(lock, "round", round);
    Json *list = json_put_array(lock, "seats");
    for (const LockedSeat *seat = seats; seat < seats + game->seats; seat++) {
        Json *entry = json_put_object(list, NULL);
        json_put(entry, "orders", sheet_save(arena, &seat->orders));
        json_put_int(entry, "receipt", seat->receipt);
        json_put_bool(entry, "person", seat->person);
        json_put_string(entry, "bot", seat->bot->name);
        json_put_bool(entry, "by_bot", seat->by_bot);
    }
    seal_document(arena, lock);
    return lock;
}

bool lock_recognise(const Json *value)
{
    return shape_resembles(value, lock_fields, OWN_FIELDS);
}

bool lock_check_shape(const Json *lock, Error *error)
{
    if (!shape_check_exact(lock, lock_fields, COUNT_OF(lock_fields), error) ||
        !shape_check_items(lock, "players", FIELD_TEXT, error))
        return false;
    if (!string_equal(json_get_string(lock, "chain", ""), beacon_chain))
        return FAIL(error, ERROR_DATA, "chain is not that of drand's quicknet");
    int count = 0;
    JSON_EACH (seat, json_get(lock, "seats")) {
        if (!shape_check_exact(seat, seat_fields, COUNT_OF(seat_fields), error))
            return FAIL_IN(error, "seats[%d]", count);
        count++;
    }
    return count == json_count(json_get(lock, "players")) ||
           FAIL(error, ERROR_DATA, "players and seats differ in length");
}

bool lock_open(Arena *arena, const Game *game, const Json *lock, LockedSeat *seats, Error *error)
{
    for (int seat = 0; seat < game->seats; seat++) {
        const Json *entry = json_at(json_get(lock, "seats"), seat);
        seats[seat] = (LockedSeat){
            .receipt = json_get_int(entry, "receipt", 0),
            .person = json_get_bool(entry, "person"),
            .bot = game_bot(arena, game, json_get_string(entry, "bot", ""), error),
            .by_bot = json_get_bool(entry, "by_bot"),
        };
        if (!seats[seat].bot ||
            !sheet_load(arena, game, seat, json_get(entry, "orders"), &seats[seat].orders, error))
            return FAIL(error, ERROR_DATA, "seats[%d]: %s", seat, error->message);
    }
    return true;
}

Sheet lock_orders(Arena *arena, const Game *game, int seat, const LockedSeat *locked,
                  const char *dice_seed)
{
    return locked->by_bot
               ? game_bot_orders(arena, game, seat, locked->bot, &locked->orders, dice_seed)
               : locked->orders;
}
