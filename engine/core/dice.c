#include "engine/core/dice.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static crypto_hash_sha256_state hash_start(const char *seed)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, (const unsigned char *)seed, strlen(seed));
    return state;
}

/* The first 15 hex digits of the hash, once `rest` is added. */
static uint64_t hash_finish(crypto_hash_sha256_state state, const char *rest, int size)
{
    unsigned char digest[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_update(&state, (const unsigned char *)rest, (unsigned)size);
    crypto_hash_sha256_final(&state, digest);

    uint64_t number = 0;
    for (int i = 0; i < 8; i++)
        number = number << 8 | digest[i];
    return number >> 4;
}

Hash dice_turn_seed(const char *game_seed, int turn, int attempt)
{
    if (attempt > 1)
        return hash_format("%s/turn/%d/%d", game_seed, turn, attempt);
    return hash_format("%s/turn/%d", game_seed, turn);
}

Hash dice_commitment(const char *turn_seed)
{
    return hash_string(turn_seed);
}

void dice_start(Dice *dice, const char *turn_seed, Arena *log_arena)
{
    /* A seed fills SHA-256's first block exactly, so each die hashes only its label. */
    *dice = (Dice){.after_seed = hash_start(turn_seed), .arena = log_arena};
    crypto_hash_sha256_update(&dice->after_seed, (const unsigned char *)"/", 1);
}

int dice_roll(Dice *dice, int sides, const char *label_format, ...)
{
    char label[LABEL_ROOM];
    va_list arguments;
    va_start(arguments, label_format);
    int size = format_into(label, sizeof label, label_format, arguments);
    va_end(arguments);
    assert(sides >= 1 && size > 0 && size < LABEL_ROOM);

    int value = dice->loaded ? dice->loaded(dice->loaded_context, label, sides) : 0;
    if (value == 0)
        value = 1 + (int)(hash_finish(dice->after_seed, label, size) % (uint64_t)sides);

    dice->count++;
    if (dice->arena) {
        Roll roll = {.label = string_copy(dice->arena, label), .sides = sides, .value = value};
        PUSH(dice->arena, dice->rolls, roll);
    }
    return value;
}

void dice_note(Dice *dice, const char *format, ...)
{
    if (dice->rolls.count == 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    dice->rolls.items[dice->rolls.count - 1].note = string_vformat(dice->arena, format, arguments);
    va_end(arguments);
}

Whim whim_start(const char *game_seed, int turn)
{
    char rest[32];
    int size = snprintf(rest, sizeof rest, "/whim/%d", turn);
    return (Whim){hash_finish(hash_start(game_seed), rest, size)};
}

/* The SplitMix64 generator. */
int whim_below(Whim *whim, int count)
{
    assert(count >= 1);
    whim->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = whim->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return (int)((mixed ^ (mixed >> 31)) % (uint64_t)count);
}
