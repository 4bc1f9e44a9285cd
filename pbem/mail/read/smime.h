/* S/MIME's opaque form, in which the mail travels inside its signature. */
#pragma once

#include "base/text.h"

/* Finds the content of PKCS #7 signed data. The signature is not checked: reply keys say who may
 * order. False for anything else, such as encrypted data. */
bool smime_signed_content(Arena *arena, Bytes encoded, Bytes *content);
