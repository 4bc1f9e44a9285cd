#include "engine/registry.h"

/* A line for each game, whose folder defines NAME_rules. The first is the demo's. */
#define EACH_GAME(GAME)                                                                            \
    GAME(ug)                                                                                       \
    GAME(ubonga)                                                                                   \
    GAME(ancients)                                                                                 \
    GAME(spug)

#define DECLARE(name) extern const Rules name##_rules;
EACH_GAME(DECLARE)

#define ENTRY(name) &name##_rules,
const Rules *const all_rules[] = {EACH_GAME(ENTRY) NULL};

const char *rules_choices(Arena *arena)
{
    Strings names = {0};
    for (const Rules *const *rules = all_rules; *rules; rules++)
        PUSH(arena, names, (*rules)->name);
    return string_join(arena, names.items, names.count, ", ", " or ");
}

const Rules *rules_find(Arena *arena, const char *name, Error *error)
{
    for (const Rules *const *rules = all_rules; *rules; rules++) {
        if (string_equal_any_case((*rules)->name, name))
            return *rules;
    }
    error_set(error, ERROR_USAGE, "there are no rules called \"%s\"; choose %s", name,
              rules_choices(arena));
    return NULL;
}
