/* Spells any text or bytes in the seven bits and short lines that mail allows. Each function adds
 * whole lines that end in CRLF. (libetpan's writer leaves headers unencoded.) */
#pragma once

#include "base/text.h"

/* A header of free text. Only the words that need it are encoded, and a plain [bracketed phrase]
 * is never folded, so that a reply key can be found in the raw mail. */
void encode_text_header(Text *out, const char *name, const char *value);

/* A header that holds one mailbox. `person` may be NULL. */
void encode_mailbox_header(Text *out, const char *name, const char *person, const char *address);

/* A header with a file's name as its parameter: `start` is like "Content-Type: image/png". */
void encode_file_header(Text *out, const char *start, const char *parameter, const char *file);

void encode_quoted_printable(Text *out, const char *text);
void encode_base64(Text *out, Bytes bytes);

/* Part of a mailto: link (RFC 6068) or of a parameter, and so no whole line. It %-escapes all but
 * the unreserved characters, and those in `also_plain`. */
void encode_for_link(Text *link, const char *text, const char *also_plain);
