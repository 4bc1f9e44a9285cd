#include "pbem/audit/setup.h"

#include "engine/registry.h"

bool setup_read(Arena *arena, const Json *document, SetupKeys keys, Game *game, Error *error)
{
    Strings names = {0};
    JSON_EACH (name, json_get(document, keys.names))
        PUSH(arena, names, json_is_string(name) ? json_string(name) : "");
    *game = (Game){
        .rules = rules_find(arena, json_get_string(document, "rules", ""), error),
        .version = json_get_int(document, keys.version, 0),
        .turns = json_get_int(document, "turns", 0),
        .seats = names.count,
        .names = names.items,
        .options = json_get(document, keys.options),
    };
    if (game->rules && game_configure(arena, game, error))
        return true;
    error->kind = ERROR_DATA;
    return false;
}
