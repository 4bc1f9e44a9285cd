#include "pbem/mail/transport/imap_name.h"

#include <sodium.h>
#include <string.h>

#include "base/unicode.h"

static bool is_printable_ascii(char letter)
{
    return letter >= ' ' && letter <= '~';
}

static void add_unit(Text *utf16, int unit)
{
    const unsigned char bytes[] = {(unsigned char)(unit >> 8), (unsigned char)unit};
    text_add_bytes(utf16, bytes, sizeof bytes);
}

/* Takes letters from `*rest` up to the next that is printable ASCII. */
static Bytes take_utf16(Arena *arena, const char **rest)
{
    Text utf16 = text_new(arena);
    while (**rest && !is_printable_ascii(**rest)) {
        int32_t letter = unicode_next(rest);
        if (letter > 0xFFFF) {
            add_unit(&utf16, 0xD800 + ((letter - 0x10000) >> 10));
            letter = 0xDC00 + (letter & 0x3FF);
        }
        add_unit(&utf16, letter);
    }
    return text_bytes(&utf16);
}

static const char *modified_base64(Arena *arena, Bytes bytes)
{
    int variant = sodium_base64_VARIANT_ORIGINAL_NO_PADDING;
    size_t room = sodium_base64_encoded_len(bytes.size, variant);
    char *coded = sodium_bin2base64(arena_alloc(arena, room), room,
                                    (const unsigned char *)bytes.data, bytes.size, variant);
    for (char *slash = strchr(coded, '/'); slash; slash = strchr(slash, '/'))
        *slash = ',';
    return coded;
}

const char *imap_name(Arena *arena, const char *folder)
{
    Text name = text_new(arena);
    const char *rest = folder;
    while (*rest) {
        if (!is_printable_ascii(*rest)) {
            text_addf(&name, "&%s-", modified_base64(arena, take_utf16(arena, &rest)));
            continue;
        }
        text_add_char(&name, *rest);
        if (*rest++ == '&')
            text_add_char(&name, '-');
    }
    return name.data;
}
