/* What the fuzzers share. Each of mail.c, orders.c, templates.c and records.c defines the two
 * fuzz_ functions, and is linked with harness.c and libFuzzer. */
#pragma once

#include <stdint.h>

#include "base/text.h"

typedef struct {
    Arena *arena; /* lasts as long as the fuzzer */
    LIST(Bytes) inputs;
    Strings words; /* for libFuzzer's dictionary */
} Seeds;

/* Called once, to make the first inputs. */
void fuzz_prepare(Seeds *seeds);

/* The input has a NUL after it, and the arena is freed afterwards. */
void fuzz_one(Arena *arena, Bytes input);

void seeds_add(Seeds *seeds, Bytes input);

/* Adds each word of the text that is not yet in the dictionary. */
void seeds_add_words(Seeds *seeds, const char *text);

/* Ends the run as a finding, unless the promise was kept. */
void must(bool is_kept, const char *format, ...) PRINTF_LIKE(2);

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
