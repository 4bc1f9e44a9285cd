/* JSON trees that live in an arena. They are cJSON nodes, but only these functions may build or
 * change them. Numbers are whole and fit an int, except those put by json_put_decimal.
 *
 * Putting into NULL does nothing and getting from NULL finds nothing, so code that fills an event
 * needs no test for whether anyone is listening. Keys and strings are copied. */
#pragma once

#include <cjson/cJSON.h>
#include <stdint.h>

#include "base/text.h"

typedef cJSON Json;

Json *json_object(Arena *arena);
Json *json_array(Arena *arena);

/* Each sets a member of an object, replacing any of that key. With a NULL key, each appends to an
 * array. A NULL string or value is put as null. */
void json_put_int(Json *parent, const char *key, int value);
void json_put_bool(Json *parent, const char *key, bool value);
void json_put_string(Json *parent, const char *key, const char *value);
void json_put_format(Json *parent, const char *key, const char *format, ...) PRINTF_LIKE(3);
void json_put_strings(Json *parent, const char *key, const char *const *values, int count);
Json *json_put_object(Json *parent, const char *key);
Json *json_put_array(Json *parent, const char *key);

/* Puts a deep copy of `value`, and returns it. */
Json *json_put(Json *parent, const char *key, const Json *value);

/* Puts value / 10^places, for output only: json_parse refuses fractions. */
void json_put_decimal(Json *parent, const char *key, int64_t value, int places);

void json_remove(Json *object, const char *key);
Json *json_copy(Arena *arena, const Json *value);

/* A member by its exact key, or NULL. The typed ones give `fallback` for any other type. */
Json *json_get(const Json *object, const char *key);
int json_get_int(const Json *object, const char *key, int fallback);
const char *json_get_string(const Json *object, const char *key, const char *fallback);
bool json_get_bool(const Json *object, const char *key);
int json_count(const Json *container);

#define JSON_EACH(item, container) for (Json *item = json_first(container); item; item = item->next)
Json *json_first(const Json *container);

/* Reads untrusted text. Beyond bad syntax it refuses, with ERROR_DATA and the place: trailing
 * text, repeated keys, bad UTF-8, NULs, deep nesting, and numbers that are not ints. */
Json *json_parse(Arena *arena, Bytes text, Error *error);

/* The two halves of json_parse, for a caller that words a bad number's place itself. */
Json *json_parse_any_numbers(Arena *arena, Bytes text, Error *error);
bool json_check_numbers(const Json *value, Error *error);

/* The one spelling that is hashed: keys in byte order, no spaces, and only `"`, `\` and control
 * characters escaped. */
char *json_canonical(Arena *arena, const Json *value);

/* Indented for people, with keys in the order put. */
char *json_pretty(Arena *arena, const Json *value);

/* NULL if the values are equal, or else the first difference, such as
 * "tribes[2].melee is 4, not 3", where `found` holds the 4. */
const char *json_difference(Arena *arena, const Json *found, const Json *expected);
