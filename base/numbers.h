/* Whole-number helpers. */
#pragma once

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int lowest, int highest)
{
    return lesser(greater(value, lowest), highest);
}

/* For amount >= 0 and divisor > 0. */
static inline int divide_up(int amount, int divisor)
{
    return (amount + divisor - 1) / divisor;
}
