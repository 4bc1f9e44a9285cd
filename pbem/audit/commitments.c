#include "pbem/audit/commitments.h"

#include <stdlib.h>

/* In the order of trust: what a player was mailed outweighs what a record says later. */
typedef enum { IN_MAIL, IN_RECORD_BEFORE, IN_OWN_RECORD } PromisePlace;

typedef struct {
    int turn;
    int attempt;
    PromisePlace place;
    int arrival;
    const char *commitment;
    const char *source; /* of a mail */
    Link *link;         /* or else the record, and its field */
    const char *key;
} Promise;

typedef LIST(Promise) Promises;

static int compare_promises(const void *first, const void *second)
{
    const Promise *a = first;
    const Promise *b = second;
    if (a->turn != b->turn)
        return a->turn - b->turn;
    if (a->attempt != b->attempt)
        return a->attempt - b->attempt;
    return a->place != b->place ? (int)a->place - (int)b->place : a->arrival - b->arrival;
}

static void add_recorded(Arena *arena, Promises *promises, Link *link, PromisePlace place)
{
    bool own = place == IN_OWN_RECORD;
    Promise promise = {
        .turn = own ? link->turn : link->turn + 1,
        .attempt = own ? link->attempt : 1,
        .place = place,
        .arrival = promises->count,
        .link = link,
        .key = own ? "commitment" : "next_commitment",
    };
    promise.commitment = json_get_string(link->json, promise.key, NULL);
    if (promise.commitment)
        PUSH(arena, *promises, promise);
}

static Promises gather(Chain *chain, const Evidence *evidence)
{
    Promises promises = {0};
    EACH (const MailedCommitment, mailed, evidence->commitments) {
        Promise promise = {
            .turn = mailed->turn,
            .attempt = mailed->attempt,
            .place = IN_MAIL,
            .arrival = promises.count,
            .commitment = mailed->commitment,
            .source = mailed->source,
        };
        PUSH(chain->arena, promises, promise);
    }
    EACH (Link, link, chain->links) {
        add_recorded(chain->arena, &promises, link, IN_OWN_RECORD);
        add_recorded(chain->arena, &promises, link, IN_RECORD_BEFORE);
    }
    if (promises.count > 0)
        qsort(promises.items, (size_t)promises.count, sizeof(Promise), compare_promises);
    return promises;
}

/* Fails unless the promise is `expected`, which `authority` has or gives. */
static bool check_promise(const Promise *promise, const char *expected, const char *authority,
                          Error *error)
{
    if (string_equal(promise->commitment, expected))
        return true;
    if (promise->link)
        return BLAME(promise->link, error, "%s is %s, not %s, which is what %s", promise->key,
                     promise->commitment, expected, authority);
    return FAIL(error, ERROR_AUDIT, "turn %d: the commitment in %s is %s, not %s, which is what %s",
                promise->turn, promise->source, promise->commitment, expected, authority);
}

static bool check_kept(Arena *arena, const Promise *first, const Promise *promise, Error *error)
{
    if (promise->place == IN_OWN_RECORD && first->place == IN_MAIL)
        promise->link->promised_in = first->source;
    if (promise->place == IN_OWN_RECORD && first->place == IN_RECORD_BEFORE)
        promise->link->promised_in = "the record before";

    if (first->link)
        return links_agree(arena, first->link, first->key, promise->link, promise->key, error);
    const char *authority =
        string_format(arena, "the text of %s promises for turn %d", first->source, first->turn);
    return check_promise(promise, first->commitment, authority, error);
}

static bool check_game_seed(Arena *arena, const Link *final, const Promises *promises, Error *error)
{
    const char *game_seed = json_get_string(final->json, "game_seed", "");
    const char *authority =
        string_format(arena, "the game_seed of %s gives", link_name(arena, final));
    EACH (const Promise, promise, *promises) {
        Hash seed = dice_turn_seed(game_seed, promise->turn, promise->attempt);
        Hash commitment = dice_commitment(seed.hex);
        if (!check_promise(promise, commitment.hex, authority, error))
            return false;
    }
    return true;
}

/* A moderator who reopens a turn may not go back to its first result. */
static bool check_reopenings_held(const Chain *chain, const Evidence *evidence, Error *error)
{
    EACH (const MailedCommitment, mailed, evidence->commitments) {
        const Link *link = chain_current(chain, mailed->turn);
        if (link && link->attempt < mailed->attempt && chain_current(chain, mailed->turn + 1))
            return BLAME(link, error, "attempt is %d, but %s reopened the turn as attempt %d",
                         link->attempt, mailed->source, mailed->attempt);
    }
    return true;
}

bool check_commitments(Chain *chain, const Evidence *evidence, Error *error)
{
    if (!check_reopenings_held(chain, evidence, error))
        return false;
    Promises promises = gather(chain, evidence);
    const Promise *first = NULL;
    EACH (const Promise, promise, promises) {
        if (!first || first->turn != promise->turn || first->attempt != promise->attempt)
            first = promise;
        else if (!check_kept(chain->arena, first, promise, error))
            return false;
    }

    /* Records that reveal different game seeds cannot both pass, so any one will do. */
    EACH (const Link, link, chain->links) {
        if (json_get(link->json, "game_seed"))
            return check_game_seed(chain->arena, link, &promises, error);
    }
    return true;
}
