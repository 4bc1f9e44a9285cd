/* Checks untrusted JSON against a table of fields. */
#include "pbem/audit/shape.h"

#include <string.h>

#include "base/hash.h"

enum { LARGEST_NUMBER = 1000000 };

static const char *const type_names[] = {
    [FIELD_NUMBER] = "a number from 0 to 1000000",
    [FIELD_SWITCH] = "true or false",
    [FIELD_TEXT] = "a string",
    [FIELD_HASH] = "64 lower-case hex digits",
    [FIELD_OBJECT] = "an object",
    [FIELD_ARRAY] = "an array",
};

static bool has_type(const Json *value, FieldType type)
{
    switch (type) {
    case FIELD_NUMBER:
        return cJSON_IsNumber(value) && value->valueint >= 0 && value->valueint <= LARGEST_NUMBER;
    case FIELD_SWITCH:
        return cJSON_IsBool(value);
    case FIELD_TEXT:
        return cJSON_IsString(value);
    case FIELD_HASH:
        return cJSON_IsString(value) && strlen(value->valuestring) == HASH_DIGITS &&
               strspn(value->valuestring, "0123456789abcdef") == HASH_DIGITS;
    case FIELD_OBJECT:
        return cJSON_IsObject(value);
    case FIELD_ARRAY:
        return cJSON_IsArray(value);
    }
    return false;
}

bool shape_resembles(const Json *value, const Field *fields, int count)
{
    if (!cJSON_IsObject(value))
        return false;
    int present = 0;
    for (int i = 0; i < count; i++)
        present += json_get(value, fields[i].key) != NULL;
    return 2 * present > count;
}

bool shape_check(const Json *object, const Field *fields, int count, Error *error)
{
    if (!cJSON_IsObject(object))
        return FAIL(error, ERROR_DATA, "it is not a JSON object");
    for (const Field *field = fields; field < fields + count; field++) {
        const Json *value = json_get(object, field->key);
        if (!value && !field->optional)
            return FAIL(error, ERROR_DATA, "%s is missing", field->key);
        if (value && !has_type(value, field->type) && !(field->nullable && cJSON_IsNull(value)))
            return FAIL(error, ERROR_DATA, "%s is not %s", field->key, type_names[field->type]);
    }
    return true;
}

static bool is_listed(const char *key, const Field *fields, int count)
{
    for (int i = 0; i < count; i++) {
        if (string_equal(fields[i].key, key))
            return true;
    }
    return false;
}

bool shape_check_exact(const Json *object, const Field *fields, int count, Error *error)
{
    if (!shape_check(object, fields, count, error))
        return false;
    JSON_EACH (value, object) {
        if (!is_listed(value->string, fields, count))
            return FAIL(error, ERROR_DATA, "it has an unknown field, \"%.60s\"", value->string);
    }
    return true;
}

bool shape_check_items(const Json *object, const char *key, FieldType type, Error *error)
{
    int index = 0;
    JSON_EACH (item, json_get(object, key)) {
        if (!has_type(item, type))
            return FAIL(error, ERROR_DATA, "%s[%d] is not %s", key, index, type_names[type]);
        index++;
    }
    return true;
}
