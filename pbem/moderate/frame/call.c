#include "pbem/moderate/frame/call.h"

#include <string.h>

#include "base/json_text.h"
#include "engine/core/options.h"
#include "engine/registry.h"
#include "pbem/moderate/frame/venue.h"

const char *call_flag(const Call *call, const char *name)
{
    const char *value = NULL;
    EACH (const GivenFlag, flag, call->flags) {
        if (string_equal(flag->name, name))
            value = flag->value;
    }
    return value;
}

bool call_flag_number(const Call *call, const char *name, int lowest, int highest, int *value,
                      Error *error)
{
    const char *typed = call_flag(call, name);
    if (!typed || string_to_int(typed, lowest, highest, value))
        return true;
    return FAIL(error, ERROR_USAGE, "--%s takes a number from %d to %d, not \"%s\"", name, lowest,
                highest, typed);
}

bool call_turn(const Call *call, int index, int *turn, Error *error)
{
    const char *typed = call->arguments.items[index];
    if (string_to_int(typed, 0, MOST_TURNS, turn))
        return true;
    return FAIL(error, ERROR_USAGE, "TURN must be a turn's number, not \"%s\"", typed);
}

const char *call_read(Call *call, const char *path, Error *error)
{
    return call->venue->read(call, path, error);
}

bool call_read_options(Call *call, Error *error)
{
    EACH (GivenFlag, flag, call->flags) {
        int key_size = (int)strcspn(flag->value, "=");
        if (!string_equal(flag->name, "option") || !string_starts(flag->value + key_size, "=@"))
            continue;
        const char *value = call_read(call, flag->value + key_size + 2, error);
        if (!value)
            return false;
        flag->value = string_format(call->arena, "%.*s=%s", key_size, flag->value, value);
    }
    return true;
}

/* The options that a game has and that are not the usual ones, as they would be typed. */
static Strings settings_of(Arena *arena, const Game *game)
{
    Error unused;
    Strings settings = {0};
    const Json *usual = options_read(arena, game->rules, game->version, NULL, 0, &unused);
    JSON_EACH (option, game->options) {
        const char *value = json_canonical(arena, option);
        if (!string_equal(value, json_canonical(arena, json_get(usual, json_key(option)))))
            PUSH(arena, settings,
                 string_format(arena, "%s=%s", json_key(option),
                               json_is_string(option) ? json_string(option) : value));
    }
    return settings;
}

bool call_game(const Call *call, Game *game, Error *error)
{
    const char *name = call_flag(call, "rules");
    if (!name && !game->rules)
        return FAIL(error, ERROR_USAGE, "--rules is needed; choose %s", rules_choices(call->arena));
    const Rules *rules = name ? rules_find(call->arena, name, error) : game->rules;
    if (!rules)
        return false;

    Strings settings = rules == game->rules ? settings_of(call->arena, game) : (Strings){0};
    EACH (const GivenFlag, flag, call->flags) {
        if (string_equal(flag->name, "option"))
            PUSH(call->arena, settings, flag->value);
    }
    if (rules != game->rules) {
        game->rules = rules;
        game->version = rules->version;
        game->turns = rules->usual_turns;
    }
    if (!call_flag_number(call, "rules-version", 1, rules->version, &game->version, error))
        return false;
    game->options =
        options_read(call->arena, rules, game->version, settings.items, settings.count, error);
    return game->options && call_flag_number(call, "turns", 1, MOST_TURNS, &game->turns, error);
}
