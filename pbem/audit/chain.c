/* Keeps the records under audit in order, finds them, and words their faults. */
#include "pbem/audit/chain.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_text.h"
#include "pbem/audit/record_open.h"

static const char *const kept_keys[] = {
    "format",   "game",    "rules",      "seed_by_hand",    "key",
    "previous", "actions", "commitment", "next_commitment", "game_seed",
};

static const Json *small_fields(Arena *arena, const Json *record)
{
    Json *kept = json_object(arena);
    for (int i = 0; i < COUNT_OF(kept_keys); i++) {
        if (json_get(record, kept_keys[i]))
            json_put(kept, kept_keys[i], json_get(record, kept_keys[i]));
    }
    return kept;
}

bool chain_add(Chain *chain, Arena *scratch, Link link, Error *error)
{
    const Json *record = link.json;
    int state_turn = json_get_int(json_get(record, "before"), "turn", -1);
    link.arrival = chain->links.count;
    link.turn = json_get_int(record, "turn", state_turn);
    link.attempt = json_get_int(record, "attempt", 0);
    link.hash = string_copy(chain->arena, json_get_string(record, "hash", ""));
    if (!record_check_shape(record, error) ||
        !seal_check_signature(scratch, chain->checkers, "record", record, error))
        return BLAME(&link, error, "%s", error->message);
    if (link.turn != state_turn)
        return BLAME(&link, error, "turn is %d, but before.turn is not", link.turn);

    const Json *lock = json_get(record, "lock");
    if (json_is_object(lock)) {
        link.lock_hash = string_copy(chain->arena, json_get_string(lock, "hash", ""));
        link.round = json_get_int(lock, "round", 0);
    }
    link.true_hash = seal_hash(scratch, record);
    link.json = small_fields(chain->arena, record);
    PUSH(chain->arena, chain->links, link);
    return true;
}

void chain_warn(Chain *chain, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *warning = string_vformat(chain->arena, format, arguments);
    va_end(arguments);
    if (!strings_hold(chain->warnings, warning))
        PUSH(chain->arena, chain->warnings, warning);
}

static int compare_contents(const Link *a, const Link *b)
{
    int order = strcmp(a->hash, b->hash);
    return order ? order : strcmp(a->true_hash.hex, b->true_hash.hex);
}

static int compare_copies(const void *first, const void *second)
{
    const Link *a = first;
    const Link *b = second;
    int order = compare_contents(a, b);
    return order ? order : a->arrival - b->arrival;
}

static int compare_places(const void *first, const void *second)
{
    const Link *a = first;
    const Link *b = second;
    if (a->turn != b->turn)
        return a->turn - b->turn;
    if (a->superseded != b->superseded)
        return b->superseded - a->superseded;
    return a->attempt != b->attempt ? a->attempt - b->attempt : a->arrival - b->arrival;
}

static int compare_hashes(const void *first, const void *second)
{
    return strcmp((*(const Link *const *)first)->hash, (*(const Link *const *)second)->hash);
}

static void merge_copies(Chain *chain)
{
    Link *links = chain->links.items;
    qsort(links, (size_t)chain->links.count, sizeof(Link), compare_copies);
    int kept = 1;
    for (int i = 1; i < chain->links.count; i++) {
        if (compare_contents(&links[kept - 1], &links[i]) == 0)
            links[kept - 1].superseded |= links[i].superseded;
        else
            links[kept++] = links[i];
    }
    chain->links.count = kept;
}

static void index_hashes(Chain *chain)
{
    chain->by_hash = NEW_ARRAY(chain->arena, Link *, chain->links.count);
    for (int i = 0; i < chain->links.count; i++)
        chain->by_hash[i] = &chain->links.items[i];
    qsort((void *)chain->by_hash, (size_t)chain->links.count, sizeof(Link *), compare_hashes);
}

static void mark_superseded(Chain *chain)
{
    EACH (const Link, link, chain->links) {
        JSON_EACH (action, json_get(link->json, "actions")) {
            Link *old = chain_find(chain, json_get_string(action, "supersedes", ""));
            if (old)
                old->superseded = true;
        }
    }
}

void chain_sort(Chain *chain)
{
    if (chain->links.count == 0)
        return;
    merge_copies(chain);
    index_hashes(chain);
    mark_superseded(chain);
    qsort(chain->links.items, (size_t)chain->links.count, sizeof(Link), compare_places);
    index_hashes(chain);
}

Link *chain_find(const Chain *chain, const char *hash)
{
    if (chain->links.count == 0)
        return NULL;
    const Link *wanted = &(Link){.hash = hash};
    Link **found = (Link **)bsearch((const void *)&wanted, (const void *)chain->by_hash,
                                    (size_t)chain->links.count, sizeof(Link *), compare_hashes);
    return found ? *found : NULL;
}

static int compare_with_current(const void *turn, const void *item)
{
    const Link *link = item;
    int order = *(const int *)turn - link->turn;
    return order ? order : link->superseded;
}

Link *chain_current(const Chain *chain, int turn)
{
    if (chain->links.count == 0)
        return NULL;
    return bsearch(&turn, chain->links.items, (size_t)chain->links.count, sizeof(Link),
                   compare_with_current);
}

Link *chain_last(const Chain *chain)
{
    for (int i = chain->links.count - 1; i >= 0; i--) {
        if (!chain->links.items[i].superseded)
            return &chain->links.items[i];
    }
    return NULL;
}

bool link_load(Arena *arena, const Link *link, Link *whole, Error *error)
{
    *whole = *link;
    whole->json = filed_parse(arena, link->filed, error);
    if (!whole->json)
        return false;
    return (record_check_shape(whole->json, error) &&
            string_equal(json_get_string(whole->json, "hash", ""), link->hash)) ||
           FAIL(error, ERROR_DATA, "%s changed while it was being checked", link_name(arena, link));
}

bool link_sealed(const Link *link)
{
    return string_equal(link->hash, link->true_hash.hex);
}

const char *link_name(Arena *arena, const Link *link)
{
    Text name = text_new(arena);
    if (link->turn >= 0)
        text_addf(&name, "turn %d", link->turn);
    else
        text_addf(&name, "record %d", link->arrival + 1);
    if (link->superseded)
        text_addf(&name, " (superseded record %.*s)", SHORT_HASH_DIGITS, link->hash);
    if (link->source)
        text_addf(&name, " in %s", link->source);
    return name.data;
}

void link_blame(const Link *link, Error *error, const char *format, ...)
{
    Arena *scratch = arena_new();
    va_list arguments;
    va_start(arguments, format);
    const char *fault = string_vformat(scratch, format, arguments);
    va_end(arguments);
    error_set(error, ERROR_AUDIT, "%s: %s", link_name(scratch, link), fault);
    arena_free(scratch);
}

/* Like json_difference, with `key` leading the path. */
static const char *difference(Arena *arena, const char *key, const Json *found,
                              const Json *expected)
{
    Json *found_member = json_object(arena);
    Json *expected_member = json_object(arena);
    json_put(found_member, key, found);
    json_put(expected_member, key, expected);
    return json_difference(arena, found_member, expected_member);
}

bool link_holds(Arena *arena, const Link *link, const char *key, const Json *expected,
                const char *authority, Error *error)
{
    const Json *found = json_get(link->json, key);
    if (!json_difference(arena, found, expected))
        return true;
    return BLAME(link, error, "%s, which is what %s", difference(arena, key, found, expected),
                 authority);
}

bool links_agree(Arena *arena, const Link *earlier, const char *earlier_key, const Link *later,
                 const char *later_key, Error *error)
{
    bool trust_earlier = link_sealed(earlier);
    const Link *witness = trust_earlier ? earlier : later;
    const char *witness_key = trust_earlier ? earlier_key : later_key;
    const char *authority =
        string_format(arena, "%s has as \"%s\"", link_name(arena, witness), witness_key);
    return link_holds(arena, trust_earlier ? later : earlier,
                      trust_earlier ? later_key : earlier_key, json_get(witness->json, witness_key),
                      authority, error);
}
