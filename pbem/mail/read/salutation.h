/* The ways to open a letter, besides a line that begins with TELL. */
#pragma once

/* What follows "Please tell", "P.S. tell" or "Message to", from the names on; or NULL if the line
 * opens no letter in such a way. "Please tell me ..." opens none. */
const char *salutation_names(const char *line);
