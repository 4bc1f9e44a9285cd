#include "engine/core/dice.h"

#include <assert.h>
#include <stdio.h>

/* The first 15 hex digits of the hash, as a number. Spelling them first would slow every die. */
static uint64_t leading_digits(Hashing hashing, Bytes rest)
{
    unsigned char digest[crypto_hash_sha256_BYTES];
    hashing_add(&hashing, rest);
    crypto_hash_sha256_final(&hashing, digest);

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
    *dice = (Dice){.after_seed = hashing_start(), .arena = log_arena};
    hashing_add(&dice->after_seed, string_bytes(turn_seed));
    hashing_add(&dice->after_seed, string_bytes("/"));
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
        value = 1 + (int)(leading_digits(dice->after_seed, (Bytes){label, (size_t)size}) %
                          (uint64_t)sides);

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
    snprintf(rest, sizeof rest, "/whim/%d", turn);
    Hashing hashing = hashing_start();
    hashing_add(&hashing, string_bytes(game_seed));
    return (Whim){leading_digits(hashing, string_bytes(rest))};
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
