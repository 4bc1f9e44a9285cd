#include "pbem/notify/echoes.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "base/ascii.h"
#include "engine/core/lexer.h"

enum { MOST_DIGEST_BYTES = 8192 };

typedef struct {
    char text[sizeof "0123abcd "];
} Entry;

static Entry entry_for(const char *line, size_t size)
{
    uLong sum = 0;
    for (size_t done = 0; done < size;) {
        Bytef letters[128];
        uInt count = 0;
        for (; done < size && count < sizeof letters; done++) {
            if (is_letter(line[done]) || is_digit(line[done]))
                letters[count++] = (Bytef)(line[done] | ('a' - 'A'));
        }
        sum = crc32(sum, letters, count);
    }
    Entry entry;
    snprintf(entry.text, sizeof entry.text, "%08x ", (unsigned)sum);
    return entry;
}

/* Unlike an example, such a line counts only as it was written, but for outer spaces. */
static Entry harmless_entry_for(const char *line)
{
    line += strspn(line, " ");
    size_t size = strlen(line);
    while (size > 0 && line[size - 1] == ' ')
        size--;
    Entry entry;
    snprintf(entry.text, sizeof entry.text, "%08x.",
             (unsigned)crc32_z(0, (const Bytef *)line, size));
    return entry;
}

static void add_lines(Text *digest, const char *text, bool is_markup)
{
    for (const char *line = text; *line && digest->size < MOST_DIGEST_BYTES;) {
        size_t size = strcspn(line, "\n");
        if (is_markup ? strchr("=:>|", *line) != NULL : lexer_is_echo(line)) {
            const char *own = arena_copy(digest->arena, line, size);
            const char *comment = strstr(own, is_markup ? " -- " : "#");
            text_add(digest, entry_for(own, size).text);
            if (comment)
                text_add(digest, entry_for(own, (size_t)(comment - own)).text);
        }
        line += size + (line[size] == '\n');
    }
}

/* The markup has the lines as the HTML shows them, and the text has them as they were wrapped. */
const char *echoes_digest(Arena *arena, const char *markup, const char *text, Strings harmless)
{
    Text digest = text_new(arena);
    add_lines(&digest, markup, true);
    add_lines(&digest, text, false);
    EACH (const char *, line, harmless) {
        if (digest.size + sizeof(Entry) < MOST_DIGEST_BYTES)
            text_add(&digest, harmless_entry_for(*line).text);
    }
    return digest.size < MOST_DIGEST_BYTES ? digest.data : NULL;
}

bool echoes_hold(const char *digest, const char *line)
{
    return strstr(digest, entry_for(line, strlen(line)).text) != NULL;
}

bool echoes_clear(const char *digest, const char *line)
{
    return strstr(digest, harmless_entry_for(line).text) != NULL;
}
