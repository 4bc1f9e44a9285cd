/* Steps for reading short typed phrases. */
#include "pbem/system/scan.h"

#include <string.h>
#include <strings.h>

#include "base/ascii.h"

bool scan_spaces(const char **at)
{
    size_t length = strspn(*at, " \t\r\n");
    *at += length;
    return length > 0;
}

bool scan_char(const char **at, const char *choices)
{
    if (**at == '\0' || !strchr(choices, **at))
        return false;
    (*at)++;
    return true;
}

bool scan_number(const char **at, int fewest, int most, int *value)
{
    int digits = 0;
    int number = 0;
    while (digits < most && is_digit((*at)[digits]))
        number = number * 10 + ((*at)[digits++] - '0');
    if (digits < fewest)
        return false;
    *at += digits;
    *value = number;
    return true;
}

bool scan_word(const char **at, const char *name, int fewest)
{
    int length = 0;
    while (is_letter((*at)[length]))
        length++;
    if (length < fewest || strncasecmp(*at, name, (size_t)length) != 0)
        return false;
    *at += length;
    return true;
}

bool scan_end(const char **at)
{
    scan_spaces(at);
    return **at == '\0';
}
