#include "tests/unit/support/check.h"

#include <string.h>

int check_set_up(void **state)
{
    *state = arena_new();
    return 0;
}

int check_tear_down(void **state)
{
    arena_free(*state);
    return 0;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" should%s be in:\n%s\n", part, wanted ? "" : " not", text ? text : "NULL");
    _fail(file, line);
}
