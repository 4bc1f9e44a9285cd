#include "pbem/store/meters.h"

#include "pbem/store/sql.h"

int meter_count(Store *store, const char *name, Moment since)
{
    return (int)sql_number(store, "SELECT count(*) FROM meter WHERE name = ? AND at > ?",
                           WITH(TEXT(name), NUMBER(since)));
}

void meter_clear(Store *store, const char *name)
{
    sql_run(store, "DELETE FROM meter WHERE name = ?", WITH(TEXT(name)));
}

void meter_add(Store *store, const char *name, Moment now)
{
    sql_run(store, "INSERT INTO meter VALUES (?, ?)", WITH(TEXT(name), NUMBER(now)));
}

Moment meter_nth_latest(Store *store, const char *name, int nth)
{
    return sql_number(store,
                      "SELECT at FROM meter WHERE name = ? ORDER BY at DESC LIMIT 1 OFFSET ?",
                      WITH(TEXT(name), NUMBER(nth - 1)));
}

void meter_wind_back(Store *store, const char *name, Moment after, Moment to)
{
    sql_run(store, "UPDATE meter SET at = ? WHERE at > ? AND ? IN ('', name)",
            WITH(NUMBER(to), NUMBER(after), TEXT(name)));
}

bool meter_spend(Store *store, const char *name, int limit, Moment now)
{
    if (meter_count(store, name, now - DAY) >= limit)
        return false;
    meter_add(store, name, now);
    return true;
}
