/* Reads points and facings in orders. Spell them back as "%d,%d" and with facing_letters. */
#pragma once

#include "engine/core/lexer.h"
#include "engine/table/table.h"

/* Whether the next word begins a point, rather than a name. */
bool point_is_next(const Reading *reading);

/* "12,30", "12 30" or "(12, 30)". It must be somewhere that one can stand. */
bool read_point(Reading *reading, const Table *table, Point *point);

/* "NE", "north-east", "northeast" or "north east". */
bool read_facing(Reading *reading, Facing *facing);
