/* The map as text, two characters to a square: its terrain, and then what is there. */
#include "engine/ubonga/view/chart.h"

#include "engine/ubonga/incidents/mission.h"
#include "engine/ubonga/land/atlas.h"
#include "engine/ubonga/land/village.h"
#include "engine/ubonga/party/party.h"

static void widen(Window *window, Square square, int margin)
{
    window->first.column = clamp(square.column - margin, 1, window->first.column);
    window->first.row = clamp(square.row - margin, 1, window->first.row);
    window->last.column = clamp(square.column + margin, window->last.column, MAP_COLUMNS);
    window->last.row = clamp(square.row + margin, window->last.row, MAP_ROWS);
}

Window ubonga_window(const Outpost *post)
{
    Window window = {post->site, post->site};
    widen(&window, post->site, 5);
    for (int row = 1; row <= MAP_ROWS; row++)
        for (int column = 1; column <= MAP_COLUMNS; column++)
            if (atlas_terrain(&post->atlas, (Square){column, row}) != TERRAIN_UNKNOWN)
                widen(&window, (Square){column, row}, 1);
    for (int i = 0; i < post->village_count; i++)
        widen(&window, post->villages[i].square, 1);
    for (int i = 0; i < post->mission_count; i++) {
        widen(&window, post->missions[i].target, 1);
        widen(&window, post->missions[i].goal, 1);
    }
    return window;
}

static char sign_at(const Game *game, const Outpost *post, Square square)
{
    static const char village_signs[ATTITUDE_COUNT + 1] = "x-+?_";
    if (atlas_same(square, post->site))
        return '@';
    for (int seat = 0; seat < game->seats; seat++)
        if (atlas_same(square, ubonga_post(game, seat)->site))
            return '&';
    for (int i = 0; i < post->party_count; i++)
        if (atlas_same(post->parties[i].square, square))
            return party_letter(&post->parties[i]);
    for (int i = 0; i < post->mission_count; i++)
        if (mission_wants_party(&post->missions[i]) && atlas_same(post->missions[i].target, square))
            return '!';
    const Village *village = village_at(post, square);
    if (village)
        return village_signs[village->attitude];
    if (atlas_land(&post->atlas, square)->impassable)
        return IMPASSABLE_SIGN;
    if (atlas_on_river(square))
        return '~';
    if (atlas_has(&post->atlas, square, COURSE_TRAIL))
        return '=';
    return atlas_has(&post->atlas, square, COURSE_STREAM) ? ':' : ' ';
}

static void put_line(Json *lines, Text *line)
{
    while (line->size > 0 && line->data[line->size - 1] == ' ')
        line->data[--line->size] = '\0';
    json_put_string(lines, NULL, line->data);
}

void ubonga_put_chart(Json *lines, const Desk *desk)
{
    Arena *arena = desk->arena;
    const Outpost *post = ubonga_post(desk->game, desk->seat);
    Window window = ubonga_window(post);
    for (int place = 10; place >= 1; place /= 10) {
        Text line = text_new(arena);
        text_add(&line, "   ");
        for (int column = window.first.column; column <= window.last.column; column++)
            text_addf(&line, "%c ", column < place ? ' ' : '0' + column / place % 10);
        put_line(lines, &line);
    }
    for (int row = window.first.row; row <= window.last.row; row++) {
        Text line = text_new(arena);
        text_addf(&line, "%2d ", row);
        for (int column = window.first.column; column <= window.last.column; column++) {
            Square square = {column, row};
            text_add_char(&line, atlas_terrain_letters[atlas_terrain(&post->atlas, square)]);
            text_add_char(&line, sign_at(desk->game, post, square));
        }
        put_line(lines, &line);
    }
}
