#include "engine/table/scenario.h"

#include <string.h>

#include "base/ascii.h"
#include "base/embedded.h"
#include "base/json_text.h"

static const char name_letters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

void scenario_text_codec(Codec *codec, const char *key, char *buffer, size_t room)
{
    codec_text(codec, key, buffer, room);
    codec_require(codec, buffer[strspn(buffer, " ")] != '\0', "%s must not be empty", key);
}

void scenario_name_codec(Codec *codec, const char *key, char *buffer, size_t room,
                         const char *keywords)
{
    codec_text(codec, key, buffer, room);
    codec_require(codec, is_letter(*buffer) && !buffer[strspn(buffer, name_letters)],
                  "%s must be one word that players can type: a letter from A to Z, then letters, "
                  "digits or hyphens",
                  key);
    codec_require(codec, !phrases_hold(keywords, string_lower(codec_arena(codec), buffer)),
                  "%s must not be %s, which is a word in orders", key, buffer);
}

void setting_codec(Codec *codec, Setting *setting)
{
    scenario_text_codec(codec, "title", setting->title, sizeof setting->title);
    codec_optional(codec, setting->briefing[0] == '\0');
    codec_text(codec, "briefing", setting->briefing, sizeof setting->briefing);
    codec_object(codec, "table", table_codec, &setting->table);
}

/* A released scenario never changes. Version N of the rules has its own in the folder N. */
static const char *shipped_text(Arena *arena, const Game *game, const char *name)
{
    const char *folder = string_format(arena, "engine/%s/scenarios", game->rules->name);
    for (int version = game->version; version > 1; version--) {
        const char *text =
            embedded_text(string_format(arena, "%s/%d/%s.json", folder, version, name));
        if (text)
            return text;
    }
    return embedded_text(string_format(arena, "%s/%s.json", folder, name));
}

bool scenario_load(Arena *arena, const Game *game, CodecFunction *describe, void *scenario,
                   Error *error)
{
    const Json *json = json_get(game->options, "scenario");
    const char *name = json_get_string(game->options, "scenario", NULL);
    if (name) {
        const char *text = shipped_text(arena, game, name);
        if (!text)
            return FAIL(error, ERROR_DATA, "%s has no scenario called %s", game->rules->name, name);
        json = json_parse(arena, string_bytes(text), error);
    }
    if (!json || !codec_load(arena, describe, scenario, scenario, json, error))
        return FAIL_IN(error, "scenario");
    return true;
}
