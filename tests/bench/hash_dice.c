/* usage: hash_dice COUNT
 * The baseline for `pbem simulate`: the least hashing that COUNT dice need, and nothing else. Like
 * the program, it uses libsodium, and hashes the turn's seed once for all the labels after it. */
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words)
{
    if (count != 2)
        return EXIT_FAILURE;
    const unsigned char seed[] =
        "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef/";
    crypto_hash_sha256_state after_seed;
    crypto_hash_sha256_init(&after_seed);
    crypto_hash_sha256_update(&after_seed, seed, sizeof seed - 1);

    unsigned char label[] = "raid/seat2/melee/defender";
    unsigned char digest[crypto_hash_sha256_BYTES] = {0};
    for (long long left = strtoll(words[1], NULL, 10); left > 0; left--) {
        crypto_hash_sha256_state state = after_seed;
        crypto_hash_sha256_update(&state, label, sizeof label - 1);
        crypto_hash_sha256_final(&state, digest);
        label[0] = digest[0];
    }
    printf("%d\n", digest[0]);
    return EXIT_SUCCESS;
}
