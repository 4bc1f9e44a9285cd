#include "pbem/audit/notices.h"

#include "base/json_text.h"
#include "pbem/audit/beacon.h"

static bool check_same_game(const Json *standard, const char *kind, Papers papers, Error *error)
{
    static const char *const keys[] = {"game", "key"};
    EACH (const Paper, paper, papers) {
        for (int i = 0; i < COUNT_OF(keys); i++) {
            const char *found = json_get_string(paper->json, keys[i], "none");
            const char *expected = json_get_string(standard, keys[i], "none");
            if (!string_equal(found, expected))
                return FAIL(error, ERROR_AUDIT,
                            "turn %d: the %s in %s is of another game: %s is %.64s, not %.64s",
                            paper->turn, kind, paper->source, keys[i], found, expected);
        }
    }
    return true;
}

/* Each attempt at a reopened turn has a lock of its own. */
static const char *attempt_name(Arena *arena, const Link *link)
{
    return link->attempt > 1
               ? string_format(arena, "turn %d (attempt %d)", link->turn, link->attempt)
               : string_format(arena, "turn %d", link->turn);
}

/* Without the hash and the signature, which differ whenever anything does. */
static const char *lock_difference(Arena *arena, const Json *found, const Json *expected)
{
    return json_difference(arena, seal_contents(arena, found), seal_contents(arena, expected));
}

static bool check_only_lock(Arena *arena, const Evidence *evidence, const Paper *lock, Error *error)
{
    for (const Paper *other = evidence->locks.items; other < lock; other++) {
        if (other->turn != lock->turn || other->attempt != lock->attempt)
            continue;
        const char *difference = lock_difference(arena, lock->json, other->json);
        return !difference ||
               FAIL(error, ERROR_AUDIT,
                    "turn %d was locked twice, and the host signed both: in %s, %s as in %s",
                    lock->turn, lock->source, difference, other->source);
    }
    return true;
}

static bool check_follows_record(const Chain *chain, const Paper *lock, Error *error)
{
    const Link *before = chain_current(chain, lock->turn - 1);
    if (!before || string_equal(before->hash, json_get_string(lock->json, "previous", "")))
        return true;
    return FAIL(error, ERROR_AUDIT,
                "turn %d: the lock in %s does not follow %s; unless a report that corrected that "
                "turn is missing here, the host told of two different games",
                lock->turn, lock->source, link_name(chain->arena, before));
}

static bool check_kept(Chain *chain, Link *link, const Paper *lock, Error *error)
{
    if (!link->lock_hash) {
        chain_warn(chain, "%s was called off after it had been locked",
                   attempt_name(chain->arena, link));
        return true;
    }
    if (!string_equal(link->lock_hash, json_get_string(lock->json, "hash", ""))) {
        Link whole;
        return link_load(chain->arena, link, &whole, error) &&
               BLAME(link, error,
                     "it departs from the lock in %s, and the host signed both: lock.%s",
                     lock->source,
                     lock_difference(chain->arena, json_get(whole.json, "lock"), lock->json));
    }
    Witness witness = NOTICE_UNDATED;
    if (lock->arrived)
        witness = lock->arrived < beacon_time(link->round) ? NOTICE_IN_TIME : NOTICE_LATE;
    link->witness = witness > link->witness ? witness : link->witness;
    return true;
}

/* Corrections of one attempt keep its lock. They are next to each other in the chain. */
static bool check_locked_once(const Link *earlier, const Link *link, Error *error)
{
    if (earlier->turn != link->turn || earlier->attempt != link->attempt || !earlier->lock_hash ||
        (link->lock_hash && string_equal(earlier->lock_hash, link->lock_hash)))
        return true;
    return BLAME(link, error, "the turn was locked twice: record %.*s has another lock",
                 SHORT_HASH_DIGITS, earlier->hash);
}

static void warn_of_unwitnessed(Chain *chain, const Evidence *evidence, const Link *link)
{
    static const char *const reasons[] = {
        [NOTICE_MISSING] = "the notice of its lock is not among these mails",
        [NOTICE_UNDATED] = "its lock is not in a mail with a dated Received header",
        [NOTICE_LATE] = ("the notice of its lock arrived after the round was out, so the moderator "
                         "may have known the dice"),
    };
    bool has_mails = evidence->commitments.count > 0;
    if (link->lock_hash && link->witness != NOTICE_IN_TIME && has_mails)
        chain_warn(chain, "%s is not witnessed: %s", attempt_name(chain->arena, link),
                   reasons[link->witness]);
}

bool check_notices(Chain *chain, const Evidence *evidence, Error *error)
{
    const Json *standard = chain->links.count > 0      ? chain->links.items[0].json
                           : evidence->locks.count > 0 ? evidence->locks.items[0].json
                                                       : NULL;
    if (standard && (!check_same_game(standard, "lock", evidence->locks, error) ||
                     !check_same_game(standard, "receipt", evidence->receipts, error)))
        return false;
    EACH (const Paper, lock, evidence->locks) {
        if (!check_only_lock(chain->arena, evidence, lock, error) ||
            !check_follows_record(chain, lock, error))
            return false;
    }
    EACH (Link, link, chain->links) {
        if (link > chain->links.items && !check_locked_once(link - 1, link, error))
            return false;
        EACH (const Paper, lock, evidence->locks) {
            if (lock->turn == link->turn && lock->attempt == link->attempt &&
                !check_kept(chain, link, lock, error))
                return false;
        }
        warn_of_unwitnessed(chain, evidence, link);
    }
    return true;
}
