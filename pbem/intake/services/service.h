/* What one of the host's own words does. system/keywords.h has the words themselves. */
#pragma once

#include "pbem/intake/visit/visit.h"

/* Its functions return false after request_refuse. */
typedef struct {
    KeywordId keyword;
    Trust needs; /* with less, the request is held */

    /* Reads and checks the request, changing nothing, and sets `understood` to a spelling that
     * will mean the same when it is confirmed. Without it, the line stands as it is. */
    bool (*check)(Visit *visit, Request *request);
    bool (*serve)(Visit *visit, Request *request);
} Service;
