/* Kinds of ASCII character. Unlike <ctype.h>, these ignore the locale and take any char. */
#pragma once

#include <stdbool.h>

static inline bool is_ascii(char letter)
{
    return (unsigned char)letter < 0x80;
}

static inline bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

static inline bool is_lower_case(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static inline bool is_letter(char letter)
{
    return is_capital(letter) || is_lower_case(letter);
}

static inline bool is_space(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}
