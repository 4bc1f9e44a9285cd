/* Makes records, and plays a record's turn again. Recording and replaying share one
 * function, so they cannot disagree. */
#include "pbem/audit/record.h"

#include "base/numbers.h"
#include "pbem/audit/beacon.h"
#include "pbem/audit/seal.h"

static void play(Turn *turn, bool called_off)
{
    Game *game = turn->game;
    if (called_off) {
        game->turn = greater(game->turn - 1, game->rules->first_turn);
        game->over = true;
    } else {
        game_resolve(turn);
    }
}

static void put_list(Json *document, const char *key, const Json *list)
{
    if (list)
        json_put(document, key, list);
    else
        json_put_array(document, key);
}

Json *record_heading(Arena *arena, const Game *game, const TurnFacts *facts)
{
    Json *record = json_object(arena);
    json_put_int(record, "format", facts->key ? FAIR_FORMAT : PLAIN_FORMAT);
    json_put_string(record, "game", facts->game_name);
    json_put_string(record, "rules", game->rules->name);
    json_put_int(record, "rules_version", game->version);
    json_put_int(record, "turns", game->turns);
    json_put_strings(record, "players", game->names, game->seats);
    json_put(record, "options", game->options);
    json_put_bool(record, "seed_by_hand", facts->seed_by_hand);
    if (facts->key)
        json_put_string(record, "key", facts->key);
    json_put_int(record, "turn", game->turn);
    json_put_int(record, "attempt", facts->attempt);
    json_put_string(record, "previous", facts->previous);
    return record;
}

bool record_comes_from(const Json *record, const char *game_seed)
{
    Hash seed = dice_turn_seed(game_seed, json_get_int(record, "turn", 0),
                               json_get_int(record, "attempt", 1));
    return string_equal(seed.hex, json_get_string(record, "seed", ""));
}

bool record_action_is(const Json *action, const char *name)
{
    return string_equal(json_get_string(action, "action", ""), name);
}

bool record_action_needs_consent(const Json *action)
{
    return record_action_is(action, "correct") || record_action_is(action, "reopen") ||
           record_action_is(action, "end");
}

/* The orders for a turn that is called off stay private, since it is never resolved. */
static void put_orders(Arena *arena, Json *record, int seats, const TurnFacts *facts)
{
    Json *orders = json_put_array(record, "orders");
    Json *by_bot = json_put_array(record, "by_bot");
    for (int seat = 0; seat < seats; seat++) {
        put_list(orders, NULL, facts->called_off ? NULL : sheet_save(arena, &facts->sheets[seat]));
        json_put_bool(by_bot, NULL, !facts->called_off && facts->by_bot && facts->by_bot[seat]);
    }
}

/* The promise for the next turn or, when there is none, the seed that every turn came from. */
static void put_sequel(Json *record, const Game *game, const TurnFacts *facts)
{
    if (game->over) {
        json_put_string(record, "game_seed", facts->game_seed);
        return;
    }
    Hash seed = dice_turn_seed(facts->game_seed, game->turn, 1);
    Hash commitment = dice_commitment(seed.hex);
    json_put_string(record, "next_commitment", commitment.hex);
}

/* Returns the seed of the dice. */
static Hash put_beacon(Json *record, const TurnFacts *facts, Hash turn_seed)
{
    json_put(record, "lock", facts->lock);
    if (!facts->lock) {
        json_put(record, "beacon", NULL);
        return turn_seed;
    }
    int round = json_get_int(facts->lock, "round", 0);
    Json *beacon = json_put_object(record, "beacon");
    json_put_int(beacon, "round", round);
    json_put_string(beacon, "signature", facts->beacon);
    return beacon_dice_seed(turn_seed.hex, round, facts->beacon);
}

Resolution record_resolve(Arena *arena, Game *game, const TurnFacts *facts)
{
    Hash seed = dice_turn_seed(facts->game_seed, game->turn, facts->attempt);
    Hash commitment = dice_commitment(seed.hex);
    Json *record = record_heading(arena, game, facts);
    put_list(record, "actions", facts->actions);
    json_put_bool(record, "called_off", facts->called_off);
    json_put(record, "before", game_save(arena, game));
    put_orders(arena, record, game->seats, facts);
    json_put_string(record, "commitment", commitment.hex);
    json_put_string(record, "seed", seed.hex);

    Hash dice_seed = facts->key ? put_beacon(record, facts, seed) : seed;
    Turn turn = game_turn(arena, game, facts->sheets, dice_seed.hex);
    play(&turn, facts->called_off);

    json_put(record, "after", game_save(arena, game));
    put_sequel(record, game, facts);
    seal_document(arena, record);
    return (Resolution){.record = record, .turn = turn};
}

Turn record_replay(Arena *arena, OpenRecord *opened)
{
    Turn turn = game_turn(arena, &opened->game, opened->sheets, opened->dice_seed);
    play(&turn, opened->called_off);
    return turn;
}

int64_t record_replay_silently(Arena *arena, OpenRecord *opened)
{
    Turn turn = {.arena = arena, .game = &opened->game, .sheets = opened->sheets};
    dice_start(&turn.dice, opened->dice_seed, NULL);
    play(&turn, opened->called_off);
    return turn.dice.count;
}
