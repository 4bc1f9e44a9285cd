/* Reads just enough BER to reach the content (RFC 5652, sections 3 and 5). */
#include "pbem/mail/read/smime.h"

enum {
    TAG_INTEGER = 0x02,
    TAG_OCTETS = 0x04,
    TAG_IDENTIFIER = 0x06,
    TAG_OCTET_PIECES = 0x24,
    TAG_SEQUENCE = 0x30,
    TAG_SET = 0x31,
    TAG_EXPLICIT = 0xA0,
    LONG_LENGTH = 0x80,
};

typedef enum { ENTER, SKIP } Step;

static const struct {
    unsigned char tag;
    Step step;
} path_to_content[] = {
    {TAG_SEQUENCE, ENTER},  /* ContentInfo */
    {TAG_IDENTIFIER, SKIP}, /* its type */
    {TAG_EXPLICIT, ENTER},  /* its content */
    {TAG_SEQUENCE, ENTER},  /* SignedData */
    {TAG_INTEGER, SKIP},    /* its version */
    {TAG_SET, SKIP},        /* its digest algorithms */
    {TAG_SEQUENCE, ENTER},  /* EncapsulatedContentInfo */
    {TAG_IDENTIFIER, SKIP}, /* its type */
    {TAG_EXPLICIT, ENTER},  /* its content; encrypted data has an algorithm here */
};

static void skip(Bytes *rest, size_t size)
{
    rest->data += size;
    rest->size -= size;
}

/* Consumes the tag and its length, which is 0 if it is left open. */
static bool take_tag(Bytes *rest, unsigned char tag, size_t *length)
{
    const unsigned char *bytes = (const unsigned char *)rest->data;
    if (rest->size < 2 || bytes[0] != tag)
        return false;
    size_t digits = bytes[1] >= LONG_LENGTH ? bytes[1] - LONG_LENGTH : 0;
    if (digits > 4 || rest->size < 2 + digits)
        return false;
    *length = bytes[1] >= LONG_LENGTH ? 0 : bytes[1];
    for (size_t i = 0; i < digits; i++)
        *length = *length << 8 | bytes[2 + i];
    skip(rest, 2 + digits);
    return *length <= rest->size;
}

bool smime_signed_content(Arena *arena, Bytes encoded, Bytes *content)
{
    size_t length;
    for (int i = 0; i < COUNT_OF(path_to_content); i++) {
        if (!take_tag(&encoded, path_to_content[i].tag, &length))
            return false;
        if (path_to_content[i].step == SKIP)
            skip(&encoded, length);
    }
    take_tag(&encoded, TAG_OCTET_PIECES, &length);
    Text joined = text_new(arena);
    while (take_tag(&encoded, TAG_OCTETS, &length)) {
        text_add_bytes(&joined, encoded.data, length);
        skip(&encoded, length);
    }
    *content = text_bytes(&joined);
    return joined.size > 0;
}
