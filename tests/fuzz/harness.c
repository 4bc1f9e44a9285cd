/* libFuzzer's entry points. If FUZZ_FOLDER is set, the seeds, a list of them and the dictionary are
 * written there before libFuzzer looks for them. */
#include "tests/fuzz/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "pbem/system/files.h"

enum { LONGEST_WORD = 60 };

static Seeds prepared;

void must(bool is_kept, const char *format, ...)
{
    if (is_kept)
        return;
    va_list arguments;
    va_start(arguments, format);
    fputs("broken promise: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    abort();
}

void seeds_add(Seeds *seeds, Bytes input)
{
    PUSH(seeds->arena, seeds->inputs, input);
}

void seeds_add_words(Seeds *seeds, const char *text)
{
    while (*text) {
        size_t size = strcspn(text, " \r\n");
        const char *word = arena_copy(seeds->arena, text, size);
        bool is_new = size > 0 && size <= LONGEST_WORD;
        for (int i = 0; is_new && i < seeds->words.count; i++)
            is_new = !string_equal(word, seeds->words.items[i]);
        if (is_new)
            PUSH(seeds->arena, seeds->words, word);
        text += size + (text[size] != '\0');
    }
}

static Bytes dictionary(const Seeds *seeds)
{
    Text text = text_new(seeds->arena);
    for (int i = 0; i < seeds->words.count; i++) {
        text_add_char(&text, '"');
        for (const char *at = seeds->words.items[i]; *at; at++)
            text_addf(&text, "\\x%02x", (unsigned char)*at);
        text_add(&text, "\"\n");
    }
    return text_bytes(&text);
}

static void write_seeds(const Seeds *seeds, const char *folder)
{
    Arena *arena = seeds->arena;
    Error error = {0};
    const char *corpus = path_from(arena, folder, "corpus");
    bool worked = folder_make(arena, corpus, &error) &&
                  file_write(arena, path_from(arena, folder, "words"), dictionary(seeds), &error);
    Text list = text_new(arena);
    EACH (const Bytes, input, seeds->inputs) {
        Hash name = hash_bytes(*input);
        const char *path = path_from(arena, corpus, name.hex);
        worked = worked && (file_exists(path) || file_write(arena, path, *input, &error));
        text_addf(&list, "%s%s", input == seeds->inputs.items ? "" : ",", path);
    }
    worked =
        worked && file_write(arena, path_from(arena, folder, "seeds"), text_bytes(&list), &error);
    must(worked, "%s", error.message);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    (void)count;
    (void)arguments;
    prepared.arena = arena_new();
    fuzz_prepare(&prepared);
    const char *folder = getenv("FUZZ_FOLDER");
    if (folder)
        write_seeds(&prepared, folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena *arena = arena_new();
    fuzz_one(arena, (Bytes){arena_copy(arena, data, size), size});
    arena_free(arena);
    return 0;
}
