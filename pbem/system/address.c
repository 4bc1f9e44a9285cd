/* Mail addresses: the plain ASCII kind that every server takes, with no quoted local part. */
#include "pbem/system/address.h"

#include <idn2.h>
#include <string.h>

#include "base/ascii.h"
#include "base/unicode.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* From RFC 5321. */
enum { LONGEST_ADDRESS = 254, LONGEST_LOCAL_PART = 64 };

/* The end of one or more runs of `letters` parted by single dots, or NULL. */
static const char *skip_dotted(const char *at, const char *letters)
{
    for (;;) {
        size_t length = strspn(at, letters);
        if (length == 0)
            return NULL;
        if (at[length] != '.')
            return at + length;
        at += length + 1;
    }
}

bool address_valid(const char *address)
{
    /* Some readers decode an encoded word even inside an address. */
    if (strlen(address) > LONGEST_ADDRESS || strstr(address, "=?"))
        return false;
    const char *sign = skip_dotted(address, LETTERS_AND_DIGITS "!#$%&'*+-/=?^_`{|}~");
    if (!sign || *sign != '@' || sign - address > LONGEST_LOCAL_PART)
        return false;
    const char *end = skip_dotted(sign + 1, LETTERS_AND_DIGITS "-_");
    return end && *end == '\0';
}

bool address_check(const char *address, Error *error)
{
    return address_valid(address) ||
           FAIL(error, ERROR_DATA, "\"%.100s\" is not a mail address such as bear@example.org",
                address);
}

const char *address_in_ascii(Arena *arena, const char *address)
{
    const char *sign = strrchr(address, '@');
    char *domain;
    if (!sign || address_valid(address) || strlen(address) > LONGEST_ADDRESS ||
        idn2_to_ascii_8z(sign + 1, &domain, IDN2_NFC_INPUT | IDN2_NONTRANSITIONAL) != IDN2_OK)
        return address;
    address = string_format(arena, "%.*s@%s", (int)(sign - address), address, domain);
    idn2_free(domain);
    return address;
}

const char *address_received(Arena *arena, const char *address)
{
    if (!string_equal(address, unicode_one_line(arena, address)))
        return "";
    address = string_lower(arena, address_in_ascii(arena, address));
    char *likeness = string_copy(arena, address);
    for (char *at = likeness; *at && *at != '@'; at++) {
        if (!is_ascii(*at))
            *at = 'x';
    }
    return address_valid(likeness) ? address : "";
}

const char *address_identity(Arena *arena, const char *address)
{
    char *identity = string_lower(arena, address);
    char *sign = strrchr(identity, '@');
    char *tag = strchr(identity, '+');
    if (sign && tag && tag > identity && tag < sign)
        memmove(tag, sign, strlen(sign) + 1);
    return identity;
}
