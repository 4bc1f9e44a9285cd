/* The hash that seals a record, a lock, a receipt or an export, and a fair game's signature on it.
 */
#pragma once

#include "base/hash.h"
#include "base/json.h"

/* The checks of signatures, which the audit leaves to a library of the program or of the page that
 * runs it. Keys and signatures are lower-case hex. */
typedef bool SignatureCheck(const char *key, Bytes message, const char *signature);

typedef struct {
    SignatureCheck *ed25519;
    SignatureCheck *bls;
} Checkers;

/* What is sealed: the document without its "hash" and "signature". */
const Json *seal_contents(Arena *arena, const Json *document);

/* That of the contents' canonical spelling. */
Hash seal_hash(Arena *arena, const Json *document);

/* Puts that hash in the document. */
void seal_document(Arena *arena, Json *document);

/* What the host signs. `kind` is "record", "lock" or "receipt". */
Bytes seal_message(Arena *arena, const char *kind, const Json *document);

/* Each fails with ERROR_AUDIT. The signature is held to the hash that the document claims, and to
 * the key that it names. A document without a key needs no signature. */
bool seal_check_hash(Arena *arena, const Json *document, Error *error);
bool seal_check_signature(Arena *arena, const Checkers *checkers, const char *kind,
                          const Json *document, Error *error);
