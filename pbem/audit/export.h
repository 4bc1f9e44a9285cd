/* The checks that an export needs beyond those of its records. Each fails with ERROR_AUDIT. */
#pragma once

#include "base/json.h"

/* True if the value has most of an export's fields, whatever they hold. */
bool export_recognise(const Json *value);

bool export_check_shape(const Json *export, Error *error);

/* Every turn is there, once and in order. The records must be of good shape. */
bool export_check_turns(Arena *arena, const Json *export, Error *error);

/* The export's own fields. This comes last, since any change at all breaks its hash. */
bool export_check_cover(Arena *arena, const Json *export, Error *error);
