/* Meters count happenings by name, for limits. They remember a day. */
#pragma once

#include "pbem/store/store.h"
#include "pbem/system/clock.h"

int meter_count(Store *store, const char *name, Moment since);
void meter_clear(Store *store, const char *name);
void meter_add(Store *store, const char *name, Moment now);

/* When the nth latest happening was, counting from 1; or 0. */
Moment meter_nth_latest(Store *store, const char *name, int nth);

/* Moves the happenings after one moment to another: of that meter, or of all for "". */
void meter_wind_back(Store *store, const char *name, Moment after, Moment to);

/* Adds one and returns true, unless the last day already holds `limit`. */
bool meter_spend(Store *store, const char *name, int limit, Moment now);
