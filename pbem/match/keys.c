#include "pbem/match/keys.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

enum { MOST_CODES = 64 };

/* Crockford's base 32, which has no i, l, o or u to misread. */
static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";
static const char either_case[] = "0123456789abcdefghjkmnpqrstvwxyzABCDEFGHJKMNPQRSTVWXYZ";
static const char word_letters[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

const char *code_make(const Host *host, Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = string_vformat(arena, format, arguments);
    va_end(arguments);

    unsigned char digest[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const unsigned char *)host->secret, strlen(host->secret));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)text, strlen(text));
    crypto_auth_hmacsha256_final(&state, digest);

    char *code = arena_alloc(arena, CODE_LENGTH + 1);
    for (int i = 0; i < CODE_LENGTH; i++)
        code[i] = digits[digest[i] % 32];
    return code;
}

const char *code_find(const char *text)
{
    while (*text) {
        size_t size = strspn(text, word_letters);
        if (size == CODE_LENGTH && strspn(text, either_case) == size)
            return text;
        text += size + strcspn(text + size, word_letters);
    }
    return NULL;
}

static void gather(Arena *arena, Strings *codes, const char *text)
{
    for (; codes->count < MOST_CODES && (text = code_find(text)); text += CODE_LENGTH)
        PUSH(arena, *codes, string_lower(arena, arena_copy(arena, text, CODE_LENGTH)));
}

Strings codes_in_reply(Arena *arena, const Message *message)
{
    Strings codes = {0};
    gather(arena, &codes, message->subject);
    for (int i = 0; i < message->references.count; i++)
        gather(arena, &codes, message->references.items[i]);
    return codes;
}

const char *key_at(const Host *host, Arena *arena, KeyPlace place)
{
    return code_make(host, arena, "key/%" PRId64 "/%d/%d/%d/%d", place.seat, place.epoch,
                     place.turn, place.attempt, place.round);
}

static const char *key_for(const Match *match, const SeatRow *seat, int turn, int attempt,
                           int round)
{
    return key_at(match->host, match->arena,
                  (KeyPlace){seat->id, seat->epoch, turn, attempt, round});
}

const char *key_issue(const Match *match, const SeatRow *seat)
{
    const GameRow *row = match->row;
    const char *key = key_for(match, seat, row->turn, row->attempt, row->round);
    keys_remember(match->host->store,
                  (KeyRow){.key = key, .game = row->id, .seat = seat->id, .round = row->round});
    return key;
}

/* A key is made from its turn, which lags behind its round by as many as have been played again. */
bool key_turn(const Match *match, const SeatRow *seat, const KeyRow *key, int *turn)
{
    enum { MOST_REDONE = 40 };
    for (*turn = key->round; key->round > 0 && *turn >= 0 && *turn > key->round - MOST_REDONE;
         --*turn) {
        for (int attempt = 1; attempt <= key->round - *turn + 1; attempt++) {
            if (string_equal(key_for(match, seat, *turn, attempt, key->round), key->key))
                return true;
        }
    }
    return false;
}
