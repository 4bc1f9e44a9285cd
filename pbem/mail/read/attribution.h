/* The lines with which a mail program introduces a quote. */
#pragma once

#include "pbem/mail/read/lines.h"

typedef struct {
    int end;      /* the line after it; 0 if there is none here */
    bool is_sure; /* nobody would type it, so it counts even with no marked quote below */
} Attribution;

/* "On <date>, <someone> wrote:" in any language, starting at that line and perhaps wrapped. */
Attribution attribution_at(Arena *arena, Lines lines, int first);
