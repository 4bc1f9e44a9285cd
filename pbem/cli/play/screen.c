/* Gathers what the templates in templates/play/ see, and prints them. */
#include "pbem/cli/play/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "pbem/home/host.h"
#include "pbem/render/page_html.h"
#include "pbem/render/page_text.h"
#include "pbem/render/story.h"
#include "pbem/system/files.h"

static bool wants_bold(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !getenv("NO_COLOR") && terminal &&
           !string_equal(terminal, "dumb");
}

static void print_markup(Screen *screen, const char *markup)
{
    bool bold = wants_bold();
    Strings lines =
        string_lines(screen->arena, page_text(screen->arena, &(Page){.markup = markup}));
    EACH (const char *, line, lines) {
        bool is_heading = string_starts(*line, "== ") || string_starts(*line, ":: ");
        printf(bold && is_heading ? "\033[1m%s\033[0m\n" : "%s\n", *line);
    }
    Strings problems = templates_problems(screen->templates);
    for (; screen->problems_shown < problems.count; screen->problems_shown++)
        host_warn("%s", problems.items[screen->problems_shown]);
}

static const char *render(const Screen *screen, const char *part, const Json *data)
{
    const char *name = string_format(screen->arena, "play/%s.txt", part);
    return templates_render(screen->templates, screen->arena, name, data);
}

void screen_say(Screen *screen, const char *part, const Json *data)
{
    print_markup(screen, render(screen, part, data));
}

static Desk desk_now(const Screen *screen)
{
    Desk desk = screen->practice->desk;
    desk.arena = screen->arena;
    return desk;
}

static const char *game_part(const Screen *screen, const char *part, const Json *data)
{
    return story_part(screen->templates, screen->arena, screen->practice->game.rules, part, data);
}

void screen_game_part(Screen *screen, const char *part)
{
    Desk desk = desk_now(screen);
    const Json *data = story_data(screen->templates, &desk, screen->practice->last.events);
    print_markup(screen, game_part(screen, part, data));
}

static const char *report_markup(const Screen *screen, bool asks_for_orders)
{
    const Practice *practice = screen->practice;
    Desk desk = desk_now(screen);
    const Json *told = story_data(screen->templates, &desk, practice->last.events);
    Json *data = json_copy(screen->arena, told);
    json_put_bool(data, "is_welcome", !practice->last.events);
    json_put_string(data, "report",
                    game_part(screen, practice->last.events ? "report" : "welcome", told));
    if (practice->last.events)
        json_put_string(
            data, "appendix",
            story_appendix(screen->templates, screen->arena, practice->game.rules, told));
    if (practice->game.over)
        json_put(data, "result", story_result(screen->arena, &practice->game, practice->seat));
    else if (asks_for_orders)
        json_put_string(data, "orders", game_part(screen, "orders", told));
    return render(screen, "report", data);
}

void screen_report(Screen *screen, bool asks_for_orders)
{
    putchar('\n');
    print_markup(screen, report_markup(screen, asks_for_orders));
}

bool screen_save_report(Screen *screen, Error *error)
{
    if (!screen->html_folder)
        return true;
    Arena *arena = screen->arena;
    const Game *game = &screen->practice->game;
    const Json *events = screen->practice->last.events;
    Page page = {
        .title = game->rules->title,
        .markup = report_markup(screen, true),
        .file_stem = events ? string_format(arena, "turn-%d", game->turn - !game->over) : "welcome",
        /* The links show what a mailed report offers; this address can reach nobody. */
        .reply_address = "practice@pbem.invalid",
    };
    Desk desk = desk_now(screen);
    if (game->rules->draw)
        game->rules->draw(&desk, events, &page.pictures);

    Attachments pictures = {0};
    Bytes html =
        string_bytes(page_html(arena, &page, screen->templates, screen->gallery, &pictures));
    const char *folder = screen->html_folder;
    return folder_make(arena, folder, error) &&
           page_save_pictures(arena, folder, pictures, error) &&
           file_write(arena, string_format(arena, "%s/%s.html", folder, page.file_stem), html,
                      error) &&
           file_write(arena, path_from(arena, folder, "latest.html"), html, error);
}

void screen_sheet(Screen *screen, const char *part, Sheet sheet)
{
    Desk desk = desk_now(screen);
    desk.sheet = sheet;
    orders_review(&desk);
    Json *data = json_object(screen->arena);
    Json *orders = json_put_array(data, "orders");
    EACH (const Order, order, desk.sheet) {
        Json *entry = json_put_object(orders, NULL);
        json_put_string(entry, "text", order->text);
        json_put_string(entry, "note", order->fault ? order->fault : order->warning);
        json_put_bool(entry, "carried", order->carried);
    }
    screen_say(screen, part, data);
}

void screen_verdict(Screen *screen, const Verdict *verdict)
{
    Json *data = json_object(screen->arena);
    json_put_bool(data, "accepted", verdict->kind == LINE_ORDER);
    json_put_bool(data, "refused", verdict->kind == LINE_REFUSED);
    json_put_bool(data, "prose", verdict->kind == LINE_PROSE);
    json_put_bool(data, "echo", verdict->kind == LINE_ECHO);
    json_put_string(data, "understood", verdict->understood);
    json_put_string(data, "note", verdict->note);
    if (verdict->kind != LINE_BLANK)
        screen_say(screen, "verdict", data);
}

void screen_dice(Screen *screen)
{
    Json *data = json_object(screen->arena);
    json_put(data, "dice", story_dice(screen->arena, &screen->practice->last.dice));
    screen_say(screen, "dice", data);
}
