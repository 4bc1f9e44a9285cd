/* Prints the table of targets in docs/ug-campaign.md, and fails if five tribes miss one. */
#include <math.h>
#include <stdio.h>

#include "tests/targets/campaign.h"
#include "tests/targets/ug/search.h"

enum {
    USUAL_GAMES = 5000,
    JUDGED_SEATS = 5,
    SEAT_CHECK = 4, /* times as many games, since a bias between seats would be small */
};

static const int columns[] = {3, JUDGED_SEATS, 8};

typedef enum {
    IDLE,
    FIXED_SHEET,
    CUNNING,
    RAIDS,
    GUARDS,
    HUNTS,
    PAINTINGS,
    INVENTIONS,
    TALKERS,
    FARMERS,
    FIGHTERS,
    LEADER,
    TIE_BREAKS,
    COLLAPSES,
    APART,
    TOGETHER,
    WORST_SEAT,
    BEST_SEAT,
    ROW_COUNT,
} Row;

static const struct {
    const char *title;
    double lowest;
    double highest;
} rows[ROW_COUNT] = {
    [IDLE] = {"wins by sending nothing", 0, 5},
    [FIXED_SHEET] = {"wins of the best sheet that is the same every turn", 0, 20},
    [CUNNING] = {"wins of `cunning`", 28, 100},
    [RAIDS] = {"`RAID`, as a share of `cunning`'s choices", 8, 45},
    [GUARDS] = {"`GUARD`", 8, 45},
    [HUNTS] = {"`MAMMOTH`", 8, 45},
    [PAINTINGS] = {"`PAINT`", 8, 45},
    [INVENTIONS] = {"`INVENT`", 8, 45},
    [TALKERS] = {"wins of the best build with 2 or more in communication", 15, 100},
    [FARMERS] = {"the same, in agriculture", 15, 100},
    [FIGHTERS] = {"the same, in martial", 15, 100},
    [LEADER] = {"the leader after turn 8 goes on to win", 45, 65},
    [TIE_BREAKS] = {"games decided by the tie-break", 0, 5},
    [COLLAPSES] = {"games that end with every tribe on one element", 0, 1},
    [APART] = {"wins of two tribes, apart", 0, 100},
    [TOGETHER] = {"wins of the same two, working together", 50, 100},
    [WORST_SEAT] = {"wins of the unluckiest seat", 19.2, 100},
    [BEST_SEAT] = {"wins of the luckiest seat", 0, 20.8},
};

/* A figure, with the way of playing that gave it where that was searched for. */
typedef struct {
    Found cells[ROW_COUNT];
} Column;

static void measure_equals(Found *cells, League league)
{
    league.games *= SEAT_CHECK;
    Shares equals = league_play(league, &(Entrant){0});
    cells[LEADER].wins = equals.leader_wins;
    cells[TIE_BREAKS].wins = equals.tie_breaks;
    cells[COLLAPSES].wins = equals.collapses;
    cells[APART].wins = equals.wins[0] + equals.wins[1];
    cells[WORST_SEAT].wins = 100;
    for (int seat = 0; seat < league.seats; seat++) {
        cells[WORST_SEAT].wins = fmin(cells[WORST_SEAT].wins, equals.wins[seat]);
        cells[BEST_SEAT].wins = fmax(cells[BEST_SEAT].wins, equals.wins[seat]);
    }
}

static Column measure(Arena *arena, League league)
{
    Column column = {0};
    Found *cells = column.cells;
    measure_equals(cells, league);
    cells[IDLE].wins = league_play(league, &(Entrant){.bot = "idle"}).wins[0];
    cells[FIXED_SHEET] = search_sheets(arena, league);
    search_builds(arena, league, &cells[TALKERS]);

    Shares team = league_play(league, &(Entrant){.teamed = true});
    cells[TOGETHER].wins = team.wins[0] + team.wins[1];

    Shares cunning = league_play(league, &(Entrant){.bot = "cunning"});
    cells[CUNNING].wins = cunning.wins[0];
    cells[RAIDS].wins = cunning.ventures[UG_RAID];
    cells[GUARDS].wins = cunning.ventures[UG_GUARD];
    cells[HUNTS].wins = cunning.ventures[UG_SHARE] + cunning.ventures[UG_GRAB];
    cells[PAINTINGS].wins = cunning.ventures[UG_PAINT];
    cells[INVENTIONS].wins = cunning.ventures[UG_INVENT];
    return column;
}

static void print_target(Row row)
{
    if (rows[row].lowest > 0 && rows[row].highest < 100)
        printf(" %g%% to %g%%", rows[row].lowest, rows[row].highest);
    else if (rows[row].lowest > 0)
        printf(" %g%% or more", rows[row].lowest);
    else if (rows[row].highest < 100)
        printf(" %g%% at most", rows[row].highest);
}

/* Returns false if the row misses its target. */
static bool print_row(Row row, const Column *measured)
{
    bool met = true;
    printf("| %s |", rows[row].title);
    for (int i = 0; i < COUNT_OF(columns); i++) {
        const Found *cell = &measured[i].cells[row];
        printf(" %.1f%%", cell->wins);
        if (cell->name)
            printf(" (`%s`)", cell->name);
        printf(" |");
        if (columns[i] == JUDGED_SEATS)
            met = cell->wins >= rows[row].lowest && cell->wins <= rows[row].highest;
    }
    print_target(row);
    printf("%s |\n", met ? "" : ": MISSED");
    return met;
}

int main(int argc, char **argv)
{
    int games = campaign_games(argc, argv, USUAL_GAMES);
    Arena *arena = arena_new();
    Column measured[COUNT_OF(columns)];
    for (int i = 0; i < COUNT_OF(columns); i++) {
        fprintf(stderr, "Ug: playing with %d tribes\n", columns[i]);
        measured[i] = measure(arena, (League){columns[i], games, "targets"});
    }

    printf("| 12 turns, %d games | 3 tribes | 5 tribes | 8 tribes | target for 5 |\n", games);
    printf("|---|--:|--:|--:|--:|\n");
    bool met = true;
    for (Row row = 0; row < ROW_COUNT; row++)
        met = print_row(row, measured) && met;
    arena_free(arena);
    return met ? 0 : 1;
}
