/* What programs and employers add to a mail: signatures, banners, disclaimers, PGP's armour. */
#pragma once

#include "pbem/mail/read/lines.h"

/* Turns such typed lines into ROLE_ADDED, and cuts such words from the lines that they share. */
void boilerplate_mark(Arena *arena, Lines lines);
