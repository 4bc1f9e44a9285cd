/* What a bounce says: whose mail failed, which mail, and why. */
#pragma once

#include "pbem/mail/message.h"
#include "pbem/mail/read/part.h"

/* Fills the message's bounce fields. A report that all went well is turned into MAIL_AUTO. */
void bounce_read(Arena *arena, const Part *root, const char *shown, Message *message);
