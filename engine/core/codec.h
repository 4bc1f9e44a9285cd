/* Moves a state between its structs and JSON. One function describes a struct for both
 * directions, so saving and loading cannot disagree:
 *
 *     static void tribe_codec(Codec *codec, void *item)
 *     {
 *         Tribe *tribe = item;
 *         codec_int(codec, "melee", &tribe->melee, 0, MOST_ELEMENTS);
 *     }
 *
 * What is loaded is untrusted: the ranges given here, and codec_require, are all that stands
 * between a forged record and the rules. After the first fault the calls do nothing. */
#pragma once

#include "base/json.h"

typedef struct Codec Codec;
typedef void CodecFunction(Codec *codec, void *item);

Json *codec_save(Arena *arena, CodecFunction *describe, void *item, const void *context);

/* `item` starts zeroed. Fails with ERROR_DATA and the path of a field that is missing, unknown or
 * out of range. */
bool codec_load(Arena *arena, CodecFunction *describe, void *item, const void *context,
                const Json *json, Error *error);

bool codec_loading(const Codec *codec);
bool codec_ok(const Codec *codec);
Arena *codec_arena(const Codec *codec);

/* What was passed to codec_save or codec_load: for a state, its `const Game *`. */
const void *codec_context(const Codec *codec);

/* Makes the next field optional: it is left out when `is_usual`, and left as it is when absent. */
void codec_optional(Codec *codec, bool is_usual);

void codec_int(Codec *codec, const char *key, int *value, int lowest, int highest);
void codec_bool(Codec *codec, const char *key, bool *value);
void codec_text(Codec *codec, const char *key, char *buffer, size_t room);

/* Optional fields that are left out when they say nothing. */
void codec_unless_zero(Codec *codec, const char *key, int *value, int lowest, int highest);
void codec_unless_false(Codec *codec, const char *key, bool *value);

/* An int or an enum, written as one of `names`. */
void codec_name(Codec *codec, const char *key, int *value, const char *const *names, int count);
#define CODEC_ENUM(codec, key, value, names)                                                       \
    codec_name(codec, key, (int *)(value), names, COUNT_OF(names))

void codec_object(Codec *codec, const char *key, CodecFunction *describe, void *item);

/* Arrays that hold `*count` items, from `fewest` to `most`. */
void codec_ints(Codec *codec, const char *key, int *values, int *count, int fewest, int most,
                int lowest, int highest);
void codec_list(Codec *codec, const char *key, CodecFunction *describe, void *items,
                size_t item_size, int *count, int fewest, int most);

/* For rules that span fields. When loading, a false `condition` is a fault, worded as a
 * demand: "skills must sum to 3". Returns codec_ok. */
bool codec_require(Codec *codec, bool condition, const char *format, ...) PRINTF_LIKE(3);
