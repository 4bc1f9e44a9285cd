/* Lines as players type them, from the model-labelled files in lines/. The first seat types.
 *
 *     @ ug 4 1 campaign=yes   the rules, the seats, the turns to pass first, and any options
 *     after RAID Wolf         orders in force for the lines below; "after" alone for none
 *     attack Elk => RAID Elk  the line must do what the standard orders do
 *     raid Elk? => doubtful   it must change nothing, and hold READY back
 *     Hello! => chat          it must change nothing, and not hold READY back
 *     raid Elk? => nothing    either of those */
#include <glob.h>
#include <string.h>

#include "base/json_text.h"
#include "engine/registry.h"
#include "pbem/system/files.h"
#include "pbem/system/proofreader.h"
#include "pbem/system/typed.h"
#include "tests/unit/support/trial.h"

static const char *sheet_text(const Desk *desk)
{
    return json_canonical(desk->arena, sheet_save(desk->arena, &desk->sheet));
}

static Desk after_orders(Desk desk, const char *orders)
{
    Strings lines = string_split(desk.arena, orders, ';');
    const Verdict *verdicts = orders_apply(&desk, lines.items, lines.count);
    for (int i = 0; i < lines.count; i++) {
        if (verdicts[i].kind != LINE_ORDER && verdicts[i].kind != LINE_BLANK)
            fail_msg("%s: %s", lines.items[i], verdicts[i].note);
    }
    return desk;
}

static Desk set_up(Arena *arena, const char *heading)
{
    Error error;
    Strings words = string_split(arena, heading, ' ');
    int seats = 0;
    int turns = 0;
    assert_true(words.count >= 4 && string_to_int(words.items[2], 1, MOST_SEATS, &seats) &&
                string_to_int(words.items[3], 0, MOST_TURNS, &turns));
    Trial *trial = trial_start(arena, rules_find(arena, words.items[1], &error), seats,
                               string_join(arena, words.items + 4, words.count - 4, " ", " "));
    while (turns-- > 0)
        trial_resolve(trial);
    return trial->desks[0];
}

/* What is wrong with the way that the line is read, or NULL. */
static const char *fault_in(Desk before, const char *typed, const char *wanted)
{
    bool is_order = !phrases_hold("doubtful, chat, nothing", wanted);
    bool is_all_lower_case =
        !*typed || string_equal(typed + 1, string_lower(before.arena, typed + 1));
    Desk desk = before;
    Verdict verdict = *orders_apply(&desk, &typed, 1);
    if (verdict.kind == LINE_ORDER) {
        Desk plain = is_order ? after_orders(before, wanted) : before;
        if (!is_order || !string_equal(sheet_text(&desk), sheet_text(&plain)))
            return string_format(desk.arena, "misread as %s", verdict.understood);
        return orders_recognise(&before, typed) &&
                       (is_all_lower_case ||
                        proofreader_objects(proofreader_new(handbook_new(desk.arena), &before),
                                            typed))
                   ? NULL
                   : "taken, but not recognised";
    }
    assert_string_equal(sheet_text(&desk), sheet_text(&before));
    if (is_order)
        return string_format(desk.arena, "not taken (%s)", verdict.note ? verdict.note : "prose");
    if (string_equal(wanted, "doubtful") && !(verdict.doubtful && verdict.note))
        return "passed over";
    return string_equal(wanted, "chat") && verdict.doubtful
               ? string_format(desk.arena, "doubted (%s)", verdict.note)
               : NULL;
}

static int faults_in_file(Arena *arena, const char *path)
{
    Error error;
    Strings lines = string_lines(arena, file_read_typed(arena, path, &error));
    Desk empty = set_up(arena, lines.items[0]);
    Desk desk = empty;
    int faults = 0;
    EACH (const char *, line, lines) {
        const char *arrow = strstr(*line, " => ");
        if (**line == '@') {
            desk = empty = set_up(arena, *line);
        } else if (arrow) {
            const char *typed = arena_copy(arena, *line, (size_t)(arrow - *line));
            const char *fault = fault_in(desk, typed, arrow + strlen(" => "));
            if (fault)
                print_error("%s: %s\n", *line, fault);
            faults += fault != NULL;
        } else if (**line) {
            assert_true(string_starts(*line, "after"));
            desk = after_orders(empty, *line + strlen("after"));
        }
    }
    return faults;
}

TEST(each_line_is_read_as_its_writer_meant)
{
    glob_t files;
    assert_int_equal(glob("tests/unit/speech/lines/*.txt", 0, NULL, &files), 0);
    int faults = 0;
    for (size_t i = 0; i < files.gl_pathc; i++)
        faults += faults_in_file(arena, files.gl_pathv[i]);
    globfree(&files);
    assert_int_equal(faults, 0);
}

TEST(chat_is_doubted_in_no_game)
{
    Error error;
    Strings lines =
        string_lines(arena, file_read_typed(arena, "tests/unit/speech/chat.txt", &error));
    for (const Rules *const *rules = all_rules; *rules; rules++) {
        Desk desk = set_up(arena, string_format(arena, "@ %s 2 1", (*rules)->name));
        EACH (const char *, line, lines) {
            const char *fault = fault_in(desk, *line, "chat");
            if (fault)
                fail_msg("%s, in %s: %s", *line, (*rules)->name, fault);
        }
    }
}

TEST(a_line_above_can_make_an_order_none)
{
    static const struct {
        const char *above;
        const char *reason; /* NULL if the order is taken */
    } cases[] = {
        {"Next turn:", NULL},
        {"Later:", "later turn"},
        {"paint;**Next week**", "later turn"},
        {"paint;My plan for next turn:;;guard;", "later turn"},
        {"GIVE Elk 1/4;Orders for next turn:", "later turn"},
        {"Wolf wrote:", "said before"},
        {"Wolf wrote:;Hello all", "said before"},
        {"Last turn I sent:", "said before"},
        {"If Elk attacks me:", "condition"},
        {"If Elk attacks this turn:;guard;Otherwise:", "condition"},
        {"paint;Next turn:;Ventures:", "later turn"},
        {"When Elk is weak,", "condition"},
        {"Whatever happens, do not:", "negation"},
        {"My orders for next turn:", NULL},
        {"Later:;paint;This turn:", NULL},
        {"Wolf wrote:;paint;My orders:", NULL},
        {"If only it were summer.", NULL},
        {"Wolf wrote:;> Hello all", NULL},
        {"If it's not too late:", NULL},
        {"As I said:", NULL},
        {"Same as last turn:", NULL},
        {"Before I forget:", NULL},
        {"If you can, write back", NULL},
        {"If only;Never mind", NULL},
        {"See you next week", NULL},
    };
    Desk empty = set_up(arena, "@ ug 4 1 campaign=yes");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Desk desk = empty;
        Strings lines =
            string_split(arena, string_format(arena, "%s;raid Elk", cases[i].above), ';');
        Verdict last = orders_apply(&desk, lines.items, lines.count)[lines.count - 1];
        bool is_taken = strstr(sheet_text(&desk), "RAID Elk");
        bool is_explained = cases[i].reason && last.doubtful && strstr(last.note, cases[i].reason);
        if (cases[i].reason ? is_taken || !is_explained : !is_taken)
            fail_msg("under %s: %s", cases[i].above, last.note ? last.note : "taken");
    }
}

int main(void)
{
    return RUN_TESTS(CASE(each_line_is_read_as_its_writer_meant), CASE(chat_is_doubted_in_no_game),
                     CASE(a_line_above_can_make_an_order_none));
}
