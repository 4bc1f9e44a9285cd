/* A stretch of whole days, as people type it: "until 17 May", "from Friday to Monday", "3-17 May",
 * "for two weeks". The names of months and days are English. */
#pragma once

#include "pbem/system/clock.h"

/* From the midnight that begins its first day, to the one that ends its last. */
typedef struct {
    Moment begins;
    Moment ends;
} DateSpan;

/* True if the text has the form of one, though its dates may not exist. */
bool date_span_is(const char *text);

/* A date without a year is the next to come after `now`. ERROR_USAGE, as a phrase, for one that is
 * past, does not exist, or can be read in two ways. */
bool date_span_parse(const char *text, const char *zone, Moment now, DateSpan *span, Error *error);
