#include "engine/core/codec.h"

#include <assert.h>
#include <string.h>

#include "base/unicode.h"

/* One object being saved or loaded. */
struct Codec {
    Arena *arena;
    const void *context;
    Json *saved;        /* when saving */
    const Json *loaded; /* when loading */
    Strings known;      /* the keys asked for so far */
    bool optional;
    bool usual;
    const char *fault; /* begins with its path from this object */
};

bool codec_loading(const Codec *codec)
{
    return !codec->saved;
}

bool codec_ok(const Codec *codec)
{
    return !codec->fault;
}

Arena *codec_arena(const Codec *codec)
{
    return codec->arena;
}

const void *codec_context(const Codec *codec)
{
    return codec->context;
}

void codec_optional(Codec *codec, bool is_usual)
{
    codec->optional = true;
    codec->usual = is_usual;
}

PRINTF_LIKE(2) static void fault(Codec *codec, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    codec->fault = string_vformat(codec->arena, format, arguments);
    va_end(arguments);
}

/* Where to save the next field; NULL if it is not to be saved. */
static Json *destination(const Codec *codec)
{
    return codec->optional && codec->usual ? NULL : codec->saved;
}

/* Ends the saving of a field, and gives its value if there is one to load. */
static const Json *source(Codec *codec, const char *key)
{
    bool optional = codec->optional;
    codec->optional = false;
    if (codec->saved || codec->fault)
        return NULL;
    const Json *value = json_get(codec->loaded, key);
    if (value)
        PUSH(codec->arena, codec->known, json_key(value));
    else if (!optional)
        fault(codec, ".%s is missing", key);
    return value;
}

static bool in_range(const Json *value, int lowest, int highest)
{
    return json_is_number(value) && json_int(value) >= lowest && json_int(value) <= highest;
}

void codec_int(Codec *codec, const char *key, int *value, int lowest, int highest)
{
    json_put_int(destination(codec), key, *value);
    const Json *json = source(codec, key);
    if (json && in_range(json, lowest, highest))
        *value = json_int(json);
    else if (json)
        fault(codec, ".%s must be a number from %d to %d", key, lowest, highest);
}

void codec_bool(Codec *codec, const char *key, bool *value)
{
    json_put_bool(destination(codec), key, *value);
    const Json *json = source(codec, key);
    if (json_is_bool(json))
        *value = json_is_true(json);
    else if (json)
        fault(codec, ".%s must be true or false", key);
}

void codec_unless_zero(Codec *codec, const char *key, int *value, int lowest, int highest)
{
    codec_optional(codec, *value == 0);
    codec_int(codec, key, value, lowest, highest);
}

void codec_unless_false(Codec *codec, const char *key, bool *value)
{
    codec_optional(codec, !*value);
    codec_bool(codec, key, value);
}

void codec_text(Codec *codec, const char *key, char *buffer, size_t room)
{
    json_put_string(destination(codec), key, buffer);
    const Json *json = source(codec, key);
    if (!json)
        return;
    const char *text = json_string(json);
    if (text && strlen(text) < room && string_equal(text, unicode_one_line(codec->arena, text)))
        memcpy(buffer, text, strlen(text) + 1);
    else
        fault(codec, ".%s must be one line of text, of at most %zu bytes", key, room - 1);
}

void codec_name(Codec *codec, const char *key, int *value, const char *const *names, int count)
{
    if (codec->saved) {
        assert(*value >= 0 && *value < count);
        json_put_string(destination(codec), key, names[*value]);
    }
    const Json *json = source(codec, key);
    if (!json)
        return;

    Strings choices = {0};
    for (int i = 0; i < count; i++) {
        if (names[i] && json_is_string(json) && string_equal(json_string(json), names[i])) {
            *value = i;
            return;
        }
        if (names[i])
            PUSH(codec->arena, choices, names[i]);
    }
    fault(codec, ".%s must be %s", key,
          string_join(codec->arena, choices.items, choices.count, ", ", " or "));
}

static void save_into(const Codec *outer, Json *object, CodecFunction *describe, void *item)
{
    Codec codec = {.arena = outer->arena, .context = outer->context, .saved = object};
    if (object)
        describe(&codec, item);
}

static bool is_known(const Codec *codec, const Json *member)
{
    for (int i = 0; i < codec->known.count; i++) {
        if (codec->known.items[i] == json_key(member))
            return true;
    }
    return false;
}

/* The fault, or NULL. */
static const char *load_from(const Codec *outer, const Json *object, CodecFunction *describe,
                             void *item)
{
    if (!json_is_object(object))
        return " must be an object";
    Codec codec = {.arena = outer->arena, .context = outer->context, .loaded = object};
    describe(&codec, item);
    JSON_EACH (member, object) {
        if (!codec.fault && !is_known(&codec, member))
            fault(&codec, ".%s is not a known field", json_key(member));
    }
    return codec.fault;
}

void codec_object(Codec *codec, const char *key, CodecFunction *describe, void *item)
{
    save_into(codec, json_put_object(destination(codec), key), describe, item);
    const Json *json = source(codec, key);
    const char *inner = json ? load_from(codec, json, describe, item) : NULL;
    if (inner)
        fault(codec, ".%s%s", key, inner);
}

static const Json *source_array(Codec *codec, const char *key, int *count, int fewest, int most)
{
    const Json *json = source(codec, key);
    if (!json)
        return NULL;
    int size = json_count(json);
    if (json_is_array(json) && size >= fewest && size <= most) {
        *count = size;
        return json;
    }
    if (fewest == most)
        fault(codec, ".%s must be a list of %d", key, most);
    else
        fault(codec, ".%s must be a list of %d to %d", key, fewest, most);
    return NULL;
}

void codec_ints(Codec *codec, const char *key, int *values, int *count, int fewest, int most,
                int lowest, int highest)
{
    Json *array = json_put_array(destination(codec), key);
    for (int i = 0; array && i < *count; i++)
        json_put_int(array, NULL, values[i]);

    int index = 0;
    JSON_EACH (json, source_array(codec, key, count, fewest, most)) {
        if (!in_range(json, lowest, highest)) {
            fault(codec, ".%s[%d] must be a number from %d to %d", key, index, lowest, highest);
            return;
        }
        values[index++] = json_int(json);
    }
}

void codec_list(Codec *codec, const char *key, CodecFunction *describe, void *items,
                size_t item_size, int *count, int fewest, int most)
{
    Json *array = json_put_array(destination(codec), key);
    for (int i = 0; array && i < *count; i++)
        save_into(codec, json_put_object(array, NULL), describe, (char *)items + i * item_size);

    int index = 0;
    JSON_EACH (json, source_array(codec, key, count, fewest, most)) {
        const char *inner = load_from(codec, json, describe, (char *)items + index * item_size);
        if (inner) {
            fault(codec, ".%s[%d]%s", key, index, inner);
            return;
        }
        index++;
    }
}

bool codec_require(Codec *codec, bool condition, const char *format, ...)
{
    if (condition || !codec_loading(codec) || codec->fault)
        return codec_ok(codec);
    va_list arguments;
    va_start(arguments, format);
    fault(codec, ": %s", string_vformat(codec->arena, format, arguments));
    va_end(arguments);
    return false;
}

Json *codec_save(Arena *arena, CodecFunction *describe, void *item, const void *context)
{
    Json *json = json_object(arena);
    save_into(&(Codec){.arena = arena, .context = context}, json, describe, item);
    return json;
}

bool codec_load(Arena *arena, CodecFunction *describe, void *item, const void *context,
                const Json *json, Error *error)
{
    const char *why = load_from(&(Codec){.arena = arena, .context = context}, json, describe, item);
    if (!why)
        return true;
    return FAIL(error, ERROR_DATA, "%s%s", *why == ' ' ? "it " : "", why + strspn(why, ".: "));
}
