#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/hash.h"
#include "base/unicode.h"
#include "tests/unit/support/check.h"

TEST(quick_formatting_agrees_with_printf)
{
    assert_string_equal(string_format(arena, "%s/%d/%d/%d", "a", 0, -7, INT_MIN),
                        "a/0/-7/-2147483648");
    assert_string_equal(string_format(arena, "%d%% %03d %.2s", 5, 5, "abc"), "5% 005 ab");
}

TEST(strings_of_every_length_format_whole)
{
    Text text = text_new(arena);
    for (int size = 0; size < 600; size++) {
        assert_string_equal(string_format(arena, "%s", text.data), text.data);
        Hash formatted = hash_format("%s", text.data);
        Hash plain = hash_string(text.data);
        assert_string_equal(formatted.hex, plain.hex);
        text_add_char(&text, 'x');
    }
}

TEST(numbers_are_read_whole_and_in_range)
{
    static const char *const bad[] = {"", "-", "1x", " 1", "11", "-6", "99999999999999999999999"};
    int value = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(string_to_int(bad[i], -5, 10, &value));
    assert_true(string_to_int("-5", -5, 10, &value));
    assert_int_equal(value, -5);
}

TEST(lines_end_in_any_way)
{
    Strings lines = string_lines(arena, "a\r\nb\rc\n\nd");
    assert_string_equal(string_join(arena, lines.items, lines.count, "|", "|"), "a|b|c||d");
}

TEST(a_near_miss_is_one_slip_away)
{
    static const char *const choices[] = {"RAID", NULL, "DEFENDING"};
    assert_string_equal(string_nearest("riad", choices, 3), "RAID");
    assert_string_equal(string_nearest("defnedin", choices, 3), "DEFENDING");
    assert_null(string_nearest("ride", choices, 3));
}

TEST(one_line_holds_nothing_that_steers_a_terminal_or_a_header)
{
    assert_string_equal(unicode_one_line(arena, "a\r\nb\033c\xe2\x80\x8b\xc2\xa0\xc2\x9bé\xff"),
                        "a  bc é\xef\xbf\xbd");
    assert_string_equal(unicode_repair(arena, (Bytes){"a\0b", 3}), "ab");
}

TEST(folding_and_width_know_other_scripts)
{
    assert_string_equal(unicode_fold(arena, "STRAẞE Медведь"), "strasse медведь");
    assert_int_equal(unicode_width("狼e\xcc\x81"), 3);
    assert_string_equal(unicode_shorten(arena, "狼狼狼狼狼", 8), "狼狼...");
}

TEST(folding_in_pieces_agrees_with_folding_whole)
{
    static const char *const parts[] = {"E", "i", "<", " ", "\n",     "\u0301", "\u0338", "\u200B",
                                        "İ", "ẞ", "ﬁ", "½", "\u1100", "\u1161", "狼"};
    enum { PARTS = COUNT_OF(parts) };
    for (int choice = 0; choice < PARTS * PARTS * PARTS * PARTS; choice++) {
        Text text = text_new(arena);
        for (int rest = choice + PARTS * PARTS * PARTS * PARTS; rest > 1; rest /= PARTS)
            text_add(&text, parts[rest % PARTS]);
        char *whole = (char *)utf8proc_NFKC_Casefold((utf8proc_uint8_t *)text.data);
        assert_string_equal(unicode_fold(arena, text.data), whole);
        free(whole);
    }
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

TEST(a_reset_arena_releases_once_and_hands_out_zeros)
{
    Arena *own = arena_new();
    int calls = 0;
    arena_defer(own, count_call, &calls);
    memset(arena_alloc(own, 100), 1, 100);
    arena_reset(own);
    assert_memory_equal(arena_alloc(own, 200), arena_alloc(arena, 200), 200);
    arena_free(own);
    assert_int_equal(calls, 1);
}

TEST(an_error_that_is_cut_short_is_still_utf8)
{
    Error error;
    const char *name = string_copy(arena, "Björn");
    error_set(&error, ERROR_DATA, "%s, not %.3s", name, name);
    assert_string_equal(error.message, "Björn, not Bj?");

    Text long_name = text_new(arena);
    while (long_name.size < sizeof error.message)
        text_add(&long_name, "ö");
    error_prefix(&error, "%s", long_name.data);
    assert_true(unicode_valid(string_bytes(error.message)));
    error_set(&error, ERROR_DATA, "%s", long_name.data);
    assert_true(unicode_valid(string_bytes(error.message)));
}

int main(void)
{
    return RUN_TESTS(
        CASE(an_error_that_is_cut_short_is_still_utf8), CASE(quick_formatting_agrees_with_printf),
        CASE(strings_of_every_length_format_whole), CASE(numbers_are_read_whole_and_in_range),
        CASE(lines_end_in_any_way), CASE(a_near_miss_is_one_slip_away),
        CASE(one_line_holds_nothing_that_steers_a_terminal_or_a_header),
        CASE(folding_and_width_know_other_scripts),
        CASE(folding_in_pieces_agrees_with_folding_whole),
        CASE(a_reset_arena_releases_once_and_hands_out_zeros));
}
