/* Takes each typed line as a request to the program, or else as an order for the game. */
#include "pbem/cli/play/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"
#include "engine/core/sheet.h"
#include "pbem/system/asks.h"
#include "pbem/system/typed.h"

typedef struct {
    Screen *screen;
    Practice *practice;
    const char *argument; /* the word after the request's, folded; or "" */
    bool changed;
    bool quits;
} Console;

static bool show_report(Console *console, bool asks_for_orders, Error *error)
{
    screen_report(console->screen, asks_for_orders);
    if (asks_for_orders && !console->practice->game.over) {
        putchar('\n');
        screen_say(console->screen, "next", NULL);
    }
    return screen_save_report(console->screen, error);
}

static bool play_turn(Console *console, Error *error)
{
    practice_resolve(console->practice);
    console->changed = true;
    return show_report(console, true, error);
}

/* The person's own orders stay. The bot's fill the other slots, where they fit beside them. */
static void take_advice(Practice *practice)
{
    Desk *desk = &practice->desk;
    Sheet advice = practice_advice(practice, desk->arena);
    bool has_own = false;
    EACH (const Order, order, desk->sheet)
        has_own = has_own || !order->carried;
    if (!has_own) {
        desk->sheet = advice;
        return;
    }
    Strings lines = {0};
    EACH (const Order, order, advice) {
        const Order *given = sheet_find(&desk->sheet, order->slot);
        if (!order->carried && (!given || given->carried))
            PUSH(desk->arena, lines, order->text);
    }
    orders_apply(desk, lines.items, lines.count);
}

static bool play_by_bot(Console *console, Error *error)
{
    Practice *practice = console->practice;
    int turns = string_equal(console->argument, "all") ? MOST_TURNS + 1 : 1;
    if (turns == 1 && *console->argument &&
        !string_to_int(console->argument, 1, MOST_TURNS, &turns)) {
        Verdict refusal = {.kind = LINE_REFUSED, .note = "AUTO takes a number of turns, or ALL"};
        screen_verdict(console->screen, &refusal);
        return true;
    }
    console->changed = true;
    for (; turns > 0 && !practice->game.over; turns--) {
        arena_reset(console->screen->arena);
        take_advice(practice);
        putchar('\n');
        screen_sheet(console->screen, "auto", practice->desk.sheet);
        practice_resolve(practice);
        if (!show_report(console, turns == 1, error))
            return false;
    }
    return true;
}

static void show_hint(Console *console)
{
    Screen *screen = console->screen;
    screen_sheet(screen, "hint", practice_advice(console->practice, screen->arena));
}

static void show_orders(Console *console)
{
    Screen *screen = console->screen;
    screen_sheet(screen, "sheet", sheet_copy(screen->arena, &console->practice->desk.sheet));
}

static void show_help(Console *console)
{
    const Game *game = &console->practice->game;
    const Rules *rules = game->rules;
    Json *data = json_object(console->screen->arena);
    Json *usages = json_put_array(data, "usages");
    for (int index = 0; index < rules->verb_count; index++) {
        if (game_has_verb(game, &rules->verbs[index]))
            json_put_string(usages, NULL, rules->verbs[index].usage);
    }
    json_put_bool(data, "has_odds", rules->odds != NULL);
    screen_say(console->screen, "help", data);
}

static void show_rules(Console *console)
{
    screen_game_part(console->screen, "rules");
}

static void show_odds(Console *console)
{
    if (console->practice->game.rules->odds)
        screen_game_part(console->screen, "odds");
    else
        screen_verdict(console->screen,
                       &(Verdict){.kind = LINE_REFUSED, .note = "this game gives no odds"});
}

static void show_report_again(Console *console)
{
    screen_report(console->screen, true);
}

static void show_dice(Console *console)
{
    screen_dice(console->screen);
}

static void quit(Console *console)
{
    console->quits = true;
}

static const struct {
    const char *word;
    bool takes_argument;
    bool (*play)(Console *console, Error *error);
    void (*answer)(Console *console);
} requests[] = {
    {.word = "ready", .play = play_turn},
    {.word = "end", .play = play_turn},
    {.word = "done", .play = play_turn},
    {.word = "auto", .play = play_by_bot, .takes_argument = true},
    {.word = "hint", .answer = show_hint},
    {.word = "orders", .answer = show_orders},
    {.word = "help", .answer = show_help},
    {.word = "?", .answer = show_help},
    {.word = "rules", .answer = show_rules},
    {.word = "odds", .answer = show_odds},
    {.word = "report", .answer = show_report_again},
    {.word = "status", .answer = show_report_again},
    {.word = "dice", .answer = show_dice},
    {.word = "quit", .answer = quit},
    {.word = "exit", .answer = quit},
};

static bool obey(Console *console, const char *line, Error *error)
{
    Arena *arena = console->screen->arena;
    Ask asked = ask_of(&(Petitioner){.arena = arena, .askers = ASKER_ANYONE | ASKER_PLAYER}, line);
    bool is_restated = asked.keyword && asked.tone == TONE_PLAIN &&
                       !orders_recognise(&console->practice->desk, line);
    Words words = typed_words(arena, is_restated ? asked.line : line);
    for (int index = 0; words.count > 0 && index < COUNT_OF(requests); index++) {
        if (!string_equal(words.items[0].folded, requests[index].word) ||
            words.count > 1 + requests[index].takes_argument)
            continue;
        console->argument = words.count > 1 ? words.items[1].folded : "";
        if (requests[index].play)
            return requests[index].play(console, error);
        requests[index].answer(console);
        return true;
    }
    Desk *desk = &console->practice->desk;
    const char *kept = string_copy(desk->arena, line);
    const Verdict *verdict = orders_apply(desk, &kept, 1);
    console->changed = verdict->kind == LINE_ORDER;
    screen_verdict(console->screen, verdict);
    return true;
}

/* NULL at the end of the input. A line that was piped in is shown as if it had been typed. */
static const char *ask(const Console *console)
{
    Arena *arena = console->screen->arena;
    const Game *game = &console->practice->game;
    if (game->turn == 0)
        printf("\nSet-up> ");
    else
        printf("\nTurn %d of %d> ", game->turn, game->turns);
    fflush(stdout);

    char *typed = NULL;
    size_t room = 0;
    const char *line = NULL;
    if (getline(&typed, &room, stdin) >= 0)
        line = string_trim(arena, unicode_one_line(arena, typed));
    free(typed);
    if (!line || !isatty(STDIN_FILENO))
        puts(line ? line : "");
    return line;
}

static void say_with_paths(Screen *screen, const char *part)
{
    Json *data = json_object(screen->arena);
    json_put_string(data, "rules", screen->practice->game.rules->name);
    json_put_string(data, "seed", screen->practice->seed);
    json_put_string(data, "save", screen->save_path);
    json_put_string(data, "html", screen->html_folder);
    json_put_bool(data, "resumed", screen->is_resumed);
    putchar('\n');
    screen_say(screen, part, data);
}

bool console_run(Screen *screen, Error *error)
{
    Practice *practice = screen->practice;
    Console console = {.screen = screen, .practice = practice, .changed = !screen->is_resumed};
    screen_report(screen, true);
    if (!screen_save_report(screen, error))
        return false;
    say_with_paths(screen, "start");
    if (screen->is_resumed)
        show_orders(&console);

    while (!practice->game.over) {
        arena_reset(screen->arena);
        if (console.changed && !practice_save(practice, screen->arena, screen->save_path, error))
            return false;
        console.changed = false;
        const char *line = console.quits ? NULL : ask(&console);
        if (!line) {
            say_with_paths(screen, "saved");
            return true;
        }
        if (!obey(&console, line, error))
            return false;
    }
    remove(screen->save_path);
    return true;
}
