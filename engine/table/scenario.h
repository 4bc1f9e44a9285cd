/* The `scenario` option: a shipped name, which is the file engine/<rules>/scenarios/<name>.json,
 * or the moderator's own object. Both are checked by the same codec. */
#pragma once

#include "engine/core/rules.h"
#include "engine/table/table.h"

/* A row of a game's option table. `names` ends with NULL. */
#define SCENARIO_OPTION(first_name, names)                                                         \
    {                                                                                              \
        .name = "scenario", .help = "the battle to fight, or @FILE for one of your own",           \
        .kind = OPTION_CHOICE_OR_JSON, .usual = (first_name), .choices = (names)                   \
    }

/* What every scenario has. */
typedef struct {
    char title[64];
    char briefing[640];
    Table table;
} Setting;

/* The fields "title", "briefing" (optional) and "table". */
void setting_codec(Codec *codec, Setting *setting);

/* Text for people to read: one line, not empty. */
void scenario_text_codec(Codec *codec, const char *key, char *buffer, size_t room);

/* A name that players type in orders: an ASCII letter, then letters, digits and hyphens. It is
 * none of `keywords`, such as "all, to", in any letter case. */
void scenario_name_codec(Codec *codec, const char *key, char *buffer, size_t room,
                         const char *keywords);

/* Loads the game's scenario into the zeroed `scenario`, which is also the codec's context. Fails
 * with ERROR_DATA and the path of the field at fault. */
bool scenario_load(Arena *arena, const Game *game, CodecFunction *describe, void *scenario,
                   Error *error);
