#include "pbem/match/league.h"

#include <stdlib.h>

#include "base/unicode.h"
#include "pbem/match/ratings.h"

typedef struct {
    RowId member;
    const char *name; /* NULL for someone who has been erased */
    int won;
    int rating;
    Json *seats; /* one for each game played */
} Entrant;

typedef struct {
    Arena *arena;
    LIST(Entrant) entrants;
    Season season;
    Json *games;
} Reckoning;

static int by_age(const void *first, const void *second)
{
    RowId a = ((const MemberRow *)first)->id;
    RowId b = ((const MemberRow *)second)->id;
    return (a > b) - (a < b);
}

MemberRows league_members(Host *host, Arena *arena)
{
    MemberRows members = members_all(host->store, arena);
    if (members.count > 0)
        qsort(members.items, (size_t)members.count, sizeof(MemberRow), by_age);
    Strings taken = {0};
    EACH (MemberRow, member, members) {
        const char *own = member->name;
        for (int number = 2; strings_hold(taken, unicode_fold(arena, member->name)); number++)
            member->name = string_format(arena, "%s (%d)", own, number);
        PUSH(arena, taken, unicode_fold(arena, member->name));
    }
    return members;
}

/* Leaving a game doesn't undo a loss, but nobody answers for two of its seats. */
static RowId member_for(const Match *match, const SeatRow *seat)
{
    if (seat->member)
        return seat->member;
    EACH (const SeatRow, other, match->seats) {
        if (other->member == seat->leaver)
            return 0;
    }
    return seat->leaver;
}

static int enter(Reckoning *reckoning, RowId member, const char *name)
{
    Entrant entrant = {.member = member, .name = name, .seats = json_array(reckoning->arena)};
    PUSH(reckoning->arena, reckoning->entrants, entrant);
    return reckoning->entrants.count - 1;
}

/* Someone who has been erased is still rated, with no name, so that no other rating shifts. */
static int player_of(Reckoning *reckoning, RowId member)
{
    for (int player = 0; player < reckoning->entrants.count; player++) {
        if (reckoning->entrants.items[player].member == member)
            return player;
    }
    return member ? enter(reckoning, member, NULL) : UNRATED;
}

static void count_game(Reckoning *reckoning, const Match *match)
{
    const Standing *standings = game_standings(match->arena, &match->game);
    Placings placings = {0};
    EACH (const SeatRow, seat, match->seats) {
        Placing placing = {player_of(reckoning, member_for(match, seat)),
                           standings[placings.count].rank};
        PUSH(reckoning->arena, placings, placing);
        if (placing.player == UNRATED)
            continue;
        Entrant *entrant = &reckoning->entrants.items[placing.player];
        entrant->won += placing.rank == 1;
        Json *held = json_put_object(entrant->seats, NULL);
        json_put_string(held, "game", match->row->name);
        json_put_string(held, "player", seat->name);
    }
    PUSH(reckoning->arena, reckoning->season, placings);

    Strings winners = match_winners(match);
    Json *game = json_put_object(reckoning->games, NULL);
    json_put_string(game, "game", match->row->name);
    json_put_string(game, "title", match->game.rules->title);
    json_put_string(game, "winners",
                    string_join(match->arena, winners.items, winners.count, ", ", " and "));
}

/* A finished game's `opened` is when it ended. */
static bool counts(Arena *arena, League league, const GameRow *row)
{
    const char *year = string_format(arena, "%d-", league.year);
    return row->phase == PHASE_FINISHED && *row->state &&
           (!league.rules || string_equal(row->rules, league.rules->name)) &&
           (!league.year || string_starts(moment_iso(arena, row->opened), year));
}

static bool count_games(Reckoning *reckoning, Host *host, League league, Error *error)
{
    Arena *scratch = arena_child(reckoning->arena);
    Strings names = games_names(host->store, reckoning->arena);
    EACH (const char *, name, names) {
        arena_reset(scratch);
        GameRow *row = games_by_name(host->store, scratch, *name);
        if (!row || !counts(scratch, league, row))
            continue;
        const Match *match = match_load(host, scratch, row, error);
        if (!match)
            return false;
        if (match->seats.count > 1)
            count_game(reckoning, match);
    }
    return true;
}

static int best_first(const void *first, const void *second)
{
    const Entrant *a = first;
    const Entrant *b = second;
    if (a->rating != b->rating)
        return b->rating - a->rating;
    return a->won != b->won ? b->won - a->won : (a->member > b->member) - (a->member < b->member);
}

static void put_entrants(Json *data, const Reckoning *reckoning)
{
    Entrant *entrants = reckoning->entrants.items;
    int count = reckoning->entrants.count;
    const int *ratings = ratings_of(reckoning->arena, reckoning->season, count);
    for (int player = 0; player < count; player++)
        entrants[player].rating = ratings[player];
    if (count > 0)
        qsort(entrants, (size_t)count, sizeof(Entrant), best_first);
    Json *table = json_put_array(data, "table");
    Json *erased = json_put_array(data, "erased");
    EACH (const Entrant, own, reckoning->entrants) {
        if (json_count(own->seats) == 0)
            continue;
        Json *line = json_put_object(own->name ? table : erased, NULL);
        if (own->name) {
            json_put_string(line, "name", own->name);
            json_put_int(line, "played", json_count(own->seats));
            json_put_int(line, "won", own->won);
            json_put_int(line, "rating", own->rating);
        }
        json_put(line, "seats", own->seats);
    }
}

Json *league_table(Host *host, Arena *arena, League league, Error *error)
{
    Json *data = json_object(arena);
    Reckoning reckoning = {.arena = arena, .games = json_put_array(data, "results")};
    MemberRows members = league_members(host, arena);
    EACH (const MemberRow, member, members)
        enter(&reckoning, member->id, member->name);
    if (!count_games(&reckoning, host, league, error))
        return NULL;
    put_entrants(data, &reckoning);
    json_put_string(data, "rules", league.rules ? league.rules->name : NULL);
    if (league.year)
        json_put_int(data, "year", league.year);
    return data;
}
