#include "pbem/mail/transport/secret.h"
#include "pbem/system/files.h"
#include "tests/unit/support/check.h"
#include "tests/unit/support/scratch.h"

static Account account_new(Arena *arena)
{
    return (Account){.section = "inbox", .home = scratch_folder(arena), .timeout = 30};
}

static const char *put(Arena *arena, const Account *account, const char *name, const char *content)
{
    const char *path = path_from(arena, account->home, name);
    Error error;
    assert_true(file_write(arena, path, string_bytes(content), &error));
    return path;
}

TEST(a_file_gives_its_first_line_as_typed)
{
    Account account = account_new(arena);
    account.password_file = put(arena, &account, "pw", "\xEF\xBB\xBF a;b #c\r\nmore\n");
    Error error;
    assert_string_equal(secret_read(arena, &account, &error), " a;b #c");
}

TEST(a_command_runs_in_the_home_and_may_say_more_than_we_keep)
{
    Account account = account_new(arena);
    put(arena, &account, "token", "abc\n");
    account.token_command = "cat token -; head -c 300000 /dev/zero";
    Error error;
    assert_string_equal(secret_read(arena, &account, &error), "abc");
}

TEST(an_agent_that_a_command_leaves_behind_is_not_waited_for)
{
    Account account = account_new(arena);
    account.password_command = "echo abc; while [ -d \"$PWD\" ]; do sleep 0.1; done 2>&- &";
    Error error;
    assert_string_equal(secret_read(arena, &account, &error), "abc");
}

TEST(a_failing_command_is_explained_without_its_text_or_output)
{
    static const struct {
        const char *command;
        ErrorKind kind;
        const char *message;
    } cases[] = {
        {"echo sesame; exit 3", ERROR_SETTINGS, "failed with exit status 3"},
        {"echo sesame; exit 75", ERROR_TRY_LATER, "failed with exit status 75"},
        {"echo; echo sesame", ERROR_SETTINGS, "first line is empty"},
    };
    Account account = account_new(arena);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        account.password_command = cases[i].command;
        Error error;
        assert_null(secret_read(arena, &account, &error));
        assert_int_equal(error.kind, cases[i].kind);
        assert_contains(error.message, "[inbox] password_command: ");
        assert_contains(error.message, cases[i].message);
        assert_lacks(error.message, "sesame");
    }
}

TEST(a_command_that_never_ends_is_stopped)
{
    Account account = account_new(arena);
    account.timeout = 1;
    account.password_command = "exec sleep 600";
    Error error;
    assert_null(secret_read(arena, &account, &error));
    assert_int_equal(error.kind, ERROR_TRY_LATER);
    assert_contains(error.message, "did not finish in 1 s");
}

int main(void)
{
    return RUN_TESTS(CASE(a_file_gives_its_first_line_as_typed),
                     CASE(a_command_runs_in_the_home_and_may_say_more_than_we_keep),
                     CASE(an_agent_that_a_command_leaves_behind_is_not_waited_for),
                     CASE(a_failing_command_is_explained_without_its_text_or_output),
                     CASE(a_command_that_never_ends_is_stopped));
}
