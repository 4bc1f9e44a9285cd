#include "engine/registry.h"
#include "pbem/notify/echoes.h"
#include "pbem/system/proofreader.h"
#include "tests/unit/support/trial.h"

static Desk *desk_in(Arena *arena, const char *rules, int seats)
{
    Error error;
    return trial_start(arena, rules_find(arena, rules, &error), seats, "")->desks;
}

TEST(one_handbook_serves_each_game_by_its_own_rules)
{
    Handbook *handbook = handbook_new(arena);
    Proofreader *ug = proofreader_new(handbook, desk_in(arena, "ug", 2));
    Proofreader *ubonga = proofreader_new(handbook, desk_in(arena, "ubonga", 1));
    assert_false(proofreader_objects(ubonga, "SKILLS 1 1 1"));
    assert_true(proofreader_objects(ug, "SKILLS 1 1 1"));
    assert_false(proofreader_objects(ug, "SENTRIES 4"));
    assert_true(proofreader_objects(ubonga, "SENTRIES 4"));
}

TEST(a_request_is_still_seen_after_more_lines_than_are_remembered)
{
    Proofreader *proofreader = proofreader_new(handbook_new(arena), &(Desk){.arena = arena});
    for (int turn = 1; turn <= 500; turn++) {
        const char *line = string_format(arena, "Help came in turn %d", turn);
        assert_true(proofreader_suspects(proofreader, line));
        assert_false(proofreader_objects(proofreader, line));
        assert_true(proofreader_objects(proofreader, "HELP"));
    }
}

TEST(a_digest_clears_only_the_very_lines_that_were_found_harmless)
{
    Proofreader *proofreader = proofreader_new(handbook_new(arena), desk_in(arena, "ug", 2));
    assert_false(proofreader_objects(proofreader, "  Shall we raid Wolf?"));
    const char *digest =
        echoes_digest(arena, "= RAID Wolf\n", "| RAID Wolf\n", proofreader_cleared(proofreader));
    assert_true(echoes_clear(digest, "Shall we raid Wolf?"));
    assert_false(echoes_hold(digest, "Shall we raid Wolf?"));
    assert_false(echoes_clear(digest, "Shall we. Raid Wolf"));
    assert_false(echoes_clear(digest, "RAID Wolf"));
}

int main(void)
{
    return RUN_TESTS(CASE(one_handbook_serves_each_game_by_its_own_rules),
                     CASE(a_request_is_still_seen_after_more_lines_than_are_remembered),
                     CASE(a_digest_clears_only_the_very_lines_that_were_found_harmless));
}
