#include "pbem/mail/transport/imap_name.h"
#include "tests/unit/support/check.h"

TEST(names_are_spelt_in_modified_utf7)
{
    assert_string_equal(imap_name(arena, "INBOX"), "INBOX");
    assert_string_equal(imap_name(arena, "Cut & thrust"), "Cut &- thrust");
    assert_string_equal(imap_name(arena, "Entwürfe"), "Entw&APw-rfe");
    assert_string_equal(imap_name(arena, "台北/日本語"), "&U,BTFw-/&ZeVnLIqe-");
    assert_string_equal(imap_name(arena, "🎲"), "&2Dzfsg-");
}

TEST(no_name_can_end_a_command)
{
    assert_string_equal(imap_name(arena, "a\r\nb"), "a&AA0ACg-b");
    assert_string_equal(imap_name(arena, "\xff"), "&,,0-");
}

int main(void)
{
    return RUN_TESTS(CASE(names_are_spelt_in_modified_utf7), CASE(no_name_can_end_a_command));
}
