#include "pbem/audit/record_open.h"

#include "pbem/audit/beacon.h"
#include "pbem/audit/lock.h"
#include "pbem/audit/setup.h"
#include "pbem/audit/shape.h"

static const JsonField record_fields[] = {
    RECORD_HEADING_FIELDS,
    {.key = "actions", .type = FIELD_ARRAY},
    {.key = "called_off", .type = FIELD_SWITCH},
    {.key = "before", .type = FIELD_OBJECT},
    {.key = "orders", .type = FIELD_ARRAY},
    {.key = "by_bot", .type = FIELD_ARRAY},
    {.key = "commitment", .type = FIELD_HASH},
    {.key = "seed", .type = FIELD_HASH},
    {.key = "after", .type = FIELD_OBJECT},
    {.key = "next_commitment", .type = FIELD_HASH, .optional = true},
    {.key = "game_seed", .type = FIELD_TEXT, .optional = true},
    {.key = "hash", .type = FIELD_HASH},
    {.key = "key", .type = FIELD_HASH, .since = FAIR_FORMAT},
    {.key = "lock", .type = FIELD_OBJECT, .nullable = true, .since = FAIR_FORMAT},
    {.key = "beacon", .type = FIELD_OBJECT, .nullable = true, .since = FAIR_FORMAT},
    {.key = "signature", .type = FIELD_TEXT, .since = FAIR_FORMAT},
};

static const JsonField beacon_fields[] = {
    {.key = "round", .type = FIELD_ROUND},
    {.key = "signature", .type = FIELD_TEXT},
};

static const JsonField action_fields[] = {
    {.key = "action", .type = FIELD_TEXT},
    {.key = "text", .type = FIELD_TEXT},
    {.key = "supersedes", .type = FIELD_HASH, .optional = true},
};

bool record_recognise(const Json *value)
{
    return shape_resembles(value, record_fields, COUNT_OF(record_fields));
}

static bool check_actions(const Json *record, Error *error)
{
    int index = 0;
    JSON_EACH (action, json_get(record, "actions")) {
        if (!shape_check(action, action_fields, COUNT_OF(action_fields), error))
            return FAIL_IN(error, "actions[%d]", index);
        bool sets_aside = record_action_is(action, "correct") || record_action_is(action, "reopen");
        if (sets_aside != (json_get(action, "supersedes") != NULL))
            return FAIL(error, ERROR_DATA,
                        "actions[%d]: \"correct\" and \"reopen\", and no other action, must name "
                        "the record that they supersede",
                        index);
        index++;
    }
    return true;
}

static bool check_seats(const Json *record, Error *error)
{
    if (!shape_check_items(record, "players", FIELD_TEXT, error) ||
        !shape_check_items(record, "orders", FIELD_ARRAY, error) ||
        !shape_check_items(record, "by_bot", FIELD_SWITCH, error))
        return false;
    int seats = json_count(json_get(record, "players"));
    if (json_count(json_get(record, "orders")) != seats ||
        json_count(json_get(record, "by_bot")) != seats)
        return FAIL(error, ERROR_DATA, "players, orders and by_bot differ in length");
    return true;
}

static bool is_seat(const Json *record, const Json *value)
{
    return json_is_number(value) && json_at(json_get(record, "players"), json_int(value));
}

static bool names_seats(const Json *record, const Json *action)
{
    JSON_EACH (seat, json_get(action, "agreed")) {
        if (!is_seat(record, seat))
            return false;
    }
    return json_is_array(json_get(action, "agreed")) &&
           (!record_action_is(action, "correct") || is_seat(record, json_get(action, "seat")));
}

static bool check_fair_fields(const Json *record, Error *error)
{
    JSON_EACH (action, json_get(record, "actions")) {
        if (record_action_needs_consent(action) && !names_seats(record, action))
            return FAIL(error, ERROR_DATA, "the action \"%s\" does not name the seats that it must",
                        json_get_string(action, "action", ""));
    }
    const Json *lock = json_get(record, "lock");
    const Json *beacon = json_get(record, "beacon");
    bool called_off = json_get_bool(record, "called_off");
    if (json_is_null(lock) != called_off || json_is_null(beacon) != called_off)
        return FAIL(error, ERROR_DATA,
                    "lock and beacon must be null if called_off is true, and only then");
    if (called_off)
        return true;
    if (!lock_check_shape(lock, error))
        return FAIL_IN(error, "lock");
    return shape_check_exact(beacon, beacon_fields, COUNT_OF(beacon_fields), error) ||
           FAIL_IN(error, "beacon");
}

bool record_check_shape(const Json *record, Error *error)
{
    int format = json_get_int(record, "format", PLAIN_FORMAT);
    if (!record_format_is_known(format))
        return FAIL(error, ERROR_DATA, "format is %d, which is unknown", format);
    return shape_check_exact(record, record_fields, COUNT_OF(record_fields), error) &&
           check_actions(record, error) && check_seats(record, error) &&
           (format < FAIR_FORMAT || check_fair_fields(record, error));
}

static const char *dice_seed_of(Arena *arena, const Json *record)
{
    const char *seed = json_get_string(record, "seed", "");
    const Json *beacon = json_get(record, "beacon");
    if (!json_is_object(beacon))
        return seed;
    Hash mixed = beacon_dice_seed(seed, json_get_int(beacon, "round", 0),
                                  json_get_string(beacon, "signature", ""));
    return string_copy(arena, mixed.hex);
}

bool record_open(Arena *arena, const Json *record, OpenRecord *opened, Error *error)
{
    static const SetupKeys keys = {
        .version = "rules_version", .names = "players", .options = "options"};
    Game *game = &opened->game;
    if (!record_check_shape(record, error) || !setup_read(arena, record, keys, game, error))
        return false;
    if (!game_load(arena, game, json_get(record, "before"), error))
        return FAIL_IN(error, "before");
    if (game->over)
        return FAIL(error, ERROR_DATA, "before.over is true, but no turn follows a game's end");

    opened->dice_seed = dice_seed_of(arena, record);
    opened->called_off = json_get_bool(record, "called_off");
    opened->sheets = NEW_ARRAY(arena, Sheet, game->seats);
    int seat = 0;
    JSON_EACH (orders, json_get(record, "orders")) {
        if (!sheet_load(arena, game, seat, orders, &opened->sheets[seat], error))
            return FAIL_IN(error, "orders[%d]", seat);
        seat++;
    }
    return true;
}
