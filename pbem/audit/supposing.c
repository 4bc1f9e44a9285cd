/* Sorts tried orders by player, and applies each player's together, as one mail would be. */
#include "pbem/audit/supposing.h"

#include <string.h>

bool supposing_find_seat(Arena *arena, const Game *game, const char *name, int *seat, Error *error)
{
    *seat = game_seat_named(arena, game, name);
    return *seat != NO_SEAT ||
           FAIL(error, ERROR_USAGE, "no player is called \"%s\"; choose %s", name,
                string_join(arena, game->names, game->seats, ", ", " or "));
}

/* Moves `*line` past the player's name, if it starts with one. */
static int seat_of_line(Arena *arena, const Game *game, const char **line, int usual_seat)
{
    const char *colon = strchr(*line, ':');
    if (!colon)
        return usual_seat;
    int seat = game_seat_named(arena, game, arena_copy(arena, *line, (size_t)(colon - *line)));
    if (seat == NO_SEAT)
        return usual_seat;
    *line = string_trim(arena, colon + 1);
    return seat;
}

/* A record does not say which orders were carried over, so CLEAR empties the sheet. */
static bool apply(Arena *arena, OpenRecord *opened, int seat, Strings lines, Error *error)
{
    Desk desk = {
        .arena = arena, .game = &opened->game, .seat = seat, .sheet = opened->sheets[seat]};
    const Verdict *verdicts = orders_apply(&desk, lines.items, lines.count);
    for (const Verdict *verdict = verdicts; verdict < verdicts + lines.count; verdict++) {
        if (verdict->kind != LINE_ORDER)
            return FAIL(error, ERROR_USAGE, "%s cannot order \"%s\": %s", opened->game.names[seat],
                        verdict->typed, verdict->note ? verdict->note : "it is not an order");
    }
    opened->sheets[seat] = desk.sheet;
    return true;
}

bool supposing_apply(Arena *arena, OpenRecord *opened, Strings lines, int usual_seat, Error *error)
{
    const Game *game = &opened->game;
    if (lines.count > 0 && opened->called_off)
        return FAIL(error, ERROR_USAGE, "turn %d was called off, so no orders can be tried on it",
                    game->turn);

    Strings by_seat[MOST_SEATS] = {0};
    for (int i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        int seat = seat_of_line(arena, game, &line, usual_seat);
        if (seat == NO_SEAT)
            return FAIL(error, ERROR_USAGE,
                        "whose order is \"%s\"? Start it with a player's name, as in \"%s: ...\"",
                        line, game->names[0]);
        PUSH(arena, by_seat[seat], line);
    }
    for (int seat = 0; seat < game->seats; seat++) {
        if (by_seat[seat].count > 0 && !apply(arena, opened, seat, by_seat[seat], error))
            return false;
    }
    return true;
}
