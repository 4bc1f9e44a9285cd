/* Mail addresses. */
#pragma once

#include "base/text.h"

/* True for a bare local@domain that is safe in a header and in an SMTP command. */
bool address_valid(const char *address);

/* The same for one that a person typed. Fails with ERROR_DATA. */
bool address_check(const char *address, Error *error);

/* The address with a domain such as bücher.example in its ASCII form. */
const char *address_in_ascii(Arena *arena, const char *address);

/* A sender's address in lower case, with its domain in ASCII; or "". It is valid, or would be but
 * for the letters of other scripts before its @. */
const char *address_received(Arena *arena, const char *address);

/* The form in which addresses are compared: lower case, without a +tag. */
const char *address_identity(Arena *arena, const char *address);
