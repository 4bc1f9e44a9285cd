#include "pbem/audit/seal.h"

#include "base/json_text.h"

const Json *seal_contents(Arena *arena, const Json *document)
{
    if (!json_get(document, "hash"))
        return document;
    Json *contents = json_copy(arena, document);
    json_remove(contents, "hash");
    json_remove(contents, "signature");
    return contents;
}

Hash seal_hash(Arena *arena, const Json *document)
{
    return hash_string(json_canonical(arena, seal_contents(arena, document)));
}

void seal_document(Arena *arena, Json *document)
{
    Hash hash = seal_hash(arena, document);
    json_put_string(document, "hash", hash.hex);
}

Bytes seal_message(Arena *arena, const char *kind, const Json *document)
{
    return string_bytes(
        string_format(arena, "pbem/%s/%s", kind, json_get_string(document, "hash", "")));
}

bool seal_check_hash(Arena *arena, const Json *document, Error *error)
{
    Hash hash = seal_hash(arena, document);
    const char *claimed = json_get_string(document, "hash", "");
    return string_equal(hash.hex, claimed) ||
           FAIL(error, ERROR_AUDIT, "hash is %s, not %s, so it has been altered", claimed,
                hash.hex);
}

bool seal_check_signature(Arena *arena, const Checkers *checkers, const char *kind,
                          const Json *document, Error *error)
{
    const char *key = json_get_string(document, "key", NULL);
    if (!key || checkers->ed25519(key, seal_message(arena, kind, document),
                                  json_get_string(document, "signature", "")))
        return true;
    return FAIL(error, ERROR_AUDIT,
                "signature was not made with the game's key, so this is not the %s that the host "
                "sent",
                kind);
}
