/* cmocka, with an arena for each test:
 *
 *     TEST(a_tie_is_no_win) { ... uses `arena` ... }
 *     int main(void) { return RUN_TESTS(CASE(a_tie_is_no_win), ...); } */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"

#define TEST(name)                                                                                 \
    static void name##_body(Arena *arena);                                                         \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(Arena *arena __attribute__((unused)))

#define CASE(name) cmocka_unit_test_setup_teardown(name, check_set_up, check_tear_down)

#define RUN_TESTS(...)                                                                             \
    cmocka_run_group_tests_name(__FILE__, ((const struct CMUnitTest[]){__VA_ARGS__}), NULL, NULL)

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)

int check_set_up(void **state);
int check_tear_down(void **state);
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);
